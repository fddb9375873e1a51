"""The bubble round what a player says."""

from itertools import product

from pygame import Rect, Surface, Vector2

from game.rules.players import Seat
from game.ui.paint import palette
from game.ui.paint.shapes import blit_centred, drawing
from game.ui.paint.stage import HEIGHT, WIDTH, grown, px, stage
from game.ui.paint.text import Style, line, measure, wrap
from game.ui.table.layout import Layout
from game.ui.table.layout.places import SWITCHES
from game.ui.widgets.panels import around

SPEECH = Style("italic", 28, palette.INK)


@stage.cached(4)
def bubble(layout: Layout, seat: Seat, speech: str) -> tuple[Surface, Vector2, int]:
    """The bubble, the tip of its tail and its side: whichever shape and side hide the least."""
    chairs, foot = layout.chairs, Rect(0, layout.foot.top, WIDTH, HEIGHT)
    minor = [layout.heading, SWITCHES, *(layout.seat_rects(other)[0] for other in chairs if other != seat)]
    major = [foot, *map(layout.hand_rect, chairs), *(chair.plate for chair in chairs.values())]
    face, portrait = chairs[seat].face, layout.portrait
    choices = []
    for widest in (grown(420), grown(760), grown(200)):
        rows = wrap(speech, SPEECH, widest)
        size = Vector2(round(max(measure(row, SPEECH) for row in rows)) + 60, round(SPEECH.pitch * len(rows)) + 24)
        beside, above = min(-22, portrait * 0.4 - size.y / 2), -portrait / 2 - size.y / 2
        for rise, side in product((beside, above), (1, -1)):
            tip = face + Vector2(side * (portrait / 2 + 8 if rise == beside else portrait / 4), rise)
            rect = around(tip + Vector2(side * size.x / 2, 0), *size)
            outside = size.x * size.y - _shared(rect, [Rect(0, 0, WIDTH, HEIGHT)])
            hidden = _shared(rect, minor) + 4 * _shared(rect, major)
            choices.append((hidden + 30 * outside, rows, size, tip, side))
    _, rows, size, tip, side = min(choices, key=lambda choice: choice[0])
    return _sprite(rows, size, side), tip, side


def _shared(rect: Rect, others: list[Rect]) -> int:
    return sum(part.width * part.height for part in map(rect.clip, rect.collideobjectsall(others)))


def _sprite(rows: tuple[str, ...], size: Vector2, side: int) -> Surface:
    width, height = size
    shape = f'<rect x="17" y="1" width="{width - 18}" height="{height - 2}" rx="22"/>'
    shape += f'<path d="M19 {height / 2 - 10}L1 {height / 2 + 8}L21 {height / 2 + 12}Z"/>'
    mirror = f"translate({width} 0) scale(-1 1)" if side < 0 else ""
    sprite = drawing(width, height, f'<g fill="{palette.PAPER}" transform="{mirror}">{shape}</g>')
    for index, row in enumerate(rows):
        blit_centred(sprite, line(row, SPEECH), sprite.width / 2 + side * px(8), px(11 + SPEECH.pitch * (index + 0.5)))
    return sprite
