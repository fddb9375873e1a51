"""The menu over a paused game."""

from typing import TYPE_CHECKING

from game.rules.record import Record
from game.ui.frame import Frame
from game.ui.input.control import Action
from game.ui.paint.canvas import CENTRE
from game.ui.paint.text import HEADING
from game.ui.screen import Screen
from game.ui.screens.gamepads import Gamepads
from game.ui.screens.rules_page import RulesPage
from game.ui.screens.settings import SettingsPage
from game.ui.screens.title import Title
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import around, panel

if TYPE_CHECKING:
    from game.ui.app import App


class Menu(Screen):
    overlay = True

    def __init__(self, app: "App", record: Record) -> None:
        super().__init__(app)
        self.record = record

    def draw(self, frame: Frame) -> None:
        app, record = self.app, self.record
        entries: list[tuple[str, Action, str | None]] = [
            ("Back to the table", app.back, "enter"),
            ("Rules", lambda: app.open(RulesPage(app, record.rules)), "r"),
            ("Settings", lambda: app.open(SettingsPage(app)), None),
            ("Gamepads", lambda: app.open(Gamepads(app, record.players)), None),
            ("Main menu", lambda: app.go(Title(app)), None),
            ("Quit", app.quit, None),
        ]
        rect = around((960, 535), 520, 136 + 84 * len(entries))
        panel(frame, rect)
        frame.shortcut("escape", app.back)
        frame.text("Paused", (960, rect.top + 54), HEADING, CENTRE)
        for index, (label, press, key) in enumerate(entries):
            button(frame, around((960, rect.top + 142 + 84 * index), 440, 68), label, press, key, key == "enter")
