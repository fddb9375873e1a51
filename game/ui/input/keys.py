"""Names for keys that hold on any keyboard layout."""

import pygame
from pygame import Event

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_NAMED = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_ESCAPE: "escape",
    pygame.K_SPACE: "space",
    pygame.K_TAB: "tab",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_INSERT: "insert",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_PAGEUP: "page up",
    pygame.K_PAGEDOWN: "page down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_F1: "f1",
    pygame.K_F11: "f11",
    pygame.K_KP1: "1",
    pygame.K_KP2: "2",
    pygame.K_KP3: "3",
}


def key_name(event: Event) -> str:
    if event.key in _NAMED:
        return _NAMED[event.key]
    # By place, since a French keyboard needs Shift to type its digits.
    if pygame.KSCAN_1 <= event.scancode <= pygame.KSCAN_9:
        return str(event.scancode - pygame.KSCAN_1 + 1)
    if pygame.K_SPACE < event.key <= pygame.K_z:
        return chr(event.key)
    # A Russian or Greek key also carries the Latin letter of its place.
    if pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        return chr(event.scancode - pygame.KSCAN_A + pygame.K_a)
    return ""
