"""Things to press."""

import math
from collections.abc import Hashable
from dataclasses import dataclass

from pygame import Rect

from game.ui.frame import Frame, Touch
from game.ui.input.control import Action, Control
from game.ui.paint import palette
from game.ui.paint.art import art
from game.ui.paint.canvas import CENTRE, LEFT
from game.ui.paint.shapes import disc, glow
from game.ui.paint.stage import Point, grown, stage
from game.ui.paint.text import SMALLEST, Style, height_of, measure, wrap
from game.ui.widgets.blocks import Block, Box
from game.ui.widgets.panels import around, focus_ring, key_cap, slab
from game.words.screens import common

_FILLS = {  # by primary, then at rest, hovered and pressed
    True: (palette.BRASS_FILL, ("#ffe79a", "#e6b044"), ("#c8912a", "#dcae4a")),
    False: (palette.WOOD_FILL, ("#573f2f", "#33211a"), ("#170f0d", "#271a15")),
}
_MARGIN, _CAP_GAP = 14, 14


@dataclass(eq=False, repr=False)
class Button(Block):
    """A button as large as its label needs. With nothing to do it is drawn faded."""

    id: Hashable
    label: str
    press: Action | None
    key: str | None = None
    primary: bool = False
    size: int = 26  # of its letters
    least: int = 0  # its width
    rapid: bool = False

    @property
    def style(self) -> Style:
        return Style("serif", self.size)

    def width(self, frame: Frame) -> int:
        return max(self.least, math.ceil(measure(self.label, self.style) + self._cap_room(frame)) + 4 * _MARGIN)

    def height(self, frame: Frame, width: int) -> int:
        return round(height_of(self.label, self.style, self.room(frame, width)) + self.size)

    def draw(self, frame: Frame, rect: Rect) -> None:
        self.draw_lines(frame, rect, wrap(self.label, self.style, self.room(frame, rect.width)), self.style)

    def draw_lines(self, frame: Frame, rect: Rect, lines: tuple[str, ...], style: Style) -> None:
        press, key, primary = self.press, self.key, self.primary
        touch = frame.control(Control(self.id, rect, press, key, rapid=self.rapid)) if press else Touch()
        if key == "enter" and frame.input.focus not in (None, self.id):
            key, primary = None, False  # Enter would press the focused control instead
        primary = touch.focus or (primary and press is not None)
        if primary:
            frame.put(glow(rect.width, rect.height, 16, 24, palette.BRASS, 100), rect.center)
        else:
            frame.put(glow(rect.width, rect.height, 16, 9), (rect.centerx + 1, rect.centery + 5))
        edge = "#ffe9a8" if primary or touch.hover else "#b08a42" if press else palette.EDGE
        slab(frame, rect, 16, _FILLS[primary][touch.hover + touch.pressed], edge, 2)
        if touch.focus:
            focus_ring(frame, rect, 16)

        style = style.inked(palette.ON_BRASS if primary else palette.CREAM if press else palette.FADED)
        name, room = frame.key_label(key) if key else None, self.room(frame, rect.width)
        across, y = min(room, max(measure(each, style) for each in lines)), rect.centery + 2 * touch.pressed
        x = rect.centerx - (self._cap_room(frame) if name else 0) / 2
        for index, each in enumerate(lines):
            frame.text(each, (x, y - 1 + (index - (len(lines) - 1) / 2) * style.pitch), style, CENTRE, room)
        if name:
            cap = key_cap(name, "#5a3d10" if primary else palette.QUIET if press else palette.EDGE)
            frame.put(cap, (x + across / 2 + _CAP_GAP, y), LEFT)

    def _cap_room(self, frame: Frame) -> float:
        name = frame.key_label(self.key) if self.key else None
        return key_cap(name).width / stage.scale + _CAP_GAP if name else 0

    def room(self, frame: Frame, width: int) -> int:
        """How wide its label can be."""
        return round(width - self._cap_room(frame) - 2 * _MARGIN)


def button(
    frame: Frame,
    id: Hashable,
    rect: Rect,
    label: str,
    press: Action | None,
    key: str | None = None,
    primary: bool = False,
    note: str = "",
) -> None:
    """A button in a given place, with letters as large as that allows. A note goes under the label."""
    it = Button(id, label, press, key, primary)
    it.draw_lines(frame, rect, *_fitted(label, note, it.room(frame, rect.width), round(rect.height * 0.88)))


@stage.cached(32)
def _fitted(label: str, note: str, width: int, height: int) -> tuple[tuple[str, ...], Style]:
    """The lines, and the largest letters in which they fit with no word broken."""
    for size in range(max(SMALLEST, min(44, grown(33), height // 2)), SMALLEST - 1, -1):
        style = Style("serif", size, grows=False)
        rows = (label, note) if note else wrap(label, style, width)
        unbroken = " ".join(rows) == f"{label} {note}".strip() and all(measure(row, style) <= width for row in rows)
        if unbroken and len(rows) * style.pitch <= height:
            return rows, style
    return tuple(filter(None, (label, note))), style


def icon_button(
    frame: Frame,
    at: Point,
    icon: str,
    tip: str,
    press: Action,
    key: str | None = None,
    lit: bool = False,
    id: Hashable = None,
) -> None:
    """Unless it has an id of its own, its icon names it."""
    rect = around(at, 56, 56)
    touch = frame.control(Control(id or icon.removesuffix("-off"), rect, press, key))
    edge = palette.BRASS if lit or touch.hover else palette.EDGE
    frame.put(disc(56, _FILLS[False][touch.hover + touch.pressed], edge, 3 if lit else 1.6), at)
    frame.put(art(f"icons/{icon}", 30, palette.BRASS_LIGHT if lit else palette.CREAM), at)
    if touch.focus:
        focus_ring(frame, rect, 28)
    if touch.hover or touch.focus:
        name, away = frame.key_label(key) if key else None, 37 + grown(17)
        words = frame.t(common.WITH_KEY, tip=tip, key=name) if name else tip
        frame.tip = (words, (at[0], at[1] + (away if at[1] < 900 else -away)))


def list_row(id: Hashable, inside: Block, press: Action, chosen: bool = False, edged: bool = False) -> Block:
    """A row of a list, to be chosen. With an edge it looks more like a button."""

    def background(frame: Frame, rect: Rect) -> None:
        touch = frame.control(Control(id, rect, press))
        if chosen:
            slab(frame, rect, 14, palette.CHOSEN_FILL, palette.BRASS, 2)
        elif edged:
            slab(frame, rect, 14, _FILLS[False][touch.hover + touch.pressed], "#b08a42", 2)
        elif touch.hover:
            slab(frame, rect, 14, palette.WELL if touch.pressed else palette.RAISED)
        if touch.focus:
            focus_ring(frame, rect.inflate(-10, -10), 9)

    return Box(inside, 16, 8, background)
