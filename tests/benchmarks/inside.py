"""Times frames and waiting from inside a real window. `speed` runs this, and reads the last line that it prints."""

import gc
import json
import subprocess
import sys
import threading
import time
from dataclasses import replace
from datetime import date, datetime, timedelta
from random import Random

from game.host.seating import new_record, seat_players
from game.rules.cards import Card
from game.rules.options import CLASSIC
from game.rules.players import Player
from game.solo.puzzles import puzzles_of
from game.solo.tour import tour
from game.storage.folders import games_folder
from game.ui import launch, routes
from game.ui.launch import CHORES_UNTIL, FRAME
from game.ui.screens.result import celebration
from tests.rules.notation import write_record
from tests.solo.games import played_out
from tests.ui.driver import Driver

ACES, QUEENS = ([Card(rank, suit) for suit in "CDHS"] for rank in (1, 12))
# Under these, one game has every big moment.
EVENTFUL = replace(CLASSIC, lives=2, grace=True, king_stop=True, double_with=tuple(ACES), pass_with=tuple(QUEENS))
SETTLE, STILL = 1.2, 2.5  # seconds before waiting is measured, and for how long


class Timed(Driver):
    """Runs the loop as the game does, without the sleep, and keeps the time of each frame and each chore."""

    def __init__(self, size):
        self.frames, self.chores = [], []
        super().__init__(size)
        gc.freeze()
        gc.set_threshold(launch.COLLECT_AFTER)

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


def played(seats=5, seed=1):
    return played_out(new_record(CLASSIC, seat_players(["Ann"], seats - 1), seed), "book")


def store(driver, games):
    """Copies games in. Once the title has read them, they are like games played here."""
    games_folder().mkdir(parents=True, exist_ok=True)
    finished = [played(seed=seed) for seed in range(20)]
    for number in range(int(games)):
        started = datetime(2020, 1, 1) + timedelta(hours=number)
        record = replace(finished[number % 20], started=started.isoformat())
        write_record(record, games_folder() / f"{started:%Y-%m-%d-%H%M%S}.yaml")
    began = time.perf_counter()
    driver.app.nav.go(routes.Title())
    driver.frames, driver.chores = [], []
    driver.rest()
    times = time.perf_counter() - began, max(driver.frames + driver.chores)
    driver.deal("le-her", ["Ann"], 1).play_out(Random(1)).rest()  # from then on the newest is not offered as unfinished
    driver.host.close()
    return times


def whole_game(driver, rules, seats):
    """Also the frames of each big moment. To an eventful game, the last player comes late."""
    eventful = rules == "eventful"
    driver.rest()
    driver.deal(EVENTFUL if eventful else rules, opponents=int(seats) - 1 - eventful, seed=11)
    if eventful:
        driver.host.roster.join(Player("Zoe", "book"))
    driver.frames, driver.chores, dice, moments = [], [], Random(1), {}
    while driver.phase:
        timeline, drawn = driver.screen.director.timeline, len(driver.frames)
        driver.step() if driver.phase == "busy" else driver.take_turn(dice)
        if timeline.announcements:
            moments.setdefault(timeline.announcements[0].kind.name.lower(), []).extend(driver.frames[drawn:])
    *frames, result = driver.frames
    driver.frames = moments["celebration"] = []
    driver.wait(celebration.SECONDS, FRAME)
    frames = sorted(frames + driver.frames)
    return {
        "99%": frames[len(frames) * 99 // 100],
        "worst": frames[-1],
        "next worst": frames[-2],
        "longest chore": max(driver.chores),
        "the result opens in": result,
        **{f"worst in {name}": max(each) for name, each in moments.items()},
    }


def openers(driver):
    """Every screen but the phones', which `phones` measures. Each is opened from the title."""
    nav, host, solo = driver.app.nav, driver.host, driver.app.context.solo

    def pressing(name):
        return lambda: driver.find(name).press()

    def table(seats):
        host.deal(CLASSIC, seat_players(["Ann"], seats - 1), 11)
        nav.go(routes.Play())

    def pub():
        solo.play(tour().pubs[-1], solo.player("Ann"))
        nav.go(routes.Play())

    def oldest():
        return host.library.paths()[-1]

    return {
        "title": lambda: nav.go(routes.Title()),
        **{name: pressing(name) for name in ("setup", "history", "statistics", "settings", "help", "tour", "daily")},
        "people": lambda: nav.open(routes.People()),
        "regulars": lambda: nav.open(routes.Regulars()),
        "trophies": lambda: nav.open(routes.Trophies()),
        "puzzle": lambda: nav.open(routes.Puzzle(puzzles_of(date(2027, 1, 1))[0])),
        "result": lambda: nav.open(routes.Review(host.past_game(oldest()))),
        "watching": lambda: nav.go(routes.Watch(host.replay(oldest()))),
        "lesson": pressing("learn"),
        "deal": pressing("play"),
        "a pub": pub,
        "2 seats": lambda: table(2),
        "20 seats": lambda: table(20),
    }


def screens(driver):
    """For each screen: its first frame, its worst pause after that, and the time until it is complete."""
    times = {}
    for name, opener in openers(driver).items():
        driver.app.nav.go(routes.Title())
        driver.rest()
        began = time.perf_counter()
        opener()
        Driver.step(driver)
        first, driver.frames, driver.chores = time.perf_counter() - began, [0], []
        if name == "statistics":
            driver.until(lambda: driver.screen.counted.people)
            times["statistics, counted"] = (1000 * first, max(driver.chores), time.perf_counter() - began)
        driver.rest()
        times[name] = (1000 * first, max(driver.frames + driver.chores), time.perf_counter() - began)
    return times


def waiting(driver):
    """For each screen, the share of a core that the game's own loop takes: with the focus, and without."""
    shares = {}
    for name, opener in openers(driver).items():
        driver.app.nav.go(routes.Title())
        driver.rest()
        opener()
        driver.step()
        if name == "watching":
            driver.press("enter")
        driver.settle().wait(10)
        driver.rest()
        shares[name] = [_share_of_a_core(driver, focused) for focused in (True, False)]
    return shares


def _share_of_a_core(driver, focused):
    window = subprocess.check_output(["xdotool", "search", "--class", "chase-the-ace"], text=True).split()[0]
    subprocess.run(["xdotool", "windowfocus", window if focused else "0"], check=True)
    app, used = driver.app, []
    time.sleep(0.1)
    driver.wait(60)
    assert app.window.os.focused == focused

    def measure():
        for seconds in (SETTLE, STILL):
            time.sleep(seconds)
            used.append(time.process_time())
        app.nav.running = False

    app.nav.running = True
    threading.Thread(target=measure).start()
    launch.run(app)
    return 100 * (used[1] - used[0]) / STILL


if __name__ == "__main__":
    width, name, *details = sys.argv[1:]
    task = {each.__name__: each for each in (store, whole_game, screens, waiting)}[name]
    print(json.dumps(task(Timed((int(width), int(width) * 9 // 16)), *details)))
