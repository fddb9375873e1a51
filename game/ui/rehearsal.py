"""Makes the sprites of a screen's first frame ahead of time, by drawing it where nobody sees."""

from contextlib import suppress
from time import perf_counter
from typing import Any

from game.ui.frame import Frame
from game.ui.input.hands import Hands
from game.ui.screen import Chore, Screen

SLICE = 0.002  # seconds


def rehearse(screen: Screen) -> Chore:
    """Each try gets further than the last, since the sprites made so far are cached."""
    reached = 0
    while True:
        frame = _Unseen(reached)
        with suppress(_TimeUp):
            screen.draw(frame)
            return
        reached = frame.count
        yield None


class _TimeUp(Exception):
    pass


class _Unseen(Frame):
    def __init__(self, reached: int) -> None:
        super().__init__(Hands(on_press=lambda: None))
        self.count, self._reached, self._deadline = 0, reached, perf_counter() + SLICE

    def put(self, *sprite_and_place: Any, **options: Any) -> None:
        self.count += 1
        if self.count > self._reached and perf_counter() > self._deadline:
            raise _TimeUp
