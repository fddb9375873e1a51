"""The backgrounds of screens: a whole page, a panel on it, and a panel over another screen."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.ui.frame import Frame
from game.ui.input.control import Action
from game.ui.paint import palette
from game.ui.paint.room import backdrop
from game.ui.paint.stage import HEIGHT, WIDTH, grown, stage
from game.ui.paint.text import CAPTION, HEADING, TITLE
from game.ui.widgets.blocks import Block, Box, Drawn, Stack, Words, take
from game.ui.widgets.buttons import icon_button
from game.ui.widgets.panels import around, divider, key_cap, panel
from game.ui.widgets.scroller import Scroller
from game.words.screens import common

BODY_AREA = Rect(48, 144, 1824, 904)
GUTTER = 28
RULE = Drawn(0, 2, lambda frame, rect: divider(frame, rect.left, rect.centery, rect.width))


def page(frame: Frame, title: str, back: Action) -> None:
    frame.cover(backdrop())
    frame.text(title, (56, 76), TITLE, width=1700)
    icon_button(frame, (1864, 56), "close", frame.t(common.BACK), back, "escape")


def sheet(frame: Frame, rect: Rect = BODY_AREA, margin: int = 28) -> Rect:
    """Draw a panel, and return the room inside it."""
    panel(frame, rect)
    return rect.inflate(-2 * margin, -2 * min(margin, 22))


def split(left: int, area: Rect = BODY_AREA) -> tuple[Rect, Rect]:
    """Two columns, the first so wide."""
    rest = area.width - left - GUTTER
    return Rect(area.topleft, (left, area.height)), Rect(area.right - rest, area.top, rest, area.height)


def caption(words: str, align: float = 0.0) -> Block:
    return Words(words.upper(), CAPTION, align)


def popup(frame: Frame, list: Scroller, title: str, body: Sequence[Block], foot: Block, width: int = 860) -> None:
    """A panel in the middle of the window, as tall as it needs; what is too much for that scrolls."""
    width = min(WIDTH - 96, grown(width))
    head, body = Words(title, HEADING, 0.5), [Box(block, 0, 7) for block in body]
    height = Stack([head, Stack(body), foot], 16).height(frame, width - 80) + 68
    rect = around((WIDTH / 2, HEIGHT / 2 - 8), width, min(height, HEIGHT - 64))
    panel(frame, rect)
    room = take(frame, head, rect.inflate(-80, -68))
    list.draw(frame, Rect(room.topleft, (room.width, room.height - foot.height(frame, room.width) - 16)), body)
    take(frame, foot, room, foot=True)


def picture(sprite: Surface) -> Block:
    across, down = (round(length / stage.scale) for length in sprite.size)
    return Drawn(across, down, lambda frame, rect: frame.put(sprite, rect.center))


def cap(key_label: str) -> Block:
    return picture(key_cap(key_label, palette.CREAM))
