"""Widgets that only show something."""

from pygame import Rect, Surface

from game.ui.frame import Frame
from game.ui.paint import palette
from game.ui.paint.canvas import CENTRE, LEFT, Anchor, Canvas
from game.ui.paint.shapes import Fill, box, box_in_pieces, glow, stamp
from game.ui.paint.stage import Point, stage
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
    width, height = min(1700, round(measure(words, style))), round(style.size * 1.55)
    sprite = box(width + height - 4, height, height / 2, fill, edge).copy()
    stamp(sprite, line(words, style, width + 1), sprite.width / 2, sprite.height / 2 - stage.scale)
    return sprite


@stage.cached(48)
def key_cap(label: str, colour: str = palette.QUIET, fill: Fill = None) -> Surface:
    style = CAPTION.inked(colour)
    sprite = box(max(36, round(measure(label, style)) + 20), 36, 8, fill, colour).copy()
    stamp(sprite, line(label, style), sprite.width / 2, sprite.height / 2 - stage.scale)
    return sprite


def caption(frame: Frame, words: str, at: Point, anchor: Anchor = LEFT) -> None:
    frame.text(words.upper(), at, CAPTION, anchor)


def meter(canvas: Canvas, rect: Rect, start: float, end: float, colour: str) -> None:
    """A bar that is filled between two shares of its length."""
    slab(canvas, rect, rect.height / 2, palette.WELL)
    low, high = sorted(max(0.0, min(1.0, share)) for share in (start, end))
    if (length := round((high - low) * rect.width)) >= 2:
        bar = box(length, rect.height, min(5, length / 2), colour)
        canvas.put(bar, (rect.left + (low + high) / 2 * rect.width, rect.centery), CENTRE)
