"""The panel that says what has just happened and what to do now."""

import math
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.rules.players import Player
from game.ui.frame import Frame
from game.ui.input.control import Action
from game.ui.paint import palette
from game.ui.paint.art import art
from game.ui.paint.canvas import LEFT
from game.ui.paint.portraits import draw_portrait
from game.ui.paint.stage import grown, stage
from game.ui.paint.text import Style, measure, wrap
from game.ui.table.drawn.exchange import draw_exchange, exchange_size
from game.ui.table.guidance import KEY, Guidance
from game.ui.table.layout.foot import Foot
from game.ui.widgets.blocks import Drawn
from game.ui.widgets.buttons import Button
from game.ui.widgets.panels import key_cap, panel
from game.ui.widgets.scroller import BAR, Scroller
from game.words.table import window as words

FACE, _MARGIN, _GAP = 84, (20, 8), 16
_SKIP = 22  # the size of its letters
_UNDER_SKIP = 12  # the gap between that button and the cards of an exchange


class _Text(NamedTuple):
    """The guide's words, broken into rows."""

    styles: tuple[Style, Style]
    head: tuple[str, ...]
    detail: tuple[str, ...]
    gap: str  # stands in the heading where the key cap goes
    beside: int  # the height of the cards beside the detail, with any gap above them

    @property
    def head_height(self) -> float:
        return len(self.head) * self.styles[0].pitch + 4

    @property
    def height(self) -> int:
        return math.ceil(self.head_height + max(len(self.detail) * self.styles[1].pitch, self.beside))


class Guide:
    """Its words never shrink: it takes more room when it needs to, and past that it scrolls."""

    def __init__(self) -> None:
        self._list = Scroller("guide")
        self._said: Guidance | None = None

    def draw(
        self,
        frame: Frame,
        foot: Foot,
        said: Guidance,
        lit: bool,
        face: Player | None = None,
        skip: Action | None = None,
    ) -> Rect:
        """With the face of the one whom it is for, and the Skip button. Returns the place that it took."""
        if said != self._said:
            self._said, self._list.offset = said, 0
        cap = key_cap(frame.key_label(said.key) or "", palette.ON_BRASS, palette.BRASS_FILL) if said.key else None
        button = Button("skip", frame.t(words.SKIP), skip, "enter", size=_SKIP)
        indent, skip_width = (FACE + _GAP) * bool(face), button.width(frame) * bool(skip)
        for rect in (foot.guide, foot.widest):
            room = rect.inflate(-2 * _MARGIN[0] - indent, -2 * _MARGIN[1]).move(indent / 2, 0)
            text = _wrapped(said, foot.is_bar, room.width, skip_width, cap.width if cap else 0)
            if text.height <= room.height:
                break
        panel(frame, rect, palette.BRASS if lit else palette.EDGE)
        if face:
            draw_portrait(frame, face.portrait, (room.left - _GAP - FACE / 2, room.centery), FACE)
        if text.height <= room.height:
            drop = min(8, room.height - text.height) if skip else (room.height - text.height) / 2
            _write(said, text, cap, lit, frame, room.move(0, drop))
        else:
            text = _wrapped(said, foot.is_bar, room.width - BAR, skip_width, cap.width if cap else 0)
            self._list.draw(frame, room, [Drawn(0, text.height, partial(_write, said, text, cap, lit))])
        if skip:
            button.draw(frame, Rect(rect.right - 9 - skip_width, rect.top + 9, skip_width, grown(_SKIP) + 23))
        return rect


@stage.cached(8)
def _wrapped(said: Guidance, wide: bool, width: int, skip_width: int, cap_pixels: int) -> _Text:
    """A wide panel has larger letters even at the usual text size."""
    heading = Style("serif", max(grown(28), 33 * wide), grows=False)
    body = Style("sans", max(grown(23), 27 * wide), palette.PARCHMENT, grows=False)
    gap = "_" * math.ceil((cap_pixels / stage.scale + 8) / measure("_", heading))
    head = wrap(gap.join(said.head.rsplit(KEY, 1)), heading, width - skip_width - _icon_width(said))
    across, down = exchange_size() if said.exchange else (-_GAP, 0)
    detail = wrap(said.detail, body, width - across - _GAP) if said.detail else ()
    return _Text((heading, body), head, detail, gap, down + _UNDER_SKIP * bool(down and skip_width))


def _icon_width(said: Guidance) -> int:
    return grown(36) * bool(said.icon)


def _write(said: Guidance, text: _Text, cap: Surface | None, lit: bool, frame: Frame, room: Rect) -> None:
    style, left = text.styles[0].inked(palette.BRASS_LIGHT if lit else palette.CREAM), room.left + _icon_width(said)
    if said.icon:
        frame.put(
            art(f"icons/{said.icon}", grown(30), palette.BRASS), (room.left - 2, room.top + style.pitch / 2), LEFT
        )
    for index, row in enumerate(text.head):
        y = room.top + (index + 0.5) * style.pitch
        if cap and text.gap in row:
            before, _, after = row.rpartition(text.gap)
            x, gap = left + measure(before, style), measure(text.gap, style)
            frame.text(before.rstrip(), (left, y), style)
            frame.put(cap, (x + gap / 2, y + 1))
            frame.text(after.lstrip(), (x + gap + measure(" ", style) * after.startswith(" "), y), style)
        else:
            frame.text(row, (left, y), style)
    top = room.top + text.head_height
    for index, row in enumerate(text.detail):
        frame.text(row, (room.left, top + (index + 0.5) * text.styles[1].pitch), text.styles[1])
    if said.exchange:
        place = Rect((0, 0), exchange_size()).move_to(right=room.right, bottom=top + text.beside)
        draw_exchange(said.exchange, frame, place)
