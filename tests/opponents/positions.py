"""Decisions from games under any rules, with the true state beside what the seat believes."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from game.host.game import Game
from game.opponents.beliefs import Beliefs
from game.opponents.memory import Memory
from game.opponents.slices import finish
from game.rules.moves import Deal
from game.rules.options import Rules
from game.rules.record import Record, opening, states
from game.rules.state import State, view_for
from tests.opponents.seats import SOLUTIONS, seated


def played_by_rote(rules: Rules, seats: int, dice: Random, most_inputs: int = 2000) -> Record:
    players = seated(*dice.choices(["novice", "book", "regular", "regular"], k=seats))
    game = Game(Record(rules, players, 0, seed=dice.getrandbits(30)))
    for _ in range(most_inputs):
        game.advance()
    return replace(game.record, seed=None)


def positions(record: Record, dice: Random, count: int) -> Iterator[tuple[State, Beliefs]]:
    """So many of the moments at which a move is awaited, in order."""
    steps = [state for state, _ in states(record)]
    awaited = [at for at, state in enumerate(steps) if state.mover is not None]
    chosen = dice.sample(awaited, min(count, len(awaited)))
    memory, before = Memory(record.rules, SOLUTIONS), opening(record)
    for at, (input, state) in enumerate(zip(record.inputs, steps, strict=True)):
        if isinstance(input, Deal):
            memory.watch(before.events, before.players)
        if at in chosen:
            yield state, finish(memory.beliefs(view_for(state, state.mover)))
        before = state
