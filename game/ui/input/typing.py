"""Typing: plain, pasted, or composed with an input method as Japanese, Chinese and Korean are."""

import pygame
from pygame import Rect

from game.ui.input.state import InputState

_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI


class Typing:
    """Sends text to the field in focus, and tells the system's input method where that is."""

    def __init__(self, input: InputState) -> None:
        self._input = input
        self._place: Rect | None = Rect(0, 0, 0, 0)  # unlike any real one, so that the first call turns typing off

    def compose(self, text: str) -> None:
        self._input.composing = text

    def write(self, text: str) -> None:
        self._input.composing = ""
        self._input.write(text)

    def takes(self, key: str, mod: int) -> bool:
        """Whether a key is used up: by a paste, or by the input method, which has its own use for Enter and arrows."""
        if self._place is None:
            return False
        if (key == "v" and mod & _COMMAND and not mod & pygame.KMOD_ALT) or (
            key == "insert" and mod & pygame.KMOD_SHIFT
        ):
            self.write(" ".join(pygame.scrap.get_text().split()))
            return True
        return bool(self._input.composing)

    def allow(self, place: Rect | None) -> None:
        """An input method would swallow the shortcuts, so it is on only in a text field. `place` is in points."""
        if place == self._place:
            return
        if place:
            pygame.key.set_text_input_rect(place)
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()
        self._place, self._input.composing = place, ""
