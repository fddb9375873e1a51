"""Card faces and backs."""

import pygame
from pygame import Surface, transform

from game.rules.cards import ACE, JACK, JOKER, KING, QUEEN, RANKS, Card
from game.ui.paint import palette
from game.ui.paint.art import art, art_at
from game.ui.paint.fonts import FACES, font
from game.ui.paint.shapes import box, stamp, tinted
from game.ui.paint.stage import px, stage
from game.ui.paint.text import Style, line, measure

SHAPE = 5 / 7
CORNER = 0.052
COMPACT_BELOW = 100  # pixels


def _columns(x: float, *rows: float) -> list[tuple[float, float]]:
    return [(side, y) for y in rows for side in (x, 1 - x)]


def _middle(*rows: float) -> list[tuple[float, float]]:
    return [(0.5, y) for y in rows]


_SIX, _EIGHT = _columns(0.36, 0.24, 0.5, 0.76), _columns(0.36, 0.18, 0.385, 0.615, 0.82)
_PIPS = {  # by rank: a pip's size as a share of the height, and the centres as shares of the card
    ACE: (0.25, _middle(0.5)),
    2: (0.22, _middle(0.3, 0.7)),
    3: (0.2, _middle(0.24, 0.5, 0.76)),
    4: (0.17, _columns(0.35, 0.355, 0.645)),
    5: (0.15, _columns(0.35, 0.335, 0.665) + _middle(0.5)),
    6: (0.155, _SIX),
    7: (0.135, _SIX + _middle(0.37)),
    8: (0.135, _SIX + _middle(0.37, 0.63)),
    9: (0.12, _EIGHT + _middle(0.5)),
    10: (0.115, _EIGHT + _middle(0.283, 0.717)),
}


def is_picture(card: Card) -> bool:
    return card.rank not in _PIPS


def ink(card: Card) -> str:
    if stage.theme.four_colour and card.suit in palette.FOUR_COLOURS:
        return palette.FOUR_COLOURS[card.suit]
    return palette.RED if card.suit in ("H", "D", "R") else palette.INK


@stage.cached(12)
def back(height: float) -> Surface:
    colours = zip(palette.BACK_REDS, palette.BACKS[stage.theme.back], strict=True)
    return art_at("back", (px(height * SHAPE), px(height)), colours)


@stage.cached(140)
def face(card: Card, height: float, fanned: bool = False) -> Surface:
    """A fanned card is half covered, so it keeps its corner index however small it is."""
    sprite = box(height * SHAPE, height, height * CORNER, palette.CARD_FILL, "#cdbf9f", 1).copy()
    if not fanned and (px(height) < COMPACT_BELOW or stage.theme.large_indices):
        _compact(sprite, card, height)
    else:
        _centre(sprite, card, height)
        _corners(sprite, card, height)
    return sprite


@stage.cached(24)
def dimmed(sprite: Surface) -> Surface:
    return tinted(sprite, (232, 230, 220))


@stage.cached(32)
def index(card: Card) -> Surface:
    """A small label that names a card, or just its rank."""
    style = Style("serif", 28, ink(card))
    words = "Joker" if card.rank == JOKER else RANKS[card.rank]
    pip = 24 if card.suit and card.rank != JOKER else 0
    width = round(measure(words, style))
    sprite = box(max(38, width + pip + 16), 38, 9, palette.CARD_FILL, palette.INK).copy()
    stamp(sprite, line(words, style), (sprite.width - pip * stage.scale) / 2, sprite.height / 2)
    if pip:
        stamp(sprite, _pip(card, 22), (sprite.width + (width + 2) * stage.scale) / 2, sprite.height / 2)
    return sprite


def _centre(sprite: Surface, card: Card, height: float) -> None:
    if is_picture(card):
        _print(sprite, art_at(f"courts/{card}", sprite.size), 0.5, 0.5)
        return
    if card.rank == ACE:
        _print(sprite, art_at("ace", sprite.size), 0.5, 0.5)
    size, centres = _PIPS[card.rank]
    pip = _pip(card, height * size)
    for x, y in centres:
        _print(sprite, transform.flip(pip, True, True) if y > 0.5 else pip, x, y)


def _corners(sprite: Surface, card: Card, height: float) -> None:
    if card.rank == JOKER:
        marks = [(_glyph(card, letter, height, 0.082, 0.2), 0.065 + row * 0.063) for row, letter in enumerate("JOKER")]
    else:
        large = 1.25 if stage.theme.large_indices else 1
        tailed = card.rank in (JACK, QUEEN)
        rank = _glyph(card, RANKS[card.rank], height, (0.21 if tailed else 0.235) * large, 0.215 * large)
        pip = _pip(card, height * 0.09 * large)
        marks = [(rank, 0.045 + rank.height / sprite.height / 2), (pip, (0.285 if tailed else 0.27) * large)]
    for mark, y in marks:
        _print(sprite, mark, 0.145, y)
        _print(sprite, transform.flip(mark, True, True), 0.855, 1 - y)


def _compact(sprite: Surface, card: Card, height: float) -> None:
    """One big index; a court has its head below it."""
    if not is_picture(card):
        _print(sprite, _glyph(card, RANKS[card.rank], height, 0.56, 0.7), 0.42, 0.28)
        _print(sprite, _pip(card, height * 0.4), 0.6, 0.73)
        return
    width = height * SHAPE * 0.9
    size = px(width), px(width * 106 / 124)
    crop = 'width="250" height="350" viewBox="0 0 250 350"', 'width="124" height="106" viewBox="76 17 124 106"'
    head = art_at(f"courts/{card}", size, [crop])
    head.blit(box(width, width * 106 / 124, height * 0.04, "#ffffff"), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    _print(sprite, head, 0.5, 0.69)
    if card.rank == JOKER:
        _print(sprite, _glyph(card, "Joker", height, 0.3, 0.86), 0.5, 0.21)
    else:
        _print(sprite, _glyph(card, RANKS[card.rank], height, 0.44 if card.rank == KING else 0.37, 0.46), 0.3, 0.21)
        _print(sprite, _pip(card, height * 0.25), 0.76, 0.21)


def _pip(card: Card, size: float) -> Surface:
    return art(f"suits/{card.suit}", size, ink(card))


def _glyph(card: Card, text: str, height: float, size: float, widest: float) -> Surface:
    """Just the ink of some letters, drawn large so that squeezing them stays smooth."""
    drawn = font(FACES["serif"], px(height * size * 2)).render(text, True, ink(card))
    drawn = drawn.subsurface(drawn.get_bounding_rect())
    return transform.smoothscale(drawn, (min(drawn.width // 2, px(height * SHAPE * widest)), drawn.height // 2))


def _print(sprite: Surface, mark: Surface, x: float, y: float) -> None:
    stamp(sprite, mark, x * sprite.width, y * sprite.height)
