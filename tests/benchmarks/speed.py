"""Prints the figures of docs/performance.md. Needs Xvfb and xdotool; takes some minutes.

python -m tests.benchmarks.speed [--beside "COMMAND"]... [PART]...
"""

import argparse
import json
import shlex
import shutil
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path
from statistics import median

from tests.benchmarks.inside import played
from tests.benchmarks.outside import desk, idle_percent, megabytes, running
from tests.rules.notation import write_record

PROGRAM = [str(Path(sys.executable).with_name("chase-the-ace"))]


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def start(beside):
    for command in (PROGRAM, [*PROGRAM, "play"], *map(shlex.split, beside)):
        with desk() as screen:
            first, later = screen.start_time(command)
            with running(command, env=screen.env, stdout=subprocess.DEVNULL) as process:
                time.sleep(18 if "play" in command else 5)  # until the table waits for a person, and is still
                name = " ".join([Path(command[0]).name, *command[1:]])
                times = f"starts in {later:.3f} s", f"the first time {first:.3f} s"
                row(name, *times, f"{megabytes(process):.0f} MB", f"idle {idle_percent(process):.1f}%")


def idle(_):
    """Each screen is reached from the one before it, with a finished game in the history."""
    tour = {
        "title": "",
        "history": "Tab " * 7 + "Return",
        "watching, paused": "Tab " * 4 + "Return Return",
        "statistics": "Escape Escape " + "Tab " * 8 + "Return",
        "settings": "Escape " + "Tab " * 9 + "Return",
        "rules": "Escape r",
        "setting up": "Escape n",
        "rule editor": "c",
        "a turn in the lesson": "Escape Escape l Return",
        "showdown": "k Return",
        "menu": "Escape",
    }
    with desk() as screen:
        write_record(played(10), Path(screen.env["HOME"], "games", "2026.yaml"))
        with running(PROGRAM, env=screen.env) as process:
            screen.focus()
            for name, keys in tour.items():
                for key in keys.split():
                    screen.xdotool(
                        "key", key, "sleep", 0.1 if key == "Tab" else 0.7
                    )  # or two would be one double press
                time.sleep(5)
                row(name, f"idle {idle_percent(process):.1f}%")


def inside(width, *task):
    with desk(width, width * 9 // 16) as screen:
        command = [sys.executable, "-m", "tests.benchmarks.inside", str(width), *map(str, task)]
        return json.loads(subprocess.check_output(command, env=screen.env).splitlines()[-1])


def frames(_):
    for width, rules, seats in (
        (1920, "classic", 10),
        (1920, "three-card", 10),
        (1920, "classic", 2),
        (3840, "classic", 10),
    ):
        times = inside(width, rules, seats)
        row(f"{rules}, {seats} seats, {width} wide", *(f"{name} {ms:.1f} ms" for name, ms in times.items()))


def screens(_):
    for games in (5, 5000):
        for name, (first, pause, whole) in inside(1920, "screens", games).items():
            row(
                f"{name}, {games} games",
                f"first frame {first:.0f} ms",
                f"worst pause {pause:.0f} ms",
                f"done {whole:.2f} s",
            )


def response(_):
    with desk() as screen, running([*PROGRAM, "play", "--opponents", "9", "--speed", "instant"], env=screen.env):
        time.sleep(6)
        window = screen.focus()
        for name, keys in (("a move", "k Return " * 6), ("another screen", "Escape r Escape Escape " * 3)):
            delays = []
            for key in keys.split():
                delays += filter(None, [screen.delay(key)])
                time.sleep(4)
            row(f"a key to its first frame: {name}", f"median {median(delays):.0f} ms", f"worst {max(delays):.0f} ms")

        drag = [
            word
            for step in range(120)
            for word in ("windowsize", window, 1200 + 6 * step, 700 + 3 * step, "sleep", 0.016)
        ]
        with subprocess.Popen(["xdotool", *map(str, drag)], env=screen.env):
            rate = len(screen.watch(1.8)) / 1.8
        row("dragging the edge", f"{rate:.0f} pictures a second", f"sharp after {1000 * screen.watch(1)[-1][0]:.0f} ms")


def commands(_):
    with desk() as screen:
        lines = [["rules"], ["rules", "high-stakes"]]
        for seats, rounds in ((5, 10), (10, 10), (5, 1000)):
            record, path = played(rounds, seats=seats), Path(screen.env["HOME"], f"{seats}-seats-{rounds}.yaml")
            last_deal = max(step for step, input in enumerate(record.inputs) if hasattr(input, "hands"))
            write_record(replace(record, inputs=record.inputs[: last_deal + 1]), path)
            lines += [["replay", path], ["advise", path]]
        for words in lines:
            shutil.rmtree(Path(screen.env["HOME"], "cache"), ignore_errors=True)
            times = []
            for _ in range(8):
                began = time.perf_counter()
                subprocess.run([*PROGRAM, *words], env=screen.env, check=True, stdout=subprocess.DEVNULL)
                times.append(1000 * (time.perf_counter() - began))
            name = " ".join(Path(word).name for word in words)
            row(name, f"{median(times[1:]):.0f} ms", f"the first time {times[0]:.0f} ms")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (start, idle, frames, response, screens, commands)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", action="append", default=[], help="another program to start in the same run")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; all if none is given")
    args = parser.parse_args()
    for name in args.parts or parts:
        parts[name](args.beside)
