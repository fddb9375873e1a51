"""What each end of a round does to a seat's chance of winning the game."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import comb
from operator import mul
from typing import NamedTuple

from game.rules.moves import Move
from game.rules.view import View

COST_TOLERANCE = 1e-7  # costs closer than this are equal
SMALL_COMFORT = 0.1  # company in a loss is ignored where it is worth less than this, which halves the chain's work


class Forecast(NamedTuple):
    """What follows a move. All but the cost are chances."""

    lose: float = 0.0
    doubled: float = 0.0  # of losing two lives
    shared: float = 0.0  # of losing together with someone; 0 where that is no comfort
    cost: float = 0.0  # 0 for being safe, and 1 for losing one life alone


def mixed(cases: Sequence[tuple[float, Forecast]]) -> Forecast:
    """The average of some forecasts, each with its weight."""
    weights, forecasts = zip(*cases, strict=True)
    return Forecast(*[sum(map(mul, weights, field)) / sum(weights) for field in zip(*forecasts, strict=True)])


def unless_beaten(usual: Move, forecasts: Mapping[Move, Forecast], margin: float) -> Move:
    """The usual move, unless the best costs less by more than the margin."""
    best = min(forecasts, key=lambda move: forecasts[move].cost)
    return best if forecasts[best].cost < forecasts[usual].cost - margin - COST_TOLERANCE else usual


class Stakes(NamedTuple):
    """The cost of each way to lose, where losing one life alone costs 1."""

    shared: float
    double: float
    double_shared: float

    @property
    def company_helps(self) -> bool:
        return self.shared < 1

    def forecast(self, lose: float, doubled: float, shared: float, doubled_shared: float) -> Forecast:
        """`lose` includes `doubled` and `shared`, and each of those includes `doubled_shared`."""
        single = lose - doubled - (1 - self.shared) * (shared - doubled_shared)
        double = self.double * (doubled - doubled_shared) + self.double_shared * doubled_shared
        return Forecast(lose, doubled, shared if self.company_helps else 0.0, single + double)


def stakes(view: View) -> Stakes:
    assert view.seat is not None
    score, rules = view.score, view.rules
    others = [score.chances(seat) for seat in score.order if seat != view.seat]
    last_tie = 1 / len(score.circle) if rules.last_tie == "styner" else 0.5
    return _stakes(score.chances(view.seat), len(others), sum(others), last_tie, rules.ties == "all_lose")


@lru_cache(maxsize=1024)
def _stakes(mine: int, others: int, their_lives: int, last_tie: float, ties_lose: bool) -> Stakes:
    def wins(i_lose: int, another_loses: int) -> float:
        me, average = max(mine - i_lose, 0), their_lives / others
        if others > 1:  # a rough rule: the chances go as the square of the lives
            return me**2 / (me**2 + (others - 1) * average**2 + max(average - another_loses, 0) ** 2)
        rival = max(their_lives - another_loses, 0)
        return _outlasts(me, rival) if me or rival else last_tie

    def cost(i_lose: int, another_loses: int) -> float:
        return (wins(0, 1) - wins(i_lose, another_loses)) / (wins(0, 1) - wins(1, 0))

    if ties_lose and cost(1, 1) < 1 - SMALL_COMFORT:
        return Stakes(cost(1, 1), cost(2, 0), cost(2, 2))
    return Stakes(1.0, cost(2, 0), cost(2, 0))


def _outlasts(mine: int, theirs: int) -> float:
    """The chance of winning with these lives, if each round were the toss of a coin."""
    rounds = mine + theirs - 1
    return float(sum(comb(rounds, lost) for lost in range(mine)) / 2**rounds)
