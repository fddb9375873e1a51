"""The big moments: the narrowed lamp, the ring from a slapped card, and an announcement."""

from collections.abc import Iterator
from string import ascii_letters, digits

from pygame import SRCALPHA, Surface, Vector2, transform

from game.card_layout import SHAPE
from game.ui.frame import Frame
from game.ui.paint import palette, portraits
from game.ui.paint.canvas import OPAQUE
from game.ui.paint.shapes import blit_centred, box, disc
from game.ui.paint.stage import px, stage
from game.ui.paint.text import Style, line, measure
from game.ui.table.layout import Layout
from game.ui.table.moving.easing import ease_out, part
from game.ui.table.moving.scene import THROWN_HEIGHT, Lamp, Shock
from game.ui.table.moving.timeline import ANNOUNCED_FOR
from game.words.table.moments import Announcement, Kind

SHOCK_STEPS, SHADES = 6, 9
DARK, SPOT = (8, 3, 5, 178), 760  # the shade, and the width of the light that is left
TITLE, DETAIL = Style("serif", 56), Style("sans", 26, palette.PARCHMENT)
WIDEST_WORDS, NARROWEST, MOST_FACES = 760, 400, 4
_LOOKS = {  # the colour, and the mood of the faces
    Kind.RULES: (palette.BRASS_LIGHT, "calm"),
    Kind.LAST_TWO: (palette.BRASS_LIGHT, "calm"),
    Kind.GRACE: ("#fff3c4", "pleased"),
    Kind.OUT: (palette.CREAM, "worried"),
    Kind.DOUBLE: (palette.LOSS, "worried"),
    Kind.LAST_LIFE: (palette.LOSS, "worried"),
}


def draw_shock(frame: Frame, shock: Shock) -> None:
    frame.put(_ring(shock.height, round(ease_out(shock.spread) * SHOCK_STEPS)), shock.at, alpha=1 - shock.spread)


def draw_lamp(frame: Frame, layout: Layout, lamp: Lamp) -> None:
    """Shade the whole window but for a pool of light on one seat."""
    chair = layout.chairs[lamp.seat]
    x, y = stage.pixel(chair.hand.lerp(chair.seat, 0.35))
    for index, row in enumerate(_shade(round(x), round(y))):
        # A quarter of the rows darken in each frame, so that no frame repaints the whole window.
        if opacity := int(lamp.narrowed * SHADES + index % 4 / 4) * OPAQUE // SHADES:
            frame.blits += [(sprite, left, top, opacity) for sprite, left, top in row]


def draw_announcement(frame: Frame, layout: Layout, said: Announcement, age: float, reduced: bool) -> None:
    sprite, landed = _plaque(said, layout.portrait), ease_out(part(age, 0, 0.2))
    if landed < 1 and not reduced:
        sprite = transform.scale_by(sprite, 1.18 - 0.18 * landed)
    # Clear of the hands: between the deck and the pool, or else over them and their labels.
    at = layout.middle.x, layout.pool.y + (0 if layout.is_long else 12)
    frame.put(sprite, at, alpha=landed * (1 - part(age, ANNOUNCED_FOR - 0.2, ANNOUNCED_FOR)))


def moment_sprites(layout: Layout, throws: bool) -> Iterator[object]:
    for height in {*[THROWN_HEIGHT] * throws, *(chair.height for chair in layout.chairs.values())}:
        for step in range(SHOCK_STEPS + 1):
            yield _ring(height, step)
    yield _spot()
    yield from (measure(ascii_letters + digits, style) for style in (TITLE, DETAIL))  # a font keeps what it has read


@stage.cached(3 * (SHOCK_STEPS + 1))
def _ring(height: float, step: int) -> Surface:
    grown = 24 + step * height / (5 if height == THROWN_HEIGHT else 10)
    return box(height * SHAPE + grown, height + grown, 20 + 8 * step, None, palette.BRASS_LIGHT, 8 - step)


@stage.cached(1)
def _spot() -> Surface:
    small = Surface((48, 48), SRCALPHA)
    for x in range(48):
        for y in range(48):
            out = part(Vector2(x, y).distance_to((23.5, 23.5)) / 23, 0.42, 1)
            small.set_at((x, y), (*DARK[:3], round(DARK[3] * out * out * (3 - 2 * out))))
    return transform.smoothscale(small, (px(SPOT), 8 * _strip().height))


@stage.cached(1)
def _strip() -> Surface:
    sprite = Surface((stage.size[0], px(SPOT / 8)), SRCALPHA)
    sprite.fill(DARK)
    return sprite


@stage.cached(1)
def _shade(x: int, y: int) -> list[list[tuple[Surface, int, int]]]:
    """Rows of pieces that cover the window, with the light at this pixel."""
    (width, height), strip, spot = stage.size, _strip(), _spot().get_rect(center=(x, y))
    rows = []
    for top in range(spot.top % strip.height - strip.height, height, strip.height):
        row = [(strip, 0, top)]
        if spot.top <= top < spot.bottom:
            lit = _spot().subsurface(0, top - spot.top, spot.width, strip.height)
            row = [(strip, spot.left - width, top), (lit, spot.left, top), (strip, spot.right, top)]
        rows.append(row)
    return rows


@stage.cached(2)
def _plaque(said: Announcement, portrait: int) -> Surface:
    """The words, with the faces of those whom they are about: beside them or, for the last two, one on each side."""
    colour, mood = _LOOKS[said.kind]
    faces = said.players[:MOST_FACES]
    title, detail = line(said.title, TITLE.inked(colour), WIDEST_WORDS), line(said.detail, DETAIL, WIDEST_WORDS)
    step = portrait + 14
    words = max(max(title.width, detail.width) / stage.scale + 56, NARROWEST - step * len(faces))
    width = round(words + step * len(faces)) + 44
    height = round(max(portrait + 38, TITLE.drawn_size + DETAIL.drawn_size + 62))
    sprite = box(width, height, 26, palette.PANEL_FILL, colour, 2.5).copy()
    before = 1 if said.kind is Kind.LAST_TWO else len(faces)
    for index, player in enumerate(faces):
        at = Vector2(22 + step * (index + 0.5) + words * (index >= before), height / 2) * stage.scale
        blit_centred(sprite, disc(portrait + 8, colour), *at)
        blit_centred(sprite, portraits.face(player.portrait, mood, portrait), *at)
    middle = (22 + step * before + words / 2) * stage.scale
    blit_centred(sprite, title, middle, px(height / 2 - DETAIL.drawn_size * 0.75))
    blit_centred(sprite, detail, middle, px(height / 2 + TITLE.drawn_size * 0.56))
    return sprite
