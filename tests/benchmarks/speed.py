"""Prints the figures of docs/performance.md. Needs Xvfb and xdotool; takes twenty minutes.

python -m tests.benchmarks.speed [--beside "COMMAND"]... [PART]...
"""

import argparse
import json
import shlex
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.host.game import Game
from game.host.seating import new_record, seat_players
from game.rules.cards import Card
from game.rules.moves import Deal
from game.rules.options import CLASSIC
from tests.benchmarks.outside import desk, idle_percent, megabytes, running
from tests.benchmarks.phones import Phone
from tests.phones.rooms import NAMES
from tests.rules.notation import write_record

PROGRAM = [str(Path(sys.executable).with_name("chase-the-ace"))]
STARTS = 7


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def inside(screen, *task):
    command = [sys.executable, "-m", "tests.benchmarks.inside", str(screen.size[0]), *map(str, task)]
    return json.loads(subprocess.check_output(command, env=screen.env).splitlines()[-1])


@cache
def stored(games):
    """A folder with so many finished games, made once for the whole run."""
    folder = TemporaryDirectory()
    with desk() as screen:
        screen.env["CHASE_THE_ACE_HOME"] = folder.name
        seconds, pause = inside(screen, "store", games)
    row(f"{games} games from elsewhere", f"read in {seconds:.1f} s", f"worst pause {pause:.0f} ms")
    return folder


@contextmanager
def desk_with(games, language="en"):
    with desk() as screen:
        shutil.copytree(stored(games).name, screen.env["HOME"], dirs_exist_ok=True)
        shutil.rmtree(Path(screen.env["HOME"], "cache", "pictures"), ignore_errors=True)
        screen.env["LANGUAGE"] = language
        yield screen


def start(beside):
    """The programs take turns, so that whatever slows the machine slows them all."""
    homes = (5, "en"), (5, "de"), (5000, "en")
    programs = [(command, *home) for command in (PROGRAM, [*PROGRAM, "play"]) for home in homes]
    programs += [([*PROGRAM, "play", "--opponents", others], 5, "en") for others in ("1", "19")]
    programs += [(shlex.split(command), 5, "en") for command in beside]
    with ExitStack() as stack:
        desks = [(stack.enter_context(desk_with(*home)), command) for command, *home in programs]
        turns = [[screen.start_time(command) for screen, command in desks] for _ in range(STARTS + 1)]
        left = [stack.enter_context(running(command, env=it.env, stdout=subprocess.DEVNULL)) for it, command in desks]
        time.sleep(40)  # until each table waits for a person, and is still
        for (command, games, language), (first, *later), process in zip(
            programs, zip(*turns, strict=True), left, strict=True
        ):
            row(
                f"{' '.join([Path(command[0]).name, *command[1:]])}, {games} games, {language}",
                f"starts in {median(later):.3f} s ({min(later):.3f} to {max(later):.3f})",
                f"the first time {first:.3f} s",
                f"{megabytes(process):.0f} MB",
            )
        row("waiting", *(f"{idle_percent(process, 1):.2f}%" for process in left))


def room(_):
    """Twenty phones at a window of the usual size, which has lost the focus by the time that they play."""
    command = [*PROGRAM, "play", "--listen", "127.0.0.1:0", "--rules", "five-lives"]
    with desk_with(5) as screen, running(command, env=screen.env, stdout=subprocess.PIPE, text=True) as game:
        url = game.stdout.readline().strip()
        phones = [Phone(url, number, name) for number, name in enumerate(NAMES)]
        time.sleep(3)
        screen.xdotool("windowfocus", 0)
        phones[0].taps.close()
        phones[0].taps.request("/act", {"do": "deal"})
        for minutes in (0.5, 4.5):
            time.sleep(60 * minutes)
            moves = sum(len(it.tapped) for it in phones)
            row(f"{len(phones)} phones, after {minutes} minutes more", f"{megabytes(game):.0f} MB", f"{moves} moves")


