"""Which moves a person is offered, and which are made for them."""

from game.rules.cards import Card
from game.rules.moves import ASIDES, Kind, Move
from game.rules.options import Rules
from game.rules.players import Seat
from game.rules.state import State, legal_moves


def turn_moves(state: State, seat: Seat) -> list[Move]:
    return [move for move in legal_moves(state, seat) if move.kind not in ASIDES]


def offered(state: State, seat: Seat, several: bool, ask_to_block: bool) -> tuple[Move, ...]:
    """For the person whose move is awaited; none if the first legal move is simply made for them.

    Among `several` people everyone is asked or nobody is, since being asked would give the card away.
    """
    rules = state.rules
    if not state.asked:
        return tuple(turn_moves(state, seat))
    cards = rules.deniers if several else rules.deniers & {state.hands[seat][state.asked.theirs]}
    may_throw = rules.king_stop and (several or Move("stop", seat) in legal_moves(state, seat))
    if not may_throw and all(_blocks_unasked(rules, card) and not ask_to_block for card in cards):
        return ()
    kinds: dict[Kind, object] = {"block": cards - rules.passers, "pass": cards & rules.passers, "accept": True}
    return tuple(Move(kind, seat) for kind, possible in kinds.items() if possible)


def _blocks_unasked(rules: Rules, card: Card) -> bool:
    """Nobody would hand over a King, where it is among the safest cards."""
    return card.rank == rules.king and card.rank in rules.ranks[-2:] and card in rules.blockers - rules.passers


def as_played(state: State, move: Move) -> Move:
    """With a card that leaves no such choice, any answer to a swap hands it over."""
    legal = turn_moves(state, move.seat)
    return move if move in legal else legal[-1]
