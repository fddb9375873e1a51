"""The winner, under a laurel and a shower of coins."""

import math
from collections.abc import Iterator, Sequence
from random import Random

from pygame import Surface, Vector2, transform

from game.rules.players import Player
from game.ui.frame import Frame
from game.ui.paint import palette, tokens
from game.ui.paint.art import art
from game.ui.paint.portraits import draw_portrait, face
from game.ui.paint.room import backdrop
from game.ui.paint.shapes import drawing
from game.ui.paint.stage import px, stage
from game.ui.table.moving.easing import part

CENTRE = Vector2(392, 380)
SECONDS = 2.6
_PORTRAIT, _LAUREL = 330, 520


def draw_winners(frame: Frame, winners: Sequence[Player], kind: str, age: float) -> None:
    frame.put(_rays(), CENTRE)
    if len(winners) == 1:
        draw_portrait(frame, winners[0].portrait, CENTRE, _PORTRAIT, "pleased", palette.BRASS)
    else:
        width = round(400 / (1 + 1 / math.sin(math.pi / len(winners))))
        for slot, winner in enumerate(winners):
            at = CENTRE + Vector2(width / 2 - 190, 0).rotate(360 * slot / len(winners))
            draw_portrait(frame, winner.portrait, at, width - 20, "pleased", palette.BRASS)
    frame.put(art("laurel", _LAUREL), CENTRE + Vector2(0, 6))
    for slot, count in enumerate((2, 4, 5, 3, 2)):
        if count := round(count * part(age, 0.6, SECONDS - 0.2)):
            frame.put(tokens.pile(kind, count, 5), (CENTRE.x + (slot - 2) * 56, 1004 + slot % 2 * 12))
    dice = Random(8)
    for _ in range(22):
        start, x, spin = dice.uniform(0, SECONDS - 1.2), dice.uniform(-340, 340), dice.uniform(6, 14)
        if 0 < (fallen := part(age, start, start + 1.2)) < 1:
            at = Vector2(CENTRE.x + x * (1 - 0.6 * fallen**2), -40 + 1044 * fallen**1.7)
            frame.put(_spinning(kind, 2 + round(6 * abs(math.cos(spin * fallen)))), at)


def sprites(winners: Sequence[Player], kind: str) -> Iterator[object]:
    yield backdrop()
    yield _rays()
    yield art("laurel", _LAUREL)
    yield face(winners[0].portrait, "pleased", _PORTRAIT)
    yield from (_spinning(kind, eighths) for eighths in range(2, 9))


@stage.cached(16)
def _spinning(kind: str, eighths: int) -> Surface:
    return transform.smoothscale(art(kind, 104), (px(52 * eighths / 8), px(52)))


@stage.cached(1)
def _rays() -> Surface:
    middle = Vector2(190, 190)
    stops = "".join(
        f'<stop offset="{at}" stop-color="{palette.BRASS_LIGHT}" stop-opacity="{alpha}"/>'
        for at, alpha in ((0.3, 0.36), (1, 0))
    )
    glow = f'<radialGradient id="ray" gradientUnits="userSpaceOnUse" cx="190" cy="190" r="188">{stops}</radialGradient>'
    tips = [middle + Vector2(190, 0).rotate(7.5 * step) for step in range(48)]
    path = "".join(f"M190 190L{a.x} {a.y}L{b.x} {b.y}Z" for a, b in zip(tips[::2], tips[1::2], strict=True))
    return transform.smoothscale(drawing(380, 380, f'{glow}<path fill="url(#ray)" d="{path}"/>'), (px(780), px(780)))
