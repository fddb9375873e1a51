"""The program in a real window: under Xvfb and openbox, worked by xdotool."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

import pytest

from game.rules.moves import Move
from game.storage.home import Home
from game.storage.record import read_game

MISSING = [name for name in ("Xvfb", "openbox", "xdotool", "wmctrl", "setxkbmap") if not shutil.which(name)]
pytestmark = pytest.mark.skipif(bool(MISSING), reason=f"a real window needs {', '.join(MISSING)}")

SCREEN, PATIENCE = (1100, 700), 30
FIRST_TO_PLAY = ("--opponents", "Arthur", "--seed", "2")  # with this seed Arthur deals
K, S, DIGIT_2, DIGIT_3 = "45", "39", "11", "12"  # X's numbers for the keys in those places


def eventually(holds, then=lambda: None):
    deadline = time.monotonic() + PATIENCE
    while not (found := holds()):
        assert time.monotonic() < deadline, "it never happened"
        then()
        time.sleep(0.03)
    return found


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:
                process.kill()


class Desktop:
    def __init__(self, display, programs):
        self.display, self.programs = display, programs

    @property
    def env(self):
        devices = {"DISPLAY": self.display, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
        return {**os.environ, **devices}

    def ask(self, *command):
        return subprocess.run(command, env=self.env, capture_output=True, text=True, timeout=PATIENCE).stdout.strip()

    def keys(self, *keys):
        self.ask("xdotool", "key", "--delay", "40", *keys)

    def open(self, *arguments):
        self.game = self.programs.enter_context(running(sys.executable, "-m", "game", *arguments, env=self.env))
        eventually(lambda: self.ask("xdotool", "getactivewindow", "getwindowpid") == str(self.game.pid))
        self.window = self.ask("xdotool", "getactivewindow")

    def size(self):
        return tuple(map(int, self.ask("xdotool", "getwindowgeometry", self.window).split()[-1].split("x")))

    def close(self):
        self.ask("wmctrl", "-i", "-c", self.window)
        assert self.game.wait(PATIENCE) == 0


@pytest.fixture(scope="module")
def display():
    options = ("-screen", "0", "{}x{}x24".format(*SCREEN), "-nolisten", "tcp", "-noreset")
    quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with running("Xvfb", "-displayfd", "1", *options, **quiet) as server:
        desktop = Desktop(f":{int(server.stdout.readline())}", None)
        with running("openbox", env=desktop.env, **quiet):
            eventually(lambda: desktop.ask("wmctrl", "-m"))
            yield desktop.display


@pytest.fixture
def desktop(display, home):
    with ExitStack() as programs:
        desktop = Desktop(display, programs)
        desktop.ask("setxkbmap", "us")
        yield desktop
    assert [log.read_text() for log in home.glob("logs/*")] == []


def inputs():
    return [input for path in Home().games.paths() for input in read_game(path)[0].inputs]


def moves():
    return [input for input in inputs() if isinstance(input, Move) and input.seat == 0]


def is_won():
    return any(read_game(path)[1].score.winners for path in Home().games.paths())


def test_a_whole_game_from_the_title(desktop, home):
    (home / "settings.yaml").write_text("speed: instant\n")
    desktop.open()
    eventually(is_won, lambda: desktop.keys("Return", "k"))
    desktop.close()
    assert moves()


@pytest.mark.parametrize(("layout", "m"), [("fr", "47"), ("de", "58"), ("ru", "58")])
def test_shortcuts_work_on_other_layouts(desktop, layout, m):
    desktop.ask("setxkbmap", layout)
    assert layout in desktop.ask("setxkbmap", "-query").split()
    desktop.open("play", "--rules", "three-card", "--speed", "instant", *FIRST_TO_PLAY)
    eventually(inputs)
    desktop.keys(m)
    eventually(lambda: Home().settings.current.muted)
    desktop.keys(DIGIT_3, S, DIGIT_2)
    assert eventually(moves)[0] == Move("swap", 0, 2, 1)
    eventually(lambda: moves()[-1].kind == "keep", lambda: desktop.keys("Return", K))


def test_a_name_is_typed_with_a_dead_key_and_altgr(desktop):
    desktop.ask("setxkbmap", "de")
    desktop.open()
    desktop.keys("n", "p", "F11")  # full screen is only the sign that the keys before it have been taken
    eventually(lambda: Home().settings.current.full_screen and desktop.size() == SCREEN)
    desktop.keys("dead_acute", "e", "at", "odiaeresis", "Return", "Escape")
    assert eventually(lambda: Home().settings.current.last_table)[-1].name == "é@ö"


def test_a_maximised_window_stays_so_through_full_screen_and_a_restart(desktop):
    def is_maximised():
        return desktop.size()[0] == SCREEN[0] and desktop.size() != SCREEN

    desktop.open()
    at_first = desktop.size()
    desktop.ask("wmctrl", "-i", "-r", desktop.window, "-b", "add,maximized_vert,maximized_horz")
    for holds in (is_maximised, lambda: desktop.size() == SCREEN):
        eventually(holds)
        desktop.keys("F11")
    eventually(is_maximised)
    desktop.close()
    desktop.open()
    eventually(is_maximised)
    desktop.ask("wmctrl", "-i", "-r", desktop.window, "-b", "remove,maximized_vert,maximized_horz")
    eventually(lambda: desktop.size() == at_first)


def test_the_window_is_resized_maximised_minimised_and_made_full_screen_in_mid_deal(desktop):
    desktop.open("play", "--speed", "slow", "--opponents", "9", "--seed", "1")
    desktop.ask("xdotool", "windowsize", desktop.window, "900", "500")
    eventually(lambda: desktop.size() == (900, 500))
    for change, width in (("add", SCREEN[0]), ("remove", 900)):
        desktop.ask("wmctrl", "-i", "-r", desktop.window, "-b", f"{change},maximized_vert,maximized_horz")
        eventually(lambda width=width: desktop.size()[0] == width)
    desktop.ask("xdotool", "windowminimize", "--sync", desktop.window)
    desktop.ask("xdotool", "windowactivate", "--sync", desktop.window)
    for size in (SCREEN, (900, 500)):
        desktop.keys("F11")
        eventually(lambda size=size: desktop.size() == size)
    eventually(moves, lambda: desktop.keys("Return", "k"))
    desktop.close()
    assert (Home().settings.current.window, Home().settings.current.full_screen) == ((900, 500), False)


def test_a_killed_game_is_continued_from_the_same_move(desktop):
    desktop.open("play", "--speed", "instant", *FIRST_TO_PLAY)
    eventually(lambda: len(moves()) > 1, lambda: desktop.keys("Return", "k"))
    desktop.game.kill()
    desktop.game.wait()
    left = inputs()
    desktop.open()
    eventually(lambda: len(inputs()) > len(left), lambda: desktop.keys("Return", "k"))
    assert (len(Home().games.paths()), inputs()[: len(left)]) == (1, left)


SLEEPER = """
import threading, pygame
from game.ui.sleep import Sleep
pygame.display.init()
window, sleep = pygame.Window(), Sleep()
{ending}
while not any(event.type == pygame.KEYDOWN for event in sleep.events()):
    sleep.until_input(600, True)
    if sleep._woken.is_set():
        break
"""


@pytest.mark.parametrize("driver", ["x11", "dummy"])
def test_another_thread_ends_a_long_sleep(desktop, driver):
    script = SLEEPER.format(ending="threading.Timer(0.3, sleep.wake).start()")
    with running(sys.executable, "-c", script, env=desktop.env | {"SDL_VIDEODRIVER": driver}) as sleeper:
        assert sleeper.wait(PATIENCE) == 0


def test_a_key_ends_a_long_sleep(desktop):
    with running(sys.executable, "-c", SLEEPER.format(ending=""), env=desktop.env) as sleeper:
        eventually(lambda: sleeper.poll() == 0, lambda: desktop.keys("k"))
