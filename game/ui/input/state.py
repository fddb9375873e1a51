"""Hover, focus, clicks, keys and holds, each acting once at most."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from pygame import Vector2

from game.ui.input.control import Action, Control, beyond
from game.ui.input.keys import ARROWS

DOUBLE_CLICK = 0.4  # seconds; a second click this soon, in the same spot, belongs to the first
SETTLING = 0.25  # a control younger than this takes no click, which was meant for what was there before
REPEAT_AFTER, REPEAT_EVERY = 0.4, 0.07
REPEATING = (*ARROWS, "backspace", "delete")
MOUSE = "mouse"

Source = tuple[int | None, str]  # a pad, or None for keyboard and mouse, and the key


@dataclass
class Repeat:
    source: Source
    due: float


class InputState:
    def __init__(self, on_press: Action) -> None:
        self.now = 0.0
        self.controls: dict[Hashable, Control] = {}
        self.scroll: Callable[[int], None] | None = None
        self.pointer: Vector2 | None = None
        self.hover: Hashable = None
        self.focus: Hashable = None
        self.pressed: Hashable = None
        self.source: Source = (None, MOUSE)  # of the latest input
        self._on_press = on_press
        self._born: dict[Hashable, float] = {}
        self._held: dict[Source, Action] = {}
        self._repeat: Repeat | None = None
        self._last_click = (-DOUBLE_CLICK, Vector2())

    @property
    def pad(self) -> int | None:
        return self.source[0]

    @property
    def focused(self) -> Control | None:
        return self.controls.get(self.focus)

    def offer(self, controls: list[Control], scroll: Callable[[int], None] | None) -> bool:
        """Take the controls of a new frame; say whether another is now under the pointer."""
        self.controls, self.scroll = {control.id: control for control in controls}, scroll
        self._born = {id: self._born.get(id, self.now) for id in self.controls}
        if self.focus not in self.controls:
            self.focus = None
        before = self.hover
        self.point(self.pointer)
        return self.hover != before

    def tick(self, now: float) -> bool:
        """Repeat a held arrow or backspace; say whether one was."""
        self.now = now
        if not self._repeat or now < self._repeat.due:
            return False
        self._repeat.due = now + REPEAT_EVERY
        self.source = self._repeat.source
        self._key(self.source[1])
        return True

    def point(self, at: Vector2 | None) -> None:
        self.pointer = at
        under = [control for control in self.controls.values() if at is not None and control.rect.collidepoint(at)]
        self.hover = under[-1].id if under else None

    def move(self, at: Vector2) -> None:
        self.point(at)
        if (control := self.controls.get(self.pressed)) and control.drag:
            control.drag(at)

    def click(self, at: Vector2) -> None:
        self.source = (None, MOUSE)
        self.point(at)
        when, where = self._last_click
        self._last_click = (self.now, at)
        control = self.controls.get(self.hover)
        self.focus = control.id if control and control.write else None
        if not control:
            return
        doubled = self.now - when < DOUBLE_CLICK and where.distance_to(at) < 12
        if not control.rapid and (doubled or self.now - self._born[control.id] < SETTLING):
            return
        self.pressed = control.id
        if control.release:
            self._work(control)
        self.move(at)

    def unclick(self, at: Vector2) -> None:
        self.source = (None, MOUSE)
        self.point(at)
        control, self.pressed = self.controls.get(self.pressed), None
        self.let_go(self.source)
        if control and control.id == self.hover and not control.release:
            self._work(control)

    def press(self, keys: tuple[str, ...], pad: int | None = None) -> None:
        """A key goes down, or a pad's button that stands for the first of these that is of any use."""
        for key in keys:
            self.source = (pad, key)
            self._repeat = Repeat(self.source, self.now + REPEAT_AFTER) if key in REPEATING else None
            if self._key(key):
                return

    def let_go(self, source: Source) -> None:
        if self._repeat and self._repeat.source == source:
            self._repeat = None
        if release := self._held.pop(source, None):
            release()

    def let_all_go(self) -> None:
        self.pressed = self._repeat = None
        for source in list(self._held):
            self.let_go(source)

    def forget(self) -> None:
        self._held.clear()
        self.offer([], None)

    def write(self, text: str) -> None:
        if self.focused and self.focused.write:
            self.focused.write(text)

    def _key(self, key: str) -> bool:
        focused = self.focused
        if focused and focused.steer and focused.steer(key):
            return True
        if key in ("page up", "page down") and self.scroll:
            self.scroll(6 if key == "page down" else -6)
            return True
        shortcut = next((control for control in self.controls.values() if control.key == key), None)
        if focused and (key == "enter" or (key == "space" and (focused.release or not shortcut))):
            shortcut = focused
        if shortcut:
            self._work(shortcut)
        elif key in ARROWS or key.endswith("tab"):
            self._move_focus(key)
        return shortcut is not None

    def _move_focus(self, key: str) -> None:
        stops, focused = [control for control in self.controls.values() if control.focusable], self.focused
        if not stops:
            return
        if focused is None or focused not in stops:
            self.focus = next((control for control in stops if control.key == "enter"), stops[0]).id
        elif key in ARROWS:
            self.focus = (beyond(stops, focused, ARROWS[key]) or focused).id
        else:
            self.focus = stops[(stops.index(focused) + (1 if key == "tab" else -1)) % len(stops)].id

    def _work(self, control: Control) -> None:
        if control.release:
            self.let_go(self.source)
            self._held[self.source] = control.release
        elif control.press and control.focusable:
            self._on_press()
        if control.press:
            control.press()
