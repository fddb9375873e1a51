"""How Experts play each other: each seat in turn makes its best reply to the rest, until nobody would change."""

from collections.abc import Generator, Iterator, Sequence

from game.opponents.beliefs import Beliefs
from game.opponents.habit import Habit, Situation, below
from game.opponents.rote import book_limit
from game.opponents.slices import Sliced
from game.opponents.weigh import COST_TOLERANCE, changes, cost
from game.rules import events as e
from game.rules.cards import Card
from game.rules.moves import Move
from game.rules.options import Rules
from game.rules.score import opening_score
from game.rules.view import View

MOST_SWEEPS = 8
SITUATIONS = (Situation.FRESH, Situation.SHELTERED, Situation.PASSED)  # a safe card is kept
Limits = dict[tuple[int, Situation], float]  # by place in the order and situation


class Solutions:
    """The tables solved so far. Games that share one solve each table only once."""

    def __init__(self) -> None:
        self._solved: dict[tuple[Rules, int], Sequence[Habit]] = {}

    def solve(self, rules: Rules, players: int) -> Sliced[Sequence[Habit]]:
        """The habit of each place in the order, the dealer last."""
        if (rules, players) not in self._solved:
            solver = _Solver(rules, players)
            yield from solver.run()
            self._solved[rules, players] = tuple(solver.habits().values())
        return self._solved[rules, players]


class _Solver:
    def __init__(self, rules: Rules, players: int) -> None:
        self.rules, self.places = rules, range(players)
        self.score = opening_score(rules, players, players - 1)
        self.ranks = rules.ranks
        self.lowest, self.highest = rules.strength[self.ranks[0]], rules.strength[self.ranks[-1]]
        self.limits: Limits = {
            (place, situation): book_limit(rules) + 1 for place in self.places for situation in SITUATIONS
        }

    def habits(self) -> dict[int, Habit]:
        return {
            place: [below(self.limits.get((place, situation), 0)) for situation in Situation] for place in self.places
        }

    def run(self) -> Iterator[None]:
        # The rarer situations hardly bear on the others, so they are settled once before and once after them.
        yield from self._sweep(*SITUATIONS, from_scratch=True)
        tried: list[Limits] = []
        while self.limits not in tried and len(tried) < MOST_SWEEPS:
            tried.append(dict(self.limits))
            yield from self._sweep(Situation.FRESH)
        if self.limits in tried:
            yield from self._mix(tried[tried.index(self.limits) :])
        yield from self._sweep(*SITUATIONS[1:])

    def _sweep(self, *situations: Situation, from_scratch: bool = False) -> Iterator[None]:
        for place in reversed(self.places):
            for situation in situations:
                # At first, the next seat's limit is the best guess at this one's.
                limit = round(self.limits[min(place + from_scratch, self.places[-1]), situation])
                self.limits[place, situation] = yield from self._best_limit(place, situation, limit)

    def _best_limit(self, place: int, situation: Situation, limit: int) -> Generator[None, None, int]:
        first_guess = limit
        while limit < self.highest and self._gain(place, situation, limit, sign_only=True) > COST_TOLERANCE:
            limit += 1
            yield
        yield
        while (
            first_guess >= limit > self.lowest
            and self._gain(place, situation, limit - 1, sign_only=True) <= COST_TOLERANCE
        ):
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
                if abs(gain) < COST_TOLERANCE / 1000 or gain == last_gain:
                    break
                step = gain * (share - last_share) / (gain - last_gain)
                share, last_share, last_gain = min(max(share - step, 0.0), 1.0), share, gain

    def _gain(self, place: int, situation: Situation, strength: int, sign_only: bool = False) -> float:
        beliefs = Beliefs(self._example(place, situation, strength), self.habits())
        keep = cost(beliefs, Move("keep", place))
        return keep - cost(beliefs, changes(beliefs)[0][0], keep if sign_only else 1.0)

    def _example(self, place: int, situation: Situation, strength: int) -> View:
        """The plainest way to come to this situation with this lowest card, and any others evenly above it."""
        cards, ranks = self.rules.cards, [rank for rank in self.ranks if self.rules.strength[rank] >= strength]
        hand = tuple(Card(ranks[len(ranks) * each // cards]) for each in range(cards))
        swapper = {Situation.FRESH: None, Situation.SHELTERED: place - 2}.get(situation, place - 1)
        taken = Card(self.ranks[-2])
        dealt = (taken, *hand[1:]) if place and swapper == place - 1 else hand
        events: list[e.Event] = [e.Dealt(self.score), e.Looked(place, dealt)]
        for seat in range(place):
            swap = seat, seat + 1, 0, 0
            events += [e.Asked(*swap), e.Swapped(*swap)] if seat == swapper else [e.Kept(seat)]
        return View(place, self.rules, self.score, place, None, hand, (), (*events, e.Looked(place, hand)))
