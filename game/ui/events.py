"""Sends each of pygame's events where it belongs."""

from math import inf
from pathlib import Path

import pygame
from pygame import Event

from game.storage.errors import BadInput
from game.ui.input.keys import key_name
from game.ui.input.typing import Typing
from game.ui.navigator import Navigator
from game.ui.window import Window
from game.words import errors
from game.words.screens import window as words

_PAD_INPUT = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)
_COMMAND_KEYS = pygame.KMOD_CTRL | pygame.KMOD_LALT | pygame.KMOD_GUI
_FIRST_REPEAT = 0.7  # seconds; the longest that a system waits before repeating a held key


class EventRouter:
    """Turns pygame's events into input, and into news for the window and the top screen."""

    def __init__(self, nav: Navigator, window: Window) -> None:
        self.nav, self.window = nav, window
        self.context, self.input = nav.context, nav.context.input
        self._down: dict[int, str] = {}  # by scancode
        self._raised_at: dict[int, float] = {}
        self._interrupted: set[int] = set()  # keys that were down when the window lost the focus
        self._returned_at = 0.0
        self.pad_used_at = -inf
        self._typing = Typing(self.input)

    def changes(self, event: Event) -> bool:
        """Act on an event; say whether it may have changed what is on screen."""
        input = self.input
        match event.type:
            case pygame.QUIT:  # the close button sends WINDOWCLOSE too, which would count as asking twice
                self.nav.quit()
            case pygame.MOUSEMOTION:
                hover = input.hover
                input.move(self.window.on_stage(event.pos))
                return input.hover != hover or input.pressed is not None
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                input.click(self.window.on_stage(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                input.unclick(self.window.on_stage(event.pos))
            case pygame.MOUSEWHEEL:
                input.focus = None
                input.scroll(-event.y, input.pointer)
            case pygame.WINDOWLEAVE:
                input.point(None)
            case pygame.KEYDOWN if event.scancode not in self._down:
                self._key_down(event)
            case pygame.KEYUP:
                self._raised_at[event.scancode] = input.now
                return input.let_go((None, self._down.pop(event.scancode, "")))
            case pygame.TEXTINPUT:
                self._typing.write(event.text)
            case pygame.TEXTEDITING:
                self._typing.compose(event.text)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED | pygame.WINDOWFOCUSGAINED:
                self._attention(event.type == pygame.WINDOWFOCUSGAINED)
            case pygame.WINDOWMAXIMIZED | pygame.WINDOWRESTORED:
                self.window.note_maximised(event.type == pygame.WINDOWMAXIMIZED)
                self.window.damaged()
                return False
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self.window.damaged()
                return False
            case pygame.DROPFILE:
                self._dropped(Path(event.file))
            case _:
                return self._pad(event)
        return True

    def allow_typing(self) -> None:
        field = self.input.focused
        self._typing.allow(self.window.in_points(field.rect) if field and field.write else None)

    def _key_down(self, event: Event) -> None:
        key = self._down[event.scancode] = key_name(event)
        # A key that is held all along comes back with the focus as if it were new.
        still_held = event.scancode in self._interrupted and self.input.now - self._returned_at < _FIRST_REPEAT
        self._interrupted.discard(event.scancode)
        if key == "f11":
            self.context.change(full_screen=not self.context.settings.full_screen)
        elif key and not still_held and not self._typing.takes(key, event.mod) and not event.mod & _COMMAND_KEYS:
            self.input.press(("back tab" if key == "tab" and event.mod & pygame.KMOD_SHIFT else key,))

    def _attention(self, in_front: bool) -> None:
        self.context.sounds.set_in_front(in_front)
        if in_front:
            self._returned_at = self.input.now
        else:
            # SDL lets go of every key just before it tells of the loss.
            self._interrupted |= {*self._down, *(code for code, at in self._raised_at.items() if at == self.input.now)}
            self._down.clear()
            self.input.let_all_go()
            self.nav.screen.conceal()

    def _dropped(self, path: Path) -> None:
        from game.storage.rule_saving import add_rule_file  # the first frame has no need of it

        t = self.context.t
        try:
            file = add_rule_file(path)
        except BadInput as error:
            self.context.notices.tell(t(words.RULES_NOT_ADDED, file=path.name, cause=errors.cause(t, error)))
        else:
            self.context.notices.tell(t(words.RULES_ADDED, name=file.name))
            self.nav.screen.rules_added(file)

    def _pad(self, event: Event) -> bool:
        pads = self.context.pads
        if event.type in _PAD_INPUT:
            keys, down = pads.keys(event)
            for key in () if down else keys:
                self.input.let_go((event.instance_id, key))
            if down:
                self.pad_used_at = self.input.now
                self.input.press(keys, event.instance_id)
            return bool(keys)
        if event.type == pygame.CONTROLLERDEVICEADDED and pads.plug(event.device_index):
            self.context.notices.tell(self.context.t(words.PAD_READY))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            pads.unplug(event.instance_id)
            self.input.let_all_go()
            self.nav.screen.conceal()
            self.context.notices.tell(self.context.t(words.PAD_UNPLUGGED))
        else:
            return False
        return True
