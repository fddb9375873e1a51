"""More than fits in its place. Only what is in view, or one step from it, is ever drawn."""

from bisect import bisect_right
from collections.abc import Callable, Hashable, Sequence
from itertools import accumulate

from pygame import Rect, Vector2

from game.ui.frame import Frame
from game.ui.input.control import Control, Scrollable
from game.ui.paint import palette
from game.ui.widgets.blocks import Block
from game.ui.widgets.panels import focus_ring, slab

NOTCH = 80
BAR = 26  # the width that the bar takes from the contents
_HALO = 12  # focus rings reach this far beyond a control


class Scroller:
    """The position in a list, kept from frame to frame. With `arrows`, up and down scroll it until there is a focus."""

    def __init__(self, id: Hashable = "list", arrows: bool = False) -> None:
        self.id, self.arrows = id, arrows
        self.offset = 0
        self.in_view = range(0)
        self._most = 0
        self._wanted: range | None = None
        self._focus: Hashable = None
        self._places: dict[Hashable, tuple[int, int]] = {}  # each control's top and foot in the whole list

    def reveal(self, index: int, count: int = 1) -> None:
        self._wanted = range(index, index + count)

    def scroll(self, notches: int) -> bool:
        before, self.offset = self.offset, max(0, min(self.offset + notches * NOTCH, self._most))
        return self.offset != before

    def draw(self, frame: Frame, area: Rect, blocks: Sequence[Block], gap: int = 0) -> None:
        for width in (area.width, area.width - BAR):
            tops = [0, *accumulate(block.height(frame, width) + gap for block in blocks)]
            if tops[-1] - gap <= area.height:
                break
        self._draw(frame, area, tops, gap, blocks.__getitem__)

    def draw_rows(self, frame: Frame, area: Rect, count: int, pitch: int, row: Callable[[int], Block]) -> None:
        """For rows of one height that are too many to measure."""
        self._draw(frame, area, range(0, pitch * (count + 1), pitch), 0, row)

    def _draw(self, frame: Frame, area: Rect, tops: Sequence[int], gap: int, block: Callable[[int], Block]) -> None:
        count, self._most = len(tops) - 1, max(0, tops[-1] - gap - area.height)
        self._follow(frame.input.focus, tops, area.height)
        self.in_view = range(
            bisect_right(tops, self.offset) - 1, min(count, bisect_right(tops, self.offset + area.height - 1))
        )
        width, origin, first = area.width - (BAR if self._most else 0), area.top - self.offset, len(frame.controls)

        def draw(index: int) -> list[Control]:
            block(index).draw(frame, Rect(area.left, origin + tops[index], width, tops[index + 1] - tops[index] - gap))
            drawn, frame.controls[first:] = frame.controls[first:], []
            return drawn

        with frame.clipped(area.inflate(2 * _HALO, 2 * _HALO if not self._most else _HALO)):
            shown = [control for index in self.in_view for control in draw(index)]
            # The nearest controls out of view are offered too, so that the focus always has somewhere to go.
            above, below = (
                next(filter(None, map(draw, indices[:3])), [])
                for indices in (range(self.in_view.start - 1, -1, -1), range(self.in_view.stop, count))
            )
            frame.controls += (controls := above + shown + below)
        self._places = {each.id: (each.rect.top - origin, each.rect.bottom - origin) for each in controls}
        if self._most:
            frame.scrollables.append(Scrollable(area, self.scroll))
            self._draw_bar(frame, area, focusable=not any(each.focusable for each in controls))

    def _follow(self, focus: Hashable, tops: Sequence[int], room: int) -> None:
        """Bring into view the row that was asked for, or the control that has just got the focus."""
        span = self._places.get(focus) if focus != self._focus else None
        if self._wanted and self._wanted.stop < len(tops):
            span = tops[self._wanted.start], tops[self._wanted.stop]
        if span:
            margin = min(NOTCH, max(0, room - span[1] + span[0]) // 2)
            self.offset = min(max(self.offset, span[1] + margin - room), span[0] - margin)
        self._focus, self._wanted = focus, None
        self.scroll(0)

    def _draw_bar(self, frame: Frame, area: Rect, focusable: bool) -> None:
        track = Rect(area.right - 10, area.top, 10, area.height)
        length = max(48, track.height * area.height // (area.height + self._most))

        def drag(at: Vector2) -> None:
            self.offset = round((at.y - track.top - length / 2) / max(1, track.height - length) * self._most)

        def steer(key: str) -> bool:
            return self.scroll({"up": -1, "down": 1}.get(key, 0))

        bar = Control((self.id, "bar"), track.inflate(20, 0), steer=steer, drag=drag, rapid=True, focusable=focusable)
        touch, top = frame.control(bar), track.top + (track.height - length) * self.offset // self._most
        slab(frame, track, 5, palette.WELL)
        slab(frame, Rect(track.left, top, 10, length), 5, palette.BRASS if touch.hover else palette.FADED)
        if touch.focus:
            focus_ring(frame, track, 5)
        if self.arrows and frame.input.focus is None:
            frame.shortcut("up", lambda: self.scroll(-1))
            frame.shortcut("down", lambda: self.scroll(1))
