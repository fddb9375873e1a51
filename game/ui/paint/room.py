"""The carpet, the table and the lamp: one picture as large as the window, made with plain fills to be quick."""

import math
from pathlib import Path
from random import Random
from typing import NamedTuple

import pygame
from pygame import Color, Surface, Vector2, draw, transform

from game.storage.disk import stamp
from game.ui.paint import palette
from game.ui.paint.art import art, art_text
from game.ui.paint.disk_cache import disk_cache
from game.ui.paint.shapes import from_svg
from game.ui.paint.stage import px, stage

_CIRCLE = [(math.cos(step * math.tau / 180), math.sin(step * math.tau / 180)) for step in range(180)]
_STRIP = 8  # rows of light enlarged at a time; a second picture as large as the window would double the time
_LIGHT = ((0, "#fffbe0"), (0.2, "#e4e8d0"), (0.39, "#98a29a"), (0.54, "#b4a89c"), (0.8, "#5d5760"), (1, "#443f47"))


class Oval(NamedTuple):
    """An ellipse on the stage: its centre and half-axes. With a `corner` it is an oblong, rounded by that radius."""

    x: float
    y: float
    across: float
    down: float
    corner: float = 0

    def inset(self, by: float, drop: float = 0) -> "Oval":
        corner = self.corner and max(1, self.corner - by * 0.86)
        return Oval(self.x, self.y + drop, self.across - by, self.down - by * 0.86, corner)

    def holds(self, point: tuple[float, float]) -> bool:
        wide, high = self.corner or self.across, self.corner or self.down
        x, y = abs(point[0] - self.x) - self.across + wide, abs(point[1] - self.y) - self.down + high
        return math.hypot(max(0, x) / wide, max(0, y) / high) <= 1

    def points(self) -> list[tuple[float, float]]:
        """Clockwise from the right."""
        if not self.corner:
            return [(self.x + self.across * cos, self.y + self.down * sin) for cos, sin in _CIRCLE]
        x, y, points = self.across - self.corner, self.down - self.corner, []
        for quarter, (side, end) in enumerate(((x, y), (-x, y), (-x, -y), (x, -y))):
            bend = (_CIRCLE[(45 * quarter + step) % 180] for step in range(0, 46, 3))
            points += [(self.x + side + self.corner * cos, self.y + end + self.corner * sin) for cos, sin in bend]
            if quarter % 2 == 0:  # the grain of the wood needs points along the straight sides too
                points += [(self.x + side * (1 - step / 30), points[-1][1]) for step in range(1, 60)]
        return points

    def outline(self) -> list[tuple[float, float]]:
        """In pixels."""
        left, top, scale = stage.left, stage.top, stage.scale
        return [(left + x * scale, top + y * scale) for x, y in self.points()]


class Decor(NamedTuple):
    """A room's floor, as an art file, and its cloth and wood before lighting."""

    floor: str
    felt: str
    wood: str


def decor(pub: str = "") -> Decor:
    """That of a pub of the tour or, without one, what the player has chosen."""
    if id := pub or stage.theme.room:
        from game.solo.tour import find_pub  # the usual room's first frame has no need of the tour

        if found := find_pub(id):
            return Decor(f"tour/floors/{id}", found.felt, found.rail)
    return Decor("carpet", palette.FELTS[stage.theme.felt], "#9a5c32")


def room(table: Oval, printed: Oval, pub: str = "") -> Surface:
    """The room with a table in it; `printed` is the ring on the felt where cards lie."""
    return _main_room(table, printed, pub)


@stage.cached(1)
def _main_room(table: Oval, printed: Oval, pub: str) -> Surface:
    return _room(table, 50, printed, decor(pub))


@stage.cached(1)
def side_room(table: Oval) -> Surface:
    """With a small bare table, for setting up."""
    return _room(table, 32, None, decor())


def _room(table: Oval, rail: float, printed: Oval | None, look: Decor) -> Surface:
    # A changed source must not meet the pictures of the old one.
    sources = stamp(Path(__file__)), stamp(Path(palette.__file__)), art_text(look.floor)
    recipe = table, rail, printed, look
    return disk_cache.fill(Surface(stage.size), (recipe, sources), lambda picture: _paint(picture, *recipe))


def _paint(picture: Surface, table: Oval, rail: float, printed: Oval | None, look: Decor) -> None:
    _tile(picture, _floor(look.floor))
    _wood(picture, table, rail, Color(look.wood))
    _felt(picture, table.inset(rail), printed, Color(look.felt))
    _light(picture, table)
    _band(picture, table.inset(rail - 2), 4.5, Color(palette.BRASS_DARK))
    _band(picture, table.inset(rail - 1, -0.8), 1.4, Color("#f0cd78"))


