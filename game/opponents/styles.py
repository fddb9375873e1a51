"""The styles of play that the Expert can recognise, and how likely each is for one player, by Bayes' rule."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import erfc, sqrt
from operator import mul
from typing import NamedTuple

from game.opponents.habit import Distribution, Habit, Situation, below, book_threshold, by_strength
from game.opponents.rote import WHIMS, vagueness
from game.rules.options import Rules

OUT_OF_CHARACTER = 0.02  # the share of anyone's moves that their style does not explain
CHANGE_OF_STYLE = 0.002  # the chance, at each turn, that a player takes up another style
FAINT = 0.1  # styles this much less likely than the likeliest are left out of a forecast


class RuleOfThumb(NamedTuple):
    """A fixed threshold, like the book's."""

    shift: int  # ranks above the book's threshold
    shy_dealer: bool  # cuts one rank less than it swaps
    remembers: bool  # keeps a card that beats the one just taken


RULES_OF_THUMB = [RuleOfThumb(*each) for each in product(range(-3, 4), (False, True), (False, True))]
_COMMON = (RuleOfThumb(0, shy_dealer=True, remembers=False), RuleOfThumb(0, shy_dealer=False, remembers=True))

Weights = Sequence[float]  # by style: the Expert, the novice, then the rules of thumb
PRIOR: Weights = (0.3, 0.1, *[0.2 if each in _COMMON else 0.2 / (len(RULES_OF_THUMB) - 2) for each in RULES_OF_THUMB])
_DRIFT = [prior * CHANGE_OF_STYLE for prior in PRIOR]


@lru_cache(maxsize=64)
def simple_habits(rules: Rules, dealing: bool) -> Sequence[Habit]:
    """The habit of every style but the Expert's."""
    book, spread = book_threshold(rules), vagueness(rules) * sqrt(2)
    vague = [(1 - WHIMS) * erfc((at + 1 - book) / spread) / 2 + WHIMS / 2 for at in range(len(rules.ranks))]

    def habit(style: RuleOfThumb) -> Habit:
        swaps = below(rules, book + style.shift - (dealing and style.shy_dealer))
        keeps = (Situation.PAIRED, Situation.SAFE) if style.remembers else (Situation.PAIRED,)
        return [below(rules, 0) if each in keeps else swaps for each in Situation]

    return ([by_strength(rules, vague)] * len(Situation), *map(habit, RULES_OF_THUMB))


def updated(weights: Weights, chances: Sequence[float]) -> Weights:
    """After a move to which each style gave this chance."""
    after = [weight * (chance + OUT_OF_CHARACTER) for weight, chance in zip(weights, chances, strict=True)]
    scale = (1 - CHANGE_OF_STYLE) / sum(after)
    return [weight * scale + drift for weight, drift in zip(after, _DRIFT, strict=True)]


class Blend(Sequence[Distribution]):
    """The average habit of the likely styles. A situation is worked out only when it is asked for."""

    def __init__(self, habits: Sequence[Habit], weights: Weights) -> None:
        self.styles, self.weights = habits, weights
        least = max(weights) * FAINT
        self._habits = [habit for habit, weight in zip(habits, weights, strict=True) if weight >= least]
        likely = [weight for weight in weights if weight >= least]
        total = sum(likely)
        self._shares = [weight / total for weight in likely]
        self.expert_share = weights[0] / total if weights[0] >= least else 0.0
        self._found: list[Distribution | None] = [None] * len(Situation)

    def __len__(self) -> int:
        return len(Situation)

    def __getitem__(self, situation: int) -> Distribution:  # type: ignore[override]
        found = self._found[situation]
        if found is None:
            by_style = zip(*[habit[situation] for habit in self._habits], strict=True)
            found = self._found[situation] = [sum(map(mul, self._shares, chances)) for chances in by_style]
        return found


def with_expert(habit: Habit, expert: Habit) -> Habit:
    """The same expectation of a player, with another habit for the Expert's style."""
    return Blend([expert, *habit.styles[1:]], habit.weights) if isinstance(habit, Blend) else expert


def expert_share(habit: Habit) -> float:
    """The chance that the player is an Expert."""
    return habit.expert_share if isinstance(habit, Blend) else 1.0


def without_expert(habit: Habit) -> Habit:
    """The player's habit if they are not an Expert."""
    return Blend(habit.styles[1:], habit.weights[1:]) if isinstance(habit, Blend) else habit
