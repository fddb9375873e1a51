"""The Expert: the move that costs least, against the habits that it expects."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from game.opponents.beliefs import Beliefs
from game.opponents.chain.evaluator import UNLIKELY, ChainEvaluator, chain_holds, chain_is_accurate, habits_suffice
from game.opponents.habit import situation_of
from game.opponents.quick.choices import Mover, cheapest, choice_of
from game.opponents.quick.course import course_of
from game.opponents.sampling.evaluator import SamplingEvaluator
from game.opponents.slices import Sliced
from game.opponents.stakes import COST_TOLERANCE, Forecast
from game.opponents.styles import PRIOR, expert_share
from game.rules import events as e
from game.rules.cards import Card
from game.rules.moves import Move
from game.rules.view import View

# Experts read each other by their usual moves. So among them one always makes its own, and among players who are
# nearly as likely to be Experts it does unless another move gains this much.
MARGIN = 0.12

Plan = dict[Move, float]  # how often each move is made, the likeliest first; those never made are left out


class Evaluator(Protocol):
    """Says what follows from the moves of one position."""

    def forecasts(self, moves: Sequence[Move], roughly: bool = False) -> Sliced[dict[Move, Forecast]]:
        """With `roughly`, only well enough to find the best: the others may be cut short or left out."""

    def challenge(self, usual: Move, rivals: Sequence[Move], margin: float) -> Sliced[Move]:
        """The usual move, unless a rival costs less by more than the margin."""


def evaluator(beliefs: Beliefs, for_odds: bool = False) -> Evaluator:
    """For finding the best move or, with `for_odds`, for figures that are to be shown."""
    holds = chain_is_accurate if for_odds else chain_holds
    return ChainEvaluator(beliefs) if holds(beliefs) else SamplingEvaluator(beliefs)


def choices(view: View) -> list[Move]:
    """The moves that the seat is deciding between."""
    return [move for move in view.moves if move.kind != "show"]


def plan(beliefs: Beliefs, nerve: int = 0) -> Sliced[Plan]:
    """A player with nerve, when in doubt over keeping, takes each card for so many ranks better than it is."""
    moves = beliefs.candidates()
    if len(moves) == 1:
        return _spread_over_alike(beliefs, moves[0], 1.0)
    judge = evaluator(beliefs)
    if nerve and moves[0].kind == "keep":
        keeping = yield from judge.forecasts(moves[:1], roughly=True)
        if COST_TOLERANCE < keeping[moves[0]].lose < 1 - UNLIKELY:
            return (yield from plan(_flattered(beliefs, nerve)))
    trust = 0.0 if habits_suffice(beliefs) else _trust(beliefs)
    if not trust and chain_holds(beliefs):
        return best_plan(beliefs, (yield from judge.forecasts(moves, roughly=True)))
    best = yield from usual_move(beliefs)
    if trust < 1:
        best = yield from judge.challenge(best, [move for move in moves if move != best], trust * MARGIN)
    return _spread_over_alike(beliefs, best, 1.0)


def _trust(beliefs: Beliefs) -> float:
    """In the quick player, from 0 to 1. It does worse once the others plainly are not Experts, or have shown a card."""
    if any(isinstance(event, e.Shown) for event in beliefs.view.events):
        return 0.0
    shares = [expert_share(habit) for seat, habit in beliefs.habits.items() if seat != beliefs.seat]
    return min(sum(shares) / len(shares) / PRIOR[0], 1.0)


def best_plan(beliefs: Beliefs, forecasts: Mapping[Move, Forecast]) -> Plan:
    """From the forecasts of the candidates, in their order."""
    least = min([forecast.cost for forecast in forecasts.values()])
    best, *equal = [move for move, forecast in forecasts.items() if forecast.cost < least + COST_TOLERANCE]
    if best.kind == "keep" and (swap := _parting_shot(beliefs, forecasts, best)):
        best = swap
    if best.kind != "keep" or not equal or least < COST_TOLERANCE:
        return _spread_over_alike(beliefs, best, 1.0)
    # With nothing to choose between the moves, it mixes them if the equilibrium does, so as not to be read.
    share = round(_usual_swap_chance(beliefs), 6) % 1
    shares = {best: 1 - share} | _spread_over_alike(beliefs, equal[0], share)
    return dict(sorted([each for each in shares.items() if each[1]], key=lambda each: -each[1]))


def usual_move(beliefs: Beliefs) -> Sliced[Move]:
    """The candidate that the quick player chooses."""
    view, history, moves = beliefs.view, beliefs.history, beliefs.candidates()
    asked = view.asked.theirs if view.asked else None
    received = None if history.handed is None else view.hand[history.handed]
    yield from beliefs.quick.prepare()
    mover = Mover(course_of(view.events), beliefs.seat, view.hand, history.face_down, asked, history.taken, received)
    choice = cheapest(beliefs.quick.costs(mover))
    return next((move for move in moves if choice_of(move) == choice), moves[0])


def _usual_swap_chance(beliefs: Beliefs) -> float:
    view, history = beliefs.view, beliefs.history
    hand = [view.rules.strength[view.hand[place].rank] for place in history.face_down]
    dealing = beliefs.seat == view.score.dealer
    situation = situation_of(view.rules, dealing, history.sheltered, hand, history.taken, history.told)
    return beliefs.usual[situation][min(hand)]


def _parting_shot(beliefs: Beliefs, forecasts: Mapping[Move, Forecast], keep: Move) -> Move | None:
    """When the round is lost anyway, a swap that is no worse may cost somebody else a life too."""
    if forecasts[keep].lose < 1 - UNLIKELY or beliefs.rules.ties not in ("all_lose", "dealer_wins"):
        return None
    limit = forecasts[keep].cost + UNLIKELY / 2
    return next((move for move, forecast in forecasts.items() if move.kind == "swap" and forecast.cost < limit), None)


def _spread_over_alike(beliefs: Beliefs, move: Move, share: float) -> Plan:
    alike = [each for each in beliefs.view.moves if beliefs.stand_in(each) == move] if move.kind == "swap" else [move]
    return dict.fromkeys(alike, share / len(alike))


def _flattered(beliefs: Beliefs, nerve: int) -> Beliefs:
    """The seat's face-down cards change places with unseen ones that are `nerve` ranks better, or as near as any is."""
    view, ranks, hand = beliefs.view, beliefs.rules.ranks, list(beliefs.view.hand)
    for place in beliefs.history.face_down:
        wanted = ranks.index(hand[place].rank) + nerve
        spare = [hand[place], *[card for card in beliefs.unseen if card not in hand and _may_hold(beliefs, card)]]
        hand[place] = min(spare, key=lambda card: abs(ranks.index(card.rank) - wanted))
    return beliefs.given(view._replace(hand=tuple(hand), events=(*view.events, e.Looked(beliefs.seat, tuple(hand)))))


def _may_hold(beliefs: Beliefs, card: Card) -> bool:
    return not (beliefs.rules.kings_up and card.rank == beliefs.rules.king)
