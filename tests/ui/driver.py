"""Works the game as a player does: through pygame's event queue, with time passed in."""

import zlib
from itertools import count
from math import inf
from unittest.mock import patch

import pygame

from game.host.host import Host
from game.host.prompts import Ask
from game.host.seating import new_record, seat_players
from game.storage.home import Home
from game.storage.house_rules import find_rules
from game.storage.settings import Settings
from game.ui import routes
from game.ui.app import App
from game.ui.frame import Frame
from game.ui.paint import cards
from game.ui.paint.stage import HEIGHT, WIDTH
from game.ui.table.drawn import felt, guide
from game.ui.table.screen import TableScreen

DUMMY_DEVICES = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1"}
FRAME = 1 / 60
KEYS = {"enter": "return"}
MOVE_KEYS = ("k", "s", "b", "p", "1", "2", "3")
PHASES = {
    Ask.TURN: "move",
    Ask.ANSWER: "move",
    Ask.HAND_OVER: "hand over",
    Ask.TURN_OVER: "turn over",
    Ask.NEXT_ROUND: "round over",
    Ask.GAME_OVER: "game over",
}
SCANCODES = {str(digit): pygame.KSCAN_1 + digit - 1 for digit in range(1, 10)}


class Transcript(Frame):
    """A frame that notes what is written on it."""

    def __init__(self, context):
        super().__init__(context.input, context.t)
        self.written = []

    def text(self, words, *arguments, **options):
        self.written.append(words)
        return super().text(words, *arguments, **options)


