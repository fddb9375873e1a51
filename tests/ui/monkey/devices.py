"""Random work at the keyboard, the mouse, the pads and the window."""

from collections import Counter
from math import inf

import pygame

from game.storage.folders import rules_folder
from game.ui.screens.menu import Menu
from game.ui.screens.rules_page import RulesPage
from tests.ui.driver import MOVE_KEYS
from tests.ui.virtual_pad import BUTTONS

FLIPS_DOWN = 0.15  # seconds
KEYS = (
    *("k", "s", "space", "enter") * 5,
    *"abcdfghlmnoprtvwxy123",
    *("escape", "backspace", "delete", "tab", "tab", "left", "right", "up", "down", "home", "end"),
    *("page up", "page down"),
)
LOOKS = ("space", "LB", "mouse")
TEXTS = ("a", "K", "2c", "7", " ", "You", "Ann", "é", "さ", "🂡", "\0", "א", "../", ": #", "W" * 30)
SIZES = ((800, 450), (801, 451), (1024, 600), (2000, 450), (800, 1100))
WINDOW = (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE, pygame.WINDOWEXPOSED)
DROPPED = ("cards: 2\nopponents: [{name: Bob, skill: book}]", "lives: 20", "x: [", "")


def kind_of(control):
    return control.id[0] if isinstance(control.id, tuple) else control.id


