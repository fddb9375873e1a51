"""Widgets that only show something."""

from pygame import Rect, Surface

from game.ui.paint import palette
from game.ui.paint.art import art
from game.ui.paint.canvas import CENTRE, LEFT, Canvas
from game.ui.paint.shapes import Fill, blit_centred, box, box_in_pieces, disc, glow
from game.ui.paint.stage import Point, grown, stage
from game.ui.paint.text import CAPTION, TAG, Style, line, measure

LARGE = 250


def around(centre: Point, width: float, height: float) -> Rect:
    return Rect(round(centre[0] - width / 2), round(centre[1] - height / 2), round(width), round(height))


def slab(canvas: Canvas, rect: Rect, radius: float, fill: Fill, edge: str | None = None, line: float = 1.6) -> None:
    if min(rect.size) < LARGE:
        canvas.put(box(*rect.size, radius, fill, edge, line), rect.center)
    else:
        canvas.put_pieces(box_in_pieces(*rect.size, radius, fill, edge, line), rect.center)


def panel(canvas: Canvas, rect: Rect, edge: str = palette.EDGE, radius: float = 20) -> None:
    if rect.height < LARGE:  # under a large panel a shadow would cost more than it shows
        canvas.put(glow(rect.width, rect.height, radius, 12), (rect.centerx + 2, rect.centery + 6))
    slab(canvas, rect, radius, palette.PANEL_FILL, edge)


def divider(canvas: Canvas, left: float, y: float, width: float) -> None:
    canvas.put(box(width, 1.5, 0, palette.RULE), (left, y), LEFT)


def focus_ring(canvas: Canvas, rect: Rect, radius: float) -> None:
    slab(canvas, rect.inflate(14, 14), radius + 7, None, "#ffffff", 3)


@stage.cached(48)
def pill(words: str, style: Style = TAG, fill: Fill = palette.PANEL, edge: str = palette.EDGE) -> Surface:
    width, height = min(1700, round(measure(words, style))), round(style.drawn_size * 1.55)
    sprite = box(width + height - 4, height, height / 2, fill, edge).copy()
    blit_centred(sprite, line(words, style, width + 1), sprite.width / 2, sprite.height / 2 - stage.scale)
    return sprite


@stage.cached(48)
def key_cap(label: str, colour: str = palette.QUIET, fill: Fill = None) -> Surface:
    style, height = CAPTION.inked(colour), grown(20) + 16
    sprite = box(max(height, round(measure(label, style)) + 20), height, 8, fill, colour).copy()
    blit_centred(sprite, line(label, style), sprite.width / 2, sprite.height / 2 - stage.scale)
    return sprite


def meter(canvas: Canvas, rect: Rect, start: float, end: float, colour: str) -> None:
    """A bar that is filled between two shares of its length."""
    slab(canvas, rect, rect.height / 2, palette.WELL)
    low, high = sorted(max(0.0, min(1.0, share)) for share in (start, end))
    if (length := round((high - low) * rect.width)) >= 2:
        bar = box(length, rect.height, min(5, length / 2), colour)
        canvas.put(bar, (rect.left + (low + high) / 2 * rect.width, rect.centery), CENTRE)


def phone_mark(canvas: Canvas, at: Point, here: bool, size: float = 44) -> None:
    ink = palette.PANEL if here else palette.QUIET
    canvas.put(disc(size, palette.GOOD if here else palette.PANEL, ink, 2.5), at)
    canvas.put(art("icons/phone" if here else "icons/phone-off", size * 0.66, ink), at)
