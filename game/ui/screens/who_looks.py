"""Choosing who is to look at their card out of turn."""

from functools import partial
from math import ceil

from game.rules.players import Seat
from game.ui.frame import Frame
from game.ui.paint.canvas import CENTRE
from game.ui.paint.text import BODY, HEADING
from game.ui.screen import Screen
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import around, panel
from game.words.table import window as words


class WhoLooks(Screen):
    """A button for each person on the shared screen whom the prompt does not name."""

    overlay = True

    def draw(self, frame: Frame) -> None:
        table, t = self.context.host.table, frame.t
        assert table
        view = table.public
        seats = [seat for seat in table.shared_seats if seat != table.named and view.face_down(seat)]
        columns = min(len(seats), 3 if len(seats) <= 9 else 4) or 1
        rect = around((960, 520), max(860, 320 * columns + 60), 260 + 80 * ceil(len(seats) / columns))
        panel(frame, rect)
        frame.text(t(words.WHO_LOOKS), (960, rect.top + 56), HEADING, CENTRE, rect.width - 80)
        note = t(words.ROOM_IS_TOLD if seats else words.NOBODY_TO_LOOK)
        frame.text(note, (960, rect.top + 110), BODY, CENTRE, rect.width - 80)
        button(frame, "back", around((960, rect.bottom - 58), 260, 64), t(words.BACK), self.context.nav.back, "escape")
        for slot, seat in enumerate(seats):
            row, column = divmod(slot, columns)
            place = around((960 + (column - (columns - 1) / 2) * 320, rect.top + 186 + 80 * row), 300, 64)
            button(frame, ("looker", seat), place, view.players[seat].name, partial(self._choose, seat))

    def _choose(self, seat: Seat) -> None:
        self.context.nav.back()
        if table := self.context.host.table:
            table.look_out_of_turn(seat)
