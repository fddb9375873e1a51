"""A player's portrait, plate, mat, pile and tag."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import Surface, Vector2

from game.rules.players import Player, Seat
from game.rules.score import Score
from game.ui.frame import Frame
from game.ui.paint import palette, tokens
from game.ui.paint.art import art
from game.ui.paint.canvas import LEFT
from game.ui.paint.portraits import draw_portrait
from game.ui.paint.shapes import blit_centred, box, disc, drawing
from game.ui.paint.stage import stage
from game.ui.paint.text import Style, line
from game.ui.table.layout import Chair, Layout
from game.ui.table.moving.scene import Scene
from game.ui.widgets.panels import around, phone_mark, slab
from game.ui.widgets.plate import draw_note, draw_plate
from game.words.names import player_name
from game.words.screens import common
from game.words.table import window as words

_CLOSEST = 0.72  # how near together the tokens on a plate may be, as a share of their width
_OUT_INK = "#a3947e"


class _Look(NamedTuple):
    mood: str
    ring: str | None
    grey: float
    pulse: float


class _Lives(NamedTuple):
    kind: str  # of token
    left: int
    just_lost: bool


def is_stand_in(player: Player) -> bool:
    """Whether the computer is playing a person's seat."""
    return bool(player.id) and not player.is_person


def draw_face(
    frame: Frame,
    player: Player,
    chair: Chair,
    size: int,
    mood: str = "calm",
    ring: str | None = None,
    grey: float = 0.0,
    pulse: float = 1.0,
) -> None:
    """A stand-in has the computer's face, with a small one of the person beside it."""
    draw_portrait(frame, player.portrait, chair.face, size, mood, ring, grey, pulse)
    if is_stand_in(player) and grey < 1:
        frame.put(art("stand-in", size), chair.face, alpha=1 - grey)
        draw_portrait(frame, player.portrait, _badge(chair, size), round(size * 0.44), grey=grey)


def draw_seat(frame: Frame, scene: Scene, seat: Seat, pulse: float) -> None:
    layout, ring, view = scene.layout, _ring(scene, seat), scene.view
    look = _Look(scene.moods.get(seat, "calm"), ring, scene.grey.get(seat, 0.0), pulse if ring else 1)
    lives = _Lives(tokens.token_kind(view.rules.stake), scene.lives[seat], seat in scene.losers)
    frame.part(_seat, layout, view.score, seat, scene.players[seat], look, lives)
    if scene.pondering and scene.pondering[0] == seat:
        chair, size = layout.chairs[seat], layout.portrait
        at = chair.face + Vector2(size / 2 + 10, -size * (0.55 if chair.is_abreast else 0.33))
        _ponder(frame, at, scene.pondering[1])


def draw_phones(frame: Frame, scene: Scene, marks: Mapping[str, bool]) -> None:
    """`marks` says, by person's id, whether their phone is here."""
    players = [(seat, scene.view.players[seat]) for seat in scene.layout.chairs]
    here = tuple([(seat, marks[player.id]) for seat, player in players if player.is_person and player.id in marks])
    frame.part(_phones, scene.layout, here)


def draw_mats(frame: Frame, scene: Scene) -> None:
    """At the long table, a mat ties each hand to its seat, and the game's name is printed between the rows."""
    if scene.layout.is_long:
        frame.part(_mats, scene.layout, not scene.banner, tuple([_ring(scene, seat) for seat in scene.layout.chairs]))


def draw_piles(frame: Frame, scene: Scene) -> None:
    if scene.layout.is_long:
        return
    kind, full = tokens.token_kind(scene.view.rules.stake), scene.view.score.full
    for seat, chair in scene.layout.chairs.items():
        if lives := scene.lives[seat]:
            frame.put(tokens.pile(kind, lives, max(lives, full[seat])), chair.pile)


def draw_tag(frame: Frame, layout: Layout, seat: Seat, words: str, colours: tuple[str, str, str]) -> None:
    """The colours are of the ink, the fill and the edge."""
    most = layout.tag_rect(seat)
    frame.put(_tag(words, most.size, *colours), most.center)


