"""A player's name plate."""

from pygame import Rect

from game.ui.frame import Frame
from game.ui.paint import palette
from game.ui.paint.canvas import CENTRE
from game.ui.paint.shapes import glow
from game.ui.paint.text import Style, measure
from game.ui.widgets.panels import around, slab

_MARGIN = 8


def draw_plate(
    frame: Frame, most: Rect, name: str, letters: int, edge: str | None = None, ink: str = palette.CREAM, least: int = 0
) -> Rect:
    """As wide as the name needs, within `most`. The name goes on the upper half; the lower is returned."""
    style = Style("semi", letters, ink, grows=False)
    width = min(most.width, max(least, 6 * letters - 6, round(measure(name, style)) + 3 * _MARGIN))
    rect = around(most.center, width, most.height)
    frame.put(glow(rect.width, rect.height, 14, 9), (rect.centerx + 1, rect.centery + 4))
    draw_blank_plate(frame, rect, edge)
    frame.text(name, (rect.centerx, rect.top + 3 + 0.62 * letters), style, CENTRE, most.width - 2 * _MARGIN)
    return around((rect.centerx, rect.bottom - 6 - letters / 2), width - 2 * _MARGIN, letters + 2)


def draw_blank_plate(frame: Frame, rect: Rect, ring: str | None, edge: str | None = None) -> None:
    """A ring is thicker than an edge, and takes its place."""
    slab(frame, rect, 14, ("#2c1e19", "#150e0d"), ring or edge or "#7a5a38", 2.5 if ring else 1.6)


def draw_note(frame: Frame, under: Rect, words: str, ink: str, face: str = "bold") -> None:
    """A word or two under the name."""
    frame.text(words, under.center, Style(face, round(under.height * 0.79), ink, grows=False), CENTRE, under.width)
