"""Any rules, and any legal game under them."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from hypothesis import strategies as st

from game.rules.cards import JOKERS, KING, PACK, RANKS, Card
from game.rules.kinds import Cards, Choice, Number, Numbers, Option, Rank, Switch, Text
from game.rules.moves import ASIDES, Deal, Hinted, Input, Join, Leave, Move, Sit
from game.rules.options import OPTIONS, Rules
from game.rules.play import apply
from game.rules.players import Player
from game.rules.record import Record, opening
from game.rules.referee import allows
from game.rules.state import State, discards_at_deal, legal_moves


def _value(option: Option, dice: Random) -> object:
    match option:
        case Switch():
            return dice.random() < 0.4
        case Choice(choices=choices) | Numbers(choices=choices):
            return dice.choice(list(choices))
        case Number(least=least, most=most):
            return dice.randint(least, min(most, 3))
        case Rank():
            return dice.choice(["K", dice.choice(RANKS[1:])])
        case Text():
            return dice.choice(["Swap", "No", "007", "é: #1, [x]"])
        case Cards():
            ranks = [Card(rank) for rank in (1, 2, 12, KING, KING)]
            return tuple(dict.fromkeys(dice.sample([*ranks, PACK[4], PACK[-1], *JOKERS], dice.randint(0, 2))))


def random_rules(dice: Random) -> Rules:
    """Each option in turn takes any value that goes with those so far, so that all are common."""
    rules = Rules()
    for key in dice.sample(list(OPTIONS), len(OPTIONS)):
        changed = replace(rules, **{key: _value(OPTIONS[key], dice)})
        rules = rules if changed.conflicts() else changed
    return rules


def _deck(state: State):
    gone = discards_at_deal(state).cards
    return [card for card in state.rules.deck if card not in gone]


def _next_input(state: State, dice: Random) -> Input:
    if state.mover is None:
        size, seats = state.rules.cards, len(state.score.order)
        # A few ranks at a time, so that ties and Kings are common.
        early = {rank: dice.random() for rank in state.rules.ranks} | {0: 0, KING: 0, state.rules.king: 0}
        cards = dice.sample(sorted(_deck(state), key=lambda card: early[card.rank])[: size * seats + 8], size * seats)
        return Deal(tuple(tuple(cards[seat * size :][:size]) for seat in range(seats)))
    if dice.random() < 0.15:
        moves = legal_moves(state, dice.choice(state.score.order))
        if moves:
            return _with_card(dice.choice(moves), state, dice)
    return _with_card(dice.choice([m for m in legal_moves(state, state.mover) if m.kind not in ASIDES]), state, dice)


def _with_card(move: Move, state: State, dice: Random) -> Input:
    if move.kind != "cut":
        return move
    rest = [card for card in _deck(state) if all(card not in hand for hand in state.hands)]
    return move._replace(card=dice.choice(rest + rest[-4:] * 3))


def _interruption(state: State, dice: Random) -> Input:
    """Someone comes, goes, changes places or takes a hint, whether or not that is allowed now."""
    seat, name = dice.randrange(len(state.players)), f"Guest: {dice.randrange(30)}"
    player = Player(name, dice.choice([None, "book"]), id=dice.choice(["", name]), extra_lives=dice.randint(0, 1))
    return dice.choice([Join(player, seat), Leave(seat), Sit(seat, player), Hinted(seat)])


def steps(record: Record, dice: Random, interruptions: float = 0) -> Iterator[tuple[Record, State]]:
    """The record and the state after each input, to the end of the game."""
    state = opening(record)
    while not state.score.winners:
        assert state.score.round < 1000, "the game does not end"
        interrupts = interruptions and dice.random() < interruptions
        input = _interruption(state, dice) if interrupts else _next_input(state, dice)
        if interrupts and not allows(state, input):
            continue
        state, _ = apply(state, input)
        record = replace(record, inputs=(*record.inputs, input))
        yield record, state


def random_game(seed: int, most_seats: int = 20, interruptions: float = 0) -> list[tuple[Record, State]]:
    dice = Random(seed)
    rules = random_rules(dice)
    most = min(most_seats, rules.most_seats)
    seats = dice.randint(2, dice.choice([most, min(most, 6), min(most, 6)]))  # large tables are slow, so they are rarer
    players = tuple(Player(f"Seat {seat + 1}", extra_lives=dice.choice([0, 0, 0, 1])) for seat in range(seats))
    return list(steps(Record(rules, players, dice.randrange(seats)), dice, interruptions))


seeds = st.integers(0, 2**32)
