"""Works the game as a player does: through pygame's event queue, with time passed in."""

import pygame

from game.host.seating import new_record, seat_players
from game.storage.house_rules import find_rules
from game.storage.settings import Settings
from game.ui.app import App
from game.ui.paint.stage import HEIGHT, WIDTH
from game.ui.screens.play import Play
from game.ui.screens.title import Title

FRAME = 1 / 60
KEYS = {"enter": "return", "page up": "page up"}
SCANCODES = {str(digit): pygame.KSCAN_1 + digit - 1 for digit in range(1, 10)}


class Driver:
    def __init__(self, size=(800, 450), **settings):
        self.app = App(Settings(**settings))
        self.app.window.os.size = size
        self.app.go(Title(self.app))
        pygame.event.clear()
        self.wait(0.3)

    @property
    def screen(self):
        return self.app.screen

    @property
    def director(self):
        return self.screen.director

    def deal(self, rules="classic", people=("You",), opponents=None, seed=1):
        rules = find_rules(rules).rules if isinstance(rules, str) else rules
        return self.resume(new_record(rules, seat_players(people, opponents), seed))

    def resume(self, record):
        self.app.go(Play(self.app, record))
        self.step()
        return self

    def step(self, seconds=FRAME):
        return self.app.step(pygame.event.get(), seconds)

    def wait(self, seconds, each=0.1):
        for _ in range(round(seconds / each)):
            self.step(each)

    def settle(self, each=0.1):
        """Let the table play on until it needs a person."""
        for _ in range(5000):
            self.step(each)
            if not isinstance(self.screen, Play) or self.director.phase != "busy":
                return self
        raise AssertionError("the table never came to rest")

    def work(self):
        while self.screen.chores:
            self.app.work()
            self.app.step([], 0)

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))
        self.step()

    def key(self, name, kind):
        code = pygame.key.key_code(KEYS.get(name, name))
        self.post(kind, key=code, scancode=SCANCODES.get(name, 300 + code % 1000), mod=0)

    def hold(self, name):
        self.key(name, pygame.KEYDOWN)

    def release(self, name):
        self.key(name, pygame.KEYUP)

    def press(self, *names):
        for name in names:
            self.hold(name)
            self.release(name)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    def find(self, wanted):
        """A control, by its id or by the first part of it."""
        controls = self.app.hands.controls
        return controls.get(wanted) or next(
            (it for id, it in controls.items() if isinstance(id, tuple) and id[0] == wanted), None
        )

    def position(self, wanted):
        x, y = self.find(wanted).rect.center if not isinstance(wanted, pygame.Vector2) else wanted
        width, height = self.app.window.os.size
        scale = min(width / WIDTH, height / HEIGHT)
        return width / 2 + (x - WIDTH / 2) * scale, height / 2 + (y - HEIGHT / 2) * scale

    def mouse(self, wanted, kind, button=1):
        self.post(kind, pos=self.position(wanted), button=button)

    def click(self, wanted, button=1, pause=0.5):
        self.wait(pause)
        at = pygame.Vector2(self.find(wanted).rect.center) if not isinstance(wanted, pygame.Vector2) else wanted
        self.mouse(at, pygame.MOUSEBUTTONDOWN, button)
        self.mouse(at, pygame.MOUSEBUTTONUP, button)

    def look(self):
        self.wait(0.5)
        self.hold("space")
        self.wait(0.2)

    def pixels(self):
        return pygame.image.tobytes(self.app.window.os.get_surface(), "RGB")

    def shot(self, path):
        pygame.image.save(self.app.window.os.get_surface(), path)

    def take_turn(self, dice):
        """Do something sensible, by keyboard, with whatever the table is waiting for."""
        if self.director.phase != "move":
            return self.press("enter")
        shared, step = self.screen.shared.in_force, self.director.game.step
        if shared:
            self.look()
        while self.director.game.step == step:
            keys = [it.key for it in self.app.hands.controls.values() if it.key in ("k", "s", "b", "1", "2", "3")]
            self.press(dice.choice(keys))
            if not isinstance(self.screen, Play):
                break
        return self.release("space") if shared else None

    def play_out(self, dice):
        for _ in range(3000):
            if not isinstance(self.settle().screen, Play):
                return self
            self.take_turn(dice)
        raise AssertionError("the game never ended")
