"""A question, over whatever was on screen."""

from functools import partial

from game.ui import routes
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.input.control import Action
from game.ui.screen import Screen
from game.ui.widgets.blocks import Block, Flow, Words
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import popup
from game.ui.widgets.scroller import Scroller
from game.words.screens import common

BESIDE_CANCEL = 2  # more choices than this stand apart from it


class Dialog(Screen):
    """A few words and a row of answers."""

    overlay = is_question = True

    def __init__(self, context: Context, route: routes.Dialog) -> None:
        super().__init__(context)
        self.route, self.list = route, Scroller()

    def draw(self, frame: Frame) -> None:
        title, words, choices, cancel = self.route
        cancel = cancel or frame.t(common.CANCEL if choices else common.CLOSE)
        out = Button("cancel", cancel, self.context.nav.back, "escape", least=240)
        buttons = [Button(id, label, partial(self._choose, action), least=240) for id, label, action in choices]
        body: list[Block] = [Words(words, align=0.5)]
        if len(buttons) > BESIDE_CANCEL:
            body, buttons = [*body, Flow(buttons, 16, 0.5)], []
        popup(frame, self.list, title, body, Flow([out, *buttons], 20, 0.5))

    def _choose(self, action: Action) -> None:
        self.context.nav.back()
        action()
