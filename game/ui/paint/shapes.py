"""Smooth shapes, shadows and glows. Sizes are lengths on the stage."""

import io

import pygame
from pygame import Color, Surface, transform

from game.ui.paint.stage import px, stage

Fill = str | tuple[str, str] | None
_STRIP = 96  # pixels


def from_svg(svg: str, size: tuple[int, int]) -> Surface:
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), size).convert_alpha()


def drawing(width: float, height: float, shapes: str) -> Surface:
    """Anti-aliased shapes, from a scrap of SVG."""
    head = f'width="{px(width)}" height="{px(height)}" viewBox="0 0 {width} {height}" preserveAspectRatio="none"'
    svg = f'<svg {head} stroke-linecap="round" stroke-linejoin="round">{shapes}</svg>'
    return from_svg(svg, (px(width), px(height)))


def shading(fill: tuple[str, str], height: float) -> str:
    """A top-to-bottom gradient for a scrap of SVG to fill with, as `url(#shade)`."""
    return (
        f'<linearGradient id="shade" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{height}">'
        f'<stop offset="0" stop-color="{fill[0]}"/><stop offset="1" stop-color="{fill[1]}"/></linearGradient>'
    )


@stage.cached(64)
def box(width: float, height: float, radius: float, fill: Fill, edge: str | None = None, line: float = 1.6) -> Surface:
    # Only the two ends are drawn and the middle is stretched: a panel drawn whole would take several frames.
    ends = min(width, _ends(radius))
    line = max(line, 1 / stage.scale) if edge else 0
    shade, paint = (shading(fill, height), "url(#shade)") if isinstance(fill, tuple) else ("", fill or "none")
    rect = (
        f'<rect x="{line / 2}" y="{line / 2}" width="{ends - line}" height="{height - line}" '
        f'rx="{radius - line / 2}" fill="{paint}" stroke="{edge or "none"}" stroke-width="{line}"/>'
    )
    return _widened(drawing(ends, height, shade + rect), px(width))


@stage.cached(16)
def box_in_pieces(
    width: float, height: float, radius: float, fill: Fill, edge: str | None, line: float
) -> list[tuple[Surface, int]]:
    """For a box so large that it would take megabytes whole."""
    return _pieces(box(min(width, _ends(radius)), height, radius, fill, edge, line), px(width))


def _ends(radius: float) -> float:
    return 2 * radius + 12


def disc(width: float, fill: Fill, edge: str | None = None, line: float = 1.6) -> Surface:
    return box(width, width, width / 2, fill, edge, line)


@stage.cached(96)
def glow(width: float, height: float, radius: float, blur: float, colour: str = "#000000", alpha: int = 150) -> Surface:
    """The shadow or glow of a rounded box, `blur` larger on every side."""
    corners = 2 * (radius + blur)
    inner = min(width, corners), min(height, corners)
    small = Surface((px(inner[0] / 3 + blur / 1.5), px(inner[1] / 3 + blur / 1.5)), pygame.SRCALPHA)
    small.fill((*Color(colour)[:3], 0))
    shape = small.get_rect().inflate(-2 * px(blur / 3), -2 * px(blur / 3))
    pygame.draw.rect(small, (*Color(colour)[:3], alpha), shape, border_radius=px(radius / 3))
    for _ in range(2):
        small = transform.box_blur(small, max(1, px(blur / 3) // 2))
    soft = transform.smoothscale(small, (px(inner[0] + 2 * blur), px(inner[1] + 2 * blur)))
    tall = transform.rotate(_widened(transform.rotate(soft, 90), px(height + 2 * blur)), -90)
    return _widened(tall, px(width + 2 * blur))


def _widened(sprite: Surface, width: int) -> Surface:
    if width <= sprite.width:
        return sprite
    wide = clear(width, sprite.height)
    wide.fblits([(piece, (left, 0)) for piece, left in _pieces(sprite, width)], pygame.BLEND_RGBA_ADD)
    return wide


def _pieces(sprite: Surface, width: int) -> list[tuple[Surface, int]]:
    """The sprite's halves, and strips of its middle column to make it this wide, each with its left edge."""
    was, height = sprite.get_size()
    half, end = was // 2, width - was + was // 2
    strip = transform.scale(sprite.subsurface(half, 0, 1, height), (_STRIP, height))
    middle = [(strip.subsurface(0, 0, min(_STRIP, end - left), height), left) for left in range(half, end, _STRIP)]
    return [(sprite.subsurface(0, 0, half, height), 0), *middle, (sprite.subsurface(half, 0, was - half, height), end)]


def tinted(sprite: Surface, colour: tuple[int, ...]) -> Surface:
    sprite = sprite.copy()
    sprite.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return sprite


def clear(width: int, height: int) -> Surface:
    return Surface((width, height), pygame.SRCALPHA)


def blit_centred(onto: Surface, sprite: Surface, x: float, y: float) -> None:
    """The centre is in pixels."""
    onto.blit(sprite, (round(x - sprite.width / 2), round(y - sprite.height / 2)))
