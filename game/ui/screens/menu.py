"""The menu over a paused game."""

from game.rules.record import Record
from game.ui import routes
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.input.control import Action
from game.ui.paint.canvas import CENTRE
from game.ui.paint.text import HEADING
from game.ui.screen import Screen
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import around, panel


class Menu(Screen):
    overlay = True

    def __init__(self, context: Context, record: Record) -> None:
        super().__init__(context)
        self.record = record

    def draw(self, frame: Frame) -> None:
        context, record = self.context, self.record
        entries: list[tuple[str, str, Action, str | None]] = [
            ("resume", "Back to the table", context.nav.back, "enter"),
            ("rules", "Rules", lambda: context.nav.open(routes.RulesPage(record.rules)), "r"),
            ("settings", "Settings", lambda: context.nav.open(routes.Settings()), None),
            ("gamepads", "Gamepads", lambda: context.nav.open(routes.Gamepads(record.players)), None),
            ("main menu", "Main menu", lambda: context.nav.go(routes.Title()), None),
            ("quit", "Quit", context.nav.quit, None),
        ]
        rect = around((960, 535), 520, 136 + 84 * len(entries))
        panel(frame, rect)
        frame.shortcut("escape", context.nav.back)
        frame.text("Paused", (960, rect.top + 54), HEADING, CENTRE)
        for index, (id, label, press, key) in enumerate(entries):
            button(frame, id, around((960, rect.top + 142 + 84 * index), 440, 68), label, press, key, key == "enter")
