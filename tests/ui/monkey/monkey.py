"""Chooses the acts, and checks between spells of them that nothing is stuck."""

from collections import Counter
from random import Random

import pygame

from game.rules.players import MOST_SEATS, SKILLS
from game.ui.app import LONGEST_STEP
from game.ui.screens.title import Title
from tests.ui.monkey.crowd import Crowd
from tests.ui.monkey.devices import Devices
from tests.ui.monkey.leaks import Leaks
from tests.ui.monkey.openings import Openings
from tests.ui.monkey.sandbox import sandbox

OPENINGS = {"page": 10, "table": 4, "players": 2, "lobby": 1, "phones": 5, "last_round": 2, "pub": 2, "slip": 1}
FUMBLING = {"key": 24, "click": 16, "point": 6, "pad": 12, "let_go": 8, "idle": 10, "stare": 3, "drag": 4}
FUMBLING |= {"explore": 12, "play": 8, "wheel": 4, "type": 4, "spell": 1, "window": 1, "resize": 0.1, "drop": 0.2}
ON_PHONES = {"play": 14, "tap": 16, "fumble": 10, "join": 3, "sleep_or_wake": 3, "remove": 0.5}
WAYS_OUT = ("main menu", "discard", "turn off")


class Monkey:
    """`start(**settings)` closes the game, if it is running, and starts it again on the same home."""

    def __init__(self, start, seed, skills=SKILLS, most_seats=MOST_SEATS, spell=120):
        self._start, self._seed, self._spell = start, seed, spell
        self.dice = dice = Random(seed)
        self.devices, self.crowd, self.leaks = Devices(dice), Crowd(dice), Leaks()
        self.openings = Openings(dice, self.crowd, skills, most_seats)
        self.visits = Counter()  # events, by screen
        self.reached = Counter()  # rounds, ends of games and restarts
        self.ui = self._told = None
        self._sent = 0  # events so far, from this run of the game's devices and from phones

    def run(self, events, openings=()):
        """The first spells begin with these openings."""
        openings = iter(openings)
        with sandbox(self._seed, lambda: self.crowd.now), self.leaks.noticing():
            self._launch({})
            try:
                while self.visits.total() < events:
                    self.openings.settings()
                    getattr(self.openings, next(openings, None) or self._pick(OPENINGS))()
                    self._fumble()
                    self._check_not_stuck()
            finally:
                self.ui.app.close()
        return self

    def _pick(self, weights):
        return self.dice.choices(list(weights), list(weights.values()))[0]

    def _launch(self, settings):
        self.ui = self.devices.ui = self.crowd.ui = self.openings.ui = ui = self._start(**settings)
        self._sent = self.crowd.sent
        step, compose = ui.app.step, ui.app._compose

        def checked_step(events, seconds):
            self._count_events()
            self.devices.now += min(seconds, LONGEST_STEP)
            self.crowd.poll(min(seconds, LONGEST_STEP))
            self.leaks.take()
            drew = step(events, seconds)
            if self.crowd.room:
                self.crowd.poll(0)
                self.leaks.check_phones(ui, self.crowd)
            self._count_rounds()
            return drew

        def checked_frame(asked=False):
            frame = compose(asked)
            if not ui.phase:
                self.devices.stop_looking()
            self.leaks.check_frame(ui, self.devices.looking)
            return frame

        ui.app.step, ui.app._compose = checked_step, checked_frame

    def _count_events(self):
        sent = self.ui.posted + self.crowd.sent
        self.visits[self.ui.where] += sent - self._sent
        self._sent = sent

    def _count_rounds(self):
        table = self.ui.table
        score = table and table.public.score
        was, self._told = self._told, table and (table, bool(table.public.settled), bool(score.winners))
        if was and table is was[0]:
            self.reached.update(rounds=self._told[1] > was[1], games=self._told[2] > was[2])

    def _fumble(self):
        """Some spells are mostly sensible play, and so get far into a game."""
        sense = self.dice.choice((0, 0, 0.5, 0.9))
        if sense and self.dice.random() < 0.6:
            self.ui.app.context.change(speed="instant")
        for _ in range(self._spell):
            if self.ui.phase and self.dice.random() < sense:
                self._play()
            elif self.crowd.room and self.dice.random() < 0.4:
                getattr(self.crowd, self._pick(ON_PHONES))()
            else:
                getattr(self.devices, self._pick(FUMBLING))()
            self.ui.app.work()
            if not self.ui.app.nav.running or self.dice.random() < 0.001:
                self._restart()

    def _restart(self):
        self.devices.let_go()
        self.ui.app.close()
        self._launch(vars(self.ui.app.context.settings))
        self.reached["restarts"] += 1
        self.ui.press("enter")

    def _play(self):
        if self.ui.phase == "busy" and self.dice.random() < 0.7:
            self.ui.step(0.1)
        elif self.ui.phase == "phone" and self.dice.random() < 0.3:
            self.crowd.tap()
        elif not ((self.ui.phase == "phone" or self.dice.random() < 0.5) and self.crowd.play()):
            self.devices.play()

    def _check_not_stuck(self):
        """A game can be played on, and every screen can be left for the title."""
        ui = self.ui
        self.devices.let_go()
        for pad in range(2):
            ui.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=pad)
        for phone in self.crowd.phones:
            phone.asleep = False
        for _ in range(16):
            self._click(pygame.Vector2(-9, -9))  # takes the focus off any control
            if ui.find("phone question"):
                self._answer_questions()
            if isinstance(ui.screen, Title):
                return
            if ui.phase:
                self._play_on()
            if not ui.keyed("escape"):  # a tour game is judged before any button is offered
                ui.work()
            ui.wait(0.2)
            way_out = next((it for it in map(ui.find, WAYS_OUT) if it and it.press and it.in_view), None)
            self._click(way_out.id) if way_out else ui.press("escape")
        raise AssertionError(f"there is no way out of {ui.where}")

    def _click(self, wanted):
        self.ui.app.now += 0.7
        self.ui.click(wanted, pause=0)

    def _answer_questions(self):
        while self.crowd.room.claims():
            claims = len(self.crowd.room.claims())
            self.ui.press(self.dice.choice("yx"))
            assert len(self.crowd.room.claims()) < claims, f"a claim cannot be answered on {self.ui.where}"

    def _play_on(self):
        ui, screen = self.ui, self.ui.screen
        game = screen.table._match.game
        step = game.step
        for _ in range(600):
            if ui.screen is not screen or game.step != step:
                return
            ui.app.work()
            ui.step(0.1)
            if self.crowd.room and self.crowd.room.awaited_away():  # a phone that is gone for good
                self._answer_questions()
                ui.press(self.dice.choice("jc"))
            self._play()
        raise AssertionError(f"the table is stuck at “{ui.words()}”")
