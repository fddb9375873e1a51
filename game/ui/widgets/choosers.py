"""Ways to choose a value. Each is one stop for the focus, where left and right change it."""

import math
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from pygame import Rect, Vector2

from game.rules.players import MOST_EXTRA_LIVES
from game.ui.frame import Frame
from game.ui.input.control import Control
from game.ui.paint import palette
from game.ui.paint.canvas import CENTRE, RIGHT
from game.ui.paint.shapes import disc
from game.ui.paint.stage import grown
from game.ui.paint.text import NAME, SMALL, Style, measure
from game.ui.widgets.blocks import Block, Box, Row, Stack, Words
from game.ui.widgets.panels import focus_ring, meter, slab
from game.words.screens.common import EXTRA_LIVES, EXTRA_LIVES_MEANING, ON_OFF
from game.words.translator import Translator

_CHOSEN, _OTHER = Style("bold", 24, palette.ON_BRASS), Style("semi", 24, palette.QUIET)


def chooser_height() -> int:
    return grown(30) + 26


@dataclass(eq=False, repr=False)
class Segments(Block):
    """One of a few values, all on show. Where they do not fit on one line they take several."""

    id: Hashable
    labels: Mapping[Any, str]
    value: Any
    set: Callable[[Any], object]

    def width(self, frame: Frame) -> int:
        return self._part() * len(self.labels) + 8

    def height(self, frame: Frame, width: int) -> int:
        return self._grid(width)[1] * (chooser_height() - 8) + 8

    def draw(self, frame: Frame, rect: Rect) -> None:
        values, (columns, rows) = list(self.labels), self._grid(rect.width)
        _focus_stop(frame, self.id, rect, values.index(self.value), len(values), lambda index: self.set(values[index]))
        slab(frame, rect, 14, palette.WELL, palette.EDGE)
        across, down = (rect.width - 8) / columns, (rect.height - 8) / rows
        for index, each in enumerate(values):
            part = Rect(
                rect.left + 4 + across * (index % columns), rect.top + 4 + down * (index // columns), across, down
            )
            touch = frame.control(Control((self.id, "part", index), part, partial(self.set, each), focusable=False))
            if each == self.value:
                slab(frame, part, 11, palette.CREAM_FILL)
            elif touch.hover:
                slab(frame, part, 11, palette.PANEL if touch.pressed else palette.RAISED)
            style = _CHOSEN if each == self.value else _OTHER
            frame.text(self.labels[each], (part.centerx, part.centery - 1), style, CENTRE, part.width - 12)

    def _part(self) -> int:
        return max(72, *(math.ceil(measure(label, _CHOSEN)) + 28 for label in self.labels.values()))

    def _grid(self, width: int) -> tuple[int, int]:
        rows = math.ceil(len(self.labels) / max(1, (width - 8) // self._part()))
        return math.ceil(len(self.labels) / rows), rows


def switch(t: Translator, id: Hashable, value: bool, set: Callable[[bool], object]) -> Block:
    return Segments(id, {each: t(label) for each, label in ON_OFF.items()}, value, set)


@dataclass(eq=False, repr=False)
class Slider(Block):
    """One of a run of numbers."""

    id: Hashable
    values: range
    value: int
    set: Callable[[int], object]

    def width(self, frame: Frame) -> int:
        return 400

    def height(self, frame: Frame, width: int) -> int:
        return chooser_height()

    def draw(self, frame: Frame, rect: Rect) -> None:
        values, index = self.values, self.values.index(self.value)
        track = Rect(rect.left + 20, rect.centery - 6, rect.width - 60 - grown(40), 12)

        def drag(at: Vector2) -> None:
            share = max(0.0, min(1.0, (at.x - track.left) / track.width))
            self.set(values[round(share * (len(values) - 1))])

        _focus_stop(frame, self.id, rect, index, len(values), lambda index: self.set(values[index]))
        touch = frame.control(Control((self.id, "knob"), rect, drag=drag, rapid=True, focusable=False))
        share = index / (len(values) - 1)
        meter(frame, track, 0, share, palette.BRASS_DARK)
        fill = (
            palette.BRASS_FILL if touch.pressed else ("#ffffff", palette.CREAM) if touch.hover else palette.CREAM_FILL
        )
        frame.put(disc(34, fill, palette.ON_BRASS), (track.left + share * track.width, track.centery))
        frame.text(frame.t.number(self.value), (rect.right - 12, rect.centery), Style("bold", 26), RIGHT)


@dataclass(eq=False, repr=False)
class Labelled(Block):
    """A chooser beside its name and meaning or, where that would leave them too little room, under them."""

    label: str
    meaning: str
    chooser: Block
    least: int = 0  # the chooser's width
    ink: str = palette.QUIET

    def height(self, frame: Frame, width: int) -> int:
        return self._laid_out(frame, width).height(frame, width)

    def draw(self, frame: Frame, rect: Rect) -> None:
        self._laid_out(frame, rect.width).draw(frame, rect)

    def _laid_out(self, frame: Frame, width: int) -> Block:
        words = Stack([Words(self.label, NAME), Words(self.meaning, SMALL.inked(self.ink))])
        across = max(self.least, self.chooser.width(frame))
        if width - across - 24 >= min(grown(330), max(measure(self.label, NAME), measure(self.meaning, SMALL)) + 2):
            return Row([words, Box(self.chooser, across=across)], 24)
        return Stack([words, self.chooser], 8)


def extra_lives_chooser(t: Translator, value: int, set: Callable[[int], object]) -> Block:
    numbers = {each: t.number(each) for each in range(MOST_EXTRA_LIVES + 1)}
    return Labelled(t(EXTRA_LIVES), t(EXTRA_LIVES_MEANING), Segments("extra lives", numbers, value, set))


def _focus_stop(
    frame: Frame, id: Hashable, rect: Rect, index: int, count: int, choose: Callable[[int], object]
) -> None:
    def steer(key: str) -> bool:
        # Past either end the key is left to move the focus, so that a pad can always get out.
        wanted = index + {"left": -1, "right": 1}.get(key, count)
        if 0 <= wanted < count:
            choose(wanted)
        return 0 <= wanted < count

    if frame.control(Control(id, rect, lambda: choose((index + 1) % count), steer=steer)).focus:
        focus_ring(frame, rect, 14)
