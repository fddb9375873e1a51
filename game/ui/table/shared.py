"""Several people round one screen: who may look at which card, and the prompt that says so."""

from functools import partial

from pygame import Vector2

from game.rules.players import Seat
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.input.control import Control
from game.ui.input.state import MOUSE
from game.ui.paint import palette
from game.ui.paint.portraits import draw_portrait
from game.ui.paint.stage import stage
from game.ui.paint.text import BODY, HEADING, Style, measure
from game.ui.table.director import Director
from game.ui.table.layout import PROMPT, Layout
from game.ui.table.peek import MOUSE_HOLD, Peek
from game.ui.table.scene import Scene
from game.ui.widgets.panels import focus_ring, key_cap, panel

HAND_OVER = 0.4  # seconds after the turn passes in which a key is taken to be the last player's


class Shared:
    def __init__(self, context: Context, director: Director) -> None:
        self.context, self.director = context, director
        self.together = len(director.people) > 1
        self.peek = Peek()
        self.has_looked = False  # whether the person asked has seen their card since being asked
        self._asked: tuple[Seat | None, int] = (None, 0)
        self._asked_for = 0.0

    @property
    def in_force(self) -> bool:
        return self.together and self.director.viewer is None

    def may_act(self, seat: Seat) -> bool:
        """A claimed pad acts for its owner alone, and any other pad for whoever has none."""
        pad, claims, name = self.context.input.pad, self.context.pads.claims, self.director.players[seat].name
        if pad is None or not self.together:
            return True
        return self._owner() == seat if self._owner() is not None else name not in claims.values()

    def actor(self) -> Seat | None:
        """Who is at the controls: a pad's owner, or whoever looked at their card last."""
        seats = (self._owner(), self.director.viewer, self.peek.latest)
        seat = next((seat for seat in seats if seat is not None), None)
        return seat if seat is not None and self.may_act(seat) else None

    def tick(self, seconds: float) -> bool:
        director, peek = self.director, self.peek
        if (asked := (director.mover, director.game.step)) != self._asked:
            self._asked, self._asked_for, self.has_looked = asked, 0.0, False
            peek.unlatch()
            if director.mover not in (None, peek.seat) or not self.in_force:
                peek.conceal()
            if director.mover is not None:
                peek.latest, self.context.input.focus = None, None
        if director.picture(None).showdown:  # a key still held must not turn up the next round's card
            peek.conceal()
            peek.latest = None
        was_arming, looker = self._asked_for < HAND_OVER, peek.looker
        self._asked_for += seconds
        moved = peek.tick(seconds)
        if peek.looker not in (None, looker):
            self.context.sounds.play("peek")
        self.has_looked |= peek.looker is not None and peek.looker == director.mover
        if director.phase == "receive" and self.has_looked and peek.seat is None:
            director.go_on()
        return moved or was_arming

    def pose(self, scene: Scene) -> None:
        """Turn the looker's hand up as far as they have; with only a corner to show, not at all."""
        for place, pose in enumerate(scene.hand(self.peek.seat) if self.peek.seat is not None else ()):
            assert self.peek.seat is not None
            if scene.picture.hands[self.peek.seat][place].face_up or scene.picture.showdown:
                continue
            if not self.context.settings.peek_corner:
                pose.up *= self.peek.amount
            else:
                pose.card, pose.up = None, 0

    def mark_corners(self, scene: Scene) -> None:
        """Only on cards that lie still, where a hand can cover them."""
        seat = None if scene.picture.showdown else self.peek.looker
        if seat is not None and self.context.settings.peek_corner and not self.director.timeline.moves_cards:
            for pose, known in zip(scene.hand(seat), scene.picture.hands[seat], strict=True):
                pose.mark = known.card

    def offer_looks(self, frame: Frame, layout: Layout) -> None:
        picture = self.director.picture(None)
        if picture.showdown:
            return
        frame.shortcut("space", self._look_by_key, self._end_look)
        for seat in self.director.people:
            if picture.hands[seat]:
                rect = layout.hand_rect(seat)
                touch = frame.control(Control(("hand", seat), rect, partial(self._look, seat), release=self._end_look))
                if touch.focus:
                    focus_ring(frame, rect.inflate(12, 12), 14)
                if (touch.hover or touch.focus) and self.peek.seat is None:
                    name = self.director.players[seat].name
                    frame.tip = (f"{name} only: hold to look", Vector2(rect.midtop) + Vector2(0, -26))

    def draw_prompt(self, frame: Frame, seat: Seat | None, head: str, detail: str, invites: bool) -> None:
        """With `invites`, the heading gives way to how to look."""
        panel(frame, PROMPT, palette.EDGE if seat is None else palette.BRASS)
        left = PROMPT.left + (28 if seat is None else 126)
        room = PROMPT.right - 24 - left
        fits = measure(detail, BODY) <= room
        y = PROMPT.top + (37 if fits else 27) if detail else PROMPT.centery
        if seat is not None:
            draw_portrait(frame, self.director.players[seat].portrait, (PROMPT.left + 64, PROMPT.centery), 80)
        style = Style("sans", 24 if fits else 21, palette.PARCHMENT)
        frame.paragraph(detail, (left, y + (46 if fits else 37)), style, room, 2)
        if not invites or seat is None:
            frame.text(head, (left, y), HEADING, width=room)
            return
        verb = "press" if self.context.settings.peek_toggle else "hold"
        x = left + frame.text(f"{self.director.players[seat].name}: {verb}", (left, y), HEADING, width=room - 250) + 14
        colours = (palette.ON_BRASS, palette.BRASS_FILL) if self._asked_for >= HAND_OVER else (palette.FADED, None)
        cap = key_cap(frame.key_label("space") or "", *colours)
        frame.put(cap, (x, y + 2), (0, 0.5))
        frame.text("to look", (x + cap.width / stage.scale + 14, y), HEADING)

    def _owner(self) -> Seat | None:
        name = None if self.context.input.pad is None else self.context.pads.claims.get(self.context.input.pad)
        return next((seat for seat in self.director.people if self.director.players[seat].name == name), None)

    def _look_by_key(self) -> None:
        if (owner := self._owner()) is not None:
            self._look(owner)
        elif self.director.mover is not None and self._asked_for >= HAND_OVER:
            self._look(self.director.mover)

    def _look(self, seat: Seat) -> None:
        if self.may_act(seat) and self.director.picture(None).hands[seat]:
            self.peek.press(seat, MOUSE_HOLD if self.context.input.source[1] == MOUSE else 0)

    def _end_look(self) -> None:
        self.peek.release(self.context.settings.peek_toggle)
