"""The Expert: the move that costs least, against the habits that it expects."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.opponents.beliefs import Beliefs
from game.opponents.weigh import COST_TOLERANCE, changes, cost
from game.rules import events as e
from game.rules.cards import Card, Hand
from game.rules.moves import Move
from game.rules.view import View

UNLIKELY = 0.002  # a chance too small to think further about


class Ending(NamedTuple):
    """One way for a move to turn out, with the seat's last move of the round and its cost."""

    chance: float
    beliefs: Beliefs
    move: Move
    cost: float


def choices(view: View) -> list[Move]:
    """The moves that the seat is deciding between."""
    return [move for move in view.moves if move.kind != "show"]


def plan(beliefs: Beliefs) -> dict[Move, float]:
    """How often the Expert makes each move, the likeliest first; those that it never makes are left out."""
    if not beliefs.view.asked:
        return _best_turn(beliefs)[1]
    return {best_answer((move, endings(beliefs, move)) for move in choices(beliefs.view)): 1.0}


def best_answer(answers: Iterable[tuple[Move, Iterable[Ending]]]) -> Move:
    """The answer to a swap whose endings cost least; of equals, the first."""
    least = 2.0
    for move, ends in answers:
        price = sum(ending.chance * ending.cost for ending in ends)
        if price < least - COST_TOLERANCE:
            best, least = move, price
        if least < UNLIKELY:
            break
    return best


def throws(beliefs: Beliefs) -> bool:
    """Out of turn, stop the round if that is safer than an even share of the risk."""
    return cost(beliefs, Move("stop", beliefs.seat)) < 1 / len(beliefs.view.score.order)


def endings(beliefs: Beliefs, move: Move) -> Iterator[Ending]:
    """An answer to a swap is followed by the seat's own turn, with whatever card it then holds."""
    if not beliefs.view.asked or move.kind == "stop":
        yield Ending(1.0, beliefs, move, cost(beliefs, move))
        return
    for chance, view in _blocked(beliefs) if move.kind == "block" else _accepted(beliefs):
        then = Beliefs(view, beliefs.habits, beliefs.usual)
        price, moves = _best_turn(then)
        yield Ending(chance, then, next(iter(moves)), price)


def _best_turn(beliefs: Beliefs) -> tuple[float, dict[Move, float]]:
    stand, stop = Move("keep", beliefs.seat), Move("stop", beliefs.seat)
    standing = cost(beliefs, stand)
    if stop in beliefs.view.moves and (stopping := cost(beliefs, stop)) < standing + COST_TOLERANCE:
        stand, standing = stop, stopping
    if standing < COST_TOLERANCE or not beliefs.history.free:
        return standing, {stand: 1.0}
    costs = [(cost(beliefs, alike[0], enough=standing + 2 * COST_TOLERANCE), alike) for alike in changes(beliefs)]
    changing, moves = min(costs)
    share = float(changing < standing) if abs(changing - standing) > COST_TOLERANCE else _usual_share(beliefs, moves[0])
    shares = [(stand, 1 - share), *[(move, share / len(moves)) for move in moves]]
    return min(standing, changing), dict(sorted([each for each in shares if each[1]], key=lambda each: -each[1]))


def _usual_share(beliefs: Beliefs, change: Move) -> float:
    """With nothing to choose between the moves, mix them if the equilibrium does, so as not to be read; else keep."""
    strength = beliefs.rules.strength[beliefs.view.hand[change.mine].rank]
    return round(beliefs.usual[beliefs.history.situation][strength], 6) % 1


def _blocked(beliefs: Beliefs) -> list[tuple[float, View]]:
    view = beliefs.view
    assert view.asked
    card = view.hand[view.asked.theirs]
    event = e.Blocked if card in view.rules.blockers else e.Refused
    return [(1.0, _own_turn(beliefs, view.hand, event(beliefs.seat, view.asked.theirs, card)))]


def _accepted(beliefs: Beliefs) -> list[tuple[float, View]]:
    view, asked, offered = beliefs.view, beliefs.view.asked, beliefs.flow(0).offered
    assert asked
    swapped = e.Swapped(asked.seat, asked.holder, asked.mine, asked.theirs)
    least = sum(offered) * UNLIKELY
    ranks = {rank: offered[strength] for rank, strength in enumerate(view.rules.strength) if offered[strength] > least}
    hands = {rank: _with_card(view.hand, asked.theirs, Card(rank)) for rank in ranks}
    return [
        (ranks[rank] / sum(ranks.values()), _own_turn(beliefs, hand, swapped, e.Looked(beliefs.seat, hand)))
        for rank, hand in hands.items()
    ]


def _own_turn(beliefs: Beliefs, hand: Hand, *events: e.Event) -> View:
    view = beliefs.view
    return view._replace(turn=beliefs.seat, asked=None, hand=hand, moves=(), events=(*view.events, *events))


def _with_card(hand: Hand, place: int, card: Card) -> Hand:
    return (*hand[:place], card, *hand[place + 1 :])


def with_nerve(beliefs: Beliefs, nerve: int) -> Beliefs:
    """The table as read by a player who, when in doubt on their turn, takes each card for `nerve` ranks better."""
    view = beliefs.view
    if not nerve or view.asked or not COST_TOLERANCE < cost(beliefs, Move("keep", beliefs.seat)) < 1 - UNLIKELY:
        return beliefs
    ranks = view.rules.ranks
    hand = tuple(Card(ranks[min(max(ranks.index(card.rank) + nerve, 0), len(ranks) - 1)]) for card in view.hand)
    return Beliefs(
        view._replace(hand=hand, events=(*view.events, e.Looked(beliefs.seat, hand))), beliefs.habits, beliefs.usual
    )