def _seat(frame: Frame, layout: Layout, score: Score, seat: Seat, player: Player, look: _Look, lives: _Lives) -> None:
    chair, size, token = layout.chairs[seat], layout.portrait, layout.letters + 2
    draw_face(frame, player, chair, size, *look)
    ink = palette.BRASS_LIGHT if look.ring == palette.BRASS else _OUT_INK if look.grey > 0.5 else palette.CREAM
    full = max(score.full[seat], lives.left)
    in_a_row = token * (1 + _CLOSEST * (full - 1)) <= chair.plate.width - 16
    least = chair.plate.width if layout.is_long else ((token + 3) * full + 24) * in_a_row
    under = draw_plate(frame, chair.plate, player_name(frame.t, player.name), layout.letters, look.ring, ink, least)
    if look.grey > 0.5:
        draw_note(frame, under, frame.t(words.GONE if score.has_left(seat) else words.OUT), ink)
    elif score.on_grace(seat):
        draw_note(frame, under, frame.t(words.ON_GRACE), palette.LOSS)
        frame.put(_halo(size), chair.face + Vector2(0, -0.48 * size))
    elif in_a_row:
        frame.put(_tokens(lives, full, under.size), under.center)
    else:
        frame.put(art(lives.kind, token), (under.centerx - token, under.centery))
        count = frame.t(words.TIMES, count=lives.left)
        frame.text(count, (under.centerx - 6, under.centery - 1), Style("bold", token - 4, grows=False), LEFT)


def _mats(frame: Frame, layout: Layout, with_name: bool, rings: tuple[str | None, ...]) -> None:
    if with_name:
        style = Style("serif", 60, palette.FELT_PRINT, grows=False)
        frame.put(line(frame.t(common.GAME), style, layout.banner.width - 40), layout.banner.center, alpha=0.17)
    for chair, ring in zip(layout.chairs.values(), rings, strict=True):
        if chair.mat:
            frame.put(_mat(chair.mat.size, ring), chair.mat.center)


def _phones(frame: Frame, layout: Layout, here: tuple[tuple[Seat, bool], ...]) -> None:
    size = max(34, round(layout.portrait * 0.38))
    for seat, is_here in here:
        phone_mark(frame, _badge(layout.chairs[seat], layout.portrait), is_here, size)


def _ring(scene: Scene, seat: Seat) -> str | None:
    if seat == scene.turn or seat in scene.view.score.winners:
        return palette.BRASS
    return palette.LOSS if seat in scene.losers and scene.grey.get(seat, 0) < 1 else None


def _badge(chair: Chair, size: int) -> Vector2:
    return chair.face + (Vector2(-0.42, 0.36) if chair.is_abreast else Vector2(0.58, 0.14)) * size


@stage.cached(24)
def _tag(words: str, most: tuple[int, int], ink: str, fill: str, edge: str) -> Surface:
    width, height = most
    letters = line(words, Style("bold", round(height * 0.65), ink, grows=False), width - height / 2)
    sprite = box(min(width, round(letters.width / stage.scale) + height - 4), height, height / 2, fill, edge).copy()
    blit_centred(sprite, letters, sprite.width / 2, sprite.height / 2 - stage.scale)
    return sprite


@stage.cached(12)
def _mat(size: tuple[int, int], edge: str | None) -> Surface:
    shape = f'x="1.5" y="1.5" width="{size[0] - 3}" height="{size[1] - 3}" rx="14"'
    stroke = f'stroke="{edge or palette.FELT_PRINT}" stroke-opacity="{1 if edge else 0.34}"'
    return drawing(*size, f'<rect {shape} fill-opacity="0.3" {stroke} stroke-width="{3 if edge else 1.8}"/>')


@stage.cached(48)
def _tokens(lives: _Lives, full: int, room: tuple[int, int]) -> Surface:
    """A token for each life, and an empty socket for each that is lost."""
    width, token = room
    sprite, step = drawing(width, token, ""), min(token + 3, (width - token) / max(1, full - 1))
    for life in reversed(range(full)):
        socket = disc(token - 5, "#0a0606", palette.LOSS if lives.just_lost and life == lives.left else "#6b523a")
        x = sprite.width / 2 + (life - (full - 1) / 2) * step * stage.scale
        blit_centred(sprite, art(lives.kind, token) if life < lives.left else socket, x, sprite.height / 2)
    return sprite


@stage.cached(2)
def _halo(portrait: int) -> Surface:
    width = round(portrait * 0.86)
    shape = f'cx="{width / 2}" cy="19" rx="{width / 2 - 10}" ry="{width / 10}" fill="none"'
    ring = f'<ellipse {shape} stroke="{{}}" stroke-width="{{}}" opacity="{{}}"/>'
    return drawing(width, 38, ring.format(palette.BRASS, width * 0.15, 0.3) + ring.format("#fff3c4", width * 0.06, 1))


def _ponder(frame: Frame, at: Vector2, seconds: float) -> None:
    slab(frame, around(at, 62, 30), 15, palette.PAPER)
    for dot in range(3):
        frame.put(disc(10, palette.INK if dot == int(seconds * 5) % 3 else "#b9ad98"), at + Vector2(16 * dot - 16, 0))