@stage.cached(1)
def backdrop() -> Surface:
    """The room out of focus, behind pages of reading."""
    size = max(1, stage.size[0] // 16), max(1, stage.size[1] // 16)
    table = "".join(
        f'<ellipse cx="960" cy="535" rx="{across}" ry="{down}" fill="{colour}"/>'
        for across, down, colour in ((790, 450, "#7a4826"), (740, 405, decor().felt))
    )
    small = _sketch(size, f'<rect x="-9000" y="-9000" width="20000" height="20000" fill="#35141a"/>{table}')
    small.blit(_sketch(size, _lamp(Oval(960, 535, 790, 446))), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    small.fill((140, 136, 130), special_flags=pygame.BLEND_RGB_MULT)
    return transform.smoothscale(transform.box_blur(small, 1), stage.size)


@stage.cached(1)
def veil() -> Surface:
    sprite = Surface((stage.size[0], px(120)), pygame.SRCALPHA)
    sprite.fill((12, 5, 7, 170))
    return sprite


def _floor(name: str) -> Surface:
    tile = Surface((px(180), px(180)))
    tile.fill("#35141a")
    tile.blit(art(name, 180), (0, 0))
    return tile


def _tile(picture: Surface, tile: Surface, flags: int = 0) -> None:
    across, down = range(0, picture.width, tile.width), range(0, picture.height, tile.height)
    picture.fblits([(tile, (x, y)) for x in across for y in down], flags)


def _wood(picture: Surface, table: Oval, rail: float, wood: Color) -> None:
    _fill(picture, table.inset(3, rail * 0.52), wood.lerp("#000000", 0.65))
    _fill(picture, table.inset(0, 6), wood.lerp("#000000", 0.44))
    dice, rings = Random(3), 12
    streaks = wood.lerp("#000000", 0.55), wood.lerp("#000000", 0.42), wood.lerp("#ffd6a0", 0.4)
    _fill(picture, table, wood.lerp("#ffd6a0", 0.22))
    for ring in range(1, rings):
        depth = ring / rings
        # Rounded over: a bright lip, a broad polish, then shade beside the felt.
        shine = 0.2 * math.exp(-(((depth - 0.3) / 0.16) ** 2))
        tone = wood.lerp("#ffd6a0", shine).lerp("#2a1408", max(0.0, depth - 0.62))
        _fill(picture, table.inset(rail * depth), tone, rail / rings)
        grain = table.inset(rail * (depth + 0.02)).outline() * 2
        for _ in range(20):
            start, streak = dice.randrange(180), dice.choice(streaks)
            arc = grain[start : start + dice.randint(4, 26)]
            draw.aalines(picture, tone.lerp(streak, dice.uniform(0.2, 0.55)), False, arc)


def _felt(picture: Surface, felt: Oval, printed: Oval | None, colour: Color) -> None:
    for step in range(10):
        _fill(picture, felt.inset(3 * step), colour.lerp("#020a06", 0.5 * (1 - step / 10) ** 2), 3)
    _fill(picture, felt.inset(30), colour)
    if printed:
        _band(picture, printed, 1.6, colour.lerp(palette.FELT_PRINT, 0.24))
        _band(picture, printed.inset(-8), 1, colour.lerp(palette.FELT_PRINT, 0.17))


def _fill(picture: Surface, oval: Oval, colour: Color, deep: float = 0) -> None:
    """Fill an oval: all of it, or only as deep as the next fill will leave showing."""
    corner = stage.pixel((oval.x - oval.across, oval.y - oval.down))
    size = Vector2(oval.across, oval.down) * 2 * stage.scale
    rect, width = (Vector2(corner) + Vector2(1), size - Vector2(1)), px(deep) + 4 if deep else 0
    if oval.corner:
        draw.rect(picture, colour, rect, width, px(oval.corner))
    else:
        draw.ellipse(picture, colour, rect, width)
    if not deep:  # a narrow ring is so like the last that its edge is not seen
        _band(picture, oval, 1.5 / stage.scale, colour)


def _band(picture: Surface, oval: Oval, width: float, colour: Color) -> None:
    for step in range(max(1, round(width * stage.scale / 0.7) - 1)):
        draw.aalines(picture, colour, True, oval.inset(step * 0.7 / stage.scale).outline())


def _light(picture: Surface, table: Oval) -> None:
    """Multiply in the lamp, the table's shadow and a fine nap, which also hides the lamp's banding."""
    floor, top = _polygon(table.inset(-46, 40)), _polygon(table.inset(-18, 8))
    shapes = f'{_lamp(table)}<polygon {floor} opacity="0.62"/><polygon {top} fill="url(#lamp)"/>'
    light = transform.box_blur(_sketch((max(1, picture.width // 12), max(1, picture.height // 12)), shapes), 1)
    light = transform.smoothscale(light, ((picture.width + 1) // 2, (picture.height + 1) // 2))
    for y in range(0, light.height, _STRIP):
        strip = light.subsurface(0, y, light.width, min(_STRIP, light.height - y))
        picture.blit(transform.scale_by(strip, 2), (0, 2 * y), special_flags=pygame.BLEND_RGB_MULT)
    specks = Random(5).randbytes(96 * 96).translate(bytes(246 + value % 10 for value in range(256)))
    nap = pygame.image.frombytes(specks, (96, 96), "P")
    nap.set_palette([(grey, grey, grey) for grey in range(256)])
    _tile(picture, nap.convert(picture), pygame.BLEND_RGB_MULT)


def _polygon(oval: Oval) -> str:
    return 'points="{}"'.format(" ".join(f"{x:.0f},{y:.0f}" for x, y in oval.points()))


def _lamp(table: Oval) -> str:
    reach = 42 if table.corner else 54  # an oblong's corners lie further out
    stops = "".join(f'<stop offset="{offset}" stop-color="{colour}"/>' for offset, colour in _LIGHT)
    shape = f"translate({table.x} {table.y - 20}) scale({table.across / reach} {table.down / reach})"
    return (
        f'<radialGradient id="lamp" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="100" gradientTransform="{shape}">'
        f'{stops}</radialGradient><rect x="-9000" y="-9000" width="20000" height="20000" fill="url(#lamp)"/>'
    )


def _sketch(size: tuple[int, int], shapes: str) -> Surface:
    """Shapes on the stage, as a small picture of the whole window."""
    view = " ".join(str(length / stage.scale) for length in (-stage.left, -stage.top, *stage.size))
    head = f'width="{size[0]}" height="{size[1]}" viewBox="{view}" preserveAspectRatio="none"'
    return from_svg(f"<svg {head}>{shapes}</svg>", size).convert()
