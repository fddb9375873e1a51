"""Coins and chips: a player's pile, and the heap in the pool."""

import math

from pygame import Surface, Vector2, transform

from game.ui.paint.art import art
from game.ui.paint.shapes import blit_centred, clear, drawing, glow, shading
from game.ui.paint.stage import px, stage

TOKEN = 50
_FEET = {  # by the number of stacks: where each stands, the back ones first
    1: [(0, 0)],
    2: [(-23, -6), (23, 0)],
    3: [(0, -26), (-26, 0), (26, 0)],
    4: [(-20, -26), (28, -26), (-28, 0), (20, 0)],
}


def token_kind(stake: int) -> str:
    return "chip" if stake else "coin"


@stage.cached(4)
def lying(kind: str) -> Surface:
    """A token on the felt, seen from a chair."""
    return transform.smoothscale(art(kind, TOKEN * 2), (px(TOKEN), px(TOKEN * 0.74)))


@stage.cached(4)
def _rim(kind: str, turn: int) -> Surface:
    """The edge of a token, which is all that shows of one with another on top."""
    colour, dark, ticks = ("#b32232", "#3d0810", "#fbf4e2") if kind == "chip" else ("#d9a33a", "#5e3c0c", "#ffeaa6")
    edge = f'<path d="M1.5 18V27A23.5 17 0 0 0 48.5 27V18Z" fill="{colour}" stroke="{dark}" stroke-width="1.4"/>'
    spots = ("M9 33V38M25 38V43M41 33V38", "M16 37V41M34 37V41")[turn] if kind == "chip" else "M12 35V39"
    return drawing(TOKEN, 46, f'{edge}<path d="{spots}" stroke="{ticks}" stroke-width="5" stroke-linecap="butt"/>')


def stacks(kind: str, lives: int, most: int) -> list[int]:
    """The height of each stack. Where there is room, a life that is played for money is a pile of its own."""
    if kind == "chip" and most <= len(_FEET):
        return [3 if stack < lives else 0 for stack in range(most)]
    tallest = 5 if most <= 10 else 10
    return [max(0, min(tallest, lives - below)) for below in range(0, most, tallest)]


def _thickness(most: int) -> float:
    return 8 if most <= 10 else 4.5


def pile_size(kind: str, most: int) -> tuple[int, int]:
    heights = stacks(kind, most, most)
    feet = _FEET[len(heights)]
    return TOKEN + 2 * max(abs(x) for x, _ in feet) + 10, 44 + round(_thickness(most) * max(heights)) - feet[0][1]


@stage.cached(32)
def pile(kind: str, lives: int, most: int) -> Surface:
    width, height = pile_size(kind, most)
    sprite = clear(px(width + 24), px(height + 24))
    heights = stacks(kind, lives, most)
    for (x, y), count in zip(_FEET[len(heights)], heights, strict=True):
        foot = Vector2(width / 2 + 12 + x, height - 12 + y)
        if count:
            blit_centred(sprite, glow(TOKEN, 32, 16, 9, alpha=170), *(foot + Vector2(2, 6)) * stage.scale)
        for level in range(count):
            # Coins are a little untidy, so that they can be counted.
            at = foot + Vector2((0, 3, -2, 2, -1)[level % 5] * (kind == "coin"), -_thickness(most) * level)
            blit_centred(sprite, _rim(kind, level % 2), *at * stage.scale)
            blit_centred(sprite, lying(kind), *(at + Vector2(0, -4)) * stage.scale)
    return sprite


def heap_spot(number: int) -> Vector2:
    """Where the token with this number lands: on a sunflower spiral, in layers that narrow as the heap grows."""
    layer, room = 0, 16
    while number >= room:
        number, layer, room = number - room, layer + 1, max(9, room - 2)
    spot = Vector2(18 * math.sqrt(number + 0.2), 0).rotate(137.5 * number + 50 * layer)
    return Vector2(spot.x, spot.y * 0.44 - 8 - 12 * math.sqrt(layer) * min(layer, 2) / 2)


@stage.cached(1)
def _dish() -> Surface:
    return drawing(
        260,
        200,
        shading(("#06170f", "#1d3b2b"), 190)
        + '<ellipse cx="132" cy="112" rx="118" ry="71" opacity="0.16"/>'
        + '<ellipse cx="130" cy="106" rx="114" ry="68" fill="#5e3f10"/>'
        + '<ellipse cx="130" cy="100" rx="114" ry="68" fill="#c99a3a" stroke="#f3d484" stroke-width="1.5"/>'
        + '<ellipse cx="130" cy="100" rx="104" ry="59" fill="url(#shade)" stroke="#7a5316" stroke-width="3"/>',
    )


@stage.cached(4)
def pool(kind: str, count: int) -> Surface:
    sprite = _dish().copy()
    for number in range(count):
        x, y = (Vector2(130, 100) + heap_spot(number)) * stage.scale
        blit_centred(sprite, glow(TOKEN - 6, 30, 15, 6, alpha=130), x, y + px(4))
        blit_centred(sprite, lying(kind), x, y)
    return sprite
