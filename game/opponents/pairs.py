"""Where equal cards cancel: the chance of losing although there are lower hands, because they all pair off."""

from collections.abc import Iterable, Sequence
from math import comb, prod

from game.opponents.chain import clearing
from game.opponents.habit import STRENGTHS, Spread
from game.rules.players import MOST_SEATS


def lower_hands_cancel(hands: Iterable[Spread], low: int, copies: Spread) -> float:
    """Some hands are below `low`, none of them alone in its rank, and no hand equals `low`."""
    known = [0] * low
    lower = [0.0] * low  # how the hands that are not known fall below `low`, taken together
    how_many = [1.0]  # the chance of each number of them doing so
    for spread in hands:
        if (sure := spread.index(max(spread))) < low and spread[sure] > 0.999:
            known[sure] += 1
            continue
        lower = [so_far + chance for so_far, chance in zip(lower, spread, strict=False)]
        how_many = _times(how_many, [sum(spread[low + 1 :]), sum(spread[:low])])
    paired, anyhow = [1.0], [1.0]  # for each number of hands, the ways to fall with no rank alone, and at all
    for held, weight, count in zip(known, lower, map(round, copies), strict=False):
        if not (held or weight):
            continue
        ways = [comb(count, number) * (weight / (count or 1)) ** number for number in range(count + 1)]
        paired = _times(paired, [way * (held + number != 1) for number, way in enumerate(ways)])
        anyhow = _times(anyhow, ways)
    if not any(known):
        paired[0] = 0.0
    return sum(chance * good / total for chance, good, total in zip(how_many, paired, anyhow, strict=False) if total)


def lowest_in(hand: Sequence[Spread]) -> Spread:
    tails = [clearing(card, 0) for card in hand]
    clear = [prod(chances) for chances in zip(*tails, strict=True)]
    return [(clear[strength] - clear[strength + 1]) / clear[0] for strength in STRENGTHS]


def _times(left: Sequence[float], right: Sequence[float]) -> list[float]:
    """Multiply two polynomials, as far as a table has seats."""
    product = [0.0] * min(len(left) + len(right) - 1, MOST_SEATS)
    for power, first in enumerate(left):
        for other, second in enumerate(right[: len(product) - power]):
            product[power + other] += first * second
    return product
