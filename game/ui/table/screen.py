"""A match at the table: what a game and the guided game share."""

import math
from functools import partial

from game.host.clients import TableClient
from game.host.prompts import Ask
from game.rules.moves import Move
from game.ui import routes
from game.ui.context import Chore, Context
from game.ui.frame import Frame
from game.ui.input.control import Control
from game.ui.paint.room import side_room
from game.ui.paint.stage import stage
from game.ui.screen import Screen
from game.ui.table import history
from game.ui.table.controls.asides import Asides
from game.ui.table.controls.coach import Coach
from game.ui.table.controls.drag import Drag
from game.ui.table.controls.looking import Looking
from game.ui.table.controls.steps import draw_steps
from game.ui.table.controls.switches import draw_switches
from game.ui.table.controls.turn import Turn
from game.ui.table.drawn import hud, seats
from game.ui.table.drawn.felt import draw_scene, draw_speech, table_sprites
from game.ui.table.drawn.guide import Guide
from game.ui.table.drawn.log_panel import LOG_KEY, draw_log
from game.ui.table.guidance import Guidance, Moment, guidance
from game.ui.table.layout import Layout, layout_for
from game.ui.table.moving.director import Director
from game.ui.table.moving.scene import Scene
from game.words.names import rules_name
from game.words.table import questions, showdown
from game.words.table import window as words
from game.words.table.voice import Voice, room_voice

PULSE, PULSES = 1.6, 2  # a turn's glow pulses for so many seconds, so many times; then the table is still


