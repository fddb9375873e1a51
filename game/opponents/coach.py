"""The Expert's reasoning, laid out for a person."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from game.opponents.beliefs import Beliefs
from game.opponents.expert import best_answer, choices, endings, plan
from game.opponents.memory import Memory
from game.opponents.odds import chance_of_losing
from game.opponents.reasons import explain
from game.opponents.weigh import tie_cost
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
    beliefs = memory.beliefs(view)
    shares, lose = _answers(beliefs) if view.asked else (plan(beliefs), _turns(beliefs))
    best = next(iter(shares))
    odds = {move: Odds(chance, shares.get(move, 0.0)) for move, chance in lose.items()}
    return Advice(best, odds, explain(beliefs, best, lose, names))


def _answers(beliefs: Beliefs) -> tuple[dict[Move, float], dict[Move, float]]:
    """The Expert's answer and the chance of losing after each, from one look at their endings."""
    answers = {move: list(endings(beliefs, move)) for move in choices(beliefs.view)}
    cost_is_chance = tie_cost(beliefs.view) == 1
    lose = {
        move: sum(
            end.chance * (end.cost if cost_is_chance else chance_of_losing(end.beliefs, end.move)) for end in ends
        )
        for move, ends in answers.items()
    }
    return {best_answer(answers.items()): 1.0}, lose


def _turns(beliefs: Beliefs) -> dict[Move, float]:
    # The neighbour's hidden cards are all alike, so the first of them stands for the rest.
    theirs = beliefs.histories[beliefs.view.score.left_of(beliefs.seat)].dealt
    chance = cache(partial(chance_of_losing, beliefs))
    return {move: chance(move._replace(theirs=theirs.index(theirs[move.theirs]))) for move in choices(beliefs.view)}
