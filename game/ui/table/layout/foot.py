"""The foot of the stage: the guide, the log and the buttons."""

from typing import NamedTuple

from pygame import Rect

from game.ui.paint.stage import HEIGHT, WIDTH

MARGIN, GAP = 12, 10
_BUTTON, _LOG = 300, 440


class Foot(NamedTuple):
    """Where the panels and buttons stand. No seat or card is ever under them."""

    guide: Rect
    widest: Rect  # what the guide may take when it has much to say
    log: Rect
    grid: tuple[Rect, Rect, Rect, Rect]  # two buttons above two
    buttons: tuple[Rect, Rect]  # the two usual moves
    third: Rect  # a third answer to a swap
    throw: Rect

    @property
    def top(self) -> int:
        return self.guide.top

    @property
    def is_bar(self) -> bool:
        """No seat stands between the buttons."""
        return self.grid[1].left - self.grid[0].right == GAP


def beside_seat(text: float, seat: int) -> Foot:
    """For one person, whose seat is so wide and stands between the buttons."""
    height, width = _height(text), (WIDTH - seat) // 2 - _BUTTON - MARGIN - 2 * GAP
    guide = Rect(MARGIN, HEIGHT - MARGIN - height, width, height)
    log = guide.move_to(right=WIDTH - MARGIN)
    grid = _grid(guide, guide.right + GAP, log.left - GAP - _BUTTON, _BUTTON)
    return Foot(guide, guide, log, grid, grid[2:], grid[0], grid[1])


def bar(text: float, throws: bool, passes: bool) -> Foot:
    """Right across the stage. A Throw, or a third answer, needs a second row of buttons."""
    height, width = _height(text), round(_BUTTON * (0.7 + 0.3 * text))
    log = Rect(MARGIN, HEIGHT - MARGIN - height, _LOG, height)
    left = WIDTH - MARGIN - 2 * width - GAP
    guide = Rect(log.right + GAP, log.top, left - log.right - 2 * GAP, height)
    grid = _grid(log, left, left + width + GAP, width)
    first, second = (rect.inflate(0, 24).move_to(centery=log.centery) for rect in grid[2:])
    buttons = grid[2:] if throws or passes else (first, second)
    upper = grid[:2] if throws and passes else (grid[0].union(grid[1]),) * 2
    return Foot(guide, guide.union(log), log, grid, buttons, upper[0], upper[1])


def _height(text: float) -> int:
    """Of a heading and three or four lines."""
    return round(50 + 110 * text)


def _grid(panel: Rect, left: int, right: int, width: int) -> tuple[Rect, Rect, Rect, Rect]:
    upper = Rect(left, panel.top, width, (panel.height - GAP) // 2)
    lower = upper.move_to(bottom=panel.bottom)
    return upper, upper.move_to(left=right), lower, lower.move_to(left=right)
