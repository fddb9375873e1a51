"""Things to press."""

from collections.abc import Hashable

from pygame import Rect

from game.ui.frame import Frame
from game.ui.input.control import Action, Control
from game.ui.paint import palette
from game.ui.paint.art import art
from game.ui.paint.canvas import LEFT
from game.ui.paint.shapes import disc, glow
from game.ui.paint.stage import Point, stage
from game.ui.paint.text import Style, line
from game.ui.widgets.panels import around, focus_ring, key_cap, slab

_FILLS = {  # by primary, then at rest, hovered and pressed
    True: (palette.BRASS_FILL, ("#ffe79a", "#e6b044"), ("#c8912a", "#dcae4a")),
    False: (palette.WOOD_FILL, ("#573f2f", "#33211a"), ("#170f0d", "#271a15")),
}


def button(
    frame: Frame,
    id: Hashable,
    rect: Rect,
    label: str,
    press: Action | None,
    key: str | None = None,
    primary: bool = False,
) -> None:
    """With nothing to do it is drawn faded."""
    touch = frame.control(Control(id, rect, press, key)) if press else frame.touch(object())
    if key == "enter" and frame.input.focus not in (None, id):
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

    ink = palette.ON_BRASS if primary else palette.CREAM if press else palette.FADED
    name = frame.key_label(key) if key else None
    cap = key_cap(name, "#5a3d10" if primary else palette.QUIET if press else palette.EDGE) if name else None
    room = cap.width / stage.scale + 14 if cap else 0
    words = line(label, Style("serif", min(36, round(rect.height * 0.44)), ink), round(rect.width - room - 28))
    left, y = rect.centerx - (words.width / stage.scale + room) / 2, rect.centery + 2 * touch.pressed
    frame.put(words, (left, y - 1), LEFT)
    if cap:
        frame.put(cap, (left + words.width / stage.scale + 14, y), LEFT)


def icon_button(
    frame: Frame, at: Point, icon: str, tip: str, press: Action, key: str | None = None, lit: bool = False
) -> None:
    rect = around(at, 56, 56)
    touch = frame.control(Control(icon.removesuffix("-off"), rect, press, key))
    edge = palette.BRASS if lit or touch.hover else palette.EDGE
    frame.put(disc(56, _FILLS[False][touch.hover + touch.pressed], edge, 3 if lit else 1.6), at)
    frame.put(art(f"icons/{icon}", 30, palette.BRASS_LIGHT if lit else palette.CREAM), at)
    if touch.focus:
        focus_ring(frame, rect, 28)
    if touch.hover or touch.focus:
        name = frame.key_label(key) if key else None
        frame.tip = (f"{tip} ({name})" if name else tip, (at[0], at[1] + (54 if at[1] < 900 else -54)))


def row(frame: Frame, control: Control, chosen: bool = False) -> None:
    """The ground of a row in a list; the caller draws what is on it."""
    touch = frame.control(control)
    if chosen:
        slab(frame, control.rect, 14, ("#4a3520", "#382716"), palette.BRASS, 2)
    elif touch.hover:
        slab(frame, control.rect, 14, palette.WELL if touch.pressed else palette.RAISED)
    if touch.focus:
        focus_ring(frame, control.rect.inflate(-10, -10), 9)
