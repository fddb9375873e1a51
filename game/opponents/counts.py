"""Cards counted by strength."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from operator import mul

from game.opponents.habit import TOP, Distribution
from game.rules.cards import Card
from game.rules.options import Rules

NOTHING: Distribution = (0.0,) * TOP


def left_in_pack(rules: Rules, seen: Iterable[Card], discards: Sequence[Distribution]) -> list[float]:
    """The pack, less the cards seen and the likely share of each card that went out unseen."""
    counts = list(_whole_pack(rules))
    for card in seen:
        strength = rules.strength[card.rank]
        counts[strength] = max(counts[strength] - 1, 0.0)
    for discard in discards:
        weights = list(map(mul, discard, counts))
        total = sum(weights) or 1.0
        counts = [max(count - weight / total, 0.0) for count, weight in zip(counts, weights, strict=True)]
    return counts


def clearing(card: Distribution, threshold: int, doubt: float = 0.0) -> list[float]:
    """For each strength up to TOP, the chance that the card is at least that and at least the threshold."""
    clear = card[threshold:]
    tail = list(accumulate(reversed(clear), initial=doubt * sum(clear) if doubt else 0.0))
    tail += [tail[-1]] * threshold
    tail.reverse()
    return tail


@lru_cache(maxsize=64)
def _whole_pack(rules: Rules) -> Distribution:
    strengths = [rules.strength[card.rank] for card in rules.deck]
    return tuple(float(strengths.count(strength)) for strength in range(TOP))
