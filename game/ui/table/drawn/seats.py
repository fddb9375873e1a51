"""A player's portrait and name plate, and what they say."""

from pygame import Rect, Surface, Vector2

from game.rules.players import Player, Seat
from game.ui.frame import Frame
from game.ui.paint import palette
from game.ui.paint.art import art
from game.ui.paint.canvas import CENTRE, LEFT
from game.ui.paint.portraits import draw_portrait
from game.ui.paint.shapes import disc, drawing, stamp
from game.ui.paint.stage import HEIGHT, WIDTH, px, stage
from game.ui.paint.text import TAG, Style, line, measure, wrap
from game.ui.paint.tokens import token_kind
from game.ui.table.layout import PORTRAIT, Layout, seat_rects
from game.ui.table.moving.scene import Scene
from game.ui.widgets.panels import around, slab
from game.ui.widgets.plate import draw_plate
from game.words.table import window as words

SPEECH = Style("italic", 28, palette.INK)
MOST_ON_PLATE = 6  # lives; more are given as a number
_HUD = (Rect(0, 0, 380, 96), Rect(1540, 0, 380, 96), Rect(0, 950, 1920, 130))


def draw_seat(frame: Frame, scene: Scene, seat: Seat, player: Player, pulse: float) -> None:
    at, grey = scene.layout.chairs[seat].seat, scene.grey.get(seat, 0.0)
    rules, score = scene.view.rules, scene.view.score
    lit = seat == scene.turn or seat in score.winners
    ring = palette.BRASS if lit else palette.LOSS if seat in scene.losers and grey < 1 else None
    draw_portrait(
        frame, player.portrait, at + Vector2(0, -28), PORTRAIT, scene.moods.get(seat, "calm"), ring, grey, pulse
    )
    ink = palette.BRASS_LIGHT if lit else "#a3947e" if grey > 0.5 else palette.CREAM
    full = max(score.full[seat], scene.lives[seat])
    least = 31 * full + 24 if full <= MOST_ON_PLATE else 0
    draw_plate(frame, at + Vector2(0, 56), player.name, ring, ink, max(150, least))
    below, kind, lives = at + Vector2(0, 72), token_kind(rules.stake), scene.lives[seat]
    if grey > 0.5:
        frame.text(frame.t(words.OUT), below, TAG.inked(ink), CENTRE)
    elif score.on_grace(seat):
        frame.text(frame.t(words.ON_GRACE), below, TAG.inked(palette.LOSS), CENTRE)
        frame.put(_halo(), at + Vector2(0, -84))
    elif full > MOST_ON_PLATE:
        frame.put(art(kind, 28), below + Vector2(-26, 0))
        frame.text(frame.t(words.TIMES, count=lives), below + Vector2(-6, -1), TAG, LEFT)
    else:
        for life in range(full):
            just_lost = life == lives and seat in scene.losers
            socket = disc(23, "#0a0606", palette.LOSS if just_lost else "#6b523a")
            frame.put(art(kind, 28) if life < lives else socket, below + Vector2((life - (full - 1) / 2) * 31, 0))
    if scene.pondering and scene.pondering[0] == seat:
        _ponder(frame, at + Vector2(66, -66), scene.pondering[1])


@stage.cached(1)
def _halo() -> Surface:
    ring = '<ellipse cx="50" cy="19" rx="40" ry="10" fill="none" stroke="{}" stroke-width="{}" opacity="{}"/>'
    return drawing(100, 38, ring.format(palette.BRASS, 15, 0.3) + ring.format("#fff3c4", 6, 1))


def _ponder(frame: Frame, at: Vector2, seconds: float) -> None:
    slab(frame, around(at, 62, 30), 15, palette.PAPER)
    for dot in range(3):
        frame.put(disc(10, palette.INK if dot == int(seconds * 5) % 3 else "#b9ad98"), at + Vector2(16 * dot - 16, 0))


@stage.cached(4)
def bubble(
    at: tuple[float, float], speech: str, obstacles: tuple[tuple[int, ...], ...]
) -> tuple[Surface, Vector2, int]:
    """The bubble, the tip of its tail and its side: whichever shape and side hide the least."""
    choices = []
    for widest in (420, 200):
        rows = wrap(speech, SPEECH, widest)
        size = Vector2(round(max(measure(row, SPEECH) for row in rows)) + 60, 34 * len(rows) + 26)
        for side in (1, -1):
            tip = Vector2(at) + Vector2(side * 66, -50)
            rect = around(tip + Vector2(side * size.x / 2, 0), *size)
            inside = rect.clip(0, 0, WIDTH, HEIGHT)
            hidden = sum(rect.clip(other).width * rect.clip(other).height for other in obstacles)
            choices.append((hidden + 9 * (size.x * size.y - inside.width * inside.height), rows, size, tip, side))
    _, rows, size, tip, side = min(choices, key=lambda choice: choice[0])
    return _bubble(rows, size, side), tip, side


def obstacles(layout: Layout, speaker: Seat) -> tuple[tuple[int, ...], ...]:
    seats = [rect for seat, chair in layout.chairs.items() if seat != speaker for rect in seat_rects(chair.seat)]
    return tuple(map(tuple, (*seats, *map(layout.hand_rect, layout.chairs), *_HUD)))


def _bubble(rows: tuple[str, ...], size: Vector2, side: int) -> Surface:
    width, height = size
    shape = f'<rect x="17" y="1" width="{width - 18}" height="{height - 2}" rx="22"/>'
    shape += f'<path d="M19 {height / 2 - 10}L1 {height / 2 + 8}L21 {height / 2 + 12}Z"/>'
    mirror = f"translate({width} 0) scale(-1 1)" if side < 0 else ""
    sprite = drawing(width, height, f'<g fill="{palette.PAPER}" transform="{mirror}">{shape}</g>')
    for index, row in enumerate(rows):
        stamp(sprite, line(row, SPEECH), sprite.width / 2 + side * px(8), px(29 + 34 * index))
    return sprite
