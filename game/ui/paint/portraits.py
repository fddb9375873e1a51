"""Faces in their rims."""

from functools import cache

from pygame import Surface, transform

from game.data import data_path
from game.ui.paint.art import art, art_at
from game.ui.paint.canvas import Canvas
from game.ui.paint.palette import CREAM, PANEL_FILL
from game.ui.paint.shapes import blit_centred, disc, glow, tinted
from game.ui.paint.stage import Point, px, stage


@cache
def portrait_names() -> frozenset[str]:
    return frozenset(folder.name for folder in data_path("assets", "art", "portraits").iterdir())


@stage.cached(96)
def face(who: str, mood: str, width: float) -> Surface:
    if who in portrait_names():
        return art_at(f"portraits/{who}/{mood}", (px(width), px(width)))
    sprite = disc(width, ("#5b6f7a", PANEL_FILL[0])).copy()
    blit_centred(sprite, art("icons/person", width * 0.7, CREAM), sprite.width / 2, sprite.height * 0.46)
    return sprite


@stage.cached(24)
def _greyed(sprite: Surface) -> Surface:
    return tinted(transform.grayscale(sprite), (135, 128, 122))


def draw_portrait(
    canvas: Canvas,
    who: str,
    at: Point,
    width: float,
    mood: str = "calm",
    ring: str | None = None,
    grey: float = 0.0,
    pulse: float = 1.0,
) -> None:
    rim = round(width * 1.08) + 2
    if ring:
        canvas.put(glow(rim, rim, rim / 2, 30, ring, 220), at, alpha=pulse)
    else:
        canvas.put(glow(rim, rim, rim / 2, 9), (at[0] + 1, at[1] + 4))
    canvas.put(disc(rim, ring or ("#8a6844", "#3d2818"), "#1a100c", 1), at)
    sprite = face(who, mood, width)
    if grey < 1:
        canvas.put(sprite, at)
    if grey > 0:
        canvas.put(_greyed(sprite), at, alpha=grey)
