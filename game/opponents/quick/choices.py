"""What the quick player is asked, and what it answers."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from game.opponents.history import SeatHistory
from game.opponents.quick.course import Course
from game.opponents.quick.showdown import NEGLIGIBLE
from game.rules.cards import Card, Hand
from game.rules.moves import Move
from game.rules.players import Seat


class Choice(NamedTuple):
    """A move, less what the cards or chance settle: how a swap is denied, and which hidden card is pointed at."""

    kind: Literal["stop", "keep", "change", "deny", "give"]
    place: int = 0  # of the card to be changed


STOP, KEEP, DENY, GIVE = Choice("stop"), Choice("keep"), Choice("deny"), Choice("give")
CHANGE = [Choice("change", place) for place in range(3)]
_CHOICES = {"stop": STOP, "keep": KEEP, "block": DENY, "pass": DENY, "accept": GIVE, "give": GIVE}


def choice_of(move: Move) -> Choice:
    return _CHOICES.get(move.kind) or CHANGE[move.mine]


def choice_made(history: SeatHistory) -> Choice:
    """By a seat that has had its turn."""
    return KEEP if history.offered is None else CHANGE[history.offered]


class Mover(NamedTuple):
    """A seat that is to move or answer, real or imagined."""

    course: Course
    seat: Seat
    hand: Hand
    face_down: Sequence[int]
    asked: int | None = None  # the place of the card that it is asked for
    taken: Card | None = None  # the card that has just been taken from it
    received: Card | None = None


def cheapest(costs: Mapping[Choice, float]) -> Choice:
    """The first of those that cost as little as any."""
    least = min(costs.values()) + NEGLIGIBLE
    return next(choice for choice, cost in costs.items() if cost < least)
