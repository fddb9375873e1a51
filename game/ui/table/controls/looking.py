"""Looking at one's card on the shared screen. The match says whose card it is; this only turns it up and down."""

from functools import partial

from pygame import Vector2

from game.host.clients import TableClient
from game.host.prompts import Answer, Prompt, Step
from game.host.told import ToldView
from game.rules.players import Seat
from game.ui import routes
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.input.control import Control
from game.ui.input.state import MOUSE
from game.ui.table.controls.peek import MOUSE_HOLD, Peek
from game.ui.table.layout import Layout
from game.ui.table.moving.scene import Scene
from game.words.table import log
from game.words.table import window as words
from game.words.table.voice import Voice, of_player


class Looking:
    """Who is at the controls, and whether their card is up."""

    def __init__(self, context: Context, table: TableClient) -> None:
        self._context, self._table = context, table
        self.peek = Peek()
        self._named, self._prompt = table.named, table.prompt
        self._pad_visit: Prompt | None = None  # a look out of turn that ends when the pad's button is let go

    @property
    def readable(self) -> ToldView:
        """The view that may be put into words just now."""
        table = self._table
        secret = table.named is not None and (self._context.settings.peek_corner or not self.peek.readable)
        return table.public if secret else table.view

    @property
    def actor(self) -> Seat | None:
        """Whom a throw or a show is for: a pad's owner, or else the person named, or the only one in."""
        owner = self._pad_owner()
        seats = (owner if owner in self._table.shared_seats else None, self._table.named, self._table.seat)
        seat = next((seat for seat in seats if seat is not None), None)
        return seat if seat is not None and self.may_act(seat) else None

    def may_act(self, seat: Seat | None) -> bool:
        """A claimed pad acts for its owner alone, and any other pad for whoever has none."""
        if self._context.input.pad is None or seat not in self._table.shared_seats or seat is None:
            return True
        if (owner := self._pad_owner()) is not None:
            return owner == seat
        return self._table.public.players[seat].id not in self._context.pads.claims.values()

    def answer(self, prompt: Prompt, answer: Answer) -> None:
        if self.may_act(prompt.seat):
            self._table.answer(prompt.id, answer)
            self._follow()

    def conceal(self) -> None:
        self.peek.conceal()
        self._table.look(False)

    def tick(self, seconds: float) -> bool:
        self._follow()
        was_readable, moved = self.peek.readable, self.peek.tick(seconds)
        self._table.look(self.peek.amount > 0)
        if self.peek.readable and not was_readable:
            self._context.sounds.play("peek")
        if self._pad_visit and self.peek.closed:
            self._table.answer(self._pad_visit.id, Step.PASS_ON)
            self._pad_visit = None
        return moved

    def pose(self, scene: Scene) -> None:
        """Turn the looker's hand up as far as they have; with only a corner to show, not at all."""
        seat = scene.view.seat
        if seat is None or self._table.named is None:
            return
        for place in scene.view.face_down(seat):
            pose = scene.cards[seat, place]
            if self._context.settings.peek_corner:
                pose.card, pose.up = None, 0
            else:
                pose.up *= self.peek.amount

    def mark_corners(self, scene: Scene) -> None:
        """For cards that lie still, where a hand can cover them: each card, and the one that was given up."""
        view, seat = scene.view, self._table.named
        if seat is None or seat != view.seat or not (self._context.settings.peek_corner and self.peek.readable):
            return
        for pose, known in zip(scene.hand(seat), view.hands[seat], strict=True):
            pose.mark = known.card
        if exchange := log.last_exchange(Voice(self._context.t, view.players, seat), view):
            scene.gone = seat, exchange[0]

    def offer(self, frame: Frame, layout: Layout) -> None:
        table, view = self._table, self._table.public
        frame.shortcut("space", self._look_by_key, self.end_look)
        for seat in filter(view.face_down, table.shared_seats):
            rect = layout.hand_rect(seat)
            if seat == table.named:
                control = Control(("hand", seat), rect, self.look, release=self.end_look, focusable=False)
                tip = of_player(frame.t, words.ONLY, view.players[seat])
            else:
                ask = partial(self._context.nav.open, routes.WhoLooks())
                control, tip = (
                    Control(("other hand", seat), rect, ask, focusable=False),
                    frame.t(words.LOOK_OUT_OF_TURN),
                )
            if frame.control(control).hover and self.peek.closed:
                frame.tip = (tip, Vector2(rect.midtop) + Vector2(0, -26))

    def _follow(self) -> None:
        """A card goes down when another person is named, and a latched one with any new question."""
        table = self._table
        if table.named != self._named:
            self.conceal()
        if table.prompt != self._prompt:
            self.peek.unlatch()
            self._table.look(self.peek.amount > 0)
            if table.named is not None:
                self._context.input.focus = None  # or Enter would press what the last person left it on
        self._named, self._prompt = table.named, table.prompt

    def _pad_owner(self) -> Seat | None:
        """The seat of whoever has claimed the pad in use, even if they are out or play on a phone."""
        pad, players = self._context.input.pad, self._table.public.players
        person = None if pad is None else self._context.pads.claims.get(pad)
        return next((seat for seat, player in enumerate(players) if person and player.id == person), None)

    def _look_by_key(self) -> None:
        owner, table = self._pad_owner(), self._table
        if owner is not None and owner != table.named and self.peek.closed and table.look_out_of_turn(owner):
            self._pad_visit = table.prompt
        self.look()

    def look(self) -> None:
        self._follow()
        if self._named is not None and self.may_act(self._named):
            self.peek.press(MOUSE_HOLD if self._context.input.source[1] == MOUSE else 0)

    def end_look(self) -> None:
        self.peek.release(self._context.settings.peek_toggle)
