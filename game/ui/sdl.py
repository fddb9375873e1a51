"""Two calls of SDL's that pygame does not pass on."""

import sys
from array import array
from collections.abc import Sequence
from functools import cache
from itertools import chain
from typing import TYPE_CHECKING

import pygame

if TYPE_CHECKING:
    from ctypes import CDLL


def wait_for_event(seconds: float) -> None:
    """Sleep until the system has input. pygame's own wait always polls."""
    _library().SDL_WaitEventTimeout(None, max(1, round(1000 * seconds)))


def copy_to_screen(window: pygame.Window, patches: Sequence[pygame.Rect]) -> None:
    """Show these parts of the window's surface. `Window.flip` always copies the whole."""
    sdl, numbers = _library(), array("i", chain.from_iterable(patches))
    sdl.SDL_UpdateWindowSurfaceRects(sdl.SDL_GetWindowFromID(window.id), numbers.tobytes(), len(patches))


@cache
def _library() -> "CDLL":
    import ctypes  # the first frame has no need of it

    sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    sdl.SDL_UpdateWindowSurfaceRects.argtypes = ctypes.c_void_p, ctypes.c_char_p, ctypes.c_int
    return sdl
