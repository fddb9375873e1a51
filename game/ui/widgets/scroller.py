"""A list that is longer than its panel. Only the rows in view are ever drawn."""

from collections.abc import Callable

from pygame import Rect, Vector2

from game.ui.frame import Frame
from game.ui.input.control import Control
from game.ui.paint import palette
from game.ui.widgets.panels import slab

_STEPS = ("up", "down", "tab", "back tab")


class Scroller:
    def __init__(self, area: Rect, pitch: int) -> None:
        self.area, self.pitch = area, pitch
        self.first = self.count = 0
        self.room = area.height // pitch
        self._ids: dict[object, int] = {}

    def reveal(self, index: int) -> None:
        self.first = max(min(self.first, index), index - self.room + 1, 0)

    def scroll(self, rows: int) -> None:
        self.first = max(0, min(self.first + rows, self.count - self.room))

    def draw(self, frame: Frame, count: int, draw_row: Callable[[int, Rect], None]) -> None:
        self.count, frame.scroll = count, self.scroll
        if (focused := self._ids.get(frame.input.focus)) is not None and frame.input.source[1] in _STEPS:
            # A row is kept in view on either side of the focus, so the next step always has somewhere to go.
            self.reveal(focused + 1)
            self.reveal(max(0, focused - 1))
        self.scroll(0)
        self._ids = {}
        width = self.area.width - (22 if count > self.room else 0)
        for slot, index in enumerate(range(self.first, min(count, self.first + self.room))):
            before = len(frame.controls)
            draw_row(index, Rect(self.area.left, self.area.top + slot * self.pitch, width, self.pitch - 2))
            self._ids |= {control.id: index for control in frame.controls[before:]}
        if count > self.room:
            self._bar(frame)

    def _bar(self, frame: Frame) -> None:
        track = Rect(self.area.right - 12, self.area.top, 10, self.room * self.pitch)
        length = max(48, track.height * self.room // self.count)

        def drag(at: Vector2) -> None:
            share = (at.y - track.top - length / 2) / (track.height - length)
            self.scroll(round(share * (self.count - self.room)) - self.first)

        touch = frame.control(Control((id(self), "bar"), track.inflate(20, 0), drag=drag, rapid=True, focusable=False))
        top = track.top + (track.height - length) * self.first // (self.count - self.room)
        slab(frame, track, 5, palette.WELL)
        slab(frame, Rect(track.left, top, 10, length), 5, palette.BRASS if touch.hover else palette.FADED)
