"""Where each seat's secrets go."""

from collections.abc import Iterable
from enum import Enum, auto

from game.host.game import Game
from game.rules.players import Seat


class Place(Enum):
    """Where a person's cards may be shown."""

    OPEN = auto()  # face-up on the table, since no other person is in the round
    SHARED = auto()  # on the shared screen, while they look
    PHONE = auto()


class Places:
    """Who has a phone, and who must be kept from seeing each other's cards this round."""

    def __init__(self, game: Game, people: Iterable[Seat], phones: Iterable[str]) -> None:
        self._game = game
        # Someone who hands their seat to the computer stays here until the next deal: they may still be watching.
        self.people = set(people)
        self.phones = set(phones)  # the ids of the people who have one
        self._ids: tuple[object, list[str]] = (None, [])  # these players' ids; every frame asks after every seat

    @property
    def several(self) -> bool:
        return len(self.people) > 1

    @property
    def open_seat(self) -> Seat | None:
        """The one whose cards lie face-up on the table."""
        return None if self.several else next(iter(self.seats(Place.OPEN)), None)

    def seat_of(self, person: str) -> Seat | None:
        if self._ids[0] is not (players := self._game.players):
            self._ids = players, [player.id for player in players]
        return self._ids[1].index(person) if person and person in self._ids[1] else None

    def of(self, seat: Seat | None) -> Place | None:
        """None for a seat that no person holds in this round."""
        players = self._game.players
        person = players[seat].id if seat is not None and 0 <= seat < len(players) else ""
        if person in self.phones and self.seat_of(person) == seat:
            return Place.PHONE
        if seat not in self.people:
            return None
        return Place.SHARED if self.several else Place.OPEN

    def seats(self, place: Place) -> list[Seat]:
        return [seat for seat in sorted(self.people) if self.of(seat) is place]
