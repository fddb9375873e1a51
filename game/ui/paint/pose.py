"""A card as it lies or flies, and how that is drawn."""

import math
from dataclasses import dataclass

from pygame import Surface, Vector2, transform

from game.card_layout import CORNER, SHAPE
from game.rules.cards import Card
from game.ui.paint import cards
from game.ui.paint.canvas import Canvas
from game.ui.paint.shapes import box, clear, glow
from game.ui.paint.stage import stage


@dataclass(repr=False)
class Pose:
    """Where a card is, and how it shows."""

    at: Vector2
    height: float  # of the sprite that is used; `scale` stretches it
    card: Card | None = None  # only ever a card that the screen may show
    up: float = 0.0  # 0 face-down, 1 face-up, between them on its edge
    angle: float = 0.0
    scale: float = 1.0
    lift: float = 0.0  # 0 on the felt, 1 in flight
    alpha: float = 1.0
    fanned: bool = False
    dim: bool = False
    ring: str | None = None
    mark: Card | None = None  # what the whole table knows of a face-down card


def draw_card(canvas: Canvas, pose: Pose, pulse: float = 1.0) -> None:
    height = pose.height
    width, radius = height * SHAPE, height * CORNER
    face_up = pose.card is not None and pose.up > 0.5
    sprite = cards.face(pose.card, height, pose.fanned) if pose.card and face_up else cards.back(height)
    sprite = cards.dimmed(sprite) if pose.dim else sprite
    turn = abs(math.cos(pose.up * math.pi))
    # A face that is a little askew is a little blurred, so cards straighten as they turn up.
    angle = pose.angle if pose.lift else pose.angle * (1 - pose.up)
    bend = _bent if pose.lift or turn < 1 or pose.scale != 1 else _resting
    if pose.ring and turn == 1 and not pose.lift:
        angle = 0
        canvas.put(glow(width + 10, height + 10, radius + 7, 36, pose.ring, 190), pose.at, alpha=pulse * pose.alpha)
        canvas.put(box(width + 14, height + 14, radius + 7, None, pose.ring, 4), pose.at, alpha=pose.alpha)
    else:
        drop = 4 + 22 * pose.lift
        shadow = bend(glow(width, height, radius, 20 if pose.lift else 9), turn, angle, pose.scale, smooth=False)
        canvas.put(shadow, pose.at + Vector2(0.3 * drop, drop), alpha=pose.alpha)
    canvas.put(bend(sprite, turn, angle, pose.scale, smooth=True), pose.at, alpha=pose.alpha)


def draw_mark(canvas: Canvas, pose: Pose, row: int = 0) -> None:
    if pose.mark and pose.up == 0:
        label = cards.index(pose.mark)
        corner = Vector2(label.width / stage.scale / 2 - pose.height * SHAPE / 2 - 6, 24 + 40 * row - pose.height / 2)
        canvas.put(label, pose.at + corner.rotate(-pose.angle) * pose.scale, alpha=pose.alpha)


def _bent(sprite: Surface, turn: float, angle: float, scale: float, smooth: bool) -> Surface:
    if turn < 1 or scale != 1:
        size = max(1, round(sprite.width * turn * scale)), max(1, round(sprite.height * scale))
        sprite = (transform.smoothscale if smooth else transform.scale)(sprite, size)
    if not angle:
        return sprite
    if not smooth:
        return transform.rotate(sprite, angle)
    # rotozoom smooths a sprite's edge only if there is a clear margin to blend it with.
    padded = clear(sprite.width + 4, sprite.height + 4)
    padded.fill((240, 230, 205, 0))
    padded.blit(sprite, (2, 2))
    return transform.rotozoom(padded, angle, 1)


_resting = stage.cached(64)(_bent)
