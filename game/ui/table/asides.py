"""What a person may do out of turn: throw a King, or show a card."""

from functools import partial

from pygame import Rect

from game.rules.words import capital
from game.ui import routes
from game.ui.frame import Frame
from game.ui.table.layout import THROW
from game.ui.table.shared import Shared
from game.ui.widgets.buttons import button

_SHARED_THROW = Rect(76, 978, 380, 76)


def draw_throw(frame: Frame, shared: Shared) -> None:
    director, viewer, seat = shared.director, shared.director.viewer, shared.actor()
    # On a shared screen the button is the same for everyone, whatever they hold.
    able = viewer is None or director.can_throw(viewer)
    label = "Throw King" if seat is None or viewer is not None else f"{director.players[seat].name}: throw King"
    press = partial(_throw, shared) if able else None
    button(frame, "throw", _SHARED_THROW if shared.together else THROW, label, press, "t")


def _throw(shared: Shared) -> None:
    if (seat := shared.actor()) is not None:
        shared.director.throw(seat)
    else:
        shared.context.notices.tell("Look at your card first, so that the table knows who is throwing.")


def offer_show(shared: Shared) -> None:
    context, director, seat = shared.context, shared.director, shared.actor()
    moves = [move for move in director.game.view(seat).moves if move.kind == "show"]
    if seat is None:
        context.notices.tell("Look at your card first, so that the table knows whose is to be shown.")
        return
    if not moves or director.mover is None:
        context.notices.tell("You can show a face-down card whenever the table is waiting for someone.")
        return
    several, show = director.picture(None).rules.cards > 1, partial(director.play, step=director.game.step)
    choices = [
        routes.Choice(("show", move.mine), f"Show card {move.mine + 1}" if several else "Show it", partial(show, move))
        for move in moves
    ]
    title = capital(f"show {director.voice.whose(seat)} card to everyone?")
    context.nav.open(routes.Dialog(title, "It stays in play, and everyone can follow where it goes.", choices))
