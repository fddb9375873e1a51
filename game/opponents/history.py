"""A round's events, retold seat by seat."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.opponents.habit import Situation
from game.rules import events as e
from game.rules.cards import Card
from game.rules.options import Rules
from game.rules.players import Seat
from game.rules.view import follow


@dataclass(slots=True)
class SeatHistory:
    """One seat's history in the round so far."""

    dealt: list[Card | None]  # as far as is known, perhaps only since
    face_down: list[int]  # places
    situation: Situation = Situation.FRESH  # never SAFE, which depends on the cards
    handed: int | None = None  # the place of the card that the neighbour took
    received: Card | None = None  # the card that came for it
    free: bool = True  # whether there was any move but to keep
    moved: bool = False
    offered: int | None = None  # the place of the card that this seat swapped or cut for, or tried to

    @property
    def taken(self) -> Card | None:
        """The card that the neighbour took, if there was one and it is known."""
        return None if self.handed is None else self.dealt[self.handed]


def seat_histories(rules: Rules, events: Sequence[e.Event]) -> dict[Seat, SeatHistory]:
    """Each seat's history, in turn order."""
    assert isinstance(events[0], e.Dealt)
    order = events[0].score.order
    hands = follow(rules, events)
    histories = {seat: SeatHistory([known.card for known in hands[seat]], list(range(rules.cards))) for seat in order}
    _undo_moves(histories, events)
    for event in events:
        match event:
            case e.Kept(seat):
                histories[seat].moved = True
            case e.Asked(seat, _, place) | e.Cut(seat, place):
                histories[seat].moved, histories[seat].offered = True, place
            case e.TurnedUp(seat, place) | e.Blocked(seat, place):
                histories[seat].face_down.remove(place)
    situation = Situation.FRESH
    for history, neighbour in zip(histories.values(), [*histories.values(), None][1:], strict=True):
        history.free = history.offered is not None or bool(history.face_down and (not neighbour or neighbour.face_down))
        history.situation = situation if history.handed is None else Situation.PASSED
        if history.offered is not None:
            situation = Situation.SHELTERED
    return histories


def _undo_moves(histories: dict[Seat, SeatHistory], events: Sequence[e.Event]) -> None:
    """Carry what is known of each card back to the place where it was dealt."""
    for event in reversed(events):
        if isinstance(event, e.Cut) and not event.returned:
            histories[event.seat].dealt[event.place] = None
        elif isinstance(event, e.Swapped):
            asker, holder = histories[event.seat], histories[event.holder]
            holder.handed, holder.received = event.theirs, holder.dealt[event.theirs]
            asker.dealt[event.mine], holder.dealt[event.theirs] = holder.received, asker.dealt[event.mine]
