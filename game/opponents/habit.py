"""How a player is thought to play: the chance of parting with a card of each strength.

Strength 0 is the losing end of the pack, whichever end that is, and "low" always means near it.
"""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from functools import cache, lru_cache
from itertools import pairwise

from game.rules.cards import JOKER, KING, Card
from game.rules.options import Rules
from game.rules.players import Seat

STRENGTHS = range(KING + 2)  # from a Joker to a high Ace
TOP = len(STRENGTHS)  # above every card
Distribution = Sequence[float]  # a chance for each strength

# No move is quite impossible, so that there are still odds after one that makes no sense.
MIN_PROBABILITY = 1e-9
BOOK_SHARE = 6 / 13  # of the ranks: the book swaps a 6 or lower


class Situation(IntEnum):
    """What a player knows when their turn comes."""

    FRESH = 0  # nobody before has tried to swap
    SHELTERED = 1  # an earlier player has a card that somebody did not want
    PASSED = 2  # an earlier player has just swapped with them, and got a better card
    SAFE = 3  # an earlier player has just swapped with them, and got a worse card
    COVERED = 4  # a tie, or a card that was shown or called, makes them safe
    PAIRED = 5  # their two lowest cards are equal, so a swap cannot improve the hand
    TIED = 6  # an earlier player has just swapped with them, and got a card just as low


Habit = Sequence[Distribution]  # by situation
Habits = Mapping[Seat, Habit]


def situation_of(
    rules: Rules, dealing: bool, sheltered: bool, hand: Sequence[int], taken: Card | None, told: Sequence[Card]
) -> Situation:
    """`hand` has the strengths of the face-down cards, and `told` the earlier players' cards that everyone knows."""
    low, strength = min(hand), rules.strength
    if hand.count(low) > 1:
        return Situation.PAIRED
    if taken or told:
        known = [strength[card.rank] for card in told]
        if taken and taken not in told and not rules.calls(taken.rank):
            known.append(strength[taken.rank])
        if rules.ties == "cancel":
            if low in known and rules.cards == 1:
                return Situation.COVERED
            known = [each for each in known if known.count(each) == 1]
        if taken and strength[taken.rank] < low and strength[taken.rank] in known:
            return Situation.SAFE
        wins_ties = rules.ties == "first_loses" or (dealing and rules.ties == "dealer_wins")
        if min(known, default=TOP) < low + wins_ties:
            return Situation.COVERED
    if taken:
        return Situation.TIED if strength[taken.rank] == low else Situation.PASSED
    return Situation.SHELTERED if sheltered else Situation.FRESH


@lru_cache(maxsize=64)
def book_threshold(rules: Rules) -> int:
    """How many ranks the book swaps, from the losing end. Jokers at that end are extra."""
    return round(rules.pack // 4 * BOOK_SHARE) + (rules.ranks[0] == JOKER)


def worth_keeping(rules: Rules) -> int:
    """The least strength that the book keeps."""
    return rules.strength[rules.ranks[book_threshold(rules)]]


def by_strength(rules: Rules, by_rank: Sequence[float]) -> Distribution:
    """Index by strength the chances of `rules.ranks`."""
    chances = {rules.strength[rank]: chance for rank, chance in zip(rules.ranks, by_rank, strict=True)}
    return tuple([min(max(chances.get(each, 0), MIN_PROBABILITY), 1 - MIN_PROBABILITY) for each in STRENGTHS])


@lru_cache(maxsize=1024)
def below(rules: Rules, threshold: float) -> Distribution:
    """Part with so many ranks: 6.25 is the lowest six, and the seventh one time in four."""
    return by_strength(rules, [threshold - place for place in range(len(rules.ranks))])


@cache
def only(strength: int) -> Distribution:
    return tuple(float(each == strength) for each in STRENGTHS)


@lru_cache(maxsize=64)
def lowest_of(cards: int, rules: Rules) -> Distribution:
    """The strength of the lowest among some cards of a whole deck."""
    strengths = [rules.strength[card.rank] for card in rules.deck]
    clear = [(sum(each >= least for each in strengths) / len(strengths)) ** cards for least in range(TOP + 1)]
    return tuple(here - above for here, above in pairwise(clear))
