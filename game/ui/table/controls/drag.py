"""Dragging one's card to the neighbour's, or to the deck. It makes the same move as the button would."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pygame import Rect, Vector2

from game.card_layout import SHAPE
from game.host.clients import TableClient
from game.rules import events as e
from game.rules.moves import Move
from game.rules.players import Seat
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.input.control import Control
from game.ui.table.controls.looking import Looking
from game.ui.table.controls.turn import Turn
from game.ui.table.layout import Layout
from game.ui.table.moving.scene import Scene
from game.ui.table.moving.timeline import Beat, Timeline
from game.ui.widgets.panels import around
from game.words.table import moments

PULL = 28  # how far the mouse must move to start a drag; less is only holding it to look
REACH = 60  # how far outside a card a drop still counts
SETTLES = 14  # how quickly a card that is let go comes to rest


@dataclass(eq=False, repr=False)
class _Loose:
    """A card that is out of its place."""

    seat: Seat
    place: int
    offset: Vector2
    rests_at: Vector2  # the offset once it is let go: beside the card that it is offered for, or zero
    offered_at: int = 0  # how many events had been told then
    beat: Beat | None = None  # the animation that takes it on from there


class _Grip(NamedTuple):
    """The mouse button, held down on a card."""

    turn: Turn
    place: int
    taken_at: Vector2
    home: Vector2
    targets: dict[Move, Rect]


class Drag:
    """A dragged card, from the press until it is back in its place or its move has been shown."""

    def __init__(self, context: Context, table: TableClient, looking: Looking, timeline: Timeline) -> None:
        self._context, self._table, self._looking, self._timeline = context, table, looking, timeline
        self._grip: _Grip | None = None
        self._loose: _Loose | None = None
        self._released = False

    def offer(self, frame: Frame, layout: Layout, turn: Turn | None) -> None:
        """On a shared screen a card can be dragged only once it has been looked at, and so by a second press."""
        if not (turn and self._table.may_move):
            return
        for place in sorted({move.mine for move in turn.changes}):
            id, rect = ("card", turn.prompt.id, place), layout.card_rect(turn.seat, place)
            take = partial(self._take, turn, layout, place)
            touch = frame.control(Control(id, rect, take, release=self._release, drag=self._pull, focusable=False))
            if touch.hover and not self._grip and self._looking.peek.closed:
                tip = moments.drag_tip(frame.t, turn.prompt.neighbour is None, bool(self._table.shared_seats))
                frame.tip = tip, Vector2(rect.midtop) + Vector2(0, -26 if layout.cards == 1 else -72)

    def pose(self, scene: Scene) -> None:
        """Call it last, so that on a shared screen nothing turns the card up again."""
        loose = self._loose
        if not loose or not (pose := scene.cards.get((loose.seat, loose.place))):
            return
        carried = 1 if self._context.settings.reduced_motion else self._timeline.progress**4
        held = 1 - carried if loose.beat else 1
        home = scene.layout.place(loose.seat, loose.place)
        pose.at = pose.at.lerp(home + loose.offset, held)
        scene.trails = [trail for trail in scene.trails if trail.arc.start != home]
        pose.lift = max(pose.lift, held * min(0.6, loose.offset.length() / 100))
        if not self._grip:
            return
        if self._table.shared_seats:
            pose.card, pose.up, scene.gone = None, 0, None
            pose.mark = scene.view.hands[loose.seat][loose.place].public
        chosen = self._chosen(self._grip, loose)
        scene.targets = [(rect, move == chosen) for move, rect in self._grip.targets.items()]

    def cancel(self) -> None:
        self._grip, self._released = None, False

    def tick(self, seconds: float) -> bool:
        """A drop is played here and not on release: losing the focus releases the mouse too, and must play nothing."""
        grip, loose = self._grip, self._loose
        if grip and (self._released or grip.turn.prompt != self._table.prompt):
            if self._released and loose and (move := self._chosen(grip, loose)):
                self._drop(grip, loose, move)
            self.cancel()
            return True
        return bool(loose and not grip and self._settle(loose, seconds))

    def _drop(self, grip: _Grip, loose: _Loose, move: Move) -> None:
        told, target = self._table.public.told, grip.targets[move]
        grip.turn.play(move)
        if self._table.prompt != grip.turn.prompt:
            way = target.center - grip.home
            loose.rests_at, loose.offered_at = (
                way.move_towards((0, 0), min(way.length() / 2, 0.8 * target.height)),
                told,
            )

    def _settle(self, loose: _Loose, seconds: float) -> bool:
        timeline, was = self._timeline, loose.offset
        if loose.beat is None and timeline.moves_cards:
            loose.beat = timeline.beat
        share = 1 if self._context.settings.reduced_motion else min(1, SETTLES * seconds)
        loose.offset = was.lerp(loose.rests_at, share) if was.distance_to(loose.rests_at) > 1 else loose.rests_at
        if self._is_done(loose):
            self._loose = None
        return loose.offset != was or not self._loose

    def _is_done(self, loose: _Loose) -> bool:
        """Whether the card is back in its place, or its move has been told."""
        if loose.beat:
            return self._timeline.beat is not loose.beat
        since = self._table.public.events[loose.offered_at :] if loose.offered_at else ()
        return not loose.offset or not all(isinstance(event, e.Asked) for event in since)

    def _take(self, turn: Turn, layout: Layout, place: int) -> None:
        taken_at, home = self._context.input.pointer, layout.place(turn.seat, place)
        assert taken_at is not None
        targets = {move: _target(layout, turn, move) for move in turn.changes if move.mine == place}
        self._grip, self._loose, self._released = _Grip(turn, place, taken_at, home, targets), None, False
        if self._table.shared_seats:
            self._looking.look()
        else:
            turn.pick(place, False)

    def _pull(self, to: Vector2) -> None:
        grip = self._grip
        if not grip or not (self._loose or to.distance_to(grip.taken_at) > PULL):
            return
        if not self._loose:
            self._looking.conceal()
            grip.turn.pick(grip.place, False)
        self._loose = _Loose(grip.turn.seat, grip.place, to - grip.taken_at, Vector2())

    def _release(self) -> None:
        self._released = True
        self._looking.end_look()

    def _chosen(self, grip: _Grip, loose: _Loose) -> Move | None:
        """The move for the card nearest to the dragged one, which must be more than half way there."""
        at = grip.home + loose.offset
        move = min(grip.targets, key=lambda move: at.distance_to(grip.targets[move].center))
        target = grip.targets[move]
        within_reach = target.inflate(2 * REACH, 2 * REACH).collidepoint(at)
        return move if within_reach and at.distance_to(target.center) < loose.offset.length() else None


def _target(layout: Layout, turn: Turn, move: Move) -> Rect:
    if (neighbour := turn.prompt.neighbour) is None or move.kind == "cut":
        return around(layout.deck, layout.deck_height * SHAPE + 16, layout.deck_height + 16)
    return layout.card_rect(neighbour, move.theirs)
