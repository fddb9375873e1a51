"""What happens on an unexpected error: a log is written, and the player is told where."""

import traceback
from datetime import datetime
from typing import NoReturn

from pygame import Rect

from game import __version__
from game.rules.facts import Fact
from game.storage.errors import BadInput
from game.storage.folders import log_folder
from game.storage.problems import Problem
from game.ui import routes
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.paint.room import backdrop
from game.ui.paint.text import TITLE
from game.ui.screen import Screen
from game.ui.widgets.blocks import Flow, Stack, Words, place
from game.ui.widgets.buttons import Button
from game.words.screens import common, window
from game.words.translator import Translator


class CrashScreen(Screen):
    """The apology, which names the log."""

    def __init__(self, context: Context, error: Exception) -> None:
        super().__init__(context)
        self.where = _write_log(context.t, error)

    def give_up(self) -> NoReturn:
        """Not even the apology can be drawn."""
        raise BadInput(Fact(Problem.CRASHED, where=self.where)) from None

    def draw(self, frame: Frame) -> None:
        t, nav = frame.t, self.context.nav
        frame.cover(backdrop())
        buttons = (
            Button("quit", t(common.QUIT), nav.quit, size=32, least=300),
            Button("main menu", t(common.MAIN_MENU), lambda: nav.go(routes.Title()), "enter", True, 32),
        )
        words = Words(t(window.SORRY), TITLE, 0.5), Words(t(window.GAME_IS_SAFE), align=0.5)
        blocks = [*words, Words(self.where, align=0.5), Flow(buttons, 24, 0.5)]
        place(frame, Stack(blocks, 32), Rect(160, 0, 1600, 1060))


def _write_log(t: Translator, error: Exception) -> str:
    now = datetime.now()
    path = log_folder() / f"error-{now:%Y-%m-%d}.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"Chase the Ace {__version__}, {now:%H:%M:%S}\n{''.join(traceback.format_exception(error))}\n")
    except OSError:
        return t(window.NOT_LOGGED, folder=str(path.parent), error=repr(error))
    return t(window.LOGGED, path=str(path))
