"""Sends seeded random input to every screen, and fails on a crash, a stuck screen or a leaked card."""

from collections import Counter
from math import inf
from random import Random
from unittest.mock import patch

import pygame

from game.host.seating import new_record, seat_players
from game.rules import events as e
from game.rules.players import SKILLS, Player
from game.storage.folders import rules_folder
from game.storage.settings import CHOICES
from game.ui.screens.menu import Menu
from game.ui.screens.rules_page import RulesPage
from game.ui.screens.title import Title
from game.ui.table.screen import TableScreen
from tests.rules.random_games import random_rules
from tests.ui.driver import MOVE_KEYS
from tests.ui.virtual_pad import BUTTONS

SITTING = 200  # acts, between two checks that the game is not stuck
FLIPS_DOWN = 0.15  # seconds
KEYS = (
    *("k", "s", "space", "enter") * 5,
    *("b", "t", "h", "v", "d", "n", "l", "c", "r", "m", "f", "1", "2", "3", "p", "escape", "backspace", "delete"),
    *("tab", "tab", "left", "right", "up", "down", "home", "end", "page up", "page down"),
)
LOOKS = ("space", "LB", "mouse")
TEXTS = ("a", "K", "2c", "7", " ", "You", "é", "さ", "🂡", "\0", "א", "../", ": #", "W" * 30)
NAMES = ("You", "Ann", "さくら", "W" * 24, "The Boss", "Ёж", "0", "O'Neil: #1", "é", "No")
SIZES = ((800, 450), (801, 451), (1024, 600), (2000, 450), (800, 1100))
SWITCHES = ("reduced_motion", "ask_to_block", "peek_toggle", "peek_corner", "table_talk", "hints")
WINDOW = (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE, pygame.WINDOWEXPOSED)
PAGES = ("n", "n", "n c", "n c", "l", "settings", "history", "history watch", "history watch", "statistics")


def random_table(dice, skills=SKILLS):
    seats = dice.choice((2, 2, 3, 3, 4, 5, 7, 10))
    people = dice.sample(NAMES, dice.choice((1, 2, dice.randint(2, seats))))
    opponents = [Player("Nell", dice.choice(skills), tells=dice.random()) for _ in range(seats - len(people))]
    return new_record(random_rules(dice), dice.sample(seat_players(people, opponents), seats), dice.randrange(10**9))


def cards_among(events, kind):
    return {
        card
        for event in events
        if isinstance(event, kind)
        for hand in getattr(event, "hands", None) or [getattr(event, "hand", None) or [event.card]]
        for card in hand
    }


