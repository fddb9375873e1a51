"""Random deals of the cards that a seat has not seen, each as often as it explains the moves made so far.

This is the Metropolis algorithm: two unseen cards are exchanged, and the exchange stands with a chance that compares
how likely the moves are before and after it.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from math import ceil
from operator import itemgetter
from random import Random
from typing import Any

from game.opponents.beliefs import Beliefs
from game.opponents.habit import MIN_PROBABILITY
from game.opponents.sampling.evidence import Evidence, Slot, evidence
from game.opponents.sampling.model import Model
from game.opponents.slices import Sliced, finish
from game.rules.cards import Card, Hand

STRATA = 48  # the deals over which the cards that nothing is known of are spread evenly
FEWEST_TRIES = 6  # between two deals, so that they are nearly independent even at a small table
TRIES_WHEN_OFFERED = 3  # few cards explain a swap, so the card offered needs more tries to change

# Picks the kinds of the cards that one piece of evidence depends on, and gives its chance from them.
_Test = tuple[Callable[[list[int]], Any], Callable[[Any], float]]


class Deals:
    """A wandering arrangement of the whole pack that agrees with one seat's beliefs."""

    def __init__(self, beliefs: Beliefs, model: Model, dice: Random) -> None:
        self._rules, self._random = beliefs.rules, dice.random
        histories = beliefs.histories
        places = [(seat, place) for seat in histories for place in range(self._rules.cards)]
        dealt_to = {place: slot for slot, place in enumerate(places)}
        self._hands = [
            [dealt_to[each] for each in histories[seat].holds] if seat in histories else []
            for seat in range(len(beliefs.view.score.lives))
        ]
        dealt = [histories[seat].dealt[place] for seat, place in places]
        self._deck_start = len(dealt) + len(beliefs.discards)
        self._lay_out(dealt, beliefs.unseen, dice)
        self._unseen = [slot for slot in range(len(self._cards)) if slot >= len(dealt) or not dealt[slot]]
        self._tests: list[list[_Test]] = [[] for _ in self._cards]  # by slot
        seen, of_kind = list(evidence(beliefs, model, dealt_to)), dict(zip(self._kinds, self._cards, strict=True))
        for each in seen:
            test = _test(each, of_kind)
            for slot in each.slots:
                self._tests[slot].append(test)
        self._free = [slot for slot in self._unseen if not self._tests[slot]]
        self._draws, self._cuts = [_even_draws(dice) for slot in self._free if slot < len(dealt)], _even_draws(dice)
        self._sweep = self._plan_sweep(seen)
        self.steps = (
            sum(2 + len(self._tests[slot]) for group, _ in self._sweep for slot in group) * 3 // 4
        )  # for one deal

    def redeal(self) -> None:
        finish(self.redealing())

    def redealing(self) -> Sliced[None]:
        cards, kinds, random, tests = self._cards, self._kinds, self._random, self._tests
        for group, others in self._sweep:
            pairs = [(slot, others[int(random() * len(others))]) for slot in group]
            if len(pairs) > 1 and len({other for _, other in pairs}) < len(pairs):
                continue  # overlapping exchanges would not be undone by making them again
            bearing = {each for pair in pairs for slot in pair for each in tests[slot]}
            before = after = 1.0
            for read, chance in bearing:
                before *= chance(read(kinds))
            _exchange(kinds, pairs)
            for read, chance in bearing:
                after *= chance(read(kinds))
            _exchange(cards if random() * before <= after else kinds, pairs)
            yield
        self._deal_the_rest()

    def cut(self) -> Card:
        """A card from the deck."""
        deck = sorted(self.deck())
        return deck[int(next(self._cuts) * len(deck))]

    def hands(self) -> tuple[Hand, ...]:
        """By seat, as they lie now."""
        card = self._cards.__getitem__
        return tuple([tuple(map(card, slots)) for slots in self._hands])

    def deck(self) -> list[Card]:
        return self._cards[self._deck_start :] + self._always_in_deck

    def _deal_the_rest(self) -> None:
        """The hands that nothing is known of are simply dealt from the deck."""
        if not self._draws:
            return
        cards = sorted(map(self._cards.__getitem__, self._free))
        dealt = [cards.pop(int(next(draws) * len(cards))) for draws in self._draws]
        for slot, card in zip(self._free, dealt + cards, strict=True):
            self._cards[slot], self._kinds[slot] = card, self._kind[card]

    def _lay_out(self, dealt: list[Card | None], unseen: list[Card], dice: Random) -> None:
        rules, spare = self._rules, dice.sample(unseen, len(unseen))
        for slot, card in enumerate(dealt):
            if card and not card.suit and (copy := next((each for each in spare if each.rank == card.rank), None)):
                spare.remove(copy)
                dealt[slot] = copy
        # A King that was dealt would be lying face-up.
        self._always_in_deck = [card for card in spare if rules.kings_up and card.rank == rules.king]
        spare = [card for card in spare if card not in self._always_in_deck]
        self._cards = [card or spare.pop() for card in dealt] + spare
        # Cards that play alike are of one kind, so that the chance of a move is worked out once for them all.
        powers, kinds = (rules.deniers, rules.blockers, rules.passers, rules.doublers), dict[object, int]()
        self._kind = {
            card: kinds.setdefault((card.rank, *[card in each for each in powers]), len(kinds)) for card in self._cards
        }
        self._kinds = [self._kind[card] for card in self._cards]

    def _plan_sweep(self, seen: Sequence[Evidence]) -> list[tuple[list[Slot], list[Slot]]]:
        """The groups of slots whose cards are tried for an exchange between two deals, each with the other slots."""
        telling, offered = [slot for slot in self._unseen if self._tests[slot]], {each.offered for each in seen}
        sweep = [[slot] for slot in telling]
        sweep += [[slot] for slot in telling if slot in offered] * (TRIES_WHEN_OFFERED - 1)
        # A hand that was kept for its two equally low cards could never change one card at a time.
        groups = list(self._hands)
        # Nor could a card that was passed and then kept go from one reason for that to another.
        for kept in seen:
            if kept.offered is None and len(kept.slots) > self._rules.cards:
                groups += [sorted({slot for each in seen if {*each.slots} & {*kept.slots} for slot in each.slots})] * 2
        sweep += [slots for group in groups if len(slots := [slot for slot in group if slot in telling]) > 1]
        with_others = [(group, [slot for slot in self._unseen if slot not in group]) for group in sweep]
        return [each for each in with_others if each[1]] * ceil(FEWEST_TRIES / len(sweep)) if sweep else []


def _test(seen: Evidence, of_kind: Mapping[int, Card]) -> _Test:
    @cache
    def chance(kinds: int | tuple[int, ...]) -> float:
        cards = tuple([of_kind[kind] for kind in (kinds if isinstance(kinds, tuple) else [kinds])])
        return max(seen.chance(cards), MIN_PROBABILITY)

    return itemgetter(*seen.slots), chance


def _even_draws(dice: Random) -> Iterator[float]:
    """Random numbers from 0 to 1, spread evenly, so that a place gets low and high cards in their true proportion."""
    while True:
        yield from [(step + dice.random()) / STRATA for step in sorted(range(STRATA), key=lambda _: dice.random())]


def _exchange(items: list[Any], pairs: list[tuple[Slot, Slot]]) -> None:
    for one, other in pairs:
        items[one], items[other] = items[other], items[one]
