"""Forecasts from many imagined rounds."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from math import dist, hypot
from random import Random

from game.opponents.beliefs import Beliefs
from game.opponents.sampling.deals import Deals
from game.opponents.sampling.model import Model
from game.opponents.sampling.playouts import Playouts, TooManyPositions
from game.opponents.slices import Sliced
from game.opponents.stakes import Forecast, mixed
from game.rules.moves import Move

# Work is counted, not timed, so that the answer is the same on any machine and however it is sliced.
# A step takes under a microsecond.
STEPS_FOR_A_HINT = 230_000
STEPS_FOR_A_MOVE = 50_000
STEPS_IN_A_SLICE = 1500
STEPS_FOR_A_POSITION = 8  # and two for each card in a hand
STEPS_FOR_A_SHOWDOWN = 8  # and one for each seat

WARM_UP = 12  # deals thrown away while the first, random one comes to fit the moves
BATCH = 24  # deals between two looks at whether the best move is plain
NEAR_ENOUGH = 0.02  # a cost that is not worth more deals to save


class SamplingEvaluator:
    """Forecasts the moves of one position by playing each on the same random deals; exactly, if no card is hidden."""

    def __init__(self, beliefs: Beliefs) -> None:
        self._beliefs, self._model = beliefs, Model(beliefs)

    def forecasts(self, moves: Sequence[Move], roughly: bool = False) -> Sliced[dict[Move, Forecast]]:
        beliefs = self._beliefs
        dice = Random(f"{beliefs.view.score.round} {beliefs.seat}")
        deals = Deals(beliefs, self._model, dice)
        yield
        if not beliefs.hidden and not beliefs.discards:
            with suppress(TooManyPositions):
                return (yield from self._exact(deals, moves))
        endings = yield from self._sampled(deals, moves, dice, roughly)
        return {move: mixed([(count, each) for each, count in Counter(endings[move]).items()]) for move in moves}

    def _exact(self, deals: Deals, moves: Sequence[Move]) -> Sliced[dict[Move, Forecast]]:
        playouts, found = Playouts(self._beliefs, self._model), {}
        for move in moves:
            found[move] = yield from playouts.exactly(deals.hands(), move, deals.deck())
        return found

    def _sampled(
        self, deals: Deals, moves: Sequence[Move], dice: Random, roughly: bool
    ) -> Sliced[dict[Move, list[Forecast]]]:
        playouts, random = Playouts(self._beliefs, self._model), dice.random
        endings: dict[Move, list[Forecast]] = {move: [] for move in moves}
        each_deal = deals.work + len(moves) * (STEPS_FOR_A_SHOWDOWN + len(self._beliefs.histories))
        each_position = STEPS_FOR_A_POSITION + 2 * self._beliefs.rules.cards
        for _ in range(WARM_UP):
            deals.redeal()
            if deals.work * WARM_UP > STEPS_IN_A_SLICE:
                yield
        count = steps = 0
        while steps < (STEPS_FOR_A_MOVE if roughly else STEPS_FOR_A_HINT):
            deals.redeal()
            hands, cut = deals.hands(), dice.choice(deals.deck())
            luck = [random() for _ in hands]
            for move, ends in endings.items():
                ends.append(playouts.play(hands, move, cut, luck))
            count += 1
            if roughly and not count % BATCH and _best_is_plain(list(endings.values())):
                break
            before, steps = steps, count * each_deal + playouts.positions * each_position
            if steps // STEPS_IN_A_SLICE > before // STEPS_IN_A_SLICE:
                yield
        return endings


def _best_is_plain(endings: list[list[Forecast]]) -> bool:
    """Whether every other move is, by two standard errors, worse than the leader or near enough as good."""
    best, *others = sorted([[each.cost for each in ends] for ends in endings], key=sum)
    # The half stands for a rare difference that has not yet come up.
    return all(sum(other) - sum(best) + NEAR_ENOUGH * len(best) > 2 * hypot(dist(other, best), 0.5) for other in others)
