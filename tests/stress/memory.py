"""Memory over 200 games and 500 resizes, on Linux: `python -m tests.stress.memory`."""

import ctypes
import gc
import os
import sys
from pathlib import Path
from random import Random

from game.storage.rule_file import PRESETS
from tests.stress.scratch import scratch_game

GAMES, RESIZES, EVERY = 200, 500, 20
WARM = 100  # games, by which every preset has been met and the caches are full
MOST_GROWTH = 1.15


def resident_mb():
    ctypes.CDLL(None).malloc_trim(0)  # or what is free but not yet given back makes readings swing by a third
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def play(ui, number, dice):
    ui.deal(list(PRESETS)[number % len(PRESETS)], ["Ann", "Ben"][: dice.randint(1, 2)], dice.randint(1, 4), number)
    ui.app.context.change(speed="fast")
    for _ in range(RESIZES * number // GAMES - RESIZES * (number - 1) // GAMES):
        ui.resize((dice.randint(800, 1920), dice.randint(450, 1080)))
        ui.wait(0.4)
    ui.app.context.change(speed="instant")
    ui.play_out(dice).work()


def main():
    dice, readings = Random(1), {}
    with scratch_game() as ui:
        ui.rest()
        for number in range(1, GAMES + 1):
            play(ui, number, dice)
            ui.heard.clear()
            if not number % EVERY:
                ui.resize((1280, 720))
                ui.wait(0.3)
                gc.collect()
                readings[number] = resident_mb()
                print(f"{number} games: {readings[number]:.0f} MB, {len(gc.get_objects()):,} objects", flush=True)
    if readings[GAMES] > readings[WARM] * MOST_GROWTH:
        sys.exit("memory grows")


if __name__ == "__main__":
    main()
