"""An old game at the table, with all cards up, stepped back and forth."""

from functools import lru_cache, partial

from game.host.replay import Replay
from game.host.told import ToldView, public_events
from game.rules.view import View
from game.ui.context import Chore, Context
from game.ui.frame import Frame
from game.ui.input.control import Action
from game.ui.screen import Screen
from game.ui.solo.replay_notes import ReplayNotes
from game.ui.table.drawn import hud
from game.ui.table.drawn.felt import draw_scene, draw_speech, table_sprites
from game.ui.table.drawn.guide import Guide
from game.ui.table.drawn.log_panel import draw_log
from game.ui.table.guidance import Guidance
from game.ui.table.layout import Layout, layout_for
from game.ui.table.moving.scene import Scene
from game.ui.table.moving.script import Script
from game.ui.table.moving.timeline import Beat, Timeline
from game.ui.widgets.buttons import button, icon_button
from game.words.names import rules_name
from game.words.table import log, questions, showdown
from game.words.table import window as words
from game.words.table.voice import Voice
from game.words.translator import Message, Translator

PAUSE = 0.7  # seconds between moves, when playing by itself


class Watch(Screen):
    """A replay, which plays by itself until it is stepped."""

    def __init__(self, context: Context, replay: Replay) -> None:
        super().__init__(context)
        self.timeline = Timeline(context.sounds.play)
        self._moves, self._later_views = replay.moves, replay.views
        self.views: list[View] = [next(self._later_views)]
        self.step = 0
        self.playing = True
        self._idle_for = PAUSE
        self._guide = Guide()
        self._described = lru_cache(1)(self._describe)
        self._notes = ReplayNotes(context, replay.path, replay.moves)
        self.chores.append(self._notes.work())

    @property
    def told(self) -> ToldView:
        return self._described(self.step, self.timeline.shown, self.context.t)[0]

    def preload(self) -> Chore:
        view = self.views[0]
        return table_sprites(layout_for(view.rules, view.players), view.rules, view.players)

    def tick(self, seconds: float) -> bool:
        moved = self.timeline.tick(seconds, self.context.speed)
        self._idle_for = 0 if self.timeline.beats or self.timeline.announcements else self._idle_for + seconds
        if self.playing and self._idle_for >= PAUSE:
            self.playing = self._forward()
            return True
        return moved

    def draw(self, frame: Frame) -> None:
        t, reduced = frame.t, self.context.settings.reduced_motion
        view, lines, outcome = self._described(self.step, self.timeline.shown, t)
        voice, layout = Voice(t, view.players), layout_for(view.rules, view.players, view.dealt.circle)
        scene = self.timeline.move(partial(Scene, view, layout, layout.chairs, showdown.headline(voice, view)), reduced)
        scene.turn = self.timeline.beat.actor if self.timeline.beat else self.views[self.step].mover
        draw_scene(frame, scene)
        draw_speech(frame, layout, self.timeline, reduced)
        detail = t(words.MOVE_OF, round=view.dealt.round, move=self.step, moves=self._moves)
        title, leave = rules_name(t, view.rules.name), self.context.nav.back
        hud.draw_heading(frame, title, detail, "close", t(words.STOP_WATCHING), leave, layout)
        said = Guidance(questions.status(voice, view, scene.turn), outcome)
        if not self._guide.draw(frame, layout.foot, said, lit=False).colliderect(layout.foot.log):
            draw_log(frame, layout.foot.log, lines)
        self._draw_controls(frame, layout)
        self._notes.draw(frame, self.step, self._jump)

    def _draw_controls(self, frame: Frame, layout: Layout) -> None:
        t, more, back = frame.t, self.step < self._moves, self.step > 0
        # Once the focus is on something, the arrows are needed to move it.
        left, right = ("left", "right") if frame.input.focus is None else (None, None)
        buttons: tuple[tuple[str, Message, Action | None, str | None], ...] = (
            ("earlier round", words.EARLIER_ROUND, partial(self._round, -1) if back else None, "p"),
            ("later round", words.LATER_ROUND, partial(self._round, 1) if more else None, "n"),
            ("back", words.STEP_BACK, partial(self._jump, self.step - 1) if back else None, left),
            ("forward", words.STEP_FORWARD, self._forward if more else None, right),
        )
        for rect, (id, label, press, key) in zip(layout.foot.grid, buttons, strict=True):
            button(frame, id, rect, t(label), press, key)
        hud.draw_speed_and_sound(frame, self.context)
        icon, tip = ("play-off", words.PAUSE) if self.playing else ("play", words.PLAY)
        toggle = partial(setattr, self, "playing", not self.playing)
        icon_button(frame, hud.switch_place(0), icon, t(tip), toggle, "enter")

    def _describe(self, step: int, told: int | None, t: Translator) -> tuple[ToldView, tuple[str, ...], str]:
        """The view, its log, and its outcome or else its latest line."""
        view = _told(self.views[step], told)
        voice = Voice(t, view.players)
        lines = tuple(line.text for line in log.lines(voice, view))
        return view, lines, log.outcome(voice, view) or "".join(lines[-1:])

    def _has(self, step: int) -> bool:
        while len(self.views) <= step and (view := next(self._later_views, None)):
            self.views.append(view)
        return 0 <= step < len(self.views)

    def _forward(self) -> bool:
        before = self.views[self.step]
        if not self._jump(self.step + 1):
            return False
        events = public_events(self.views[self.step].events)
        start = len(public_events(before.events)) if events[:1] == list(before.events[:1]) else 0
        view = self.told
        script = Script(
            Voice(self.context.t, view.players),
            view,
            events,
            view.dealt.circle,
            _told(before) if before.events and not start else None,
        )
        self.timeline.add([*script.beats(start), Beat(0.1, None)])
        return True

    def _jump(self, step: int) -> bool:
        self.playing, self._idle_for = False, 0
        if self._has(step):
            self.timeline.skip()
            self.step = step
        return self.step == step

    def _is_deal(self) -> bool:
        return self.views[self.step].events[:1] != self.views[self.step - 1].events[:1]

    def _round(self, way: int) -> None:
        """To the deal before, or after."""
        while self._jump(self.step + way) and self.step and not self._is_deal():
            pass


def _told(view: View, told: int | None = None) -> ToldView:
    return ToldView(view.rules, view.players, view.score, view.events, told=told)