def idle(_):
    with desk_with(5) as screen:
        for name, (in_front, behind) in inside(screen, "waiting").items():
            row(name, f"with the focus {in_front:.2f}%", f"without {behind:.2f}%")


def frames(_):
    for width, rules, seats in (
        (1920, "classic", 2),
        (1920, "eventful", 20),
        (1920, "eventful", 7),
        (1920, "three-card", 10),
        (3840, "classic", 5),
    ):
        with desk(width, width * 9 // 16) as screen:
            times = inside(screen, "whole_game", rules, seats)
        row(f"{rules}, {seats} seats, {width} wide", *(f"{name} {ms:.1f} ms" for name, ms in times.items()))


def screens(_):
    for games in (5, 5000):
        with desk_with(games) as screen:
            for name, (first, pause, whole) in inside(screen, "screens").items():
                times = f"first frame {first:.0f} ms", f"worst pause {pause:.0f} ms", f"done {whole:.2f} s"
                row(f"{name}, {games} games", *times)


def response(_):
    with desk() as screen, running([*PROGRAM, "play", "--opponents", "19", "--speed", "instant"], env=screen.env):
        time.sleep(6)
        window = screen.focus()
        for name, keys in (("a move", "k Return " * 5), ("another screen", "Escape r Escape Escape " * 2)):
            delays = []
            for key in keys.split():
                delays += filter(None, [screen.delay(key)])
                time.sleep(2)
            row(f"a key to its first frame: {name}", f"median {median(delays):.0f} ms", f"worst {max(delays):.0f} ms")

        drag = [
            word
            for step in range(120)
            for word in ("windowsize", window, 1200 + 6 * step, 700 + 3 * step, "sleep", 0.016)
        ]
        with subprocess.Popen(["xdotool", *map(str, drag)], env=screen.env):
            rate = len(screen.watch(1.8)) / 1.8
        row("dragging the edge", f"{rate:.0f} pictures a second", f"sharp after {1000 * screen.watch(1)[-1][0]:.0f} ms")


def last_round(seats, ties=0):
    """A game up to its last deal. A tied round, which is for five seats, costs nobody a life."""
    tied = [Card(rank, suit) for rank, suit in zip((9, 9, 9, 8, 8), "CDHCD", strict=True)]
    players = [each._replace(skill="book") for each in seat_players([], seats)]
    rules = replace(CLASSIC, ties="cancel") if ties else CLASSIC
    game = Game(new_record(rules, players, 1), dict.fromkeys(range(1, ties + 1), tied))
    while game.advance():
        pass
    inputs = game.record.inputs
    last_deal = max(step for step, input in enumerate(inputs) if isinstance(input, Deal))
    return replace(game.record, inputs=inputs[: last_deal + 1], seed=None, started="")


def commands(_):
    """Each run is a first one, with nothing cached."""

    def timed(words):
        shutil.rmtree(home / "cache", ignore_errors=True)
        began = time.perf_counter()
        subprocess.run([*PROGRAM, *words], env=screen.env, check=True, stdout=subprocess.DEVNULL)
        return 1000 * (time.perf_counter() - began)

    with desk() as screen:
        lines, home = [["rules"], ["rules", "high-stakes"]], Path(screen.env["HOME"])
        for seats, ties in ((2, 0), (10, 0), (20, 0), (5, 990)):
            write_record(last_round(seats, ties), path := home / f"{seats}-seats-{ties}-ties.yaml")
            lines += [["replay", path], ["advise", path]]
        turns = [list(map(timed, lines)) for _ in range(STARTS)]
        for words, times in zip(lines, zip(*turns, strict=True), strict=True):
            row(" ".join(Path(word).name for word in words), f"{median(times):.0f} ms")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (start, room, idle, frames, response, screens, commands)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", action="append", default=[], help="another program to start in the same run")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; all if none is given")
    args = parser.parse_args()
    for name in args.parts or parts:
        parts[name](args.beside)
