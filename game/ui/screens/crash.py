"""What happens on an unexpected error: a log is written, and the player is told where."""

import traceback
from datetime import datetime
from typing import NoReturn

from game import __version__
from game.storage.errors import BadInput
from game.storage.folders import log_folder
from game.ui import routes
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.paint.canvas import CENTRE
from game.ui.paint.room import backdrop
from game.ui.paint.text import BODY, TITLE
from game.ui.screen import Screen
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import around


class CrashScreen(Screen):
    """The apology, which names the log."""

    def __init__(self, context: Context, error: Exception) -> None:
        super().__init__(context)
        self.where = _write_log(error)

    def give_up(self) -> NoReturn:
        """Not even the apology can be drawn."""
        raise BadInput(f"Something went wrong. {self.where}") from None

    def draw(self, frame: Frame) -> None:
        frame.cover(backdrop())
        frame.text("Sorry, something went wrong", (960, 380), TITLE, CENTRE)
        frame.text("A game in play is saved after every move, and Continue goes on with it.", (960, 460), BODY, CENTRE)
        frame.paragraph(self.where, (960, 510), BODY, 1400, 4, CENTRE)
        button(frame, "quit", around((790, 680), 300, 76), "Quit", self.context.nav.quit)
        button(
            frame,
            "main menu",
            around((1130, 680), 340, 76),
            "Main menu",
            lambda: self.context.nav.go(routes.Title()),
            "enter",
            True,
        )


def _write_log(error: Exception) -> str:
    now = datetime.now()
    path = log_folder() / f"error-{now:%Y-%m-%d}.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"Chase the Ace {__version__}, {now:%H:%M:%S}\n{''.join(traceback.format_exception(error))}\n")
    except OSError:
        return f"No log could be written in {path.parent}. The error was {error!r}"
    return f"What happened is written in {path}"
