"""The chance of losing with each strength, against hands that are taken to be independent."""

from collections import Counter
from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from game.opponents.habit import STRENGTHS, TOP
from game.opponents.quick.pack import Tail

NEGLIGIBLE = 1e-3

ByStrength = Sequence[float]


class Cancelling(NamedTuple):
    """The showdown where ties cancel."""

    losing: ByStrength
    matched: ByStrength  # what one more hand of this strength does to the chance of losing with a higher one


def losing(ties_lose: Sequence[Tail], ties_win: Sequence[Tail]) -> ByStrength:
    """Against some hands that a tie loses to, and some that it beats."""
    return list(map(prod, zip(*ties_lose, *[hand[1:] for hand in ties_win], strict=False)))[:TOP]


def cancelling(hands: Sequence[Tail]) -> Cancelling:
    """Going up the ranks, nobody may be alone with a lower card, and nobody may hold this one."""
    alike = Counter(hands)
    tails, counts = list(alike), list(alike.values())
    above = [1.0] * len(tails)  # the chance that a hand is of no rank passed so far
    chances, matched, undecided = [0.0] * TOP, [0.0] * TOP, 1.0
    for strength in STRENGTHS:
        nobody, odds, here = 1.0, 0.0, []  # `nobody * odds` is the chance of exactly one
        for at, tail in enumerate(tails):
            if tail[strength] > tail[strength + 1]:
                chance = above[at] * (1 - tail[strength + 1] / tail[strength]) * (1 - NEGLIGIBLE)
                nobody *= (1 - chance) ** counts[at]
                odds += counts[at] * chance / (1 - chance)
                here.append((at, chance))
        goes_on = 1 - nobody * odds
        chances[strength], matched[strength] = undecided * nobody, (1 - nobody) / goes_on
        if (undecided := undecided * goes_on) < NEGLIGIBLE / 10:
            break
        for at, chance in here:
            another_alone = nobody / (1 - chance) * (odds - chance / (1 - chance))
            left = (above[at] - chance) * (1 - another_alone) / goes_on
            above[at] = left if left < 1 else 1.0
    return Cancelling(chances, matched)
