"""A question, over whatever was on screen."""

from functools import partial

from game.ui import routes
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.input.control import Action
from game.ui.paint.canvas import CENTRE
from game.ui.paint.text import BODY, HEADING, wrap
from game.ui.screen import Screen
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import around, panel


class Dialog(Screen):
    overlay = True

    def __init__(self, context: Context, route: routes.Dialog) -> None:
        super().__init__(context)
        self.title, self.words, self.choices, cancel = route
        self.cancel = cancel or ("Cancel" if self.choices else "Close")

    def draw(self, frame: Frame) -> None:
        count = len(self.choices) + 1
        width = max(860, 280 * count + 40)
        rect = around((960, 520), width, 230 + 30 * min(8, len(wrap(self.words, BODY, width - 80))))
        panel(frame, rect)
        frame.text(self.title, (960, rect.top + 56), HEADING, CENTRE, width - 80)
        frame.paragraph(self.words, (960, rect.top + 112), BODY, width - 80, 8, CENTRE)
        places = [around((960 + (index - (count - 1) / 2) * 280, rect.bottom - 62), 260, 64) for index in range(count)]
        button(frame, "cancel", places[0], self.cancel, self.context.nav.back, "escape")
        for place, (id, label, action) in zip(places[1:], self.choices, strict=True):
            button(frame, id, place, label, partial(self._choose, action))

    def _choose(self, action: Action) -> None:
        self.context.nav.back()
        action()
