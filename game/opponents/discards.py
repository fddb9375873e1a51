"""The cards that have gone out since the shuffle, and what the unseen ones probably were."""

from collections.abc import Sequence
from itertools import takewhile
from operator import mul
from typing import NamedTuple

from game.opponents.habit import STRENGTHS, Distribution, Habit, Habits, only, situation_of
from game.opponents.history import Histories, SeatHistory
from game.rules import events as e
from game.rules.discards import NO_DISCARDS
from game.rules.options import Rules
from game.rules.players import Seat
from game.rules.view import follow

BY_MISTAKE = 0.001  # the chance of throwing away a card that no style of play would


class _Discard(NamedTuple):
    """A card that was thrown away face-down."""

    holders: set[Seat]  # who saw it
    likelihood: Distribution  # of its being thrown away, by strength


class PublicDiscards:
    """As the whole table knows them, from one shuffle to the next."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self.gone = rules, NO_DISCARDS
        self._unseen: list[_Discard] = []

    def unseen_by(self, seat: Seat | None) -> list[Distribution]:
        return [each.likelihood for each in self._unseen if seat not in each.holders]

    def add_round(self, events: Sequence[e.Event], histories: Histories, habits: Habits) -> None:
        assert isinstance(events[0], e.Dealt)
        self.gone = self.gone.after(events)
        cut = next((event for event in events if isinstance(event, e.Cut) and not event.returned), None)
        if not cut:
            return
        known = follow(self._rules, takewhile(lambda event: event is not cut, events))[cut.seat][cut.place].card
        if known and known.suit:  # it was shown, so every seat has counted it
            return
        holders: set[Seat] = set()
        # A called card is known by its rank.
        likelihood = list(only(self._rules.strength[known.rank])) if known else [1.0] * len(STRENGTHS)
        seat: Seat | None = cut.seat
        while seat is not None:  # back along the seats that passed it on
            history = histories[seat]
            holders.add(seat)
            likelihood = list(
                map(mul, likelihood, self._parts_with(history, seat == events[0].score.dealer, habits[seat]))
            )
            seat = history.asker if history.handed == history.offered else None
        self._unseen.append(_Discard(holders, likelihood))

    def _parts_with(self, history: SeatHistory, dealing: bool, habit: Habit) -> Distribution:
        """By strength, the chance that the seat would have offered such a card, beside those that it kept."""
        rules, chances = self._rules, []
        kept = [rules.strength[card.rank] for card in history.at_turn if card]
        for strength in STRENGTHS:
            hand = [strength, *kept]
            situation = situation_of(rules, dealing, history.sheltered, hand, history.taken, history.told)
            chances.append(BY_MISTAKE + (strength == min(hand)) * habit[situation][strength])
        return chances
