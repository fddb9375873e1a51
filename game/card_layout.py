"""Where the marks of a card's face go, for the table and for phones.

Places are shares of the card's width and height, sizes are shares of its height, and `widest` is a share of its width.
"""

from typing import NamedTuple

from game.rules.cards import ACE, JACK, JOKER, KING, QUEEN, Card

SHAPE = 5 / 7
CORNER = 0.052
HEAD_CROP = (76, 17, 124, 106)  # of a court's picture, which is 250 by 350


class Picture(NamedTuple):
    """A piece of art as large as the card."""

    art: str


class Head(NamedTuple):
    """The head of a court's picture, centred across the card."""

    art: str
    y: float = 0.69
    width: float = 0.9


class Pip(NamedTuple):
    """The sign of the card's suit."""

    x: float
    y: float
    size: float
    upside_down: bool = False


class Letters(NamedTuple):
    """An index, squeezed to `widest`. `y` is the middle of its ink or, if it `hangs`, the top."""

    text: str
    x: float
    y: float
    size: float
    widest: float
    hangs: bool = False
    upside_down: bool = False


Mark = Picture | Head | Pip | Letters


def _columns(x: float, *rows: float) -> list[tuple[float, float]]:
    return [(side, y) for y in rows for side in (x, 1 - x)]


def _middle(*rows: float) -> list[tuple[float, float]]:
    return [(0.5, y) for y in rows]


_SIX, _EIGHT = _columns(0.36, 0.24, 0.5, 0.76), _columns(0.36, 0.18, 0.385, 0.615, 0.82)
_PIPS = {  # by rank: a pip's size, and the centres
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


def full_face(card: Card, index: str, large_indices: bool = False) -> list[Mark]:
    """The face as it is printed. `index` is the rank as the reader's language shows it in a corner."""
    corner = _corner(card, index, 1.25 if large_indices else 1)
    opposite = [mark._replace(x=1 - mark.x, y=1 - mark.y, upside_down=True) for mark in corner]
    return [*_centre(card), *corner, *opposite]


def compact_face(card: Card, index: str) -> list[Mark]:
    """One big index, for a small card; a court has its head below it."""
    if not is_picture(card):
        return [Letters(index, 0.42, 0.28, 0.56, 0.7), Pip(0.6, 0.73, 0.4)]
    head = Head(f"courts/{card}")
    if card.rank == JOKER:
        return [head, Letters(index, 0.5, 0.21, 0.3, 0.86)]
    return [head, Letters(index, 0.3, 0.21, 0.44 if card.rank == KING else 0.37, 0.46), Pip(0.76, 0.21, 0.25)]


def _centre(card: Card) -> list[Mark]:
    if is_picture(card):
        return [Picture(f"courts/{card}")]
    size, centres = _PIPS[card.rank]
    pips = [Pip(x, y, size, upside_down=y > 0.5) for x, y in centres]
    return [Picture("ace"), *pips] if card.rank == ACE else [*pips]


def _corner(card: Card, index: str, scale: float) -> list[Pip | Letters]:
    if card.rank == JOKER:
        return [Letters(letter, 0.145, 0.065 + row * 0.063, 0.082, 0.2) for row, letter in enumerate(index.upper())]
    tailed = card.rank in (JACK, QUEEN)
    rank = Letters(index, 0.145, 0.045, (0.21 if tailed else 0.235) * scale, 0.215 * scale, hangs=True)
    return [rank, Pip(0.145, (0.285 if tailed else 0.27) * scale, 0.09 * scale)]
