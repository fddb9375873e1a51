"""Random deals of the cards that a seat has not seen, each as often as it explains the moves made so far.

This is the Metropolis algorithm: two unseen cards are exchanged, and the exchange stands with a chance that compares
how likely the moves are before and after it.
"""

from collections.abc import Callable, Sequence
from functools import cache, partial
from math import ceil
from operator import itemgetter
from random import Random
from typing import Any, NamedTuple

from game.opponents.beliefs import Beliefs
from game.opponents.habit import MIN_PROBABILITY, Distribution
from game.opponents.history import SeatHistory
from game.opponents.sampling.model import Model
from game.rules.cards import Card, Hand
from game.rules.players import Seat

FEWEST_TRIES = 6  # between two deals, so that they are nearly independent even at a small table
TRIES_WHEN_OFFERED = 3  # few cards explain a swap, so the card offered needs more tries to change

Slot = int  # a place for one card: in a hand as it was dealt, among the unseen discards, or in the deck


class _Evidence(NamedTuple):
    """Something that was seen to happen, and its chance given the cards in some slots."""

    read: Callable[[list[int]], Any]  # picks the kinds of those cards from all the slots' kinds
    chance: Callable[[Any], float]


class Deals:
    """A wandering arrangement of the whole pack that agrees with one seat's beliefs."""

    def __init__(self, beliefs: Beliefs, model: Model, dice: Random) -> None:
        self._rules, self._model, self._random = beliefs.rules, model, dice.random
        rules, histories = beliefs.rules, beliefs.histories
        places = [(seat, place) for seat in histories for place in range(rules.cards)]
        self._slots = {place: slot for slot, place in enumerate(places)}
        self._hands = [
            [self._slots[each] for each in histories[seat].holds] if seat in histories else []
            for seat in range(len(beliefs.view.score.lives))
        ]
        dealt = [histories[seat].dealt[place] for seat, place in places]
        self._deck_start = len(dealt) + len(beliefs.discards)
        self._lay_out(dealt, beliefs.unseen, dice)
        self._evidence: list[list[_Evidence]] = [[] for _ in self._cards]
        self._unseen = [slot for slot in range(len(self._cards)) if slot >= len(dealt) or not dealt[slot]]
        offered = self._read_moves(beliefs)
        for slot, discard in enumerate(beliefs.discards, len(dealt)):
            self._add([slot], partial(self._discarded, discard))
        self._free = [slot for slot in self._unseen if not self._evidence[slot]]
        self._free_in_hands = sum(slot < len(dealt) for slot in self._free)
        self._sweep = self._plan_sweep(offered, len(dealt))
        self.work = sum(2 + len(self._evidence[slot]) for group in self._sweep for slot in group)  # for one deal

    def redeal(self) -> None:
        cards, kinds, random, unseen, evidence = self._cards, self._kinds, self._random, self._unseen, self._evidence
        for group in self._sweep:
            pairs = [(slot, unseen[int(random() * len(unseen))]) for slot in group]
            bearing = {each for pair in pairs for slot in pair for each in evidence[slot]}
            if len(pairs) > 1 and len({slot for pair in pairs for slot in pair}) < 2 * len(pairs):
                continue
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
        self._of_kind = dict(zip(self._kinds, self._cards, strict=True))

    def _plan_sweep(self, offered: list[Slot], first_discard: Slot) -> list[list[Slot]]:
        """The groups of slots whose cards are tried for an exchange between one deal and the next."""
        telling = [slot for slot in self._unseen if self._evidence[slot]]
        sweep = [[slot] for slot in telling]
        sweep += [[slot] for slot in telling if slot in offered or slot >= first_discard] * (TRIES_WHEN_OFFERED - 1)
        # A hand that was kept for its two equally low cards could never change one card at a time.
        hands = [[slot for slot in hand if slot in telling] for hand in self._hands]
        sweep += [hand for hand in hands if len(hand) > 1]
        return sweep * ceil(FEWEST_TRIES / len(sweep)) if sweep else []

    def _read_moves(self, beliefs: Beliefs) -> list[Slot]:
        """Add the evidence of the other seats' moves. Returns the slots of the cards that were offered."""
        offered: list[Slot] = []
        for seat, history in beliefs.histories.items():
            hand = [self._slots[seat, place] for place in range(self._rules.cards)]
            taken = []
            if history.handed is not None:
                if seat != beliefs.seat:
                    self._add(hand, partial(self._handed_over, history))
                taken, hand[history.handed] = [hand[history.handed]], offered[-1]
            if history.moved and seat != beliefs.seat:
                self._add(hand + taken, partial(self._moved, seat, history))
            if history.offered is not None:
                offered.append(hand[history.offered])
        return offered

    def _add(self, slots: list[Slot], chance: Callable[[list[Card]], float]) -> None:
        @cache
        def by_kinds(kinds: int | tuple[int, ...]) -> float:
            cards = [self._of_kind[kind] for kind in (kinds if isinstance(kinds, tuple) else [kinds])]
            return max(chance(cards), MIN_PROBABILITY)

        evidence = _Evidence(itemgetter(*slots), by_kinds)
        for slot in slots:
            self._evidence[slot].append(evidence)

    def _handed_over(self, history: SeatHistory, hand: Sequence[Card]) -> float:
        assert history.handed is not None
        card = hand[history.handed]
        unheard = not history.taken and self._rules.calls(card.rank)
        return not (unheard or self._model.denies(card) or self._model.throws(hand, history.face_down))

    def _moved(self, seat: Seat, history: SeatHistory, cards: Sequence[Card]) -> float:
        hand, taken = cards[: self._rules.cards], None if history.handed is None else cards[-1]
        if self._model.throws(hand, history.face_down):
            return 0.0
        if not history.free:
            return 1.0
        place, chance = self._model.offer(seat, history.situation, hand, history.face_down, taken)
        return 1 - chance if history.offered is None else chance * (place == history.offered)

    def _discarded(self, discard: Distribution, cards: Sequence[Card]) -> float:
        return discard[self._rules.strength[cards[0].rank]]


def _exchange(items: list[Any], pairs: list[tuple[Slot, Slot]]) -> None:
    for one, other in pairs:
        items[one], items[other] = items[other], items[one]
