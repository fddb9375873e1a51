"""Hover, focus, clicks, keys and holds. Each reaches the control that it was meant for, or none."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from pygame import Vector2

from game.ui.input.control import Action, Control, Scrollable, beyond, following
from game.ui.input.doubles import REACTION, Burst, Target
from game.ui.input.keys import ARROWS

REPEAT_AFTER, REPEAT_EVERY = 0.4, 0.07
REPEATING = (*ARROWS, "backspace", "delete")
PAGE = 6  # notches of the wheel
MOUSE = "mouse"

Source = tuple[int | None, str]  # a pad, or None for keyboard and mouse, and the key


@dataclass(eq=False, repr=False)
class Repeat:
    """A held key, and the control that it works; with none, it moves the focus."""

    source: Source
    target: Target | None
    due: float


class InputState:
    """The controls on screen, and what the keyboard, the mouse and the pads are doing to them."""

    def __init__(self, on_press: Action) -> None:
        self.now = 0.0
        self.controls: dict[Hashable, Control] = {}
        self.composing = ""  # what an input method has not yet confirmed
        self.pointer: Vector2 | None = None
        self.hover: Hashable = None
        self.focus: Hashable = None
        self.pressed: Hashable = None
        self.source: Source = (None, MOUSE)  # of the latest input
        self._on_press = on_press
        self._scrollables: Sequence[Scrollable] = ()
        self._screen = 0
        self._targets: dict[Hashable, Target] = {}
        self._keyed: dict[str, Target] = {}  # what each shortcut reaches
        self._changed_at: dict[str, float] = {}  # by shortcut: when the game last changed what it does
        self._bursts: dict[int | None, Burst] = {}  # by pad
        self._held: dict[Source, Action] = {}
        self._repeat: Repeat | None = None

    @property
    def pad(self) -> int | None:
        return self.source[0]

    @property
    def focused(self) -> Control | None:
        return self.controls.get(self.focus)

    def offer(self, controls: Sequence[Control], scrollables: Sequence[Scrollable] = (), asked: bool = False) -> bool:
        """Take a new frame's controls, and say whether a different one is now under the pointer.

        `asked` means that the player's own input changed them, so the change cannot have surprised anyone.
        """
        self.controls, self._scrollables = {control.id: control for control in controls}, scrollables
        fresh = {id: Target(id, self.now, self._screen) for id in self.controls}
        self._targets = fresh | {
            id: it for id, it in self._targets.items() if id in fresh and it.screen == self._screen
        }
        keyed = {control.key: self._targets[control.id] for control in reversed(controls) if control.key}
        for key, was in self._keyed.items():
            if not asked and keyed.get(key) != was and self.now - was.since >= REACTION:
                self._changed_at[key] = self.now
        self._keyed = keyed
        if self.focus not in self.controls:
            self.focus = None
        before = self.hover
        self.point(self.pointer)
        return self.hover != before

    def change_screen(self) -> None:
        """The next controls are all new, whatever their ids."""
        self.let_all_go()
        self.focus = None
        self._screen += 1

    def tick(self, now: float) -> bool:
        """Repeat a held arrow or backspace; say whether one was."""
        self.now, repeat = now, self._repeat
        if not repeat or now < repeat.due:
            return False
        repeat.due, self.source = now + REPEAT_EVERY, repeat.source
        key = repeat.source[1]
        if not repeat.target:
            self._move_focus(key)
        elif self._targets.get(repeat.target.id) != repeat.target:
            self._repeat = None
        elif (control := self.controls[repeat.target.id]).key == key:
            self._work(control)
        elif control is self.focused and control.steer:
            control.steer(key)
        return True

    def point(self, at: Vector2 | None) -> None:
        self.pointer = at
        under = [control for control in self.controls.values() if at is not None and control.holds(at)]
        self.hover = under[-1].id if under else None

    def move(self, at: Vector2) -> None:
        self.point(at)
        if (control := self.controls.get(self.pressed)) and control.drag:
            control.drag(at)

    def click(self, at: Vector2) -> None:
        self.source = (None, MOUSE)
        self.point(at)
        control, target, burst = self.controls.get(self.hover), self._targets.get(self.hover), self._bursts.get(None)
        if burst and burst.goes_on(MOUSE, self.now, at):
            if not (control and control.rapid and target == burst.target):
                return
        else:
            self._bursts[None] = Burst(MOUSE, target, self.now, self.now, at)
        self.focus = control.id if control and control.write else None
        if control and target and self.now - target.since >= REACTION:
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

    def scroll(self, notches: int, at: Vector2 | None) -> None:
        """Scroll the list at a point, or else the last one drawn."""
        there = [each for each in self._scrollables if at is not None and each.area.collidepoint(at)]
        if lists := there or self._scrollables:
            lists[-1].scroll(notches)

    def press(self, keys: tuple[str, ...], pad: int | None = None) -> None:
        """A key goes down, or a pad's button that stands for the first of these that is of any use."""
        burst = self._bursts.pop(pad, None)
        for key in keys:
            self.source, focused = (pad, key), self.focused
            if focused and focused.steer and focused.steer(key):
                self._bursts[pad] = Burst(keys, self._targets[focused.id], self.now, self.now)
                return self._hold(self._targets[focused.id])
            if control := self._reached_by(key):
                return self._press(control, keys, burst)
        key = keys[0] if keys else ""
        if key in ("page up", "page down"):
            at = Vector2(self.focused.rect.center) if self.focused else self.pointer
            self.scroll(PAGE if key == "page down" else -PAGE, at)
        elif key in ARROWS or key.endswith("tab"):
            self._move_focus(key)
        return self._hold(None)

    def let_go(self, source: Source) -> bool:
        """Say whether a control was being held."""
        if self._repeat and self._repeat.source == source:
            self._repeat = None
        if release := self._held.pop(source, None):
            release()
        return release is not None

    def let_all_go(self) -> None:
        self.pressed = self._repeat = None
        for source in list(self._held):
            self.let_go(source)

    def forget(self) -> None:
        self._held.clear()
        self.offer([], asked=True)

    def write(self, text: str) -> None:
        if self.focused and self.focused.write:
            self.focused.write(text)

    def _reached_by(self, key: str) -> Control | None:
        focused, shortcut = self.focused, self.controls[self._keyed[key].id] if key in self._keyed else None
        takes_focused = focused and (key == "enter" or (key == "space" and (focused.release or not shortcut)))
        return focused if takes_focused else shortcut

    def _press(self, control: Control, keys: tuple[str, ...], burst: Burst | None) -> None:
        (pad, key), target = self.source, self._targets[control.id]
        if burst and burst.target != target and burst.goes_on(keys, self.now):
            self._bursts[pad] = burst
            return
        if self.now - target.since < REACTION and self.now - self._changed_at.get(key, -REACTION) < REACTION:
            return
        self._bursts[pad] = Burst(keys, target, self.now, self.now)
        self._hold(None if control.release else target)
        self._work(control)

    def _hold(self, target: Target | None) -> None:
        key = self.source[1]
        repeats = key in REPEATING if target else key in ARROWS
        self._repeat = Repeat(self.source, target, self.now + REPEAT_AFTER) if repeats else None

    def _move_focus(self, key: str) -> None:
        stops, focused = [control for control in self.controls.values() if control.focusable], self.focused
        if not stops:
            return
        if focused is None or focused not in stops:
            shown = [control for control in stops if control.in_view] or stops
            self.focus = next((control for control in stops if control.key == "enter"), shown[0]).id
        elif key in ARROWS:
            self.focus = (beyond(stops, focused, ARROWS[key]) or focused).id
        else:
            self.focus = following(stops, focused, 1 if key == "tab" else -1).id

    def _work(self, control: Control) -> None:
        if control.release:
            self.let_go(self.source)
            self._held[self.source] = control.release
        elif control.press and control.focusable:
            self._on_press()
        if control.press:
            control.press()
