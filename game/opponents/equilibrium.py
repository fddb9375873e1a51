"""How Experts play each other: each seat in turn makes its best reply to the rest, until nobody would change."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import accumulate

from game.opponents.beliefs import Beliefs
from game.opponents.chain.evaluator import ChainEvaluator, nearest_chain_rules
from game.opponents.habit import Situation, below, by_strength, lowest_of
from game.opponents.slices import Sliced
from game.opponents.solutions import Solution, Solutions
from game.opponents.stakes import COST_TOLERANCE
from game.rules import events as e
from game.rules.cards import JOKER, Card
from game.rules.options import CLASSIC, Rules
from game.rules.score import opening_score
from game.rules.view import View

MOST_SWEEPS = 8
SITUATIONS = (Situation.FRESH, Situation.SHELTERED, Situation.PASSED)  # those that are solved for
BLUR = 2.0  # the ranks over which an estimated habit goes from always swapping to never
NO_BEARING = ("lives", "grace", "grace_for", "call", "direction", "shuffle", "last_tie", "lost_tokens", "stake")

Thresholds = dict[tuple[int, Situation], float]  # by place in the order and situation: how many ranks are swapped


def solve(solutions: Solutions, rules: Rules, players: int) -> Sliced[Solution]:
    return _find(solutions, _Solver.solve, _essence(rules), players)


def estimate(solutions: Solutions, rules: Rules, players: int) -> Sliced[Solution]:
    """A blurred solution in a tenth of the time, good enough to recognise an Expert by."""
    return _find(solutions, _Solver.estimate, _essence(rules), players)


def _find(
    solutions: Solutions, way: Callable[["_Solver"], Sliced[Solution]], rules: Rules, players: int
) -> Sliced[Solution]:
    return solutions.find((way, rules, players), lambda: way(_Solver(rules, players)))


def best_threshold(rules: Rules, gain: Callable[[int], Sliced[float]], guess: int) -> Sliced[int]:
    """How many ranks are worth parting with, searching from a guess. `gain` takes an index of `rules.ranks`."""
    threshold = guess
    while threshold < len(rules.ranks) - 1 and (yield from gain(threshold)) > COST_TOLERANCE:
        threshold += 1
    while 0 < threshold <= guess and (yield from gain(threshold - 1)) <= COST_TOLERANCE:
        threshold -= 1
    return threshold


@lru_cache(maxsize=64)
def _essence(rules: Rules) -> Rules:
    """The rules that are solved in place of these, so that similar games share a solution."""
    return replace(nearest_chain_rules(rules), **{key: getattr(CLASSIC, key) for key in NO_BEARING})


class _Solver:
    def __init__(self, rules: Rules, players: int) -> None:
        self.rules, self.places = rules, range(players)
        self.score = opening_score(rules, players, players - 1)
        guess = self._first_guess()
        # Of a pair, one goes only if it is of the very lowest rank, so as not to lose alone.
        self.fixed = {Situation.SAFE: 0, Situation.COVERED: 0, Situation.PAIRED: 1 + (rules.ranks[0] == JOKER)}
        self.thresholds: Thresholds = {(place, each): guess for place in self.places for each in SITUATIONS}

    def solve(self) -> Sliced[Solution]:
        # The rarer situations hardly bear on the others, so they are settled once before and once after them.
        yield from self._sweep(SITUATIONS, from_scratch=True)
        tried: list[Thresholds] = []
        while self.thresholds not in tried and len(tried) < MOST_SWEEPS:
            tried.append(dict(self.thresholds))
            yield from self._sweep(SITUATIONS[:1])
        if self.thresholds in tried:
            yield from self._mix(tried[tried.index(self.thresholds) :])
        yield from self._sweep(SITUATIONS[1:])
        return self._habits()

    def estimate(self) -> Sliced[Solution]:
        """Only the dealer and the first player make a best reply, and the places between are interpolated."""
        dealer, last = self.places[-1], {}
        guess = round(self.thresholds[0, Situation.FRESH])
        for situation in SITUATIONS:
            last[situation] = yield from self._best_threshold(dealer, situation, guess)
        first = yield from self._best_threshold(0, Situation.FRESH, guess)

        def habit(place: int, situation: Situation) -> Sequence[float]:
            if situation is Situation.TIED:
                return habit(place, Situation.PASSED)
            if situation in self.fixed:
                return below(self.rules, self.fixed[situation])
            # The first two places can never be sheltered.
            start = last[situation] if situation is Situation.SHELTERED else first
            threshold = start + (last[situation] - start) * place / dealer
            return by_strength(self.rules, [0.5 + (threshold - 0.5 - at) / BLUR for at in range(len(self.rules.ranks))])

        return [[habit(place, situation) for situation in Situation] for place in self.places]

    def _first_guess(self) -> int:
        """The ranks that are the lowest at the table more often than a fair share of the time."""
        lowest = lowest_of((len(self.places) - 1) * self.rules.cards, self.rules)
        beaten = accumulate([lowest[self.rules.strength[rank]] for rank in self.rules.ranks], initial=0.0)
        return sum(1 - chance > 1 / len(self.places) for chance in beaten)

    def _habits(self) -> Solution:
        fixed = [below(self.rules, threshold) for threshold in self.fixed.values()]
        solved = [[below(self.rules, self.thresholds[place, each]) for each in SITUATIONS] for place in self.places]
        # What a tie is worth depends on the lives, so only the coach tells it from a better card.
        return [[*habit, *fixed, habit[Situation.PASSED]] for habit in solved]

    def _sweep(self, situations: Sequence[Situation], from_scratch: bool = False) -> Iterator[None]:
        for place in reversed(self.places):
            for situation in situations:
                # At first, the next seat's threshold is the best guess at this one's.
                guess = round(self.thresholds[min(place + from_scratch, self.places[-1]), situation])
                self.thresholds[place, situation] = yield from self._best_threshold(place, situation, guess)

    def _best_threshold(self, place: int, situation: Situation, guess: int) -> Sliced[int]:
        return best_threshold(self.rules, partial(self._gain, self._habits(), place, situation), guess)

    def _mix(self, cycle: list[Thresholds]) -> Iterator[None]:
        """Where the replies go round in a circle, the cards in dispute are swapped only some of the time."""
        self.thresholds = {key: sum(each[key] for each in cycle) / len(cycle) for key in self.thresholds}
        disputed = [key for key, threshold in self.thresholds.items() if threshold % 1]
        if len(disputed) != 2:
            return
        ranks = {key: int(self.thresholds[key]) for key in disputed}
        for mixer, other in (disputed, disputed[::-1]):
            # Each mixes so that the other gains by neither move; the secant method finds how much.
            share, last_share, last_gain = 0.0, 1.0, 0.0
            for _ in range(MOST_SWEEPS):
                self.thresholds[mixer] = ranks[mixer] + share
                gain = yield from self._gain(self._habits(), *other, ranks[other], roughly=False)
                if abs(gain) < COST_TOLERANCE / 1000 or gain == last_gain:
                    break
                step = gain * (share - last_share) / (gain - last_gain)
                share, last_share, last_gain = min(max(share - step, 0.0), 1.0), share, gain

    def _gain(
        self, habits: Solution, place: int, situation: Situation, rank: int, roughly: bool = True
    ) -> Sliced[float]:
        beliefs = Beliefs(self._example(place, situation, rank), dict(enumerate(habits)), habits)
        return ChainEvaluator(beliefs).gain(roughly)

    def _example(self, place: int, situation: Situation, rank: int) -> View:
        """The plainest way to come to this situation with this lowest card, and any others evenly above it."""
        cards, ranks = self.rules.cards, self.rules.ranks[rank:]
        hand = tuple(Card(ranks[len(ranks) * each // cards]) for each in range(cards))
        swapper = {Situation.FRESH: None, Situation.SHELTERED: place - 2}.get(situation, place - 1)
        events: list[e.Event] = [e.Dealt(self.score)]
        if place and swapper == place - 1:  # the seat was dealt a good card, which is taken
            events.append(e.Looked(place, (Card(self.rules.ranks[-2]), *hand[1:])))
        for seat in range(place):
            swap = seat, seat + 1, 0, 0
            events += [e.Asked(*swap), e.Swapped(*swap)] if seat == swapper else [e.Kept(seat)]
        events.append(e.Looked(place, hand))
        neighbour = place + 1 if place + 1 in self.places else None
        return View(place, self.rules, self.score, place, None, hand, (), tuple(events), neighbour=neighbour)
