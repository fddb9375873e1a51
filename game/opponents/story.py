"""A round's events, retold seat by seat."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.opponents.habit import Spot
from game.rules import events as e
from game.rules.cards import Card
from game.rules.options import Rules
from game.rules.players import Seat
from game.rules.view import follow


@dataclass(slots=True)
class Part:
    """One seat's part in the round so far."""

    dealt: list[Card | None]  # as far as is known, perhaps only since
    face_down: list[int]  # places
    spot: Spot = Spot.FRESH  # never SAFE, which depends on the cards
    handed: int | None = None  # the place of the card that the neighbour took
    received: Card | None = None  # the card that came for it
    free: bool = True  # whether there was any move but to keep
    moved: bool = False
    offered: int | None = None  # the place of the card that this seat swapped or cut for, or tried to

    @property
    def taken(self) -> Card | None:
        """The card that the neighbour took, if there was one and it is known."""
        return None if self.handed is None else self.dealt[self.handed]


def retell(rules: Rules, events: Sequence[e.Event]) -> dict[Seat, Part]:
    """Each seat's part, in turn order."""
    assert isinstance(events[0], e.Dealt)
    order = events[0].score.order
    hands = follow(rules, events)
    parts = {seat: Part([known.card for known in hands[seat]], list(range(rules.cards))) for seat in order}
    _undo_moves(parts, events)
    for event in events:
        match event:
            case e.Kept(seat):
                parts[seat].moved = True
            case e.Asked(seat, _, place) | e.Cut(seat, place):
                parts[seat].moved, parts[seat].offered = True, place
            case e.TurnedUp(seat, place) | e.Blocked(seat, place):
                parts[seat].face_down.remove(place)
    spot = Spot.FRESH
    for part, neighbour in zip(parts.values(), [*parts.values(), None][1:], strict=True):
        part.free = part.offered is not None or bool(part.face_down and (not neighbour or neighbour.face_down))
        part.spot = spot if part.handed is None else Spot.PASSED
        if part.offered is not None:
            spot = Spot.SHELTERED
    return parts


def _undo_moves(parts: dict[Seat, Part], events: Sequence[e.Event]) -> None:
    """Carry what is known of each card back to the place where it was dealt."""
    for event in reversed(events):
        if isinstance(event, e.Cut) and not event.returned:
            parts[event.seat].dealt[event.place] = None
        elif isinstance(event, e.Swapped):
            asker, holder = parts[event.seat], parts[event.holder]
            holder.handed, holder.received = event.theirs, holder.dealt[event.theirs]
            asker.dealt[event.mine], holder.dealt[event.theirs] = holder.received, asker.dealt[event.mine]
