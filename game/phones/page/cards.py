"""Card faces as SVG elements, from the layout that the table draws too."""

from typing import Any

from game.card_layout import HEAD_CROP, Head, Letters, Mark, Picture, Pip, compact_face, full_face
from game.rules.cards import JOKER, JOKERS, PACK, Card
from game.words import cards
from game.words.translator import Translator

WIDTH, HEIGHT = 250, 350
# Of the index's typeface, in ems. The page cannot measure letters that it has not drawn yet.
_CAPITAL, _TAIL = 0.66, 0.17
_NARROW, _DIGIT, _WIDE = 0.42, 0.54, 0.72

Element = list[Any]  # a tag, its attributes, and its children or text


def faces(t: Translator) -> dict[str, dict[str, list[Element]]]:
    """By a card's notation. A rank with no suit is a card that was only called."""
    ranks = [Card(rank) for rank in sorted({card.rank for card in PACK + JOKERS})]
    return {str(card): _face(card, cards.index(t, card.rank)) for card in (*PACK, *JOKERS, *ranks)}


def _face(card: Card, index: str) -> dict[str, list[Element]]:
    called: list[Mark] = [Letters(index, 0.5, 0.5, 0.3 if card.rank == JOKER else 0.6, 0.86)]
    kinds = {"full": full_face(card, index), "compact": compact_face(card, index)} if card.suit else {"compact": called}
    return {kind: [_element(card, mark) for mark in marks] for kind, marks in kinds.items()}


def _element(card: Card, mark: Mark) -> Element:
    match mark:
        case Picture(art):
            return ["image", {"href": f"/art/{art}.svg", "width": WIDTH, "height": HEIGHT}]
        case Head(art, y, width):
            box = _box(0.5, y, width * WIDTH, width * WIDTH * HEAD_CROP[3] / HEAD_CROP[2])
            return ["svg", {**box, "viewBox": " ".join(map(str, HEAD_CROP))}, _element(card, Picture(art))]
        case Pip(x, y, size):
            box = _box(x, y, size * HEIGHT, size * HEIGHT)
            return ["image", {"href": f"/art/suits/{card.suit}.svg", **box, **_turned(mark)}]
        case Letters():
            return _letters(card, mark)


def _letters(card: Card, mark: Letters) -> Element:
    size, widest = mark.size * HEIGHT, mark.widest * WIDTH
    drop = _CAPITAL if mark.hangs else (_CAPITAL - _TAIL * (mark.text in ("J", "Q"))) / 2
    width = size * sum(_NARROW if each in "JI" else _WIDE if each.isupper() else _DIGIT for each in mark.text)
    squeezed = {"textLength": round(widest), "lengthAdjust": "spacingAndGlyphs"} if width > widest else {}
    place = {"x": round(mark.x * WIDTH), "y": round(mark.y * HEIGHT + drop * size), "font-size": round(size)}
    ink = "red" if card.suit in ("H", "D", "R") else "black"
    return ["text", {**place, "class": ink, **squeezed, **_turned(mark)}, mark.text]


def _box(x: float, y: float, width: float, height: float) -> dict[str, int]:
    left, top = x * WIDTH - width / 2, y * HEIGHT - height / 2
    return {"x": round(left), "y": round(top), "width": round(width), "height": round(height)}


def _turned(mark: Pip | Letters) -> dict[str, str]:
    return {"transform": f"rotate(180 {mark.x * WIDTH:.1f} {mark.y * HEIGHT:.1f})"} if mark.upside_down else {}
