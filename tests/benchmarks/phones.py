"""Phones against a real window at 1080p, on loopback and Linux: `python -m tests.benchmarks.phones [SEATS WATCHERS]`.

With `--whole` they play one game to its end, under rules that bring every big moment.
The phones are threads of this process that speak HTTP as the page does, each from a loopback address of its own.
"""

import json
import signal
import subprocess
import sys
import threading
import time
from bisect import bisect_left
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from random import Random

from game.phones.tokens import room_key
from tests.benchmarks.outside import desk, idle_percent, megabytes, running
from tests.phones.rooms import NAMES, Caller, eventually, moves

PLAY, FLOOD, THINK = 45, 15, (0.2, 0.8)  # seconds
LONGEST_GAME = 900
EVENTFUL = "lives: 1\ngrace: yes\nking_stop: yes\ndouble_with: [A]\npass_with: [Q]\n"


class Phone(threading.Thread):
    """Polls, notes when each event arrives, and presses a button after a moment's thought."""

    def __init__(self, url, number, name):
        super().__init__(daemon=True)
        self.polls, self.taps = (Caller(url, f"127.0.0.{number + 2}") for _ in range(2))
        self.taps.token = self.polls.enter().token
        self.taps.request("/act", {"do": "sit", "name": name} if name else {"do": "watch"})
        self.polls.token = self.taps.token
        self.dice, self.view, self.pressed = Random(number), {}, None
        self.arrivals, self.tapped = {}, {}
        self.start()

    def run(self):
        with suppress(OSError, HTTPException):
            while True:
                if isinstance(view := self.polls.poll(), dict):
                    self.view, now = view, time.monotonic()
                    for motion in view.get("table", {}).get("motions", ()):
                        self.arrivals.setdefault(tuple(map(int, motion["id"].split(".")[:2])), now)
                    if "table" in view and moves(view) and view["key"] != self.pressed:
                        self.pressed = view["key"]
                        thought, action = self.dice.uniform(*THINK), self.dice.choice(moves(view))
                        threading.Timer(thought, self.tap, [action]).start()

    def tap(self, action):
        with suppress(OSError, HTTPException):
            self.taps.close()  # a browser may have no connection ready either
            self.tapped[action["prompt"], room_key(self.taps.token)] = time.monotonic()
            self.taps.request("/act", action)


def flood(url, seconds):
    """From one address, on eight connections, as fast as they are answered."""

    def ask(until):
        caller = Caller(url, "127.0.0.200")
        while time.monotonic() < until:
            with suppress(OSError, HTTPException):
                caller.request("/act", b"[" * 1000)

    threads = [threading.Thread(target=ask, args=[time.monotonic() + seconds]) for _ in range(8)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()


def spread(what, seconds, share):
    ordered = sorted(1000 * each for each in seconds)
    middle, tail = ordered[len(ordered) // 2], ordered[len(ordered) * share // 100]
    print(f"{what}: median {middle:.1f} ms, {share}% {tail:.1f} ms, worst {ordered[-1]:.1f} ms, of {len(ordered)}")


def report(notes, phones, began, flooded):
    shown = [end for _, end, _, kind, *_ in notes if kind == "shown"]
    tapped = {key: at for phone in phones for key, at in phone.tapped.items()}
    taps = [(tapped.get(tuple(key)), end) for _, end, _, kind, *key in notes if kind == "tap" and end < flooded]
    spread("a tap, to the table's next frame", [shown[bisect_left(shown, end)] - at for at, end in taps if at], 95)
    told = {}
    for at, _, _, kind, *key in notes:
        if kind == "told" and began < at < flooded:
            told.setdefault((key[0], key[1] - 1), at)
    arrivals = ((at, [phone.arrivals.get(key) for phone in phones]) for key, at in told.items())
    spread("the table's telling, to the last phone", [max(each) - at for at, each in arrivals if all(each)], 95)
    steps = [(at, end, what) for at, end, _, kind, *what in notes if kind == "frame" and at > began]
    frames = [(at, shown[bisect_left(shown, at)] - at, end - at, moment) for at, end, (moment,) in steps]
    calm = [frame[1:] for frame in frames if frame[0] < flooded]
    spread("frames, until they are on the screen", [length for length, _, _ in calm], 99)
    spread("the same, with the phones' snapshots that follow", [whole for _, whole, _ in calm], 99)
    for moment in sorted({moment for *_, moment in calm}):
        spread(f"  frames of {moment}", [length for length, _, each in calm if each == moment], 99)
    if flooded_frames := [length for at, length, *_ in frames if at > flooded]:
        spread("frames in a flood of requests", flooded_frames, 99)


def main(seats=10, watchers=10, whole=False):
    with desk() as screen:
        notes = Path(screen.env["HOME"], "notes.json")
        Path(screen.env["HOME"], "settings.yaml").write_text("window: [1920, 1080]\n")
        command = [sys.executable, "-m", "tests.benchmarks.phones_window", notes, "play", "--listen", "127.0.0.1:0"]
        (rules := Path(screen.env["HOME"], "eventful.yaml")).write_text(EVENTFUL)
        command += ["--rules", rules if whole else "five-lives"]
        environment = screen.env | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        with running(command, env=environment, stdout=subprocess.PIPE, text=True) as game:
            url = game.stdout.readline().strip()
            screen.focus()
            phones = [Phone(url, number, name) for number, name in enumerate([*NAMES[:seats], *[None] * watchers])]
            time.sleep(8)
            print(f"{seats} phones and {watchers} watchers")
            print(f"the waiting room: {idle_percent(game, 30):.2f}% of a core")
            phones[0].taps.close()
            phones[0].taps.request("/act", {"do": "deal"})
            eventually(lambda: phones[0].arrivals)
            began = time.monotonic()
            if whole:
                eventually(lambda: "result" in phones[0].view, LONGEST_GAME)
            time.sleep(8 if whole else PLAY)
            print(f"memory at the table: {megabytes(game):.0f} MB")
            flooded = time.monotonic()
            flood(url, 0 if whole else FLOOD)
            game.send_signal(signal.SIGINT)
            eventually(notes.exists)
            time.sleep(0.2)
        report(json.loads(notes.read_text()), phones, began, flooded)


if __name__ == "__main__":
    main(*(int(word) for word in sys.argv[1:] if word != "--whole"), whole="--whole" in sys.argv)
