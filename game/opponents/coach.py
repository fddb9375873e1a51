"""The Expert's reasoning, laid out for a person."""

from collections.abc import Mapping
from typing import NamedTuple

from game.opponents.beliefs import Beliefs
from game.opponents.expert import best_plan, choices, evaluator
from game.opponents.reasons import explain
from game.opponents.replies import fitted
from game.opponents.slices import Sliced
from game.rules.facts import Fact
from game.rules.moves import Move


class Odds(NamedTuple):
    """What the coach says of one move."""

    lose: float  # the chance of losing this showdown after it
    play: float  # how often the Expert makes it
    cost: float  # the harm to the chance of winning the game, where losing one life alone is 1


class Advice(NamedTuple):
    """The advised move, the odds of every move, and the reason, which `words.hints.why` tells."""

    best: Move
    odds: Mapping[Move, Odds]
    why: Fact


def advise(beliefs: Beliefs) -> Sliced[Advice]:
    """For the seat that is to move or answer."""
    beliefs = yield from fitted(beliefs)
    moves = {move: beliefs.stand_in(move) for move in choices(beliefs.view)}
    forecasts = yield from evaluator(beliefs, for_odds=True).forecasts(list(dict.fromkeys(moves.values())))
    candidates = {move: forecasts[move] for move in beliefs.candidates()}
    plan = best_plan(beliefs, candidates)
    best = next(iter(plan))
    odds = {move: Odds(forecasts[each].lose, plan.get(move, 0.0), forecasts[each].cost) for move, each in moves.items()}
    return Advice(best, odds, explain(beliefs, moves[best], candidates))
