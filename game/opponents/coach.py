"""The Expert's reasoning, laid out for a person."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from game.opponents.expert import choices, endings, plan
from game.opponents.memory import Memory
from game.opponents.odds import chance_of_losing
from game.opponents.reasons import explain
from game.opponents.table import Table
from game.rules.moves import Move
from game.rules.view import View


class Odds(NamedTuple):
    lose: float  # the chance of losing this showdown after the move
    play: float  # how often the Expert makes it


class Advice(NamedTuple):
    best: Move
    odds: Mapping[Move, Odds]
    why: str


def advise(view: View, memory: Memory, names: Sequence[str]) -> Advice:
    """For the seat that is to move or answer."""
    table = Table(view, memory.habits(view.score))
    shares = plan(table)
    lose = _chances(table)
    best = next(iter(shares))
    odds = {move: Odds(chance, shares.get(move, 0.0)) for move, chance in lose.items()}
    return Advice(best, odds, explain(table, best, lose, names))


def _chances(table: Table) -> dict[Move, float]:
    view = table.view
    if view.asked:
        return {
            move: sum(ending.chance * chance_of_losing(ending.table, ending.move) for ending in endings(table, move))
            for move in choices(view)
        }
    # The neighbour's hidden cards are all alike, so the first of them stands for the rest.
    theirs = table.parts[view.score.left_of(table.seat)].dealt
    chance = cache(partial(chance_of_losing, table))
    return {move: chance(move._replace(theirs=theirs.index(theirs[move.theirs]))) for move in choices(view)}
