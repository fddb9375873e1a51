"""Layout by measure. A block says how tall it is at a width, so longer or larger words push the rest aside."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from pygame import Rect

from game.ui.frame import Frame
from game.ui.paint.text import BODY, Style, height_of, measure


class Block:
    """A part of a page."""

    def width(self, frame: Frame) -> int:
        """The width that it wants, or 0 to share what is left."""
        return 0

    def height(self, frame: Frame, width: int) -> int:
        raise NotImplementedError

    def draw(self, frame: Frame, rect: Rect) -> None:
        raise NotImplementedError


@dataclass(eq=False, repr=False)
class Words(Block):
    """Text that wraps and never shrinks. It is aligned from 0, left, to 1, right."""

    text: str
    style: Style = BODY
    align: float = 0.0
    tight: bool = False  # it wants the width of one line, and no more

    def width(self, frame: Frame) -> int:
        return math.ceil(measure(self.text, self.style)) + 1 if self.tight else 0

    def height(self, frame: Frame, width: int) -> int:
        return math.ceil(height_of(self.text, self.style, width))

    def draw(self, frame: Frame, rect: Rect) -> None:
        at = rect.left + rect.width * self.align, rect.top + self.style.pitch / 2
        frame.paragraph(self.text, at, self.style, rect.width, anchor=(self.align, 0.5))


@dataclass(eq=False, repr=False)
class Line(Words):
    """A name that somebody typed, fitted to one line."""

    def height(self, frame: Frame, width: int) -> int:
        return math.ceil(self.style.pitch)

    def draw(self, frame: Frame, rect: Rect) -> None:
        at = rect.left + rect.width * self.align, rect.centery
        frame.text(self.text, at, self.style, (self.align, 0.5), rect.width)


@dataclass(eq=False, repr=False)
class Drawn(Block):
    """A space of a fixed size, and what draws in it, if anything."""

    across: int = 0
    down: int = 0
    paint: Callable[[Frame, Rect], object] | None = None

    def width(self, frame: Frame) -> int:
        return self.across

    def height(self, frame: Frame, width: int) -> int:
        return self.down

    def draw(self, frame: Frame, rect: Rect) -> None:
        if self.paint:
            self.paint(frame, rect)


@dataclass(eq=False, repr=False)
class Box(Block):
    """A block with a margin, a background or a width of its own."""

    inside: Block
    x: int = 0
    y: int = 0
    background: Callable[[Frame, Rect], object] | None = None
    across: int | None = None

    def width(self, frame: Frame) -> int:
        if self.across is not None:
            return self.across
        return wanted + 2 * self.x if (wanted := self.inside.width(frame)) else 0

    def height(self, frame: Frame, width: int) -> int:
        return self.inside.height(frame, width - 2 * self.x) + 2 * self.y

    def draw(self, frame: Frame, rect: Rect) -> None:
        if self.background:
            self.background(frame, rect)
        place(frame, self.inside, rect.inflate(-2 * self.x, -2 * self.y))


class Still(Block):
    """A block with no controls, which its owner keeps from frame to frame. It is measured and laid out only once."""

    def __init__(self, inside: Block) -> None:
        self._inside = inside
        self._heights: dict[int, int] = {}  # by width

    def height(self, frame: Frame, width: int) -> int:
        if width not in self._heights:
            self._heights[width] = self._inside.height(frame, width)
        return self._heights[width]

    def draw(self, frame: Frame, rect: Rect) -> None:
        frame.part(self._draw, rect.topleft, rect.size)

    def _draw(self, frame: Frame, corner: tuple[int, int], size: tuple[int, int]) -> None:
        self._inside.draw(frame, Rect(corner, size))


@dataclass(eq=False, repr=False)
class Stack(Block):
    """Blocks one under another."""

    blocks: Sequence[Block]
    gap: int = 0

    def height(self, frame: Frame, width: int) -> int:
        return max(0, sum(block.height(frame, width) + self.gap for block in self.blocks) - self.gap)

    def draw(self, frame: Frame, rect: Rect) -> None:
        top = rect.top
        for block in self.blocks:
            height = block.height(frame, rect.width)
            block.draw(frame, Rect(rect.left, top, rect.width, height))
            top += height + self.gap


@dataclass(eq=False, repr=False)
class Row(Block):
    """Blocks side by side, aligned from 0, by their tops, to 1, by their feet."""

    blocks: Sequence[Block]
    gap: int = 16
    align: float = 0.5

    def width(self, frame: Frame) -> int:
        wanted = [block.width(frame) for block in self.blocks]
        return sum(wanted) + self.gap * (len(wanted) - 1) if wanted and all(wanted) else 0

    def height(self, frame: Frame, width: int) -> int:
        return max((block.height(frame, across) for block, across in self._cells(frame, width)), default=0)

    def draw(self, frame: Frame, rect: Rect) -> None:
        left = rect.left
        for block, across in self._cells(frame, rect.width):
            place(frame, block, Rect(left, rect.top, across, rect.height), self.align)
            left += across + self.gap

    def _cells(self, frame: Frame, width: int) -> Iterator[tuple[Block, int]]:
        wanted = [block.width(frame) for block in self.blocks]
        share = max(1, (width - sum(wanted) - self.gap * (len(wanted) - 1)) // max(1, wanted.count(0)))
        return zip(self.blocks, (min(each, width) or share for each in wanted), strict=True)


@dataclass(eq=False, repr=False)
class Flow(Block):
    """Blocks side by side, on as many lines as they need. With no `align` they stretch to fill each line."""

    blocks: Sequence[Block]
    gap: int = 12
    align: float | None = 0.0

    def height(self, frame: Frame, width: int) -> int:
        return self._lines(frame, width).height(frame, width)

    def draw(self, frame: Frame, rect: Rect) -> None:
        self._lines(frame, rect.width).draw(frame, rect)

    def _lines(self, frame: Frame, width: int) -> Stack:
        lines: list[list[Block]] = []
        spare: list[int] = []
        for block in self.blocks:
            wanted = min(width, block.width(frame))
            if not lines or wanted + self.gap > spare[-1]:
                lines.append([])
                spare.append(width + self.gap)
            lines[-1].append(block)
            spare[-1] -= wanted + self.gap
        return Stack([self._line(frame, *each) for each in zip(lines, spare, strict=True)], self.gap)

    def _line(self, frame: Frame, blocks: list[Block], spare: int) -> Block:
        if self.align is None:
            return Row([Box(each, across=each.width(frame) + spare // len(blocks)) for each in blocks], self.gap)
        indent = round(spare * self.align)
        return Row([Drawn(indent), Row(blocks, self.gap)], 0) if indent else Row(blocks, self.gap)


def place(frame: Frame, block: Block, area: Rect, align: float = 0.5) -> Rect:
    """Draw a block across an area, from 0, at its top, to 1, at its foot; return the part that it took."""
    height = block.height(frame, area.width)
    rect = Rect(area.left, area.top + round((area.height - height) * align), area.width, height)
    block.draw(frame, rect)
    return rect


def take(frame: Frame, block: Block, area: Rect, gap: int = 16, foot: bool = False) -> Rect:
    """Draw a block at the top or the foot of an area, and return what is left of it."""
    used = place(frame, block, area, foot).height + gap
    return Rect(area.left, area.top + (0 if foot else used), area.width, area.height - used)
