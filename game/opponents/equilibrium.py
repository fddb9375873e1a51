"""How Experts play each other: each seat in turn makes its best reply to the rest, until nobody would change."""

from collections.abc import Generator, Iterator, Sequence

from game.opponents.habit import Habit, Spot, below
from game.opponents.rote import book_limit
from game.opponents.table import Table
from game.opponents.weigh import LEVEL, changes, cost
from game.rules import events as e
from game.rules.cards import Card
from game.rules.moves import Move
from game.rules.options import Rules
from game.rules.score import opening_score
from game.rules.view import View

MOST_SWEEPS = 8
SPOTS = (Spot.FRESH, Spot.SHELTERED, Spot.PASSED)  # a safe card is kept
Limits = dict[tuple[int, Spot], float]  # by place in the order and spot

solved: dict[tuple[Rules, int], Sequence[Habit]] = {}  # by the rules and the number of players


def equilibrium(rules: Rules, players: int) -> Sequence[Habit]:
    """The habit of each place in the order, the dealer last."""
    for _ in solve(rules, players):
        pass
    return solved[rules, players]


def solve(rules: Rules, players: int) -> Iterator[None]:
    """Find the equilibrium in short slices, unless it is known."""
    if (rules, players) not in solved:
        solver = _Solver(rules, players)
        yield from solver.run()
        solved[rules, players] = tuple(solver.habits().values())


class _Solver:
    def __init__(self, rules: Rules, players: int) -> None:
        self.rules, self.places = rules, range(players)
        self.score = opening_score(rules, players, players - 1)
        self.ranks = rules.ranks
        self.lowest, self.highest = rules.strength[self.ranks[0]], rules.strength[self.ranks[-1]]
        self.limits: Limits = {(place, spot): book_limit(rules) + 1 for place in self.places for spot in SPOTS}

    def habits(self) -> dict[int, Habit]:
        return {place: [below(self.limits.get((place, spot), 0)) for spot in Spot] for place in self.places}

    def run(self) -> Iterator[None]:
        # The rarer spots hardly bear on the others, so they are settled once before and once after them.
        yield from self._sweep(*SPOTS, from_scratch=True)
        tried: list[Limits] = []
        while self.limits not in tried and len(tried) < MOST_SWEEPS:
            tried.append(dict(self.limits))
            yield from self._sweep(Spot.FRESH)
        if self.limits in tried:
            yield from self._mix(tried[tried.index(self.limits) :])
        yield from self._sweep(*SPOTS[1:])

    def _sweep(self, *spots: Spot, from_scratch: bool = False) -> Iterator[None]:
        for place in reversed(self.places):
            for spot in spots:
                # At first, the next seat's limit is the best guess at this one's.
                limit = round(self.limits[min(place + from_scratch, self.places[-1]), spot])
                self.limits[place, spot] = yield from self._best_limit(place, spot, limit)

    def _best_limit(self, place: int, spot: Spot, limit: int) -> Generator[None, None, int]:
        first_guess = limit
        while limit < self.highest and self._gain(place, spot, limit, sign_only=True) > LEVEL:
            limit += 1
            yield
        yield
        while first_guess >= limit > self.lowest and self._gain(place, spot, limit - 1, sign_only=True) <= LEVEL:
            limit -= 1
            yield
        yield
        return limit

    def _mix(self, cycle: list[Limits]) -> Iterator[None]:
        """Where the replies go round in a circle, the cards in dispute are swapped only some of the time."""
        self.limits = {key: sum(limits[key] for limits in cycle) / len(cycle) for key in self.limits}
        disputed = [key for key, limit in self.limits.items() if limit % 1]
        if len(disputed) != 2:
            return
        strengths = {key: int(self.limits[key]) for key in disputed}
        for mixer, other in (disputed, disputed[::-1]):
            # Each mixes so that the other gains by neither move; the secant method finds how much.
            share, last_share, last_gain = 0.0, 1.0, 0.0
            for _ in range(MOST_SWEEPS):
                self.limits[mixer] = strengths[mixer] + share
                gain = self._gain(*other, strengths[other])
                yield
                if abs(gain) < LEVEL / 1000 or gain == last_gain:
                    break
                step = gain * (share - last_share) / (gain - last_gain)
                share, last_share, last_gain = min(max(share - step, 0.0), 1.0), share, gain

    def _gain(self, place: int, spot: Spot, strength: int, sign_only: bool = False) -> float:
        table = Table(self._example(place, spot, strength), self.habits())
        keep = cost(table, Move("keep", place))
        return keep - cost(table, changes(table)[0][0], keep if sign_only else 1.0)

    def _example(self, place: int, spot: Spot, strength: int) -> View:
        """The plainest way to come to this spot with this lowest card, and any others evenly above it."""
        cards, ranks = self.rules.cards, [rank for rank in self.ranks if self.rules.strength[rank] >= strength]
        hand = tuple(Card(ranks[len(ranks) * each // cards]) for each in range(cards))
        swapper = {Spot.FRESH: None, Spot.SHELTERED: place - 2}.get(spot, place - 1)
        taken = Card(self.ranks[-2])
        dealt = (taken, *hand[1:]) if place and swapper == place - 1 else hand
        events: list[e.Event] = [e.Dealt(self.score), e.Looked(place, dealt)]
        for seat in range(place):
            swap = seat, seat + 1, 0, 0
            events += [e.Asked(*swap), e.Swapped(*swap)] if seat == swapper else [e.Kept(seat)]
        return View(place, self.rules, self.score, place, None, hand, (), (*events, e.Looked(place, hand)))
