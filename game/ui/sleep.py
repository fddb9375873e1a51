"""How the loop waits, and how another thread ends the wait."""

import sys
import time
from collections.abc import Callable
from functools import cached_property
from threading import Event

import pygame

POLL, POLL_BEHIND = 0.045, 0.25  # seconds between looks for input, where SDL cannot wait for it
_DRIVERS_THAT_WAIT = ("x11", "wayland", "windows", "cocoa")


class Sleep:
    """Any thread may call `wake`, to have the next step at once."""

    def __init__(self) -> None:
        self._woken = Event()

    def wake(self) -> None:
        self._woken.set()
        pygame.event.post(pygame.Event(pygame.USEREVENT))

    def events(self) -> list[pygame.Event]:
        """The input since the last step."""
        self._woken.clear()
        return [event for event in pygame.event.get() if event.type != pygame.USEREVENT]

    def pause(self, seconds: float) -> None:
        """Input waits meanwhile, so that a moving mouse cannot hurry the frames."""
        self._woken.wait(seconds)

    def until_input(self, seconds: float, in_front: bool) -> None:
        has_pad = pygame.joystick.get_init() and pygame.joystick.get_count()
        if pygame.display.get_driver() in _DRIVERS_THAT_WAIT and not has_pad:
            if not self._woken.is_set():
                self._sdl_wait(None, max(1, round(1000 * seconds)))
            return
        # Here SDL would look a thousand times a second.
        end = time.perf_counter() + seconds
        while (left := end - time.perf_counter()) > 0:
            if self._woken.wait(min(left, POLL if in_front else POLL_BEHIND)) or pygame.event.peek():
                return

    @cached_property
    def _sdl_wait(self) -> Callable[[None, int], object]:
        """SDL's own wait, which sleeps until the system has input. pygame's always polls."""
        import ctypes  # the first frame has no need of it

        return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__).SDL_WaitEventTimeout
