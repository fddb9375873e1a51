"""What stands round the table: its heading, its switches, the buttons of the foot and the latest of the log."""

from collections.abc import Hashable
from functools import partial

from pygame import Rect, Surface

from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.input.control import Action, Control
from game.ui.paint import palette
from game.ui.paint.shapes import box, drawing
from game.ui.paint.stage import grown, stage
from game.ui.paint.text import SMALL, SMALLEST, Style, measure, wrap
from game.ui.table.layout import Layout
from game.ui.widgets.buttons import Button, icon_button
from game.ui.widgets.panels import focus_ring, key_cap, panel
from game.words.screens import common
from game.words.table import window as words

_TITLE = Style("serif", 32)
_EARLIER, _LATEST = Style("sans", 21, palette.QUIET), Style("semi", 21)
LOG_KEY = "g"
MOST_LOG_LINES = 6


def draw_heading(frame: Frame, title: str, detail: str, icon: str, tip: str, press: Action, layout: Layout) -> None:
    """Over the long table it is one line; beside the round one, two."""
    icon_button(frame, (56, 56), icon, tip, press, "escape")
    room = layout.heading
    if layout.is_long:
        used = frame.text(title, room.midleft, _TITLE, width=max(400, room.width - measure(detail, SMALL) - 24)) + 24
        frame.text(detail, (room.left + used, room.centery + 3), SMALL, width=room.width - used)
    else:
        frame.text(title, (room.left, room.top + room.height * 0.3), _TITLE, width=room.width)
        frame.paragraph(detail, (room.left + 1, room.top + room.height * 0.74), SMALL, room.width, 2)


def switch_place(number: int) -> tuple[int, int]:
    """Counted from the right."""
    return 1864 - 68 * number, 56


def draw_switches(frame: Frame, context: Context) -> None:
    t, fast, muted = frame.t, context.speed in ("fast", "instant"), context.settings.muted
    speed, sound = partial(context.change, speed="normal" if fast else "fast"), partial(context.change, muted=not muted)
    icon_button(
        frame, switch_place(2), "fast-forward", t(words.NORMAL_SPEED if fast else words.FASTER), speed, "f", fast
    )
    icon, tip = ("sound-off", words.SOUND_ON) if muted else ("sound", words.SOUND_OFF)
    icon_button(frame, switch_place(1), icon, t(tip), sound, "m")


def foot_button(
    frame: Frame,
    id: Hashable,
    rect: Rect,
    label: str,
    press: Action | None,
    key: str | None = None,
    primary: bool = False,
    note: str = "",
) -> None:
    """Its letters are as large as its place allows, on two lines if need be. A note goes under the label."""
    name = frame.key_label(key) if key else None
    width = rect.width - 30 - (key_cap(name).width / stage.scale + 14 if name else 0)
    Button(id, label, press, key, primary).draw_lines(
        frame, rect, *_lettering(label, note, width, round(rect.height * 0.88))
    )


def draw_sockets(frame: Frame, layout: Layout) -> None:
    """In the bar, the places of the buttons stay marked while there is nothing to press."""
    for rect in layout.buttons if layout.foot.is_bar else ():
        frame.put(box(*rect.size, 16, palette.WELL, palette.EDGE), rect.center, alpha=0.6)


@stage.cached(32)
def _lettering(label: str, note: str, width: float, height: int) -> tuple[tuple[str, ...], Style]:
    for size in range(min(44, grown(33)), SMALLEST - 1, -1):
        style = Style("serif", size, grows=False)
        rows = (label, note) if note else wrap(label, style, width)
        unbroken = " ".join(rows) == f"{label} {note}".strip() and all(measure(row, style) <= width for row in rows)
        if unbroken and len(rows) * style.pitch <= height:
            return rows, style
    return tuple(filter(None, (label, note))), style


def draw_log(frame: Frame, rect: Rect, lines: tuple[str, ...], open: Action | None = None) -> None:
    """The last lines, as many as fit. Pressing it opens the rest."""
    touch = frame.control(Control("log", rect, open, LOG_KEY)) if open else frame.touch(object())
    panel(frame, rect, palette.BRASS if touch.hover else palette.EDGE)
    if touch.focus:
        focus_ring(frame, rect.inflate(-4, -4), 18)
    if open:
        frame.put(_opens(), (rect.right - 22, rect.top + 20))
    if touch.hover or touch.focus:
        tip, key = frame.t(words.WHOLE_LOG), frame.key_label(LOG_KEY)
        frame.tip = frame.t(common.WITH_KEY, tip=tip, key=key) if key else tip, (rect.centerx, rect.top - grown(24))
    rows = _log_rows(lines, rect.width - 56, rect.height - 18)
    for index, (row, style) in enumerate(rows):
        frame.text(row, (rect.left + 20, rect.top + 12 + (index + 0.5) * style.pitch), style)


@stage.cached(1)
def _opens() -> Surface:
    return drawing(20, 12, f'<path d="M2 10L10 2L18 10" fill="none" stroke="{palette.QUIET}" stroke-width="3"/>')


@stage.cached(2)
def _log_rows(lines: tuple[str, ...], width: int, height: int) -> list[tuple[str, Style]]:
    """Whole lines only, unless the latest is too long by itself."""
    most = int(height / _LATEST.pitch)
    rows: list[tuple[str, Style]] = []
    for text in reversed(lines):
        style = _EARLIER if rows else _LATEST
        more = [(row, style) for row in wrap(text, style, width)]
        if len(rows) + len(more) > most:
            return rows or [*more[: most - 1], (f"{more[most - 1][0]} …", style)]
        rows = more + rows
    return rows
