"""The panel with the last lines of the log."""

from pygame import Rect, Surface

from game.ui.frame import Frame, Touch
from game.ui.input.control import Action, Control
from game.ui.paint import palette
from game.ui.paint.shapes import drawing
from game.ui.paint.stage import grown, stage
from game.ui.paint.text import Style, wrap
from game.ui.widgets.panels import focus_ring, panel
from game.words.screens import common
from game.words.table import window as words

LOG_KEY = "g"
MOST_LOG_LINES = 6
_EARLIER, _LATEST = Style("sans", 21, palette.QUIET), Style("semi", 21)


def draw_log(frame: Frame, rect: Rect, lines: tuple[str, ...], open: Action | None = None) -> None:
    """The last lines, as many as fit. Pressing it opens the rest."""
    touch = frame.control(Control("log", rect, open, LOG_KEY)) if open else Touch()
    panel(frame, rect, palette.BRASS if touch.hover else palette.EDGE)
    if touch.focus:
        focus_ring(frame, rect.inflate(-4, -4), 18)
    if open:
        frame.put(_up_arrow(), (rect.right - 22, rect.top + 20))
    if touch.hover or touch.focus:
        tip, key = frame.t(words.WHOLE_LOG), frame.key_label(LOG_KEY)
        frame.tip = frame.t(common.WITH_KEY, tip=tip, key=key) if key else tip, (rect.centerx, rect.top - grown(24))
    frame.part(_write, lines, rect.topleft, rect.size)


def _write(frame: Frame, lines: tuple[str, ...], corner: tuple[int, int], size: tuple[int, int]) -> None:
    for index, (row, style) in enumerate(_log_rows(lines, size[0] - 56, size[1] - 18)):
        frame.text(row, (corner[0] + 20, corner[1] + 12 + (index + 0.5) * style.pitch), style)


@stage.cached(1)
def _up_arrow() -> Surface:
    return drawing(20, 12, f'<path d="M2 10L10 2L18 10" fill="none" stroke="{palette.QUIET}" stroke-width="3"/>')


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
