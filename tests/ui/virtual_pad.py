"""A gamepad made by SDL itself, so that the game finds and reads it as it would a real one."""

import ctypes
from functools import cache
from pathlib import Path

import pygame
import pytest

GAME_CONTROLLER, AXES, BUTTON_COUNT = 1, 6, 15
BUTTONS = {
    "A": pygame.CONTROLLER_BUTTON_A,
    "B": pygame.CONTROLLER_BUTTON_B,
    "X": pygame.CONTROLLER_BUTTON_X,
    "Y": pygame.CONTROLLER_BUTTON_Y,
    "LB": pygame.CONTROLLER_BUTTON_LEFTSHOULDER,
    "RB": pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
    "Back": pygame.CONTROLLER_BUTTON_BACK,
    "Start": pygame.CONTROLLER_BUTTON_START,
    "left": pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    "right": pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
    "up": pygame.CONTROLLER_BUTTON_DPAD_UP,
    "down": pygame.CONTROLLER_BUTTON_DPAD_DOWN,
}


@cache
def _sdl():
    """The copy of SDL that pygame has loaded."""
    package = Path(pygame.__file__).parent
    patterns = ("../pygame_ce.libs/libSDL2-2*", ".dylibs/libSDL2-2*", "SDL2.dll")
    path = next((path for pattern in patterns for path in package.glob(pattern)), None)
    if not path:
        pytest.skip("this pygame does not bring its own SDL, so no virtual gamepad can be attached")
    sdl = ctypes.CDLL(str(path))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    return sdl


class VirtualPad:
    def __init__(self, ui):
        self.ui = ui
        ui.app.context.pads.start()
        device = _sdl().SDL_JoystickAttachVirtual(GAME_CONTROLLER, AXES, BUTTON_COUNT, 0)
        self._stick = ctypes.c_void_p(_sdl().SDL_JoystickOpen(device))
        self.id = _sdl().SDL_JoystickInstanceID(self._stick)
        ui.step()

    def set(self, button, down):
        _sdl().SDL_JoystickSetVirtualButton(self._stick, BUTTONS[button], down)
        self.ui.step()

    def press(self, *buttons):
        for button in buttons:
            self.ui.app.now += 0.7  # or a second press of one button would be taken for a doubled one
            self.set(button, True)
            self.set(button, False)

    def look(self):
        self.ui.wait(0.5)
        self.set("LB", True)
        self.ui.wait(0.2)

    def lean(self, axis, value):
        _sdl().SDL_JoystickSetVirtualAxis(self._stick, axis, ctypes.c_int16(value))
        self.ui.step()

    def detach(self):
        for device in range(_sdl().SDL_NumJoysticks()):
            if _sdl().SDL_JoystickGetDeviceInstanceID(device) == self.id:
                _sdl().SDL_JoystickDetachVirtual(device)
                _sdl().SDL_JoystickClose(self._stick)
                return

    def unplug(self):
        self.detach()
        self.ui.step()
