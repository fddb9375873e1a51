"""The menu over a paused game."""

from functools import partial

from game.ui import routes
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.screen import Screen
from game.ui.widgets.blocks import Box, Row
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import popup
from game.ui.widgets.scroller import Scroller
from game.words.screens import common, menu, players, tonight


class Menu(Screen):
    """The pages that can be opened from a game, and the ways out of it."""

    overlay = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.list = Scroller()

    def draw(self, frame: Frame) -> None:
        t, nav, host = frame.t, self.context.nav, self.context.host
        assert host.table
        entries = [Button("resume", t(menu.RESUME), nav.back, "enter", primary=True, size=30)]
        if host.roster:
            entries.append(Button("players", t(players.TITLE), partial(nav.open, routes.Players()), "p"))
            entries.append(Button("phones", t(common.PHONES), partial(nav.open, routes.Phones()), "o"))
            entries.append(Button("tonight", t(tonight.TITLE), partial(nav.open, routes.Tonight())))
        entries += [
            Button("rules", t(common.RULES), partial(nav.open, routes.RulesPage(host.table.view.rules)), "r"),
            Button("settings", t(common.SETTINGS), partial(nav.open, routes.Settings())),
        ]
        if self.context.pads.plugged:
            entries.append(
                Button("gamepads", t(menu.GAMEPADS), partial(nav.open, routes.Gamepads(host.table.view.players)))
            )
        ways_out = (
            Button("main menu", t(common.MAIN_MENU), partial(nav.go, routes.Title())),
            Button("quit", t(common.QUIT), nav.quit),
        )
        frame.shortcut("escape", nav.back)
        popup(frame, self.list, t(menu.PAUSED), entries, Row([Box(each, across=0) for each in ways_out]), 620)
