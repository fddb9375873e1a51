"""Choosing who is to look at their card out of turn."""

from functools import partial

from game.rules.players import Seat
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.screen import Screen
from game.ui.widgets.blocks import Flow, Words
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import popup
from game.ui.widgets.scroller import Scroller
from game.words.names import player_name
from game.words.table import window as words


class WhoLooks(Screen):
    """A button for each person on the shared screen whom the prompt does not name."""

    overlay = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.list = Scroller()

    def draw(self, frame: Frame) -> None:
        table, t = self.context.host.table, frame.t
        assert table
        view = table.public
        seats = [seat for seat in table.shared_seats if seat != table.named and view.face_down(seat)]
        people = [
            Button(("looker", seat), player_name(t, view.players[seat].name), partial(self._choose, seat), least=240)
            for seat in seats
        ]
        body = [Words(t(words.ROOM_IS_TOLD if seats else words.NOBODY_TO_LOOK), align=0.5), Flow(people, 16, 0.5)]
        back = Button("back", t(words.BACK), self.context.nav.back, "escape", least=240)
        popup(frame, self.list, t(words.WHO_LOOKS), body, Flow([back], align=0.5), 860 if len(seats) < 10 else 1200)

    def _choose(self, seat: Seat) -> None:
        self.context.nav.back()
        if table := self.context.host.table:
            table.look_out_of_turn(seat)
