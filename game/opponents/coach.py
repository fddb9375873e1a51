"""The Expert's reasoning, laid out for a person."""

from game.opponents.advice import Advice, Odds
from game.opponents.beliefs import Beliefs
from game.opponents.expert import best_plan, choices, evaluator
from game.opponents.reasons import explain
from game.opponents.replies import fitted
from game.opponents.slices import Sliced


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
