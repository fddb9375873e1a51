"""Rows of figures under headings."""

from collections.abc import Sequence

from game.ui.paint.text import CAPTION, NAME, measure
from game.ui.widgets.blocks import Block, Box, Row, Words
from game.ui.widgets.page import caption


class Columns:
    """A wide first column, then one for each figure, as wide as the longest word of its heading."""

    def __init__(self, first: str, headings: Sequence[str], least: int) -> None:
        longest = (max(measure(word, CAPTION) for word in each.upper().split(" ")) for each in headings)
        self._widths = [max(least, round(width) + 4) for width in longest]
        self.head = self.row(caption(first), [caption(each, 1) for each in headings], align=1)

    def row(self, first: Block, figures: Sequence[Block | str], align: float = 0.5) -> Block:
        cells = (Words(each, NAME, 1) if isinstance(each, str) else each for each in figures)
        return Row([first, *(Box(it, across=width) for it, width in zip(cells, self._widths, strict=True))], 20, align)
