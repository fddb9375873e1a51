"""Something on screen that can be worked. Input reaches only the controls of the frame that was last drawn."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Rect, Vector2

Action = Callable[[], object]
NOWHERE = Rect(0, 0, 0, 0)


@dataclass(eq=False, repr=False)
class Control:
    """A place on the stage, or a key, and what working it does."""

    id: Hashable  # the same from frame to frame, for as long as it means the same
    rect: Rect
    press: Action | None = None
    key: str | None = None
    release: Action | None = None  # with this it acts from the moment it goes down until it is let go
    steer: Callable[[str], bool] | None = None  # while focused it is offered keys first, and says if it took one
    write: Callable[[str], None] | None = None  # while focused it takes typing
    drag: Callable[[Vector2], None] | None = None
    rapid: bool = False  # meant to be pressed in quick succession, like a stepper
    focusable: bool = True
    window: Rect | None = None  # in a list that scrolls, the part of the stage where it can show

    @property
    def in_view(self) -> bool:
        return self.window is None or self.window.collidepoint(self.rect.center)

    def holds(self, point: Vector2) -> bool:
        return self.rect.collidepoint(point) and (self.window is None or self.window.collidepoint(point))


class Scrollable(NamedTuple):
    """A list, and how to scroll it by notches of the wheel."""

    area: Rect
    scroll: Callable[[int], object]


def following(controls: Sequence[Control], start: Control, step: int) -> Control:
    """The next control in the order of drawing, or the one before."""
    order = _reachable(controls, start)
    return order[(order.index(start) + step) % len(order)]


def beyond(controls: Sequence[Control], start: Control, direction: tuple[int, int]) -> Control | None:
    """The nearest control in a direction, much preferring one that is in line."""
    here, axis = start.rect, 0 if direction[0] else 1

    def ahead(rect: Rect) -> float:
        return (rect.center[axis] - here.center[axis]) * direction[axis]

    def cost(control: Control) -> float:
        rect, side = control.rect, 1 - axis
        apart = abs(rect.center[side] - here.center[side])
        return ahead(rect) + 4 * max(0, apart - (rect.size[side] + here.size[side]) / 2) + apart / 10

    controls = _reachable(controls, start)
    clear = [each for each in controls if ahead(each.rect) > min(each.rect.size[axis], here.size[axis]) / 2]
    if axis and start.window:  # up and down go through a list first, and from its end into the next list
        inside, after = (
            [each for each in clear if each.window == start.window],
            following(controls, start, direction[1]),
        )
        clear = inside or ([after] if after.window not in (None, start.window) else clear)
    return min(clear, key=cost, default=None)


def _reachable(controls: Sequence[Control], start: Control) -> list[Control]:
    """What is scrolled out of view is reached only from inside its list."""
    return [each for each in controls if each.in_view or each.window == start.window]
