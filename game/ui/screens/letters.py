"""Letters on screen, for typing with a gamepad."""

from functools import partial

from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.paint.canvas import CENTRE
from game.ui.paint.text import HEADING
from game.ui.screen import Screen
from game.ui.widgets.buttons import button
from game.ui.widgets.field import Field
from game.ui.widgets.panels import around, panel

_ROWS = ("1234567890", "abcdefghij", "klmnopqrst", "uvwxyz-',!")


class Letters(Screen):
    overlay = True

    def __init__(self, context: Context, field: Field) -> None:
        super().__init__(context)
        self.field = field

    def draw(self, frame: Frame) -> None:
        text = self.field.text
        panel(frame, around((960, 535), 920, 600))
        frame.text(text + "_", (960, 295), HEADING, CENTRE, 840)
        for row, letters in enumerate(_ROWS):
            for column, letter in enumerate(letters):
                shown = letter.upper() if not text or text.endswith(" ") else letter
                place = around((582 + 84 * column, 390 + 84 * row), 76, 76)
                button(frame, ("letter", letter), place, shown, partial(self._type, shown))
        button(frame, "rub out", around((680, 754), 272, 72), "Rub out", self._rub_out, "s")
        button(frame, "space", around((960, 754), 272, 72), "Space", partial(self._type, " "), "k")
        button(frame, "done", around((1240, 754), 272, 72), "Done", self.context.nav.back, "escape")

    def _type(self, letter: str) -> None:
        self.field.edit("end")
        self.field.write(letter)

    def _rub_out(self) -> None:
        self.field.edit("end")
        self.field.edit("backspace")
