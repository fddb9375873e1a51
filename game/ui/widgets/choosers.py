"""Ways to choose a value. Each is one stop for the focus, where left and right change it."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import TypeVar

from pygame import Rect, Vector2

from game.ui.frame import Frame
from game.ui.input.control import Control
from game.ui.paint import palette
from game.ui.paint.canvas import CENTRE, RIGHT
from game.ui.paint.shapes import disc
from game.ui.paint.text import Style
from game.ui.widgets.panels import around, focus_ring, meter, slab

T = TypeVar("T")
ON_OFF = {False: "Off", True: "On"}


def segments(
    frame: Frame, id: Hashable, rect: Rect, labels: Mapping[T, str], value: T, set: Callable[[T], None]
) -> None:
    values = list(labels)
    _stop(frame, id, rect, values.index(value), len(values), lambda index: set(values[index]))
    slab(frame, rect, 14, palette.WELL, palette.EDGE)
    width = (rect.width - 8) / len(values)
    for index, each in enumerate(values):
        part = around((rect.left + 4 + width * (index + 0.5), rect.centery), width, rect.height - 8)
        touch = frame.control(Control((id, "part", index), part, partial(set, each), focusable=False))
        if each == value:
            slab(frame, part, 11, palette.CREAM_FILL)
        elif touch.hover:
            slab(frame, part, 11, palette.PANEL if touch.pressed else palette.RAISED)
        style = Style("bold", 24, palette.ON_BRASS) if each == value else Style("semi", 24, palette.QUIET)
        frame.text(labels[each], (part.centerx, part.centery - 1), style, CENTRE, part.width - 12)


def slider(frame: Frame, id: Hashable, rect: Rect, values: range, value: int, set: Callable[[int], None]) -> None:
    track = Rect(rect.left + 20, rect.centery - 6, rect.width - 100, 12)

    def drag(at: Vector2) -> None:
        share = max(0.0, min(1.0, (at.x - track.left) / track.width))
        set(values[round(share * (len(values) - 1))])

    _stop(frame, id, rect, values.index(value), len(values), lambda index: set(values[index]))
    touch = frame.control(Control((id, "knob"), rect, drag=drag, rapid=True, focusable=False))
    share = values.index(value) / (len(values) - 1)
    meter(frame, track, 0, share, palette.BRASS_DARK)
    fill = palette.BRASS_FILL if touch.pressed else ("#ffffff", palette.CREAM) if touch.hover else palette.CREAM_FILL
    frame.put(disc(34, fill, palette.ON_BRASS), (track.left + share * track.width, track.centery))
    frame.text(str(value), (rect.right - 12, rect.centery), Style("bold", 26), RIGHT)


def _stop(frame: Frame, id: Hashable, rect: Rect, index: int, count: int, choose: Callable[[int], None]) -> None:
    def steer(key: str) -> bool:
        # Past either end the key is left to move the focus, so that a pad can always get out.
        wanted = index + {"left": -1, "right": 1}.get(key, count)
        if 0 <= wanted < count:
            choose(wanted)
        return 0 <= wanted < count

    if frame.control(Control(id, rect, lambda: choose((index + 1) % count), steer=steer)).focus:
        focus_ring(frame, rect, 14)
