"""Opens the window and runs the loop."""

import gc
import os
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from types import ModuleType

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "chase-the-ace")
if "pygame" not in sys.modules:
    # pygame opens its own icon through this module, whose real code imports zipfile and tempfile: 3 ms of the start.
    sys.modules["pygame.pkgdata"] = _pkgdata = ModuleType("pygame.pkgdata")
    vars(_pkgdata)["getResource"] = lambda name: Path(pygame.__file__).with_name(name).open("rb")

import pygame

from game.host.host import Host
from game.ui import routes
from game.ui.app import App
from game.ui.paint.disk_cache import disk_cache

FRAME = 1 / 60
QUIET_AFTER = 1.0  # seconds with no input, motion or work; from then on the loop rests between steps
DOZE, REST, REST_BEHIND = 0.028, 0.5, 1.5  # seconds between steps: until then, after it, and without the focus
COLLECT_AFTER = 10_000  # new objects; at Python's 700, a frame's own start a collection of up to 1.5 ms
CHORES_UNTIL = 0.005  # seconds into a frame; a chore begun later could make the next frame late


def open_window(host: Host, first: routes.Route | None = None, speed: str | None = None) -> int:
    """It opens on `first`, or else on the host's table if there is a game on it, or else on the title."""
    app = App(host, speed)
    app.nav.go(first if first is not None else routes.Play() if host.table else routes.Title())
    with _apologising(app), disk_cache.in_use():
        app.step([], 0.0)
    gc.freeze()  # all that is loaded by now stays, so no collection need spend a frame on it
    gc.set_threshold(COLLECT_AFTER)
    gc.enable()
    with closing(app), suppress(KeyboardInterrupt):
        run(app)
    pygame.quit()
    return 0


def run(app: App) -> None:
    began = stirred = time.perf_counter()
    sleep, rested = app.context.sleep, 0.0
    while app.nav.running:
        last, began = began, time.perf_counter()
        with _apologising(app):
            events = sleep.events()
            drew, rested = app.step(events, began - last, rested), 0.0
            while (working := app.work()) and time.perf_counter() < began + (CHORES_UNTIL if drew else FRAME):
                pass
            in_front = app.window.os.focused
            if events or drew or working:
                stirred = began
                sleep.pause(began + FRAME - time.perf_counter())
            elif began < stirred + QUIET_AFTER:
                sleep.until_input(DOZE, in_front)
            else:
                sleep.until_input(longest := REST if in_front else REST_BEHIND, in_front)
                rested, began = min(longest, time.perf_counter() - began), time.perf_counter()


@contextmanager
def _apologising(app: App) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        app.nav.crash(error)
