"""Plays a little of a real game, and saves it as the README's picture. Needs the `pictures` extra."""

import os
import tempfile
from pathlib import Path

from PIL import Image

DOCS = Path(__file__).parents[1] / "docs"
SEED, SIZE, FILM_WIDTH, FRAME = 226, (1600, 900), 880, 0.05


def main() -> None:
    import pygame

    from game.host.host import Host
    from game.host.seating import seat_players
    from game.rules.options import CLASSIC
    from game.storage.home import Home
    from game.ui import routes
    from game.ui.app import App

    host = Host(Home())
    app = App(host)
    app.window.os.size = SIZE
    host.deal(CLASSIC, seat_players(["You"]), SEED)
    app.nav.go(routes.Play())
    film: list[Image.Image] = []

    def picture() -> Image.Image:
        surface = app.window.os.get_surface()
        return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))

    def roll(seconds: float) -> None:
        """Film until the table waits, and then for so many seconds more."""
        while seconds > 0:
            app.step([], FRAME)
            seconds -= FRAME * bool(host.table and host.table.waiting)
            film.append(picture().resize((FILM_WIDTH, FILM_WIDTH * 9 // 16), Image.Resampling.LANCZOS))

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


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(CHASE_THE_ACE_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        main()
