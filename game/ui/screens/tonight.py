"""Tonight's score."""

from game.ui import routes
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.screen import Screen
from game.ui.widgets.blocks import Flow, take
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import BODY_AREA, page, sheet
from game.ui.widgets.scroller import Scroller
from game.ui.widgets.standings import standings_rows
from game.words.screens import tonight as words


class Tonight(Screen):
    """The evening's standings, and the way to start another or go back to the last."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.evening, self.list = context.host.evening, Scroller(arrows=True)
        self.refresh()

    def refresh(self) -> None:
        self.standings, self.can_carry_on = self.context.host.standings(), self.evening.can_carry_on

    def draw(self, frame: Frame) -> None:
        t = frame.t
        page(frame, t(words.TITLE), self.context.nav.back)
        buttons = [Button("carry on", t(words.CARRY_ON), self._carry_on)] if self.can_carry_on else []
        buttons.append(Button("new evening", t(words.NEW_EVENING), self._ask if self.standings else None))
        room = take(frame, Flow(buttons, 16, 1), sheet(frame, BODY_AREA.inflate(-480, 0)), foot=True)
        self.list.draw(frame, room, standings_rows(t, self.standings))

    def _ask(self) -> None:
        t = self.context.t
        choice = routes.Choice("start", t(words.START), self._start_new)
        self.context.nav.open(routes.Dialog(t(words.NEW_ASK), t(words.NEW_MEANS), [choice]))

    def _start_new(self) -> None:
        self.evening.start_new()
        self.refresh()

    def _carry_on(self) -> None:
        self.evening.carry_on()
        self.refresh()
