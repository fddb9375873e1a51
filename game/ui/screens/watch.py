"""An old game at the table, with all cards up, stepped back and forth."""

from functools import partial

from pygame import Rect

from game.host.replay import open_views
from game.rules.record import Record
from game.rules.view import View
from game.ui.context import Chore, Context
from game.ui.frame import Frame
from game.ui.screen import Screen
from game.ui.table import hud, narration, script
from game.ui.table.drawing import draw_scene, draw_speech, table_sprites
from game.ui.table.layout import layout_for
from game.ui.table.picture import Picture, told_by
from game.ui.table.scene import Scene
from game.ui.table.timeline import Beat, Timeline
from game.ui.widgets.buttons import button, icon_button
from game.ui.widgets.panels import panel

PAUSE = 0.7  # seconds between moves, when playing by itself


class Watch(Screen):
    def __init__(self, context: Context, record: Record) -> None:
        super().__init__(context)
        self.record, self.layout = record, layout_for(record.rules, record.players)
        self.voice = narration.Voice(record.players)
        self.timeline = Timeline(context.sounds.play)
        self._coming = open_views(record)
        self.views: list[View] = [next(self._coming)]
        self.step = 0
        self.playing = True
        self._rested = PAUSE

    def preload(self) -> Chore:
        return table_sprites(self.layout, self.record.rules, self.record.players)

    def tick(self, seconds: float) -> bool:
        moved = self.timeline.tick(seconds, self.context.speed)
        self._rested = 0 if self.timeline.beats else self._rested + seconds
        if self.playing and self._rested >= PAUSE:
            self.playing = self._forward()
            return True
        return moved

    def draw(self, frame: Frame) -> None:
        view, reduced = self.views[self.step], self.context.settings.reduced_motion
        picture = Picture(view, self.timeline.shown)
        everyone, banner = range(len(self.record.players)), narration.headline(self.voice, picture)
        scene = self.timeline.move(partial(Scene, picture, self.layout, everyone, banner), reduced)
        scene.turn = self.timeline.beat.actor if self.timeline.beat else view.mover
        draw_scene(frame, scene, self.record.players)
        draw_speech(frame, self.layout, self.timeline, reduced)
        detail = f"Round {picture.dealt.round} · move {self.step} of {len(self.record.inputs)}"
        hud.draw_heading(frame, self.record.rules.name, detail, "close", "Stop watching", self._leave)
        hud.draw_log(frame, narration.lines(self.voice, picture))
        more, back = self.step < len(self.record.inputs), self.step > 0
        # Once the focus is on something, the arrows are needed to move it.
        left, right = ("left", "right") if frame.input.focus is None else (None, None)
        panel(frame, hud.GUIDE)
        button(
            frame,
            "earlier round",
            Rect(28, 980, 234, 60),
            "Earlier round",
            partial(self._round, -1) if back else None,
            "p",
        )
        button(
            frame, "later round", Rect(270, 980, 234, 60), "Later round", partial(self._round, 1) if more else None, "n"
        )
        button(
            frame, "back", Rect(540, 978, 300, 76), "Back", partial(self._jump, self.step - 1) if back else None, left
        )
        button(frame, "forward", Rect(1080, 978, 300, 76), "Forward", self._forward if more else None, right)
        toggle = partial(setattr, self, "playing", not self.playing)
        icon = "play-off" if self.playing else "play"
        hud.draw_switches(frame, self.context)
        icon_button(frame, (1864, 56), icon, "Pause" if self.playing else "Play", toggle, "enter")

    def _has(self, step: int) -> bool:
        while len(self.views) <= step and (view := next(self._coming, None)):
            self.views.append(view)
        return 0 <= step < len(self.views)

    def _forward(self) -> bool:
        before = self.views[self.step]
        if not self._jump(self.step + 1):
            return False
        self.timeline.add([*script.beats(self.views[self.step], told_by(before)), Beat(0.1, None)])
        return True

    def _jump(self, step: int) -> bool:
        self.playing, self._rested = False, 0
        if self._has(step):
            self.timeline.skip()
            self.step = step
        return self.step == step

    def _round(self, way: int) -> None:
        """To the deal before, or after."""
        while self._jump(self.step + way) and self.step and self.views[self.step - 1].mover is not None:
            pass

    def _leave(self) -> None:
        self.context.nav.back()