class Devices:
    """Each public method is one act. It remembers what is held, and so whether anyone may be looking at a card."""

    def __init__(self, dice):
        self.dice, self.ui = dice, None
        self.now = 0.0  # as the screens feel it pass
        self.explored = Counter()  # by screen and kind of control
        self._at = pygame.Vector2()
        self._held = {}  # by input: how to let it go
        self._looks = {}  # by input: until when it may be showing a card

    @property
    def looking(self):
        return max(self._looks.values(), default=-inf) >= self.now

    @property
    def _controls(self):
        return list(self.ui.app.context.input.controls.values())

    def stop_looking(self):
        self._looks.clear()

    def _hold(self, input, down, up, briefly=False):
        self._release(input)
        if input[-1] in LOOKS and self.ui.phase:
            self._looks[input] = inf
        self._held[input] = up
        down()
        if briefly or self.dice.random() < (0.4 if input[-1] in ("space", "LB") else 0.85):
            self._release(input)

    def _release(self, input):
        if up := self._held.pop(input, None):
            if input in self._looks and not self.ui.app.context.settings.peek_toggle:
                self._looks[input] = self.now + FLIPS_DOWN
            up()

    def let_go(self):
        for input in list(self._held):
            self._release(input)

    def key(self, key=None):
        key = key or self.dice.choice(KEYS)
        self._hold((key,), lambda: self.ui.hold(key), lambda: self.ui.release(key))

    def point(self, area=None):
        dice, shown = self.dice, [control.rect for control in self._controls if control.rect]
        area = area or (dice.choice(shown) if shown and dice.random() < 0.85 else pygame.Rect(-100, -100, 2120, 1280))
        self._at = pygame.Vector2(dice.uniform(area.left, area.right), dice.uniform(area.top, area.bottom))
        self.ui.post(pygame.MOUSEMOTION, pos=self.ui.position(self._at))

    def click(self):
        self.point()
        self._press_mouse(self.dice.choice((1,) * 12 + (2, 3, 4, 5, 6, 7)))

    def _press_mouse(self, button, meanwhile=lambda: None, briefly=False):
        def down():
            self.ui.mouse(self._at, pygame.MOUSEBUTTONDOWN, button)
            meanwhile()

        name = "mouse" if button == 1 else "other"
        self._hold((button, name), down, lambda: self.ui.mouse(self._at, pygame.MOUSEBUTTONUP, button), briefly)

    def _aim(self, control):
        self._release((1, "mouse"))
        self.ui.wait(0.2)
        self.ui.app.now += 0.7  # or it might be taken for half of a double click
        self.point(pygame.Rect(control.rect.center, (1, 1)))

    def explore(self):
        """Click what has been clicked least, since chance alone seldom gets to the end of a path."""
        shown = [it for it in self._controls if it.rect and it.press and it.in_view]
        self.dice.shuffle(shown)
        if control := min(shown, key=lambda it: self.explored[self.ui.where, kind_of(it)], default=None):
            self.explored[self.ui.where, kind_of(control)] += 1
            self._aim(control)
            self._press_mouse(1, briefly=True)

    def stare(self):
        """Nor does it hold the mouse on a card for long enough."""
        if hands := [it for it in self._controls if kind_of(it) == "hand"]:
            self._aim(self.dice.choice(hands))
            self._press_mouse(1, lambda: self.ui.wait(0.4))

    def drag(self):
        """A card to where it can be dropped, or a card or a slider to anywhere."""

        def pull():
            self.point()
            if grip := self.ui.phase and self.ui.screen._drag._grip:
                self.point(self.dice.choice(list(grip.targets.values())))

        if movable := [it for it in self._controls if it.drag and it.rect]:
            self._aim(self.dice.choice(movable))
            self._press_mouse(1, pull)

    def play(self):
        """Take the game on, as a sensible player would."""
        ui = self.ui
        if isinstance(ui.screen, Menu | RulesPage):
            ui.press("escape")
        elif ui.phase == "move" and ui.find("hand") and not ui.screen.table.may_move:
            self._release(("space",))
            ui.app.now += 0.7
            self._hold(("space",), lambda: (ui.hold("space"), ui.wait(0.2)), lambda: ui.release("space"))
        elif ui.phase:
            self.let_go()
            ui.app.now += 0.7
            self.key(self.dice.choice([control.key for control in ui.keyed("enter", *MOVE_KEYS)] or ["enter"]))

    def pad(self):
        ui, pad, button = self.ui, self.dice.randrange(2), self.dice.choice([*BUTTONS, "LB", "A", "X", "Y"])
        details = {"instance_id": pad, "button": BUTTONS[button]}
        ui.app.context.pads.plugged.setdefault(pad, None)
        if self.dice.random() < 0.1:
            value = self.dice.choice((0, 0, -32768, 32767))
            ui.post(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=self.dice.randrange(6), value=value)
        elif self.dice.random() < 0.01:
            ui.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=pad)
        else:
            down, up = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
            self._hold((pad, button), lambda: ui.post(down, **details), lambda: ui.post(up, **details))

    def spell(self):
        """A pad opens the on-screen letters."""
        if fields := [it for it in self._controls if it.write and it.in_view]:
            self._aim(self.dice.choice(fields))
            self._press_mouse(1, briefly=True)
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                self.ui.post(kind, instance_id=0, button=BUTTONS["A"])

    def idle(self):
        for _ in range(self.dice.randint(1, 6)):
            self.ui.step(self.dice.choice((0, 0.1, 0.1, 0.1, 3600)))

    def wheel(self):
        self.ui.post(pygame.MOUSEWHEEL, y=self.dice.randint(-9, 6))

    def type(self):
        text = self.dice.choice(TEXTS)
        self.ui.type(text) if self.dice.random() < 0.9 else self.ui.post(pygame.TEXTEDITING, text=text)

    def window(self):
        kind = self.dice.choice(WINDOW)
        if kind == pygame.WINDOWFOCUSLOST:
            self.stop_looking()
        self.ui.post(kind)

    def resize(self):
        if self.dice.random() < 0.2:
            self.ui.press("f11")
        self.ui.resize(self.dice.choice(SIZES))

    def drop(self):
        path = rules_folder().with_name(f"dropped {self.dice.randrange(4)}.yaml")
        path.write_text(self.dice.choice(DROPPED))
        self.ui.post(pygame.DROPFILE, file=str(path))