class Monkey:
    def __init__(self, ui, seed, skills=SKILLS):
        self.ui, self.dice, self.skills = ui, Random(seed), skills
        self.visits = Counter()  # events, by screen
        self.secrets_seen = 0  # frames in which a card was rightly shown to one person
        self._at = pygame.Vector2()
        self._held = {}  # by input: how to let it go
        self._looks = {}  # by input: until when it may be showing a card
        acts = {self._key: 30, self._click: 22, self._point: 8, self._pad: 12, self._let_go: 10, self._idle: 12}
        acts |= {self._stare: 4, self._play: 8}
        acts |= {self._wheel: 2, self._type: 3, self._window: 1, self._resize: 0.2, self._drop: 0.2}
        self._acts = list(acts), list(acts.values())

    def run(self, events):
        with patch("game.host.seating.fresh_seed", lambda: self.dice.randrange(10**9)):
            while self.visits.total() < events:
                self._sit_down()
                for _ in range(SITTING):
                    self._act()
                self._check_not_stuck()
        return self

    def _act(self):
        ui, where, posted = self.ui, self.ui.where, self.ui.posted
        self.dice.choices(*self._acts)[0]()
        self.visits[where] += ui.posted - posted
        ui.app.work()
        self._check_cards()

    def _sit_down(self):
        ui, dice = self.ui, self.dice
        ui.app.context.change(speed=dice.choice(CHOICES["speed"]), **{key: dice.random() < 0.4 for key in SWITCHES})
        if dice.random() < 0.6:
            record = random_table(dice, self.skills)
            ui.app.context.pads.claim(0, dice.choice(record.players).name)
            ui.resume(record)
        else:
            for way in dice.choice(PAGES).split():
                ui.click(way) if ui.find(way) else ui.press(way[0])

    def _hold(self, input, down, up):
        self._release(input)
        if input[-1] in LOOKS and self.ui.phase:
            self._looks[input] = inf
        self._held[input] = up
        down()
        self._check_cards()
        if self.dice.random() < (0.4 if input[-1] in ("space", "LB") else 0.85):
            self._release(input)

    def _release(self, input):
        if up := self._held.pop(input, None):
            if input in self._looks and not self.ui.app.context.settings.peek_toggle:
                self._looks[input] = self.ui.app.now + FLIPS_DOWN
            up()

    def _let_go(self):
        for input in list(self._held):
            self._release(input)

    def _key(self, key=None):
        key = key or self.dice.choice(KEYS)
        self._hold((key,), lambda: self.ui.hold(key), lambda: self.ui.release(key))

    def _point(self):
        ui, dice = self.ui, self.dice
        shown = [control.rect for control in ui.app.context.input.controls.values() if control.rect]
        area = dice.choice(shown) if shown and dice.random() < 0.85 else pygame.Rect(-100, -100, 2120, 1280)
        self._at = pygame.Vector2(dice.uniform(area.left, area.right), dice.uniform(area.top, area.bottom))
        ui.post(pygame.MOUSEMOTION, pos=ui.position(self._at))

    def _click(self):
        self._point()
        self._press_mouse(self.dice.choice((1,) * 12 + (2, 3, 4, 5, 6, 7)))

    def _press_mouse(self, button, seconds=0):
        def down():
            self.ui.mouse(self._at, pygame.MOUSEBUTTONDOWN, button)
            self.ui.wait(seconds)

        name = "mouse" if button == 1 else "other"
        self._hold((button, name), down, lambda: self.ui.mouse(self._at, pygame.MOUSEBUTTONUP, button))

    def _stare(self):
        """Chance alone seldom holds the mouse on a card for long enough."""
        ui = self.ui
        if hands := [id for id in ui.app.context.input.controls if isinstance(id, tuple) and id[0] == "hand"]:
            self._at = pygame.Vector2(ui.find(self.dice.choice(hands)).rect.center)
            ui.post(pygame.MOUSEMOTION, pos=ui.position(self._at))
            self._press_mouse(1, 0.4)

    def _play(self):
        """Nor does it get far into a game."""
        ui = self.ui
        if isinstance(ui.screen, Menu | RulesPage):
            ui.press("escape")
        elif ui.phase == "move" and ui.find("hand") and not ui.keyed(*MOVE_KEYS):
            ui.wait(0.4)
            self._hold(("space",), lambda: (ui.hold("space"), ui.wait(0.1)), lambda: ui.release("space"))
        elif ui.phase:
            self._key(self.dice.choice([control.key for control in ui.keyed("enter", *MOVE_KEYS)] or ["enter"]))

    def _pad(self):
        ui, pad, button = self.ui, self.dice.randrange(2), self.dice.choice([*BUTTONS, "LB", "A", "X", "Y"])
        details = {"instance_id": pad, "button": BUTTONS[button]}
        if self.dice.random() < 0.1:
            value = self.dice.choice((0, 0, -32768, 32767))
            ui.post(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=self.dice.randrange(6), value=value)
        elif self.dice.random() < 0.01:
            ui.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=pad)
        else:
            down, up = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
            self._hold((pad, button), lambda: ui.post(down, **details), lambda: ui.post(up, **details))

    def _idle(self):
        for _ in range(self.dice.randint(1, 6)):
            self.ui.step(self.dice.choice((0, 0.1, 0.1, 0.1, 3600)))
            self._check_cards()

    def _wheel(self):
        self.ui.post(pygame.MOUSEWHEEL, y=self.dice.randint(-9, 9))

    def _type(self):
        self.ui.type(self.dice.choice(TEXTS))

    def _window(self):
        kind = self.dice.choice(WINDOW)
        if kind == pygame.WINDOWFOCUSLOST:
            self._looks.clear()
        self.ui.post(kind)

    def _resize(self):
        if self.dice.random() < 0.2:
            self.ui.press("f11")
        self.ui.resize(self.dice.choice(SIZES))

    def _drop(self):
        path = rules_folder().with_name(f"dropped {self.dice.randrange(4)}.yaml")
        path.write_text(self.dice.choice(("cards: 2\nopponents: [{name: Bob, skill: book}]", "lives: 20", "x: [", "")))
        self.ui.post(pygame.DROPFILE, file=str(path))

    def _check_cards(self):
        ui = self.ui
        if not ui.phase:
            self._looks.clear()
        if not isinstance(ui.ground, TableScreen) or ui.ground.table is not ui.table:
            return
        game, table = ui.game, ui.table
        secret = ui.faces() - cards_among(table.tellable, e.Exposed | e.Showdown)
        if not secret:
            return
        seat = table.named if table.shared_seats else table.seat
        assert game.players[seat].is_person or game.players[seat].id
        assert secret <= cards_among(game.view(seat).events, e.Secret), f"{secret} leaked"
        if table.shared_seats:
            assert max(self._looks.values(), default=-inf) >= ui.app.now, f"{secret} is up, though nobody looks"
        self.secrets_seen += 1

    def _check_not_stuck(self):
        """A game can be played on, and every screen can be left for the title."""
        ui = self.ui
        self._let_go()
        for pad in range(2):
            ui.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=pad)
        for _ in range(12):
            ui.click(pygame.Vector2(-9, -9))  # takes the focus off any control
            if isinstance(ui.screen, Title):
                return
            if ui.phase:
                self._play_on()
            if ui.phase:
                ui.press("escape")
            ways_out = [way for way in ("main menu", "discard") if ui.find(way)]
            ui.click(ways_out[0]) if ways_out else ui.press("escape")
        raise AssertionError(f"there is no way out of {ui.where}")

    def _play_on(self):
        ui, table, step = self.ui, self.ui.table, self.ui.game.step
        for _ in range(400):
            if not ui.phase or ui.table is not table or ui.game.step != step:
                return
            ui.app.work()
            ui.step(0.1) if ui.phase == "busy" else ui.take_turn(self.dice)
        raise AssertionError(f"the table is stuck at “{ui.words()}”")
