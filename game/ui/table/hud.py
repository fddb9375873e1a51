"""What stands round the table: its heading, the guide and the log."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.input.control import Action
from game.ui.paint import palette
from game.ui.paint.art import art
from game.ui.paint.text import SMALL, SUBHEAD, Style, wrap
from game.ui.widgets.buttons import icon_button
from game.ui.widgets.panels import panel

GUIDE, LOG = Rect(16, 952, 500, 116), Rect(1404, 952, 500, 116)
_DETAIL = Style("sans", 22, palette.PARCHMENT)


def draw_heading(frame: Frame, title: str, detail: str, icon: str, tip: str, press: Action) -> None:
    icon_button(frame, (56, 56), icon, tip, press, "escape")
    frame.text(title, (100, 42), Style("serif", 32), width=300)
    frame.text(detail, (101, 75), SMALL, width=300)


def draw_switches(frame: Frame, context: Context) -> None:
    fast, muted = context.speed in ("fast", "instant"), context.settings.muted
    speed, sound = partial(context.change, speed="normal" if fast else "fast"), partial(context.change, muted=not muted)
    icon_button(frame, (1728, 56), "fast-forward", "Normal speed" if fast else "Play faster", speed, "f", fast)
    icon_button(frame, (1796, 56), "sound-off" if muted else "sound", "Sound on" if muted else "Sound off", sound, "m")


def draw_guide(frame: Frame, head: str, detail: str, lit: bool = False, icon: str | None = None) -> None:
    panel(frame, GUIDE, palette.BRASS if lit else palette.EDGE)
    left, width = GUIDE.left + 22, GUIDE.width - 40
    rows = min(3, len(wrap(detail, _DETAIL, width))) if detail else 0
    style = _DETAIL if rows < 3 else _DETAIL._replace(size=20)
    top = GUIDE.centery - rows * (12.5 if rows == 3 else 14.5) - (rows == 3)
    if icon:
        frame.put(art(f"icons/{icon}", 30, palette.BRASS), (left + 12, top))
    ink = palette.BRASS_LIGHT if lit else palette.CREAM
    frame.text(head, (left + 36 * bool(icon), top), SUBHEAD.inked(ink), width=width - 36 * bool(icon))
    frame.paragraph(detail, (left, top + (28 if rows == 3 else 32)), style, width, 3)


def draw_log(frame: Frame, lines: Sequence[str]) -> None:
    if lines:
        panel(frame, LOG)
    styles = [Style("sans", 21, palette.QUIET)] * (len(lines) - 1) + [Style("semi", 21)]
    rows = [
        (row, style) for line, style in zip(lines, styles, strict=False) for row in wrap(line, style, LOG.width - 40)
    ]
    for index, (row, style) in enumerate(rows[-4:]):
        frame.text(row, (LOG.left + 22, LOG.top + 20 + 25 * index), style)
