"""Everything is laid out on a stage of 1920 by 1080, centred in the window. This turns that into pixels."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar, cast

from pygame import Vector2

from game.rules.cards import RANKS

WIDTH, HEIGHT = 1920, 1080

Point = tuple[float, float] | Vector2
Maker = TypeVar("Maker", bound=Callable[..., Any])


class Theme(NamedTuple):
    """The settings that change how sprites look."""

    felt: str = "green"
    back: str = "red"
    four_colour: bool = False
    large_indices: bool = False
    room: str = ""  # a pub's id
    text_size: int = 100  # per cent
    indices: tuple[str, ...] = RANKS  # on the cards, by rank


def scale_to_fit(size: tuple[int, int]) -> float:
    return max(0.1, min(size[0] / WIDTH, size[1] / HEIGHT))


class Stage:
    """The window's size and theme, and the caches of sprites that depend on them."""

    def __init__(self) -> None:
        self.size = (WIDTH, HEIGHT)
        self.scale = self.density = 1.0  # pixels to a length on the stage, and to a point of the desktop
        self.left = self.top = 0.0
        self.theme = Theme()
        self.edition = 0  # counts the times that every sprite was thrown away
        self._caches: list[Any] = []

    def set(self, size: tuple[int, int], theme: Theme, density: float = 1.0) -> None:
        if (size, theme, density) == (self.size, self.theme, self.density):
            return
        self.size, self.theme, self.density = size, theme, density
        self.scale = scale_to_fit(size)
        self.left, self.top = (size[0] - WIDTH * self.scale) / 2, (size[1] - HEIGHT * self.scale) / 2
        self.edition += 1
        for cache in self._caches:
            cache.cache_clear()

    def cached(self, most: int) -> Callable[[Maker], Maker]:
        """Keep a function's latest results until the window's size or the theme changes."""

        def decorate(maker: Maker) -> Maker:
            self._caches.append(lru_cache(most)(maker))
            return cast(Maker, self._caches[-1])

        return decorate

    def forget(self, maker: Any) -> None:
        """Give back the memory of a cached function's results."""
        maker.cache_clear()

    def pixel(self, point: Point) -> tuple[float, float]:
        return self.left + point[0] * self.scale, self.top + point[1] * self.scale


stage = Stage()


def grown(length: float) -> int:
    """A length that holds text, at the player's text size."""
    return round(length * stage.theme.text_size / 100)


def px(length: float) -> int:
    """A length on the stage as whole pixels, at least one."""
    return max(1, round(length * stage.scale))
