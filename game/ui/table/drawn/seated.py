"""The players round a table at which nothing has been dealt."""

from collections.abc import Sequence

from pygame import Vector2

from game.rules.players import Player
from game.ui.frame import Frame
from game.ui.paint.portraits import draw_portrait
from game.ui.table.layout import PORTRAIT, Layout
from game.ui.widgets.plate import draw_plate, draw_role


def draw_seated(frame: Frame, layout: Layout, players: Sequence[Player]) -> None:
    for seat, chair in layout.chairs.items():
        draw_portrait(frame, players[seat].portrait, chair.seat + Vector2(0, -28), PORTRAIT)
        draw_plate(frame, chair.seat + Vector2(0, 56), players[seat].name)
        draw_role(frame, chair.seat + Vector2(0, 56), players[seat])
