"""Memory over 200 games, with phones coming and going and 500 resizes, on Linux: `python -m tests.stress.memory`."""

import ctypes
import gc
import os
import sys
from pathlib import Path
from random import Random

from game.host.seating import seat_players
from game.storage.house_rules import find_rules
from game.storage.rule_file import PRESETS
from game.ui import routes
from tests.phones.rooms import LOOPBACK, NAMES
from tests.stress.scratch import scratch_home
from tests.ui.monkey.crowd import Crowd
from tests.ui.monkey.sandbox import sandbox

GAMES, RESIZES, EVERY = 200, 500, 20
WARM = 100  # games, by which every preset has been met and the caches are full
MOST_GROWTH = 1.15
ROOM_LASTS = 25  # games


def resident_mb():
    ctypes.CDLL(None).malloc_trim(0)  # or what is free but not yet given back makes readings swing by a third
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def gather(ui, crowd, number):
    """Of the last game's phones, one stays."""
    dice, rules = crowd.dice, find_rules(list(PRESETS)[number % len(PRESETS)]).rules
    if crowd.room and number % ROOM_LASTS == 1:
        ui.app.context.companion.turn_off()
    players = ui.host.people.identify(seat_players(["Zoe"], dice.randint(1, 2)))[dice.randrange(2) :]
    ui.app.nav.go(routes.Phones(rules, players, listen=None if crowd.room else LOOPBACK))
    ui.step()
    crowd.poll(0)
    crowd.room.remove_watchers()
    for person in list(crowd.room.marks())[:-1]:
        crowd.room.remove_phone(person)
    crowd.join(dice.choice(NAMES))
    crowd.room.seating.deal()
    ui.step()


def play(ui, crowd, number):
    dice = crowd.dice
    ui.app.context.change(speed="fast")
    for _ in range(RESIZES * number // GAMES - RESIZES * (number - 1) // GAMES):
        ui.resize((dice.randint(800, 1920), dice.randint(450, 1080)))
        ui.wait(0.4)
    ui.resize((800, 450))
    ui.app.context.change(speed="instant")
    crowd.join(dice.choice(NAMES))  # from the next round, or as a claim on a seat
    for claim in crowd.room.claims():
        claim.decide(True)
    for turn in range(3000):
        crowd.poll(0.1)
        if not ui.settle().phase:
            return ui.work()
        if turn == 10 and dice.random() < 0.3:
            crowd.remove()
        elif ui.phase == "phone":
            crowd.play()
        else:
            ui.take_turn(dice)
    raise AssertionError("the game never ended")


def main():
    crowd, readings = Crowd(Random(1)), {}
    with scratch_home() as start, sandbox(1, lambda: crowd.now):
        ui = crowd.ui = start()
        ui.rest()
        for number in range(1, GAMES + 1):
            gather(ui, crowd, number)
            play(ui, crowd, number)
            ui.heard.clear()
            if not number % EVERY:
                ui.resize((1280, 720))
                ui.wait(0.3)
                gc.collect()
                readings[number] = resident_mb()
                print(f"{number} games: {readings[number]:.0f} MB, {len(gc.get_objects()):,} objects", flush=True)
        ui.app.close()
    print(f"{crowd.done['sit']} phones sat down, and made {crowd.done['play']:,} moves")
    if readings[GAMES] > readings[WARM] * MOST_GROWTH:
        sys.exit("memory grows")


if __name__ == "__main__":
    main()
