"""Random deals of the cards that a seat has not seen, each as often as it explains the moves made so far.

This is the Metropolis algorithm: two unseen cards are exchanged, and the exchange stands with a chance that compares
how likely the moves are before and after it.
"""

from collections.abc import Callable, Mapping
from functools import cache
from math import ceil
from operator import itemgetter
from random import Random
from typing import Any

from game.opponents.beliefs import Beliefs
from game.opponents.habit import MIN_PROBABILITY
from game.opponents.sampling.evidence import Evidence, Slot, evidence
from game.opponents.sampling.model import Model
from game.rules.cards import Card, Hand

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
        self._free_in_hands = sum(slot < len(dealt) for slot in self._free)
        self._sweep = self._plan_sweep({each.offered for each in seen})
        self.work = sum(2 + len(self._tests[slot]) for group in self._sweep for slot in group)  # for one deal

    def redeal(self) -> None:
        cards, kinds, random, unseen, tests = self._cards, self._kinds, self._random, self._unseen, self._tests
        for group in self._sweep:
            pairs = [(slot, unseen[int(random() * len(unseen))]) for slot in group]
            bearing = {each for pair in pairs for slot in pair for each in tests[slot]}
            if len(pairs) > 1 and len({slot for pair in pairs for slot in pair}) < 2 * len(pairs):
                continue  # overlapping exchanges would not be undone by making them again
            before = after = 1.0
            for read, chance in bearing:
                before *= chance(read(kinds))
            _exchange(kinds, pairs)
            for read, chance in bearing:
                after *= chance(read(kinds))
            _exchange(cards if random() * before <= after else kinds, pairs)
        # The hands that nothing is known of are simply shuffled with the deck.
        free = self._free
        pairs = [(free[at], free[at + int(random() * (len(free) - at))]) for at in range(self._free_in_hands)]
        _exchange(kinds, pairs)
        _exchange(cards, pairs)

    def hands(self) -> tuple[Hand, ...]:
        """By seat, as they lie now."""
        card = self._cards.__getitem__
        return tuple([tuple(map(card, slots)) for slots in self._hands])

    def deck(self) -> list[Card]:
        return self._cards[self._deck_start :] + self._always_in_deck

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
        self._kinds = [2 * card.rank + (card in rules.deniers) for card in self._cards]

    def _plan_sweep(self, offered: set[Slot | None]) -> list[list[Slot]]:
        """The groups of slots whose cards are tried for an exchange between one deal and the next."""
        telling = [slot for slot in self._unseen if self._tests[slot]]
        sweep = [[slot] for slot in telling]
        sweep += [[slot] for slot in telling if slot in offered] * (TRIES_WHEN_OFFERED - 1)
        # A hand that was kept for its two equally low cards could never change one card at a time.
        hands = [[slot for slot in hand if slot in telling] for hand in self._hands]
        sweep += [hand for hand in hands if len(hand) > 1]
        return sweep * ceil(FEWEST_TRIES / len(sweep)) if sweep else []


def _test(seen: Evidence, of_kind: Mapping[int, Card]) -> _Test:
    @cache
    def chance(kinds: int | tuple[int, ...]) -> float:
        cards = [of_kind[kind] for kind in (kinds if isinstance(kinds, tuple) else [kinds])]
        return max(seen.chance(cards), MIN_PROBABILITY)

    return itemgetter(*seen.slots), chance


def _exchange(items: list[Any], pairs: list[tuple[Slot, Slot]]) -> None:
    for one, other in pairs:
        items[one], items[other] = items[other], items[one]
