"""The Expert: the move that costs least, against the habits that it expects."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.opponents.equilibrium import equilibrium
from game.opponents.table import Table
from game.opponents.weigh import LEVEL, changes, cost
from game.rules import events as e
from game.rules.cards import Card, Hand
from game.rules.moves import Move
from game.rules.view import View

UNLIKELY = 0.002  # a chance too small to think further about


class Ending(NamedTuple):
    """One way for a move to turn out, with the seat's last move of the round and its cost."""

    chance: float
    table: Table
    move: Move
    cost: float


def choices(view: View) -> list[Move]:
    """The moves that the seat is deciding between."""
    return [move for move in view.moves if move.kind != "show"]


def plan(table: Table) -> dict[Move, float]:
    """How often the Expert makes each move, the likeliest first; those that it never makes are left out."""
    if not table.view.asked:
        return _best_turn(table)[1]
    return {best_answer((move, endings(table, move)) for move in choices(table.view)): 1.0}


def best_answer(answers: Iterable[tuple[Move, Iterable[Ending]]]) -> Move:
    """The answer to a swap whose endings cost least; of equals, the first."""
    least = 2.0
    for move, ends in answers:
        price = sum(ending.chance * ending.cost for ending in ends)
        if price < least - LEVEL:
            best, least = move, price
        if least < UNLIKELY:
            break
    return best


def throws(table: Table) -> bool:
    """Out of turn, stop the round if that is safer than an even share of the risk."""
    return cost(table, Move("stop", table.seat)) < 1 / len(table.view.score.order)


def endings(table: Table, move: Move) -> Iterator[Ending]:
    """An answer to a swap is followed by the seat's own turn, with whatever card it then holds."""
    if not table.view.asked or move.kind == "stop":
        yield Ending(1.0, table, move, cost(table, move))
        return
    for chance, view in _blocked(table) if move.kind == "block" else _accepted(table):
        then = Table(view, table.habits)
        price, moves = _best_turn(then)
        yield Ending(chance, then, next(iter(moves)), price)


def _best_turn(table: Table) -> tuple[float, dict[Move, float]]:
    stand, stop = Move("keep", table.seat), Move("stop", table.seat)
    standing = cost(table, stand)
    if stop in table.view.moves and (stopping := cost(table, stop)) < standing + LEVEL:
        stand, standing = stop, stopping
    if standing < LEVEL or not table.part.free:
        return standing, {stand: 1.0}
    costs = [(cost(table, alike[0], enough=standing + 2 * LEVEL), alike) for alike in changes(table)]
    changing, moves = min(costs)
    share = float(changing < standing) if abs(changing - standing) > LEVEL else _usual_share(table, moves[0])
    shares = [(stand, 1 - share), *[(move, share / len(moves)) for move in moves]]
    return min(standing, changing), dict(sorted([each for each in shares if each[1]], key=lambda each: -each[1]))


def _usual_share(table: Table, change: Move) -> float:
    """With nothing to choose between the moves, mix them if the equilibrium does, so as not to be read; else keep."""
    strength = table.rules.strength[table.view.hand[change.mine].rank]
    usual = equilibrium(table.rules, len(table.parts))[table.view.score.order.index(table.seat)]
    return round(usual[table.part.spot][strength], 6) % 1


def _blocked(table: Table) -> list[tuple[float, View]]:
    view = table.view
    assert view.asked
    card = view.hand[view.asked.theirs]
    event = e.Blocked if card in view.rules.blockers else e.Refused
    return [(1.0, _own_turn(table, view.hand, event(table.seat, view.asked.theirs, card)))]


def _accepted(table: Table) -> list[tuple[float, View]]:
    view, asked, offered = table.view, table.view.asked, table.flow(0).offered
    assert asked
    swapped = e.Swapped(asked.seat, asked.holder, asked.mine, asked.theirs)
    least = sum(offered) * UNLIKELY
    ranks = {rank: offered[strength] for rank, strength in enumerate(view.rules.strength) if offered[strength] > least}
    hands = {rank: _with_card(view.hand, asked.theirs, Card(rank)) for rank in ranks}
    return [
        (ranks[rank] / sum(ranks.values()), _own_turn(table, hand, swapped, e.Looked(table.seat, hand)))
        for rank, hand in hands.items()
    ]


def _own_turn(table: Table, hand: Hand, *events: e.Event) -> View:
    view = table.view
    return view._replace(turn=table.seat, asked=None, hand=hand, moves=(), events=(*view.events, *events))


def _with_card(hand: Hand, place: int, card: Card) -> Hand:
    return (*hand[:place], card, *hand[place + 1 :])


def with_nerve(table: Table, nerve: int) -> Table:
    """The table as read by a player who, when in doubt on their turn, takes each card for `nerve` ranks better."""
    view = table.view
    if not nerve or view.asked or not LEVEL < cost(table, Move("keep", table.seat)) < 1 - UNLIKELY:
        return table
    ranks = view.rules.ranks
    hand = tuple(Card(ranks[min(max(ranks.index(card.rank) + nerve, 0), len(ranks) - 1)]) for card in view.hand)
    return Table(view._replace(hand=hand, events=(*view.events, e.Looked(table.seat, hand))), table.habits)