class TableScreen(Screen):
    """The window's client of a match: by default, of the one that the host has on the table."""

    runs_match = True

    def __init__(self, context: Context, table: TableClient | None = None) -> None:
        super().__init__(context)
        self.pub = "" if table else _known_pub(context.host.pub)
        table = table or context.host.table
        assert table
        self.table = table
        self.director = Director(table, lambda name: context.sounds.play(name), lambda: context.solo.chatter())
        self.looking = Looking(context, table)
        self.coach = Coach(context, table, self.looking)
        self._asides = Asides(context, table, self.looking)
        self._drag = Drag(context, table, self.looking, self.director.timeline)
        self._guide = Guide()
        self._log: tuple[object, tuple[str, ...]] = (None, ())  # its lines, and what they were made for
        self._turn: Turn | None = None
        self._waited = 0.0
        self._version = -1

    @property
    def layout(self) -> Layout:
        view = self.table.public
        return layout_for(view.rules, view.players, view.dealt.circle)

    @property
    def turn(self) -> Turn | None:
        prompt = self.table.prompt
        if not (prompt and prompt.is_decision):
            return None
        if not self._turn or self._turn.prompt != prompt:
            self._turn, self._waited = Turn(self.table, self.looking, prompt), 0.0
        return self._turn

    def advised(self, turn: Turn) -> Move | None:
        """The move whose button is lit."""
        return self.coach.advice.best if self.coach.advice else None

    def heading(self, voice: Voice) -> tuple[str, str]:
        """A title, and the line that follows it."""
        t, view = voice.t, self.table.public
        status = questions.status(voice, view, self.director.actor)
        detail = t(words.ROUND, round=view.dealt.round, status=status)
        if self.pub:
            from game.words.solo.tour import pub_name  # an ordinary game's first frame has no need of the tour

            return pub_name(t, self.pub), detail
        return rules_name(t, view.rules.name), detail

    def guidance(self, frame: Frame, voice: Voice, turn: Turn | None) -> Guidance:
        view, toggle = self.looking.readable, self.context.settings.peek_toggle
        coach, pointing = self.coach, bool(turn and turn.pointing)
        moment = Moment(view, voice, self.director.actor, pointing, coach.advice, coach.speaks, toggle)
        return guidance(frame, self.table, moment)

    def draw_game_over(self, frame: Frame) -> None:
        raise NotImplementedError

    def draw_all_out(self, frame: Frame) -> None:
        """Further buttons for when no person is in."""

    def preload(self) -> Chore:
        stage.forget(side_room)
        view = self.table.public
        yield self.director.chatter
        yield from table_sprites(self.layout, view.rules, view.players)
        yield from self.context.nav.preload(routes.Menu())
        yield from self.context.nav.preload(routes.RulesPage(view.rules))

    def preload_key(self) -> object:
        return self.table.public.dealt.circle

    def conceal(self) -> None:
        self._drag.cancel()
        self.looking.conceal()

    def tick(self, seconds: float) -> bool:
        context, table = self.context, self.table
        moved = self._drag.tick(seconds)
        moved |= self.director.tick(seconds, context.speed, context.t, context.settings.table_talk)
        moved |= self.looking.tick(seconds)
        if table.version != self._version:
            self._version, moved = table.version, True
            if not self.chores:
                self.chores.append(self._think())
        pulsing = bool(self.turn) and self._waited < PULSE * PULSES and not context.settings.reduced_motion
        self._waited += seconds
        return moved or pulsing

    def draw(self, frame: Frame) -> None:
        table, timeline, layout, turn = self.table, self.director.timeline, self.layout, self.turn
        reduced, voice = self.context.settings.reduced_motion, room_voice(frame.t, table.public.players)
        if self.can_skip():
            frame.control(Control("felt", layout.felt, self.director.hurry, focusable=False))
        scene = timeline.move(partial(self._scene, voice, layout), reduced)
        if turn:
            turn.pose(scene)
        if not timeline.moves_cards:
            self.looking.mark_corners(scene)
        pulse = 1 if reduced or not turn else min(self._waited / PULSE, PULSES)
        self._drag.pose(scene)
        draw_scene(frame, scene, round(0.8 + 0.2 * math.cos(pulse * math.tau), 2), self.pub)
        if self.context.companion:
            seats.draw_phones(frame, scene, self.context.companion.marks())
        if table.shared_seats:
            self.looking.offer(frame, layout)
        self.draw_buttons(frame, layout, turn)
        self._drag.offer(frame, layout, turn)
        self._draw_panels(frame, layout, voice, turn)
        self.draw_corners(frame, voice)
        draw_speech(frame, layout, timeline, reduced)

    def _think(self) -> Chore:
        """Let the opponents and the coach think between frames."""
        while self.table.think():
            yield None

    def _scene(self, voice: Voice, layout: Layout) -> Scene:
        view = self.table.view
        scene = Scene(view, layout, () if view.seat is None else (view.seat,), showdown.headline(voice, view))
        scene.named = view.seat if layout.together else None
        self.director.pose(scene)
        self.looking.pose(scene)
        return scene

    def can_skip(self) -> bool:
        """Only while nobody is waited for or holds the shared screen, where a late Enter would pass it on."""
        return self.table.named is None and not self.table.waiting

    def draw_buttons(self, frame: Frame, layout: Layout, turn: Turn | None) -> None:
        table, prompt, advice = self.table, self.table.prompt, self.coach.advice
        best, odds = self.advised(turn) if turn else None, advice.odds if advice else {}
        self._asides.draw_throw(frame, layout.foot.throw, bool(best and best.kind == "stop"), odds)
        if turn:
            turn.draw(frame, layout, best, odds)
        elif prompt and prompt.ask is Ask.GAME_OVER:
            self.draw_game_over(frame)
        elif prompt:
            draw_steps(frame, layout, table.public, prompt, self.looking)
        elif not table.watching:
            hud.draw_button_places(frame, layout)
        if table.watching or (prompt and prompt.ask is Ask.NEXT_ROUND and not table.public.people_in):
            self.draw_all_out(frame)

    def _draw_panels(self, frame: Frame, layout: Layout, voice: Voice, turn: Turn | None) -> None:
        table, said = self.table, self.guidance(frame, voice, turn)
        face = table.public.players[said.seat] if layout.together and said.seat is not None else None
        skip = self.director.hurry if self.can_skip() else None
        taken = self._guide.draw(frame, layout.foot, said, bool(turn or face), face, skip)
        if self._log[0] != (made_for := (table.version, frame.t)):
            self._log = made_for, history.latest(frame.t, table)
        open_log = partial(self.context.nav.open, routes.Log(self.table))
        if taken.colliderect(layout.foot.log):
            frame.shortcut(LOG_KEY, open_log)
        else:
            draw_log(frame, layout.foot.log, self._log[1], open_log)

    def draw_corners(self, frame: Frame, voice: Voice) -> None:
        menu = partial(self.context.nav.open, routes.Menu())
        hud.draw_heading(frame, *self.heading(voice), "menu", frame.t(words.MENU), menu, self.layout)
        draw_switches(frame, self.context, self.table, self._toggle_hint, self.coach.asked, self._asides.offer_show)

    def _toggle_hint(self) -> None:
        self.coach.toggle()
        if self.coach.asked:
            self.chores.appendleft(self._await_hint())

    def _await_hint(self) -> Chore:
        while not self.table.hint and self.table.think():
            yield None
        if self.turn and (advice := self.coach.advice):
            self.turn.follow_advice(advice.best)
        yield True


def _known_pub(id: str) -> str:
    """The id if the tour has such a pub, or else nothing: a record written by hand may name any."""
    if not id:
        return ""
    from game.solo.tour import find_pub

    return id if find_pub(id) else ""
