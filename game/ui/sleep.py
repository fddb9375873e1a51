"""How the loop waits, and how another thread ends the wait."""

import time
from threading import Event

import pygame

from game.ui import sdl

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
                sdl.wait_for_event(seconds)
            return
        # Here SDL would look a thousand times a second.
        end = time.perf_counter() + seconds
        while (left := end - time.perf_counter()) > 0:
            if self._woken.wait(min(left, POLL if in_front else POLL_BEHIND)) or pygame.event.peek():
                return
