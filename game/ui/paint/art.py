"""The SVG files of assets/art, as sprites."""

from collections.abc import Iterable

import pygame
from pygame import Color, Surface

from game.data import data_path
from game.ui.paint.disk_cache import disk_cache
from game.ui.paint.shapes import clear, from_svg, tinted
from game.ui.paint.stage import px, stage


def art_text(name: str) -> str:
    return data_path("assets", "art", f"{name}.svg").read_text(encoding="utf-8")


def art_at(name: str, size: tuple[int, int], edits: Iterable[tuple[str, str]] = ()) -> Surface:
    """An art file at a size in pixels, after replacing pieces of its text."""
    svg = art_text(name)
    for old, new in edits:
        svg = svg.replace(old, new)
    return disk_cache.fill(clear(*size), svg, lambda sprite: sprite.blit(from_svg(svg, size)))


@stage.cached(128)
def art(name: str, width: float, colour: str | None = None) -> Surface:
    """A square piece of art, in its own colours or all in one."""
    sprite = art_at(name, (px(width), px(width)))
    return _recoloured(sprite, colour) if colour else sprite


def _recoloured(sprite: Surface, colour: str) -> Surface:
    sprite = tinted(sprite, (0, 0, 0, 255))
    sprite.fill(Color(colour)[:3], special_flags=pygame.BLEND_RGB_ADD)
    return sprite
