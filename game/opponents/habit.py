"""How a player is thought to play: the chance of parting with a card of each strength."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from functools import cache
from itertools import pairwise

from game.rules.cards import KING
from game.rules.options import Rules
from game.rules.players import Seat

STRENGTHS = range(KING + 2)  # from a Joker to a high Ace
TOP = len(STRENGTHS)  # above every card
Distribution = Sequence[float]  # a chance for each strength

# Nothing is quite impossible, so that there are still odds after a move that makes no sense.
MIN_PROBABILITY = 1e-9


class Situation(IntEnum):
    """What a player knows when their turn comes."""

    FRESH = 0  # everyone before has kept, or is still passing one card along
    SHELTERED = 1  # a card that someone did not want has come to rest
    PASSED = 2  # the neighbour has just swapped, and left them no better off than the neighbour
    SAFE = 3  # the neighbour has just swapped, and took a lower card


Habit = Sequence[Distribution]  # by situation
Habits = Mapping[Seat, Habit]


@cache
def below(limit: float) -> Distribution:
    """SeatHistory with every card below the limit: 7.25 is all below 7, and a 7 one time in four."""
    return tuple(min(max(limit - strength, MIN_PROBABILITY), 1 - MIN_PROBABILITY) for strength in STRENGTHS)


@cache
def only(strength: int) -> Distribution:
    return tuple(float(each == strength) for each in STRENGTHS)


@cache
def lowest_of(cards: int, rules: Rules) -> Distribution:
    """The strength of the lowest among some cards of a whole deck."""
    strengths = [rules.strength[card.rank] for card in rules.deck]
    clear = [(sum(each >= threshold for each in strengths) / len(strengths)) ** cards for threshold in range(TOP + 1)]
    return tuple(here - above for here, above in pairwise(clear))
