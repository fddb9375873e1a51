"""What the whole table has seen of a round, in a form that is cheap to keep up and to look up."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple

from game.opponents.habit import worth_keeping
from game.rules import events as e
from game.rules.cards import Card
from game.rules.options import Rules
from game.rules.players import Seat


class Did(IntEnum):
    """What a seat has done with its turn."""

    NOTHING = 0
    KEPT = 1
    ASKED = 2  # and has not been given a card
    SWAPPED = 3


class PublicCard(NamedTuple):
    """A card that everyone knows, and where it lies now."""

    seat: Seat
    place: int
    card: Card
    face_up: bool


class Course(NamedTuple):
    """The public side of a round so far."""

    did: tuple[Did, ...]  # by seat
    cards: tuple[PublicCard, ...] = ()

    @property
    def sheltered(self) -> bool:
        """Whether somebody has tried to swap."""
        return max(self.did) > Did.KEPT

    def with_move(self, seat: Seat, did: Did) -> "Course":
        return Course((*self.did[:seat], did, *self.did[seat + 1 :]), self.cards)

    def after(self, events: Iterable[e.Event]) -> "Course":
        did, cards = list(self.did), self.cards
        for event in events:
            if type(event) is e.Kept:
                did[event.seat] = Did.KEPT
            elif type(event) is e.Asked:
                did[event.seat] = Did.ASKED
            elif type(event) is e.Swapped:
                did[event.seat] = Did.SWAPPED
                cards = _exchanged(cards, event) if cards else cards
            elif isinstance(event, e.Exposed):
                face_up = isinstance(event, e.TurnedUp | e.Blocked | e.Passed)
                others = [each for each in cards if each[:2] != (event.seat, event.place)]
                cards = (*others, PublicCard(event.seat, event.place, event.card, face_up))
        return Course(tuple(did), cards)


def course_of(events: tuple[e.Event, ...]) -> Course:
    """From a round's events, the deal first."""
    assert isinstance(events[0], e.Dealt)
    return Course((Did.NOTHING,) * len(events[0].score.lives)).after(events)


def in_outline(course: Course, rules: Rules, before: Sequence[Seat]) -> Course:
    """A plainer course that is much the same to the seat after these, so that a large table needs few sums.

    It has the neighbour's move, whether most seats passed that card along, whether an unwanted card was left further
    back, and the lowest cards that were told.
    """
    moved = [seat for seat in before if course.did[seat]]
    if not moved:
        return course
    *earlier, last = [course.did[seat] for seat in moved]
    passers = 0
    while last is not Did.KEPT and earlier and earlier[-1] is Did.SWAPPED:
        passers += bool(earlier.pop())
    did = [Did.NOTHING] * len(course.did)
    for seat in before:
        did[seat] = Did.SWAPPED if 2 * passers > len(before) else Did.KEPT
    did[before[-1]] = last
    if max(earlier, default=Did.KEPT) is not Did.KEPT:
        did[before[0]], did[before[1]] = Did.SWAPPED, Did.KEPT
    if not course.cards:
        return Course(tuple(did))
    told = sorted([(rules.strength[card.rank], card.rank) for seat, _, card, _ in course.cards if seat in before])
    ranks = [rank for strength, rank in told[: 3 if rules.ties == "cancel" else 1] if strength < worth_keeping(rules)]
    cards = [PublicCard(seat, 0, Card(rank), False) for seat, rank in zip(before[2:], ranks, strict=False)]
    return Course(tuple(did), tuple(cards))


def _exchanged(cards: tuple[PublicCard, ...], swap: e.Swapped) -> tuple[PublicCard, ...]:
    one, other = (swap.seat, swap.mine), (swap.holder, swap.theirs)
    moved = {one: other, other: one}
    return tuple([PublicCard(*moved[each[:2]], *each[2:]) if each[:2] in moved else each for each in cards])
