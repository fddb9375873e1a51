"""Card faces and backs."""

import pygame
from pygame import Surface, transform

from game.card_layout import CORNER, HEAD_CROP, SHAPE, Head, Letters, Mark, Picture, Pip, compact_face, full_face
from game.rules.cards import JOKER, Card
from game.ui.paint import palette
from game.ui.paint.art import art, art_at
from game.ui.paint.fonts import FACES, font
from game.ui.paint.shapes import blit_centred, box, tinted
from game.ui.paint.stage import grown, px, stage
from game.ui.paint.text import Style, line, measure

COMPACT_BELOW = 100  # points, which on a dense screen are several pixels each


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
    compact = not fanned and (px(height) / stage.density < grown(COMPACT_BELOW) or stage.theme.large_indices)
    words = stage.theme.indices[card.rank]
    for mark in compact_face(card, words) if compact else full_face(card, words, stage.theme.large_indices):
        _draw(sprite, card, height, mark)
    return sprite


@stage.cached(24)
def dimmed(sprite: Surface) -> Surface:
    return tinted(sprite, (232, 230, 220))


@stage.cached(32)
def index(card: Card) -> Surface:
    """A small label that names a card, or just its rank."""
    style = Style("serif", 28, ink(card), grows=False)
    words = stage.theme.indices[card.rank]
    pip = 24 if card.suit and card.rank != JOKER else 0
    width = round(measure(words, style))
    sprite = box(max(38, width + pip + 16), 38, 9, palette.CARD_FILL, palette.INK).copy()
    blit_centred(sprite, line(words, style), (sprite.width - pip * stage.scale) / 2, sprite.height / 2)
    if pip:
        blit_centred(sprite, _pip(card, 22), (sprite.width + (width + 2) * stage.scale) / 2, sprite.height / 2)
    return sprite


def _draw(sprite: Surface, card: Card, height: float, mark: Mark) -> None:
    match mark:
        case Picture(name):
            _print(sprite, art_at(name, sprite.size), 0.5, 0.5)
        case Head(name, y, width):
            _print(sprite, _head(name, height * SHAPE * width, height * 0.04), 0.5, y)
        case Pip(x, y, size, upside_down):
            _print(sprite, transform.flip(_pip(card, height * size), upside_down, upside_down), x, y)
        case Letters(text, x, y, size, widest, hangs, upside_down):
            letters = transform.flip(_glyph(card, text, height, size, widest), upside_down, upside_down)
            drop = letters.height / sprite.height / 2 if hangs else 0
            _print(sprite, letters, x, y - drop if upside_down else y + drop)


def _head(name: str, width: float, radius: float) -> Surface:
    left, top, wide, high = HEAD_CROP
    whole = 'width="250" height="350" viewBox="0 0 250 350"'
    crop = f'width="{wide}" height="{high}" viewBox="{left} {top} {wide} {high}"'
    head = art_at(name, (px(width), px(width * high / wide)), [(whole, crop)])
    head.blit(box(width, width * high / wide, radius, "#ffffff"), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return head


def _pip(card: Card, size: float) -> Surface:
    return art(f"suits/{card.suit}", size, ink(card))


def _glyph(card: Card, text: str, height: float, size: float, widest: float) -> Surface:
    """Just the ink of some letters, drawn large so that squeezing them stays smooth."""
    drawn = font(FACES["serif"], px(height * size * 2)).render(text, True, ink(card))
    drawn = drawn.subsurface(drawn.get_bounding_rect())
    return transform.smoothscale(drawn, (min(drawn.width // 2, px(height * SHAPE * widest)), drawn.height // 2))


def _print(sprite: Surface, mark: Surface, x: float, y: float) -> None:
    blit_centred(sprite, mark, x * sprite.width, y * sprite.height)
