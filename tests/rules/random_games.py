"""Any rules, and any legal game under them."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from hypothesis import strategies as st

from game.rules.cards import JOKERS, KING, PACK, Card
from game.rules.kinds import Cards, Choice, Number, Option, Switch, Text
from game.rules.moves import ASIDES, Deal, Input, Move
from game.rules.options import OPTIONS, Rules
from game.rules.play import apply
from game.rules.players import Player
from game.rules.record import Record, opening
from game.rules.state import State, legal_moves


def _value(option: Option, dice: Random) -> object:
    match option:
        case Switch():
            return dice.random() < 0.4
        case Choice(choices=choices):
            return dice.choice(list(choices))
        case Number(least=least, most=most):
            return dice.randint(least, min(most, 3))
        case Text():
            return dice.choice(["Swap", "No", "007", "é: #1, [x]"])
        case Cards():
            ranks = [Card(rank) for rank in (1, 2, KING, KING)]
            return tuple(dict.fromkeys(dice.sample([*ranks, PACK[4], PACK[-1], *JOKERS], dice.randint(0, 2))))


def random_rules(dice: Random) -> Rules:
    rules = Rules(**{key: _value(option, dice) for key, option in OPTIONS.items()})
    return random_rules(dice) if rules.contradictions() else rules


def _next_input(state: State, dice: Random) -> Input:
    deck, size, seats = state.rules.deck, state.rules.cards, len(state.score.order)
    if state.mover is None:
        # A few ranks at a time, so that ties and Kings are common.
        ranks = {0, KING, *dice.sample(range(1, KING), size * seats // 4 + 1)}
        cards = dice.sample([card for card in deck if card.rank in ranks], size * seats)
        return Deal(tuple(tuple(cards[seat * size :][:size]) for seat in range(seats)))
    if dice.random() < 0.15:
        moves = legal_moves(state, dice.choice(state.score.order))
        if moves:
            return _with_card(dice.choice(moves), state, dice)
    return _with_card(dice.choice([m for m in legal_moves(state, state.mover) if m.kind not in ASIDES]), state, dice)


def _with_card(move: Move, state: State, dice: Random) -> Input:
    if move.kind != "cut":
        return move
    rest = [card for card in state.rules.deck if all(card not in hand for hand in state.hands)]
    return move._replace(card=dice.choice(rest + rest[-4:] * 3))


def steps(record: Record, dice: Random) -> Iterator[tuple[Record, State]]:
    """The record and the state after each input, to the end of the game."""
    state = opening(record)
    while not state.score.winners:
        assert state.score.round < 1000, "the game does not end"
        input = _next_input(state, dice)
        state, _ = apply(state, input)
        record = replace(record, inputs=(*record.inputs, input))
        yield record, state


def random_game(seed: int, most_seats: int = 10) -> list[tuple[Record, State]]:
    dice = Random(seed)
    seats = dice.randint(2, most_seats)
    players = tuple(Player(f"Seat {seat + 1}") for seat in range(seats))
    return list(steps(Record(random_rules(dice), players, dice.randrange(seats)), dice))


seeds = st.integers(0, 2**32)
