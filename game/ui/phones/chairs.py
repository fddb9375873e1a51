"""The lobby's seats, round the rail."""

import math
from bisect import bisect_left
from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from pygame import Vector2

from game.rules.players import Player
from game.ui.frame import Frame
from game.ui.input.control import Action, Control
from game.ui.paint import palette
from game.ui.paint.art import art
from game.ui.paint.canvas import CENTRE
from game.ui.paint.portraits import draw_portrait
from game.ui.paint.shapes import disc
from game.ui.paint.text import Style, measure
from game.ui.table.moving.easing import overshoot
from game.ui.widgets.panels import around, focus_ring, phone_mark
from game.ui.widgets.plate import draw_blank_plate
from game.words.names import player_name

FEW = 10
ARRIVAL, GLOW = 0.32, 3.0  # seconds
_RAIL = Vector2(960, 508), Vector2(806, 432)
_STEPS = 360


class Sitter(NamedTuple):
    """Someone in a chair."""

    player: Player
    note: str
    here: bool | None  # None with no phone
    age: float  # seconds since they sat down
    press: Action


@cache
def places(count: int) -> list[Vector2]:
    """Evenly along the rail, clockwise from the foot of the screen."""
    centre, axes = _RAIL
    angles = (math.tau * (step / _STEPS + 0.25) for step in range(_STEPS + 1))
    rail = [centre + Vector2(math.cos(angle) * axes.x, math.sin(angle) * axes.y) for angle in angles]
    along = [0.0, *accumulate(here.distance_to(there) for here, there in pairwise(rail))]
    return [rail[bisect_left(along, along[-1] * (number + 0.5) / count)] for number in range(count)]


def draw_free(frame: Frame, at: Vector2, label: str, small: bool) -> None:
    size = 80 if small else 104
    frame.put(disc(size, palette.PANEL_FILL, palette.FADED, 1.6), at + Vector2(0, 14))
    frame.put(art("icons/person", size * 0.44, palette.FADED), at + Vector2(0, 14 - size * 0.14))
    frame.text(label, at + Vector2(0, 14 + size * 0.24), Style("sans", 20, palette.QUIET, False), CENTRE, size * 0.8)


def draw_sitter(frame: Frame, at: Vector2, sitter: Sitter, small: bool) -> None:
    player, note, here, age, press = sitter
    called = player_name(frame.t, player.name)
    size, widest, letters = (84, 176, 24) if small else (114, 216, 28)
    name, new = Style("semi", letters, grows=False), age < GLOW
    below = Style("sans", letters - 4, palette.GOOD if here else palette.QUIET, False)
    needed = max(widest - 60, measure(called, name) + 24, measure(note, below) + 16)
    plate = around(at + Vector2(0, size / 2 + 24), min(widest, needed), letters * 2.4)
    area = plate.union(around(at, size, size))
    touch = frame.control(Control(("chair", player.id or player.name), area, press))
    ring = palette.BRASS if new or touch.hover else None
    grown = (
        round(size * overshoot(min(1.0, age / ARRIVAL)) / 6) * 6 if age < ARRIVAL else size
    )  # few sizes, few sprites
    if grown >= 12:
        draw_portrait(frame, player.portrait, at, grown, "pleased" if new else "calm", ring, grey=here is False)
    draw_blank_plate(frame, plate, ring)
    ink = palette.BRASS_LIGHT if new else palette.QUIET if here is False else palette.CREAM
    frame.text(called, (plate.centerx, plate.top + plate.height * 0.3), name.inked(ink), CENTRE, plate.width - 16)
    frame.text(note, (plate.centerx, plate.top + plate.height * 0.72), below, CENTRE, plate.width - 12)
    if here is not None:
        phone_mark(frame, at + Vector2(size * 0.5, size * 0.18), here, 36 if small else 44)
    if touch.focus:
        focus_ring(frame, area, 16)
