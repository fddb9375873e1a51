"""Real browsers against the real window, on loopback only."""

import os
import subprocess
import sys
from contextlib import ExitStack

import pytest

from tests.phones.browsers.chromium import USUAL, chromium
from tests.phones.rooms import eventually
from tests.ui.test_real_window import Desktop, display, running  # noqa: F401

WHY_NOT = "they need more than Python; .ci/run installs the browsers and sets BROWSERS=1"
# New buttons ignore a press for 600 or 800 ms, which a whole game need not sit through.
HASTE = "{ const wait = setTimeout; window.setTimeout = (f, ms) => wait(f, ms === 600 || ms === 800 ? 20 : ms); }"


def pytest_runtest_setup(item):
    if not os.environ.get("BROWSERS"):
        pytest.skip(WHY_NOT)


class Window(Desktop):
    def start(self, *arguments):
        command = sys.executable, "-m", "tests.phones.browsers.window", *arguments
        self.game = self.programs.enter_context(running(*command, env=self.env, stdout=subprocess.PIPE, text=True))
        pid = str(self.game.pid)
        eventually(lambda: self.game.poll() or self.ask("xdotool", "getactivewindow", "getwindowpid") == pid)
        assert self.game.poll() is None

    def gather(self, *arguments):
        self.start("play", "--listen", "127.0.0.1:0", "--speed", "instant", *arguments)
        self.address = self.game.stdout.readline().strip()
        self.url = self.address.replace("127.0.0.1", "table.test")
        return self


@pytest.fixture
def window(display, home):  # noqa: F811
    with ExitStack() as programs:
        yield Window(display, programs)
    assert not list(home.glob("logs/*")), "the game logged an error"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def phone(browser):
    """Opens an address on a new phone. A script error, or anything that the policy blocks, fails the test."""
    faults = []

    def phone(url, hasty=True, script="", **options):
        context = phones.enter_context(browser.new_context(viewport=USUAL, has_touch=True, **options))
        context.set_default_timeout(20_000)
        context.add_init_script(HASTE * hasty + script)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        page = context.new_page()
        page.goto(url)
        return page

    with ExitStack() as phones:
        yield phone
    assert not faults