class Driver:
    def __init__(self, size=(800, 450), **settings):
        self.home = Home()
        self.home.settings.change(**vars(Settings(**settings)))
        self.host = Host(self.home)
        self.host._ids = count(1)  # so that two runs can be compared
        self.app = App(self.host)
        self.heard, self.posted = [], 0
        self.frames_left = inf
        play = self.app.context.sounds.play
        self.app.context.sounds.play = lambda name: (self.heard.append(name), play(name))
        if size:
            self.resize(size)
        self.app.nav.go(routes.Title())
        pygame.event.clear()
        self.wait(0.3)

    @property
    def screen(self):
        return self.app.screen

    @property
    def ground(self):
        """The screen that fills the window, under any menu or question."""
        return next(screen for screen in reversed(self.app.nav.screens) if not screen.overlay)

    @property
    def table(self):
        return self.host.table

    @property
    def game(self):
        """The whole truth, which no screen can reach."""
        return self.host._match.game

    @property
    def phase(self):
        """What the table is waiting for; None on any other screen."""
        if not isinstance(self.screen, TableScreen):
            return None
        table = self.screen.table
        return PHASES[table.prompt.ask] if table.prompt else "phone" if table.waiting else "busy"

    @property
    def where(self):
        return type(self.screen).__name__

    @property
    def notices(self):
        return list(self.app.context.notices.waiting)

    def close(self):
        self.app.window.os.destroy()

    def resize(self, size):
        self.app.window.os.size = size

    def deal(self, rules="classic", people=("You",), opponents=None, seed=1):
        rules = find_rules(rules).rules if isinstance(rules, str) else rules
        return self.resume(new_record(rules, seat_players(people, opponents), seed))

    def resume(self, record):
        self.host.play(record)
        self.app.nav.go(routes.Play())
        self.step()
        return self

    def step(self, seconds=FRAME):
        self.frames_left -= 1
        assert self.frames_left, "this goes on for ever"
        return self.app.step(pygame.event.get(), seconds)

    def wait(self, seconds, each=0.1):
        for _ in range(round(seconds / each)):
            self.step(each)

    def settle(self, each=0.1):
        """Let the table play on until it needs a person."""
        for _ in range(5000):
            self.step(each)
            if self.phase != "busy":
                return self
        raise AssertionError("the table never came to rest")

    def until(self, holds, each=FRAME):
        for _ in range(5000):
            if holds():
                return self
            self.step(each)
        raise AssertionError("the moment never came")

    def rest(self):
        """Do every idle chore, such as starting the sound and the gamepads."""
        while self.app.work():
            pass
        self.step()

    def work(self):
        while self.screen.chores:
            while self.screen.chores:
                self.app.work()
            self.step(0)

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))
        self.posted += 1
        self.step()

    def click_close(self):
        """The window's own close button, of which SDL tells twice."""
        pygame.event.post(pygame.Event(pygame.WINDOWCLOSE))
        self.post(pygame.QUIT)

    def key_event(self, name, kind, mod=0):
        code = pygame.key.key_code(KEYS.get(name, name))
        scancode = SCANCODES.get(name, 300 + code % 1000 + (code > 1000) * 200)
        return pygame.Event(kind, key=code, scancode=scancode, mod=mod)

    def key(self, name, kind, mod=0):
        self.post(kind, **self.key_event(name, kind, mod).dict)

    def hold(self, name):
        self.key(name, pygame.KEYDOWN)

    def release(self, name):
        self.key(name, pygame.KEYUP)

    def press(self, *names, pause=0.7):
        for name in names:
            self.app.now += pause  # on the input's clock alone, or it would take two presses for a double one
            self.hold(name)
            self.release(name)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    def find(self, wanted):
        """A control, by its id or by the first part of it."""
        controls = self.app.context.input.controls
        return controls.get(wanted) or next(
            (it for id, it in controls.items() if isinstance(id, tuple) and id[0] == wanted), None
        )

    def keyed(self, *keys):
        """The controls that have one of these shortcuts."""
        return [control for control in self.app.context.input.controls.values() if control.key in keys]

    def position(self, wanted):
        x, y = self.find(wanted).rect.center if not isinstance(wanted, pygame.Vector2) else wanted
        width, height = self.app.window.os.size
        scale = min(width / WIDTH, height / HEIGHT)
        return width / 2 + (x - WIDTH / 2) * scale, height / 2 + (y - HEIGHT / 2) * scale

    def mouse(self, wanted, kind, button=1):
        self.post(kind, pos=self.position(wanted), button=button)

    def click(self, wanted, button=1, pause=0.7):
        self.wait(pause)
        at = pygame.Vector2(self.find(wanted).rect.center) if not isinstance(wanted, pygame.Vector2) else wanted
        self.mouse(at, pygame.MOUSEBUTTONDOWN, button)
        self.mouse(at, pygame.MOUSEBUTTONUP, button)

    def look(self):
        self.wait(0.5)
        self.hold("space")
        self.wait(0.2)

    def move(self, key):
        """On a shared screen: look, move, and pass the screen on."""
        self.look()
        self.release("space")
        self.press(key)
        self.settle().press("enter")
        return self.settle()

    def look_out_of_turn(self, seat):
        self.press("l")
        self.click(("looker", seat))
        self.look()

    def hold_mouse(self, wanted):
        self.wait(0.5)
        self.mouse(wanted, pygame.MOUSEBUTTONDOWN)
        self.wait(0.5)

    def words(self):
        """All the running text of the top screen, without the labels of its buttons."""
        frame = Transcript(self.app.context)
        self.screen.draw(frame)
        return " ".join(frame.written)

    def faces(self, with_exchange=False):
        """The cards of which a face or a corner is on screen; those in the guide's picture only if asked for."""
        seen, pictured = set(), []

        def noting(draw):
            return lambda card, *arguments: (seen.add(card), draw(card, *arguments))[1]

        with patch.multiple(cards, face=noting(cards.face), index=noting(cards.index)), self._pictures(pictured):
            for screen in {self.ground, self.screen}:
                screen.draw(Frame(self.app.context.input, self.app.context.t))
        return seen.union(pictured) if with_exchange else seen

    def exchange(self):
        """The card that went and the one that came, if the guide shows them."""
        with self._pictures(shown := []):
            self.ground.draw(Frame(self.app.context.input, self.app.context.t))
        return shown

    def _pictures(self, shown):
        return patch.object(guide, "draw_exchange", lambda exchange, *_: shown.extend(exchange))

    def names_on_cards(self):
        with patch.object(felt, "pill", wraps=felt.pill) as pill:
            self.ground.draw(Frame(self.app.context.input, self.app.context.t))
        return [call.args[0] for call in pill.call_args_list if "’s card" in call.args[0]]

    def sees(self):
        return set(map(str, self.faces()))

    def pixels(self):
        return pygame.image.tobytes(self.app.window.os.get_surface(), "RGB")

    def digest(self):
        return zlib.crc32(self.app.window.os.get_surface().get_buffer())

    def shot(self, path):
        pygame.image.save(self.app.window.os.get_surface(), path)

    def take_turn(self, dice, mouse=False):
        """Do something sensible, by keyboard or by mouse alone, with whatever the table is waiting for."""
        if self.phase != "move":
            return self.click(self.keyed("enter")[-1].id) if mouse else self.press("enter")
        prompt = self.table.prompt
        seat = prompt.seat
        if self.find("hand") and mouse:
            self.hold_mouse(("hand", seat))
            self.mouse(("hand", seat), pygame.MOUSEBUTTONUP)
        elif self.find("hand"):
            self.look()
        for _ in range(200):
            offered = self.keyed(*MOVE_KEYS)
            assert offered, "the table offers no move"
            control = dice.choice(offered)
            self.click(control.id) if mouse else self.press(control.key)
            if self.table.prompt != prompt:
                return None if mouse else self.release("space")
        raise AssertionError("the table takes no move")

    def play_out(self, dice, mouse=False):
        for _ in range(3000):
            if not self.settle().phase:
                return self
            self.take_turn(dice, mouse)
        raise AssertionError("the game never ended")
