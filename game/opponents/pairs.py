"""Where equal cards cancel: the chance of losing although there are lower hands, because they all pair off."""

from collections.abc import Iterable, Sequence
from math import comb

from game.opponents.chain import clearing
from game.opponents.habit import STRENGTHS, TOP, Distribution
from game.rules.players import MOST_SEATS

SURE = 0.999


class Pairs:
    """The other hands, each taken alone, by the distribution of its lowest card. `copies` counts the unseen cards."""

    def __init__(self, lows: Iterable[Distribution], copies: Distribution) -> None:
        self._copies = copies
        self._known = [0] * TOP
        hidden = []
        for distribution in lows:
            if max(distribution) > SURE:
                self._known[distribution.index(max(distribution))] += 1
            else:
                hidden.append(distribution)
        self._tails = [clearing(distribution, 0) for distribution in hidden]
        self._expected = [sum([distribution[strength] for distribution in hidden]) for strength in STRENGTHS]
        self._ways = [([1.0], [1.0])]

    def cancel_below(self, low: int) -> float:
        """Some hands are below `low`, none of them alone in its rank, and no hand equals `low`."""
        if self._known[low]:
            return 0.0
        how_many = [1.0]  # the chance of each number of hidden hands being below, and the rest above
        for tail in self._tails:
            under, above = tail[0] - tail[low], tail[low + 1]
            how_many = [
                same * above + fewer * under for same, fewer in zip([*how_many, 0], [0, *how_many], strict=True)
            ]
        if not any(self._known[:low]):
            how_many[0] = 0.0
        terms = zip(how_many, *self._ways_below(low), strict=False)
        return sum([chance * paired / anyhow for chance, paired, anyhow in terms if anyhow])

    def _ways_below(self, low: int) -> tuple[list[float], list[float]]:
        """For each number of hidden hands, the ways to fall below `low` with no rank alone, and at all."""
        for strength in range(len(self._ways) - 1, low):
            count, held = round(self._copies[strength]), self._known[strength]
            each = self._expected[strength] / (count or 1)
            ways = [comb(count, number) * each**number for number in range(count + 1)]
            not_alone = [way * (held + number != 1) for number, way in enumerate(ways)]
            paired, anyhow = self._ways[-1]
            self._ways.append((_times(paired, not_alone), _times(anyhow, ways)))
        return self._ways[low]


def _times(left: Sequence[float], right: Sequence[float]) -> list[float]:
    """Multiply two polynomials, as far as a table has seats."""
    product = [0.0] * min(len(left) + len(right) - 1, MOST_SEATS)
    for power, first in enumerate(left):
        for other, second in enumerate(right[: len(product) - power]):
            product[power + other] += first * second
    return product
