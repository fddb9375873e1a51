"""Gamepads. Their buttons stand for keys, and a person may claim one as their own."""

from contextlib import suppress
from typing import Any

import pygame
from pygame import Event

# Each button's label, and the keys that it stands for: the first that the screen has a use for is pressed.
_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: ("A", ("enter",)),
    pygame.CONTROLLER_BUTTON_B: ("B", ("b", "backspace", "escape")),
    pygame.CONTROLLER_BUTTON_X: ("X", ("s",)),
    pygame.CONTROLLER_BUTTON_Y: ("Y", ("k",)),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: ("LB", ("space",)),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: ("RB", ("t",)),
    pygame.CONTROLLER_BUTTON_BACK: ("Back", ("h",)),
    pygame.CONTROLLER_BUTTON_START: ("Start", ("escape",)),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: ("Left", ("left",)),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: ("Right", ("right",)),
    pygame.CONTROLLER_BUTTON_DPAD_UP: ("Up", ("up",)),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: ("Down", ("down",)),
}
_STICK = {pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"), pygame.CONTROLLER_AXIS_LEFTY: ("up", "down")}
_PUSHED, _CENTRED = 20_000, 10_000  # of 32,767; the gap keeps a trembling stick from stepping twice
PAD_LABELS = {key: label for label, keys in _BUTTONS.values() for key in keys}


class Pads:
    """The pads that are plugged in, and whose each is."""

    def __init__(self) -> None:
        self.plugged: dict[int, Any] = {}  # SDL reports a pad's buttons only while its Controller is kept
        self.claims: dict[int, str] = {}  # a person's id, by pad
        self._leaning: dict[tuple[int, int], str] = {}

    def start(self) -> None:
        from pygame._sdl2 import controller  # finding devices is slow, so it waits for the first frame

        with suppress(pygame.error):
            controller.init()

    def plug(self, device: int) -> bool:
        from pygame._sdl2 import controller

        try:
            pad = controller.Controller(device)
        except (pygame.error, IndexError):  # pulled out again already
            return False
        self.plugged[pad.as_joystick().get_instance_id()] = pad
        return True

    def unplug(self, pad: int) -> None:
        self.plugged.pop(pad, None)
        self.claims.pop(pad, None)

    def claim(self, pad: int, person: str | None) -> None:
        """Make the pad one person's own or, with nobody, one to pass round."""
        self.claims = {other: owner for other, owner in self.claims.items() if other != pad and owner != person}
        if person is not None:
            self.claims[pad] = person

    def keys(self, event: Event) -> tuple[tuple[str, ...], bool]:
        """The keys that a button or stick event stands for, and whether they go down or up."""
        if event.type != pygame.CONTROLLERAXISMOTION:
            return _BUTTONS.get(event.button, ("", ()))[1], event.type == pygame.CONTROLLERBUTTONDOWN
        axis = (event.instance_id, event.axis)
        # A flick can cross from one side to the other between two events.
        if axis in self._leaning and event.value * (1 if self._leaning[axis] in ("right", "down") else -1) < _CENTRED:
            return (self._leaning.pop(axis),), False
        if axis not in self._leaning and event.axis in _STICK and abs(event.value) > _PUSHED:
            self._leaning[axis] = _STICK[event.axis][event.value > 0]
            return (self._leaning[axis],), True
        return (), False
