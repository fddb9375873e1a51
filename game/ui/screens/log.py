"""The log of the whole game."""

from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.screen import Screen
from game.ui.widgets.blocks import Flow, Words
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import popup
from game.ui.widgets.scroller import Scroller
from game.words.screens import common
from game.words.table import log
from game.words.table import window as words
from game.words.table.voice import room_voice


class LogPage(Screen):
    """Every round so far, over the table."""

    overlay = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        assert context.host.table
        client, self.list = context.host.table.onlooker, Scroller(arrows=True)
        views = [*client.earlier_rounds(), client.view]
        self.rows = [Words(it.text) for view in views for it in log.lines(room_voice(context.t, view.players), view)]

    def draw(self, frame: Frame) -> None:
        close = Button("close", frame.t(common.CLOSE), self.context.nav.back, "escape", least=240)
        popup(frame, self.list, frame.t(words.LOG), self.rows, Flow([close], align=0.5))
