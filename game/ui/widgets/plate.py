"""A player's name plate."""

from pygame import Vector2

from game.rules.players import Player
from game.ui.frame import Frame
from game.ui.paint import palette
from game.ui.paint.canvas import CENTRE
from game.ui.paint.shapes import glow
from game.ui.paint.text import NAME, SMALL, measure
from game.ui.widgets.panels import around, slab

PLATE = (216, 70)


def draw_plate(
    frame: Frame, at: Vector2, name: str, edge: str | None = None, ink: str = palette.CREAM, least: int = 150
) -> None:
    """The name goes on the upper half; the lower is the caller's."""
    rect = around(at, min(PLATE[0], max(least, round(measure(name, NAME)) + 26)), PLATE[1])
    frame.put(glow(rect.width, rect.height, 14, 9), at + Vector2(1, 4))
    slab(frame, rect, 14, ("#2c1e19", "#150e0d"), edge or "#7a5a38", 2.5 if edge else 1.6)
    frame.text(name, at + Vector2(0, -16), NAME.inked(ink), CENTRE, PLATE[0] - 20)


def draw_role(frame: Frame, at: Vector2, player: Player) -> None:
    style = SMALL.inked(palette.GOOD) if player.is_person else SMALL
    frame.text((player.skill or "person").title(), at + Vector2(0, 15), style, CENTRE)
