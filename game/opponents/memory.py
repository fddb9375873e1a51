"""What the showdowns have shown of how each seat plays: a weight for each of a few styles, by Bayes' rule."""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import erfc, sqrt
from operator import mul
from typing import NamedTuple

from game.opponents.beliefs import Beliefs
from game.opponents.equilibrium import Solutions
from game.opponents.habit import STRENGTHS, Habit, Habits, Situation, below, lowest_of
from game.opponents.history import SeatHistory, seat_histories
from game.opponents.rote import VAGUENESS, WHIMS, book_limit
from game.opponents.slices import finish
from game.rules.events import Dealt, Event
from game.rules.options import Rules
from game.rules.players import Seat
from game.rules.score import Score
from game.rules.view import View

OUT_OF_CHARACTER = 0.02  # the share of anyone's moves that their style does not explain
CHANGE_OF_STYLE = 0.002  # the chance, at each turn, that a player takes up another style
FAINT = 0.1  # styles this much less likely than the likeliest are left out of a forecast


class RuleOfThumb(NamedTuple):
    """A rule of thumb."""

    shift: int  # ranks above the book's limit
    shy_dealer: bool  # cuts one rank less than it swaps
    remembers: bool


RULES_OF_THUMB = [RuleOfThumb(*each) for each in product(range(-3, 4), (False, True), (False, True))]
_COMMON = (RuleOfThumb(0, shy_dealer=True, remembers=False), RuleOfThumb(0, shy_dealer=False, remembers=True))
# The Expert, the novice, then the rules of thumb, of which the book's and the regular's are the commonest.
PRIOR = [
    0.3,
    0.1,
    *[0.2 if style in _COMMON else 0.2 / (len(RULES_OF_THUMB) - len(_COMMON)) for style in RULES_OF_THUMB],
]


class Memory:
    """It is given only what the whole table saw, so every seat can share it."""

    def __init__(self, rules: Rules, solutions: Solutions) -> None:
        self._rules, self._solutions = rules, solutions
        self._unread: deque[Sequence[Event]] = deque()
        self._weights: dict[Seat, list[float]] = {}
        self._forecast: tuple[Score, Habits] | None = None

    def watch(self, events: Sequence[Event]) -> None:
        """Take in a finished round. The thinking waits until somebody needs it."""
        self._unread.append(events)
        self._forecast = None

    def think(self) -> Iterator[None]:
        """Learn from the rounds that have been watched, in short slices."""
        while self._unread:
            dealt = self._unread[0][0]
            assert isinstance(dealt, Dealt)
            yield from self._solutions.solve(self._rules, len(dealt.score.order))
            # A decision may have done this round's thinking between two slices.
            if self._unread and self._unread[0][0] is dealt:
                self._learn(self._unread.popleft())
            yield

    def habits(self, score: Score) -> Habits:
        """How each seat is expected to play this round: as an Expert, until it has been seen to move."""
        if not self._forecast or self._forecast[0] != score:
            for _ in self.think():
                pass
            styles = self._styles(len(score.order))
            seats = zip(score.order, styles, strict=True)
            self._forecast = score, {seat: _blend(habits, self._weights.get(seat, [1.0])) for seat, habits in seats}
        return self._forecast[1]

    def beliefs(self, view: View) -> Beliefs:
        assert view.seat is not None
        order = view.score.order
        return Beliefs(view, self.habits(view.score), self._styles(len(order))[order.index(view.seat)][0])

    def _styles(self, players: int) -> list[list[Habit]]:
        experts = finish(self._solutions.solve(self._rules, players))
        return [[expert, *others] for expert, others in zip(experts, _simple_styles(self._rules, players), strict=True)]

    def _learn(self, events: Sequence[Event]) -> None:
        histories = seat_histories(self._rules, events)
        for (seat, history), habits in zip(histories.items(), self._styles(len(histories)), strict=True):
            if swap_chances := self._swap_chances(history, habits):
                chances = [1 - swap_chance for swap_chance in swap_chances] if history.offered is None else swap_chances
                before = self._weights.get(seat, PRIOR)
                after = [weight * (chance + OUT_OF_CHARACTER) for weight, chance in zip(before, chances, strict=True)]
                scale = (1 - CHANGE_OF_STYLE) / sum(after)
                self._weights[seat] = [
                    weight * scale + prior * CHANGE_OF_STYLE for weight, prior in zip(after, PRIOR, strict=True)
                ]

    def _swap_chances(self, history: SeatHistory, habits: Sequence[Habit]) -> list[float] | None:
        """Each style's chance of swapping or cutting in this seat's place; None if the round does not tell."""
        if not (history.moved and history.free):
            return None
        strength, situation = self._rules.strength, history.situation
        hand = [history.received if place == history.handed else history.dealt[place] for place in history.face_down]
        lows = [strength[card.rank] for card in hand if card]
        if len(lows) < len(hand):  # the dealer discarded it unseen
            distribution = lowest_of(len(hand), self._rules)
            return (
                None
                if situation is Situation.PASSED
                else [sum(map(mul, distribution, habit[situation])) for habit in habits]
            )
        low = min(lows)
        if history.taken and low > strength[history.taken.rank]:
            situation = Situation.SAFE
        return [habit[situation][low] for habit in habits]


@lru_cache(maxsize=64)
def _simple_styles(rules: Rules, players: int) -> list[list[Habit]]:
    """For each place in the order, the habit of each style."""
    limit = book_limit(rules)
    vague = [(1 - WHIMS) * erfc((strength - limit) / VAGUENESS / sqrt(2)) / 2 + WHIMS / 2 for strength in STRENGTHS]

    def habit(style: RuleOfThumb, dealing: bool) -> Habit:
        swap_chance = below(limit + 1 + style.shift - (dealing and style.shy_dealer))
        return [below(0) if situation is Situation.SAFE and style.remembers else swap_chance for situation in Situation]

    return [
        [[vague] * len(Situation), *[habit(style, place == players - 1) for style in RULES_OF_THUMB]]
        for place in range(players)
    ]


def _blend(habits: Sequence[Habit], weights: Sequence[float]) -> Habit:
    least = max(weights) * FAINT
    likely = [habit for habit, weight in zip(habits, weights, strict=False) if weight >= least]
    if len(likely) == 1:
        return likely[0]
    shares = [weight for weight in weights if weight >= least]
    total = sum(shares)
    return [
        [sum(map(mul, shares, swap_chances)) / total for swap_chances in zip(*distributions, strict=True)]
        for distributions in zip(*likely, strict=True)
    ]
