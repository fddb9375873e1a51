"""People come and go. A seat keeps its number for the whole game."""

from typing import TypeVar

from game.rules.events import Joined, Left, Sat
from game.rules.moves import Change, Join, Leave, Sit
from game.rules.players import Player, Seat
from game.rules.score import turn_order
from game.rules.state import State

T = TypeVar("T")


def changed(state: State, change: Change) -> State:
    match change:
        case Join(player, after):
            return _join(state, player, after)
        case Leave(seat):
            return _leave(state, seat)
        case Sit(seat, player):
            sat = Sat(seat, player, state.players[seat])
            return state._replace(players=_with(state.players, seat, player), events=(*state.events, sat))


def _join(state: State, player: Player, after: Seat) -> State:
    """A newcomer gets as many lives as the poorest player in, and pays what the others have. The dealer stays."""
    score, seat = state.score, len(state.score.lives)
    place = score.circle.index(after) + 1
    circle = (*score.circle[:place], seat, *score.circle[place:])
    score = score._replace(
        lives=(*score.lives, max(1, min(score.lives[other] for other in score.order))),
        order=tuple(each for each in turn_order(circle, score.dealer) if each == seat or each in score.order),
        out_in=(*score.out_in, 0),
        paid=(*score.paid, score.paid[score.dealer]),
        circle=circle,
        full=(*score.full, state.rules.lives + player.extra_lives),
        left_in=(*score.left_in, 0),
    )
    events = (*state.events, Joined(seat, player, score))
    return state._replace(score=score, hands=(*state.hands, ()), players=(*state.players, player), events=events)


def _leave(state: State, seat: Seat) -> State:
    """The leaver's tokens are lost, and their stake stays in the pot."""
    score = state.score
    order = tuple(other for other in score.order if other != seat)
    score = score._replace(
        lives=_with(score.lives, seat, 0),
        order=order[1:] + order[:1] if seat == score.dealer else order,
        out_in=_with(score.out_in, seat, score.out_in[seat] or score.round),
        circle=tuple(other for other in score.circle if other != seat),
        left_in=_with(score.left_in, seat, score.round),
        pool=score.pool + score.lives[seat] * (state.rules.lost_tokens == "pool"),
    )
    if len(order) == 1:
        score = score._replace(winners=order, round=score.round - 1)
    return state._replace(score=score, events=(*state.events, Left(seat, score)))


def _with(values: tuple[T, ...], seat: Seat, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])
