"""A round as one seat has been told it so far. This is all that a client learns of the cards."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import TypeVar

from game.rules import events as e
from game.rules.facts import Fact
from game.rules.options import Rules
from game.rules.players import Player, Seat
from game.rules.score import Score
from game.rules.view import follow

E = TypeVar("E")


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
        public = [index for index, event in enumerate(events) if not isinstance(event, e.Secret)]
        self.rules, self.players, self.seat, self.notes = rules, players, seat, notes
        self.told = len(public) if told is None else min(told, len(public))
        self.events = tuple(events if self.told == len(public) else events[: public[self.told]])
        self.showdown = self.last(e.Showdown)
        self.settled = self.last(e.Settled)
        deal = events[0] if events and isinstance(events[0], e.Dealt) else None
        self.dealt = deal.score if deal else score
        scores = [event.score for event in self.events if isinstance(event, e.Settled | e.Joined | e.Left)]
        self.score = scores[-1] if scores else self.dealt
        self.hands = follow(rules, self.events)
        self.hands += [[] for _ in players[len(self.hands) :]]
        taken = sum(isinstance(event, e.Cut) and not event.returned for event in self.events)
        self.deck = deal.left - taken if deal else len(rules.deck)  # how many cards are left in it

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
