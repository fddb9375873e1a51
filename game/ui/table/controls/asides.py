"""What a person may do out of turn: throw a King, or show a card."""

from collections.abc import Mapping
from functools import partial

from pygame import Rect

from game.host.clients import TableClient
from game.opponents.advice import Odds
from game.rules.moves import Move
from game.ui import routes
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.table.controls.looking import Looking
from game.ui.table.controls.turn import odds_note
from game.ui.widgets.buttons import button
from game.words import cards
from game.words.names import player_name
from game.words.table import questions
from game.words.table import window as words
from game.words.table.voice import of_player


class Asides:
    """The Throw button, and the question before a card is shown."""

    def __init__(self, context: Context, table: TableClient, looking: Looking) -> None:
        self._context, self._table, self._looking = context, table, looking

    def draw_throw(self, frame: Frame, rect: Rect, advised: bool, odds: Mapping[Move, Odds]) -> None:
        table, view, t = self._table, self._table.public, frame.t
        if not view.rules.king_stop or view.showdown or (table.seat is None and not table.shared_seats):
            return
        throw = Move("stop", table.seat or 0)
        label, seat = questions.label(t, view, throw), self._looking.actor
        if table.shared_seats and seat is not None:
            name = player_name(t, view.players[seat].name)
            label = t(words.THROW_FOR, name=name, rank=cards.thrown_rank(t, view.rules.king))
        # On a shared screen the button is the same for everyone, whatever they hold.
        able = table.shared_seats or table.can(throw)
        press = self._throw if able else None
        button(frame, ("throw", table.named), rect, label, press, "t", advised, odds_note(frame, odds, throw))

    def offer_show(self) -> None:
        context, table, seat = self._context, self._table, self._looking.actor
        t, view = context.t, table.public
        if seat is None or not view.face_down(seat) or not table.waiting:
            context.notices.tell(t(words.NOBODY_NAMED if seat is None and table.shared_seats else words.CANNOT_SHOW))
            return
        aside = table.aside_of(seat)
        choices = aside and [
            routes.Choice(("show", move.mine), questions.label(t, view, move), partial(table.answer, aside.id, move))
            for move in aside.moves
            if isinstance(move, Move) and move.kind == "show"
        ]
        if not choices:
            context.notices.tell(t(words.SEEN_ALREADY))
            return
        title = of_player(t, words.SHOW, view.players[seat]) if table.shared_seats else t(words.SHOW_YOURS)
        context.nav.open(routes.Dialog(title, t(words.STAYS_IN_PLAY), choices))

    def _throw(self) -> None:
        if (seat := self._looking.actor) is None:
            self._context.notices.tell(self._context.t(words.NOBODY_NAMED))
        elif aside := self._table.aside_of(seat):
            self._table.answer(aside.id, Move("stop", seat))
