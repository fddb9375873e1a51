"""What happens on an unexpected error: a log is written, and the player is told where."""

import traceback
from datetime import datetime
from typing import TYPE_CHECKING

from game import __version__
from game.storage.errors import BadInput
from game.storage.folders import log_folder
from game.ui.frame import Frame
from game.ui.paint.canvas import CENTRE
from game.ui.paint.room import backdrop
from game.ui.paint.text import BODY, TITLE
from game.ui.screen import Screen
from game.ui.screens.title import Title
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import around

if TYPE_CHECKING:
    from game.ui.app import App


def apologise(app: "App", error: Exception) -> None:
    now = datetime.now()
    path = log_folder() / f"error-{now:%Y-%m-%d}.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"Chase the Ace {__version__}, {now:%H:%M:%S}\n{''.join(traceback.format_exception(error))}\n")
        where = f"What happened is written in {path}"
    except OSError:
        where = f"No log could be written in {path.parent}. The error was {error!r}"
    if app.screens and isinstance(app.screen, Mishap):  # not even the apology can be drawn
        raise BadInput(f"Something went wrong. {where}") from None
    app.abandon()
    app.go(Mishap(app, where))


class Mishap(Screen):
    def __init__(self, app: "App", where: str) -> None:
        super().__init__(app)
        self.where = where

    def draw(self, frame: Frame) -> None:
        frame.cover(backdrop())
        frame.text("Sorry, something went wrong", (960, 380), TITLE, CENTRE)
        frame.text("A game in play is saved after every move, and Continue goes on with it.", (960, 460), BODY, CENTRE)
        frame.paragraph(self.where, (960, 510), BODY, 1400, 4, CENTRE)
        button(frame, around((790, 680), 300, 76), "Quit", self.app.quit)
        button(frame, around((1130, 680), 340, 76), "Main menu", lambda: self.app.go(Title(self.app)), "enter", True)
