"""Forecasts from many imagined rounds."""

import itertools
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from math import dist, hypot
from random import Random

from game.opponents.beliefs import Beliefs
from game.opponents.sampling.deals import Deals
from game.opponents.sampling.model import Model
from game.opponents.sampling.playouts import Playouts, TooManyPositions
from game.opponents.slices import Sliced
from game.opponents.stakes import Forecast, mixed, unless_beaten
from game.rules.moves import Move

# Work is counted, not timed, so that the answer is the same on any machine and however it is sliced.
# A step takes about a microsecond.
STEPS_FOR_A_HINT = 210_000
STEPS_FOR_A_MOVE = 35_000  # beside the quick player's
STEPS_IN_A_SLICE = 1200
STEPS_FOR_A_POSITION = 9  # and one for each card in a hand
STEPS_FOR_A_DEAL = 12  # beside those of `Deals`

WARM_UP = 12  # deals thrown away while the first, random one comes to fit the moves
BATCH = 24  # deals between two looks at whether the best move is plain
NEAR_ENOUGH = 0.02  # a cost that is not worth more deals to save

Enough = Callable[[list[list[float]]], bool]  # whether to stop, from the cost of each move on each deal so far


class SamplingEvaluator:
    """Forecasts the moves of one position by playing each on the same random deals; exactly, if no card is hidden."""

    def __init__(self, beliefs: Beliefs) -> None:
        self._beliefs = beliefs

    def forecasts(self, moves: Sequence[Move], roughly: bool = False) -> Sliced[dict[Move, Forecast]]:
        if roughly:
            return _Sampling(self._beliefs, moves, _best_is_plain).forecasts()
        # The sums that the quick player has already done for others must not change how many deals a hint gets.
        return _Sampling(self._beliefs.afresh(), moves).forecasts()

    def challenge(self, usual: Move, rivals: Sequence[Move], margin: float) -> Sliced[Move]:
        margin += NEAR_ENOUGH * bool(self._beliefs.hidden)
        forecasts = yield from _Sampling(self._beliefs, [usual, *rivals], partial(_is_settled, margin)).forecasts()
        return unless_beaten(usual, forecasts, margin)


class _Sampling:
    """For a hint or, with `enough`, for a move."""

    def __init__(self, beliefs: Beliefs, moves: Sequence[Move], enough: Enough | None = None) -> None:
        self._beliefs, self._moves, self._enough, self._quick = beliefs, moves, enough, beliefs.quick
        self._model, self._dice = Model(beliefs), Random(f"{beliefs.view.score.round} {beliefs.seat}")
        self._steps = self._paused_at = 0

    def forecasts(self) -> Sliced[dict[Move, Forecast]]:
        yield from self._model.prepare()
        deals = Deals(self._beliefs, self._model, self._dice)
        yield
        if not self._beliefs.hidden and not self._beliefs.discards:
            with suppress(TooManyPositions):
                return (yield from self._exact(deals))
        endings = yield from self._sampled(deals)
        return {move: mixed([(count, each) for each, count in Counter(ends).items()]) for move, ends in endings.items()}

    def _exact(self, deals: Deals) -> Sliced[dict[Move, Forecast]]:
        playouts, found = Playouts(self._beliefs, self._model), {}
        for move in self._moves:
            found[move] = yield from playouts.exactly(deals.hands(), move, deals.deck())
        return found

    def _sampled(self, deals: Deals) -> Sliced[dict[Move, list[Forecast]]]:
        playouts, random = Playouts(self._beliefs, self._model), self._dice.random
        endings: dict[Move, list[Forecast]] = {move: [] for move in self._moves}
        each_position = STEPS_FOR_A_POSITION + self._beliefs.rules.cards
        for count in itertools.count(1 - WARM_UP):
            self._steps += deals.steps + STEPS_FOR_A_DEAL
            for _ in deals.redealing():
                if self._slice_is_over():
                    yield
            if count < 1:
                continue
            hands, cut = deals.hands(), deals.cut()
            luck = [random() for _ in hands]
            for move, ends in endings.items():
                before = playouts.positions
                ends.append(playouts.play(hands, move, cut, luck))
                self._steps += (playouts.positions - before) * each_position
                if self._slice_is_over():
                    yield
            if self._is_done(count, endings.values()):
                break
        return endings

    def _is_done(self, deals: int, endings: Iterable[list[Forecast]]) -> bool:
        if not self._enough:
            return self._steps + self._quick.steps >= STEPS_FOR_A_HINT
        if self._steps >= STEPS_FOR_A_MOVE:
            return True
        return not deals % BATCH and self._enough([[each.cost for each in ends] for ends in endings])

    def _slice_is_over(self) -> bool:
        if (steps := self._steps + self._quick.steps) < self._paused_at + STEPS_IN_A_SLICE:
            return False
        self._paused_at = steps
        return True


def _best_is_plain(costs: list[list[float]]) -> bool:
    """Whether every other move is, by two standard errors, worse than the leader or near enough as good."""
    best, *others = sorted(costs, key=sum)
    # The half stands for a rare difference that has not yet come up.
    return all(sum(other) - sum(best) + NEAR_ENOUGH * len(best) > 2 * hypot(dist(other, best), 0.5) for other in others)


def _is_settled(margin: float, costs: list[list[float]]) -> bool:
    """Whether the first move is plainly within the margin of all the others, or plainly not, and the best is plain."""
    usual, *rivals = costs
    leads = [(sum(usual) - sum(each) - margin * len(usual)) / hypot(dist(usual, each), 0.5) for each in rivals]
    return max(leads) < -1 or (max(leads) > 2.5 and _best_is_plain(costs))
