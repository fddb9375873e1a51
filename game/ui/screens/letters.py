"""Letters on screen, for typing with a gamepad."""

from functools import partial

from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.screen import Screen
from game.ui.widgets.blocks import Box, Flow, Row
from game.ui.widgets.buttons import Button
from game.ui.widgets.field import Field
from game.ui.widgets.page import popup
from game.ui.widgets.scroller import Scroller
from game.words.screens import common

_ROWS = ("1234567890", "abcdefghij", "klmnopqrst", "uvwxyz-',!")


class Letters(Screen):
    """A keyboard that writes in a field."""

    overlay = True

    def __init__(self, context: Context, field: Field) -> None:
        super().__init__(context)
        self.field, self.list = field, Scroller()

    def draw(self, frame: Frame) -> None:
        t = frame.t
        rows = [
            Row([Box(self._key(letter), across=0) for letter in row], 8) for row in (*_ROWS, t(common.MORE_LETTERS))
        ]
        buttons = (
            Button("rub out", t(common.RUB_OUT), self._rub_out, "s", rapid=True),
            Button("space", t(common.SPACE), partial(self._type, " "), "k"),
            Button("done", t(common.DONE), self.context.nav.back, "escape"),
        )
        popup(frame, self.list, self.field.text + "_", rows, Flow(buttons, align=None), 920)

    def _key(self, letter: str) -> Button:
        shown = letter.upper() if self.field.text[-1:] in ("", " ") and letter != "ß" else letter
        return Button(("letter", letter), shown, partial(self._type, shown), size=32, rapid=True)

    def _type(self, letter: str) -> None:
        self.field.edit("end")
        self.field.write(letter)

    def _rub_out(self) -> None:
        self.field.edit("end")
        self.field.edit("backspace")
