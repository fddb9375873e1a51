"""Times frames from inside a real window. `speed` runs this once for each size of screen."""

import gc
import json
import sys
import time
from dataclasses import replace
from random import Random

from game.host.game import Game
from game.host.seating import new_record, seat_players
from game.rules.cards import Card
from game.rules.options import CLASSIC
from game.storage.folders import games_folder
from game.ui import routes
from game.ui.launch import CHORES_UNTIL, FRAME
from tests.rules.notation import write_record
from tests.ui.driver import Driver


class Timed(Driver):
    """Runs the loop as the game does, without the sleep, and keeps the time of each frame and each chore."""

    def __init__(self, size):
        self.frames, self.chores = [], []
        super().__init__(size)
        self.rest()
        gc.freeze()

    def step(self, seconds=FRAME):
        began = time.perf_counter()
        if drew := super().step(seconds):
            self.frames.append(1000 * (time.perf_counter() - began))
        self.busy = True
        while self.busy:
            started = time.perf_counter()
            self.busy = self.app.work()
            self.chores.append(1000 * (time.perf_counter() - started))
            if time.perf_counter() > began + CHORES_UNTIL:
                break
        return drew

    def rest(self):
        self.step()
        while self.busy:
            self.step()


def played(rounds, seed=1, seats=5):
    """The record of a game that at five seats has about so many rounds. In a long one, most cost nobody a life."""
    players = [each._replace(skill="book") for each in seat_players([], seats)]
    ties = {
        key: [Card(rank, suit) for rank, suit in zip((9, 9, 9, 8, 8), "CDHCD", strict=True)]
        for key in range(1, rounds - 9)
    }
    game = Game(new_record(replace(CLASSIC, ties="cancel") if ties else CLASSIC, players, seed), ties)
    while game.advance():
        pass
    return replace(game.record, players=(players[0]._replace(skill=None), *players[1:]))


def whole_game(driver, rules, seats):
    driver.deal(rules, opponents=seats - 1, seed=11)
    driver.frames, driver.chores, dice = [], [], Random(1)
    while driver.phase:
        driver.step() if driver.phase == "busy" else driver.take_turn(dice)
    *frames, result = driver.frames
    frames.sort()
    return {"p99": frames[len(frames) * 99 // 100], "worst": frames[-1], "chore": max(driver.chores), "result": result}


def screens(driver, games):
    """For each screen: its first frame, its worst pause after that, and the time until it is complete."""
    games_folder().mkdir(parents=True, exist_ok=True)
    finished = [played(10, seed) for seed in range(20)]
    for number in range(games):
        write_record(finished[number % 20], games_folder() / f"2026-{number:05}.yaml")
    openers = {
        "title": lambda: driver.app.nav.go(routes.Title()),
        **{
            name: lambda name=name: driver.find(name).press()
            for name in ("setup", "history", "statistics", "settings", "help", "learn", "play")
        },
        "watch": lambda: driver.app.nav.go(routes.Watch(driver.host.replay(driver.host.library.paths()[0]))),
    }
    times = {}
    for name, opener in openers.items():
        driver.app.nav.go(routes.Title())
        driver.rest()
        began = time.perf_counter()
        opener()
        Driver.step(driver)
        first, driver.frames, driver.chores = time.perf_counter() - began, [0], []
        driver.rest()
        times[name] = (1000 * first, max(driver.frames + driver.chores), time.perf_counter() - began)
    return times


if __name__ == "__main__":
    width, task, *details = sys.argv[1:]
    window = Timed((int(width), int(width) * 9 // 16))
    print(
        json.dumps(screens(window, int(details[0])) if task == "screens" else whole_game(window, task, int(details[0])))
    )
