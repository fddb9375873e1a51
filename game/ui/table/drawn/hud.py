"""What stands round the table: its heading, the guide and the log."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.rules.players import Player
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.input.control import Action
from game.ui.paint import palette
from game.ui.paint.art import art
from game.ui.paint.canvas import LEFT
from game.ui.paint.portraits import draw_portrait
from game.ui.paint.stage import stage
from game.ui.paint.text import BODY, HEADING, SMALL, SUBHEAD, Style, measure, wrap
from game.ui.table.drawn.guide import KEY, Guidance
from game.ui.table.layout import PROMPT
from game.ui.widgets.buttons import icon_button
from game.ui.widgets.panels import key_cap, panel
from game.words.table import window as words

GUIDE, LOG = Rect(16, 952, 500, 116), Rect(1404, 952, 500, 116)
LOG_ROWS = 4
_DETAIL = Style("sans", 22, palette.PARCHMENT)


def draw_heading(frame: Frame, title: str, detail: str, icon: str, tip: str, press: Action) -> None:
    icon_button(frame, (56, 56), icon, tip, press, "escape")
    frame.text(title, (100, 42), Style("serif", 32), width=300)
    frame.text(detail, (101, 75), SMALL, width=300)


def draw_switches(frame: Frame, context: Context) -> None:
    fast, muted = context.speed in ("fast", "instant"), context.settings.muted
    speed, sound = partial(context.change, speed="normal" if fast else "fast"), partial(context.change, muted=not muted)
    icon_button(
        frame, (1728, 56), "fast-forward", frame.t(words.NORMAL_SPEED if fast else words.FASTER), speed, "f", fast
    )
    icon_button(
        frame,
        (1796, 56),
        "sound-off" if muted else "sound",
        frame.t(words.SOUND_ON if muted else words.SOUND_OFF),
        sound,
        "m",
    )


def draw_guide(frame: Frame, said: Guidance, lit: bool) -> None:
    head, detail, icon = said.head, said.detail, said.icon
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


def draw_prompt(frame: Frame, said: Guidance, player: Player | None) -> None:
    """The guide among several people, with the face of the one whom it is for."""
    panel(frame, PROMPT, palette.BRASS if player else palette.EDGE)
    left = PROMPT.left + (126 if player else 28)
    room = PROMPT.right - 24 - left
    fits = measure(said.detail, BODY) <= room
    y = PROMPT.top + (37 if fits else 27) if said.detail else PROMPT.centery
    if player:
        draw_portrait(frame, player.portrait, (PROMPT.left + 64, PROMPT.centery), 80)
    style = Style("sans", 24 if fits else 21, palette.PARCHMENT)
    frame.paragraph(said.detail, (left, y + (46 if fits else 37)), style, room, 2)
    if not said.key:
        frame.text(said.head, (left, y), HEADING, width=room)
        return
    before, _, after = (part.strip() for part in said.head.rpartition(KEY))
    cap = key_cap(frame.key_label(said.key) or "", palette.ON_BRASS, palette.BRASS_FILL)
    gap = cap.width / stage.scale + 28
    x = left + frame.text(before, (left, y), HEADING, width=room - gap - measure(after, HEADING))
    frame.put(cap, (x + 14, y + 2), LEFT)
    frame.text(after, (x + gap, y), HEADING)


def draw_log(frame: Frame, lines: Sequence[str]) -> None:
    if lines:
        panel(frame, LOG)
    styles = [Style("sans", 21, palette.QUIET)] * (len(lines) - 1) + [Style("semi", 21)]
    rows = [
        (row, style) for line, style in zip(lines, styles, strict=False) for row in wrap(line, style, LOG.width - 40)
    ]
    for index, (row, style) in enumerate(rows[-LOG_ROWS:]):
        frame.text(row, (LOG.left + 22, LOG.top + 20 + 25 * index), style)
