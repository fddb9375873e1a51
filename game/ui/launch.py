"""Opens the window and runs the loop."""

import gc
import os
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "chase-the-ace")

import pygame

from game.host.host import Host
from game.ui import routes
from game.ui.app import App
from game.ui.paint.disk_cache import disk_cache

FRAME = 1 / 60
DOZE = 0.028  # seconds between looks for input while nothing moves
QUIET_AFTER = 1.0  # seconds; from then on the loop rests between steps, and only looks for input
UNTOUCHED_AFTER = 10.0  # seconds; looking less often from then on saves a third of the cost of waiting
# The dozes of one rest: at first, once untouched, and without the focus.
REST, REST_UNTOUCHED, REST_BEHIND = [DOZE] * 18, [0.05] * 14, [0.25] * 5
CHORES_UNTIL = 0.005  # seconds into a frame; a chore begun later could make the next frame late


def open_window(host: Host, first: routes.Route | None = None, speed: str | None = None) -> int:
    """It opens on `first`, or else on the host's table if there is a game on it, or else on the title."""
    app = App(host, speed)
    app.nav.go(first if first is not None else routes.Play() if host.table else routes.Title())
    with _apologising(app), disk_cache.in_use():
        app.step([], 0.0)
    gc.freeze()  # all that is loaded by now stays, so no collection need spend a frame on it
    gc.set_threshold(10_000)  # a frame's own objects would start a collection, which takes up to 1.5 ms
    gc.enable()
    with closing(app), suppress(KeyboardInterrupt):
        run(app)
    pygame.quit()
    return 0


def run(app: App) -> None:
    began = stirred = time.perf_counter()
    rested = 0.0
    while app.nav.running:
        last, began = began, time.perf_counter()
        with _apologising(app):
            app.context.wake.clear()
            events = pygame.event.get()
            drew, rested = app.step(events, began - last, rested), 0.0
            while (working := app.work()) and time.perf_counter() < began + (CHORES_UNTIL if drew else FRAME):
                pass
            stirred = began if events or drew or working else stirred
            if began < stirred + QUIET_AFTER:
                app.context.wake.wait(began + (FRAME if drew else DOZE) - time.perf_counter())
            else:
                in_front = REST if began < stirred + UNTOUCHED_AFTER else REST_UNTOUCHED
                rested = _rest(app, in_front if app.window.os.focused else REST_BEHIND)
                began = time.perf_counter()


def _rest(app: App, dozes: list[float]) -> float:
    """Wait a while for input or a phone, and say how long. Polling costs a quarter of what pygame's own wait does."""
    rested = 0.0
    for doze in dozes:
        rested += doze
        if app.context.wake.wait(doze) or pygame.event.peek():
            break
    return rested


@contextmanager
def _apologising(app: App) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        app.nav.crash(error)
