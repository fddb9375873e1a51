"""A round as one seat has been told it so far. This is all that a client learns of the cards."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import cached_property
from typing import TypeVar

from game.rules import events as e
from game.rules.facts import Fact
from game.rules.options import Rules
from game.rules.players import Player, Seat
from game.rules.score import Score
from game.rules.view import Known, follow

E = TypeVar("E")
_SCORED = (e.Settled, e.Joined, e.Left)


class Note(Enum):
    """Something for the log that is no event of the game. Each has a player's `name`."""

    LOOKED = auto()
    TO_PHONE = auto()
    TO_TABLE = auto()
    CLAIMED = auto()  # by another phone


Notes = Sequence[tuple[int, Fact]]  # each with the number of public events that came before it


def public_events(events: Iterable[e.Event]) -> list[e.Event]:
    """They measure how far a round has been told, since they are the same for every seat."""
    return [event for event in events if not isinstance(event, e.Secret)]


class ToldView:
    """A round's events up to a point, with the secrets of `seat`, and what follows from them."""

    def __init__(
        self,
        rules: Rules,
        players: Sequence[Player],
        score: Score,
        events: Sequence[e.Event],
        seat: Seat | None = None,
        told: int | None = None,
        notes: Notes = (),
    ) -> None:
        """`score` serves until there is a deal. `told` counts public events; by default all are."""
        self.rules, self.players, self.seat, self.notes = rules, players, seat, notes
        public = [index for index, event in enumerate(events) if not isinstance(event, e.Secret)]
        self.told = len(public) if told is None else min(told, len(public))
        self.events = tuple(events if self.told == len(public) else events[: public[self.told]])
        self._deal = events[0] if events and isinstance(events[0], e.Dealt) else None
        self.dealt = self._deal.score if self._deal else score

    # The rest waits until it is read, so that a frame does not pay for twenty phones' views.
    @cached_property
    def showdown(self) -> e.Showdown | None:
        return self.last(e.Showdown)

    @cached_property
    def settled(self) -> e.Settled | None:
        return self.last(e.Settled)

    @cached_property
    def score(self) -> Score:
        scores = (event.score for event in reversed(self.events) if isinstance(event, _SCORED))
        return next(scores, self.dealt)

    @cached_property
    def hands(self) -> list[list[Known]]:
        hands = follow(self.rules, self.events)
        return hands + [[] for _ in self.players[len(hands) :]]

    @cached_property
    def deck(self) -> int:
        """How many cards are left in it."""
        taken = sum(isinstance(event, e.Cut) and not event.returned for event in self.events)
        return self._deal.left - taken if self._deal else len(self.rules.deck)

    def last(self, kind: type[E]) -> E | None:
        return next((event for event in reversed(self.events) if isinstance(event, kind)), None)

    @property
    def losers(self) -> tuple[Seat, ...]:
        return self.showdown.losers if self.showdown else ()

    @property
    def people(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.players) if player.is_person]

    @property
    def people_in(self) -> list[Seat]:
        return [seat for seat in self.people if self.score.is_in(seat)]

    def face_down(self, seat: Seat) -> list[int]:
        """The places of a seat's cards that can still move."""
        return [place for place, known in enumerate(self.hands[seat]) if not known.face_up]
