"""An old game at the table, with all cards up, stepped back and forth."""

from functools import partial

from pygame import Rect

from game.host.told import ToldView, public_events
from game.host.watching import Replay
from game.rules.view import View
from game.ui.context import Chore, Context
from game.ui.frame import Frame
from game.ui.screen import Screen
from game.ui.table.drawn import hud
from game.ui.table.drawn.felt import draw_scene, draw_speech, table_sprites
from game.ui.table.layout import layout_for
from game.ui.table.moving import script
from game.ui.table.moving.scene import Scene
from game.ui.table.moving.timeline import Beat, Timeline
from game.ui.widgets.buttons import button, icon_button
from game.ui.widgets.panels import panel
from game.words.table import log, showdown
from game.words.table import window as words
from game.words.table.voice import Voice

PAUSE = 0.7  # seconds between moves, when playing by itself


class Watch(Screen):
    """A replay, which plays by itself until it is stepped."""

    def __init__(self, context: Context, replay: Replay) -> None:
        super().__init__(context)
        self.timeline = Timeline(context.sounds.play)
        self._moves, self._coming = replay.moves, replay.views
        self.views: list[View] = [next(self._coming)]
        self.step = 0
        self.playing = True
        self._rested = PAUSE

    @property
    def told(self) -> ToldView:
        view = self.views[self.step]
        return ToldView(view.rules, view.players, view.score, view.events, told=self.timeline.shown)

    def preload(self) -> Chore:
        view = self.views[0]
        return table_sprites(layout_for(view.rules, view.players), view.rules, view.players)

    def tick(self, seconds: float) -> bool:
        moved = self.timeline.tick(seconds, self.context.speed)
        self._rested = 0 if self.timeline.beats else self._rested + seconds
        if self.playing and self._rested >= PAUSE:
            self.playing = self._forward()
            return True
        return moved

    def draw(self, frame: Frame) -> None:
        t, view, reduced = frame.t, self.told, self.context.settings.reduced_motion
        voice, layout = Voice(t, view.players), layout_for(view.rules, view.players, view.dealt.circle)
        scene = self.timeline.move(partial(Scene, view, layout, layout.chairs, showdown.headline(voice, view)), reduced)
        scene.turn = self.timeline.beat.actor if self.timeline.beat else self.views[self.step].mover
        draw_scene(frame, scene)
        draw_speech(frame, layout, self.timeline, reduced)
        detail = t(words.MOVE_OF, round=view.dealt.round, move=self.step, moves=self._moves)
        hud.draw_heading(frame, view.rules.name, detail, "close", t(words.STOP_WATCHING), self.context.nav.back)
        hud.draw_log(frame, [line.text for line in log.lines(voice, view)])
        more, back = self.step < self._moves, self.step > 0
        # Once the focus is on something, the arrows are needed to move it.
        left, right = ("left", "right") if frame.input.focus is None else (None, None)
        panel(frame, hud.GUIDE)
        button(
            frame,
            "earlier round",
            Rect(28, 980, 234, 60),
            t(words.EARLIER_ROUND),
            partial(self._round, -1) if back else None,
            "p",
        )
        button(
            frame,
            "later round",
            Rect(270, 980, 234, 60),
            t(words.LATER_ROUND),
            partial(self._round, 1) if more else None,
            "n",
        )
        button(
            frame,
            "back",
            Rect(540, 978, 300, 76),
            t(words.STEP_BACK),
            partial(self._jump, self.step - 1) if back else None,
            left,
        )
        button(
            frame, "forward", Rect(1080, 978, 300, 76), t(words.STEP_FORWARD), self._forward if more else None, right
        )
        toggle = partial(setattr, self, "playing", not self.playing)
        icon = "play-off" if self.playing else "play"
        hud.draw_switches(frame, self.context)
        icon_button(frame, (1864, 56), icon, t(words.PAUSE if self.playing else words.PLAY), toggle, "enter")

    def _has(self, step: int) -> bool:
        while len(self.views) <= step and (view := next(self._coming, None)):
            self.views.append(view)
        return 0 <= step < len(self.views)

    def _forward(self) -> bool:
        before = self.views[self.step]
        if not self._jump(self.step + 1):
            return False
        events = public_events(self.views[self.step].events)
        start = len(public_events(before.events)) if events[:1] == list(before.events[:1]) else 0
        self.timeline.add([*script.beats(self.context.t, self.told, events, start), Beat(0.1, None)])
        return True

    def _jump(self, step: int) -> bool:
        self.playing, self._rested = False, 0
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
