"""Plays a little of the real game, and saves the README's pictures. Needs the `pictures` extra, and Chromium."""

import io
import os
import shutil
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image, ImageDraw
from playwright.sync_api import Browser, Locator, Page, sync_playwright

from game.host.host import Host
from game.host.seating import seat_players
from game.phones.addresses import parse_listen
from game.rules.options import CLASSIC
from game.solo.journal import Journal, Played
from game.solo.tour import Star, tour
from game.storage.home import Home
from game.ui import routes
from game.ui.app import App

DOCS = Path(__file__).parents[1] / "docs"
SIZE, WIDTH, FRAME = (1600, 900), 880, 0.05
FILM_SEED, PHONES_SEED = 226, 3
PATIENCE = 60  # seconds


def picture(app: App) -> Image.Image:
    """The window, at the README's width."""
    surface = app.window.os.get_surface()
    whole = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
    return whole.resize((WIDTH, WIDTH * 9 // 16), Image.Resampling.LANCZOS)


def run_until(app: App, done: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not done():
        if time.monotonic() > deadline:
            raise TimeoutError("the game never reached the picture's moment")
        app.step([], FRAME)
        app.work()


def run_for(app: App, seconds: float) -> None:
    end = app.now + seconds
    run_until(app, lambda: app.now >= end)


def film_a_round(app: App) -> None:
    host, film = app.context.host, list[Image.Image]()
    host.deal(CLASSIC, seat_players(["You"]), FILM_SEED)
    app.nav.go(routes.Play())

    def roll(seconds: float) -> None:
        """Film until the table waits, and then for so many seconds more."""
        while seconds > 0:
            app.step([], FRAME)
            seconds -= FRAME * bool(host.table and host.table.waiting)
            film.append(picture(app))

    roll(1.2)
    turn = len(film) - 12
    app.context.input.press(("s",))
    roll(2.5)
    # It loops from the person's turn, which makes the better still. The first frames are from before the resize.
    save_film(film[turn:] + film[4:turn], DOCS / "play.gif")


def save_film(film: list[Image.Image], path: Path) -> None:
    """One palette for every frame, so that what does not move is stored once."""
    samples = film[:: len(film) // 6]
    sheet = Image.new("RGB", (film[0].width, film[0].height * len(samples)))
    for row, frame in enumerate(samples):
        sheet.paste(frame, (0, row * frame.height))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in film)
    first.save(path, save_all=True, append_images=rest, duration=1000 * FRAME, loop=0)


def show_the_tour(app: App) -> None:
    """The map, three pubs in."""
    host = app.context.host
    ann = host.people.identify(seat_players(["Ann"]))[0]
    stars = zip(tour().pubs, (list(Star), list(Star)[:2], list(Star)), strict=False)
    games = (Played(ann.id, pub.id, "Classic", False, [], [], [], [], pub.id, earned) for pub, earned in stars)
    Journal(host.notices, host.saving).add(*games)
    app.nav.go(routes.Tour())
    run_for(app, 4)
    picture(app).save(DOCS / "tour.png", optimize=True)


def show_the_phones(app: App) -> None:
    """Three people join on loopback, and play until it is Ann's turn."""
    addresses: list[str] = []
    players = seat_players(["You"], 3)[1:]
    app.nav.go(routes.Phones(CLASSIC, players, PHONES_SEED, parse_listen("127.0.0.1:0"), addresses.append))
    run_until(app, lambda: addresses)

    def live(page: Page, name: str) -> Locator:
        return page.locator("button:not([aria-disabled])", has_text=name).first

    def press(page: Page, name: str) -> None:
        run_until(app, live(page, name).count)
        live(page, name).click()

    def join(browser: Browser, name: str) -> Page:
        page = browser.new_page(viewport={"width": 360, "height": 720}, device_scale_factor=2, locale="en-GB")
        page.goto(addresses[0])
        run_until(app, page.locator("input.name, .known").count)
        if page.locator(".known").count():
            press(page, "I am new here")
        page.get_by_label("Your name").fill(name)
        press(page, "Sit down")
        run_until(app, page.locator(".me").count)
        return page

    def is_anns_turn() -> bool:
        for page in others:
            if live(page, "Keep").count():
                press(page, "Keep")
        return bool(live(ann, "Keep").count())

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        ann, *others = (join(browser, name) for name in ("Ann", "Ben", "Lily"))
        press(ann, "Deal")
        run_until(app, is_anns_turn)
        run_for(app, 2)
        phone = Image.open(io.BytesIO(ann.screenshot(animations="disabled")))
        side_by_side(picture(app), phone).save(DOCS / "phones.png", optimize=True)


def side_by_side(table: Image.Image, page: Image.Image) -> Image.Image:
    """The window, and the page in the outline of a phone."""
    rim, gap = 9, 20
    height = table.height - 2 * rim
    page = page.resize((page.width * height // page.height, height), Image.Resampling.LANCZOS)
    both = Image.new("RGBA", (table.width + gap + page.width + 2 * rim, table.height))
    both.paste(table)
    ImageDraw.Draw(both).rounded_rectangle((table.width + gap, 0, both.width - 1, both.height - 1), 18, "#2b2b30")
    both.paste(page, (table.width + gap + rim, rim))
    return both


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LANGUAGE="en")
    for scene in (film_a_round, show_the_tour, show_the_phones):
        with TemporaryDirectory() as home:
            os.environ["CHASE_THE_ACE_HOME"] = home
            with closing(App(Host(Home()))) as app:
                app.window.os.size = SIZE
                scene(app)


if __name__ == "__main__":
    main()
