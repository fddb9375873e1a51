"""The round as a chain. Only one card at a time is on the move, so a seat's turn needs only that card's distribution.

Every sum here is the chance of what has been seen so far, with every card at rest at or above a threshold.
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from math import prod
from operator import add, mul
from typing import NamedTuple

from game.opponents.habit import MIN_PROBABILITY, TOP, Distribution, Habit, Situation, below
from game.rules.cards import ACE, JOKER

NOTHING: Distribution = (0.0,) * TOP
ALIKE = 3 / 4  # once a card is out, this share of its rank is left to match it


class Link(NamedTuple):
    """One seat of the chain. What it was seen to do is all that it may do."""

    hand: Sequence[Distribution]
    asked: int  # the place that the neighbour points at
    handed: Distribution  # that card, where it is handed over
    denied: Distribution  # that card, where it blocks or refuses
    habit: Habit
    situation: Situation  # where it is not passed a card
    ties: str  # the rule, as it bears on this seat
    offers: Sequence[int]  # the places of the cards that may be passed on
    may_keep: bool = True
    may_offer: bool = True


class Flow(NamedTuple):
    """What leaves a seat."""

    kept: float = 1.0  # the chance that it offers nothing
    offered: Distribution = NOTHING  # the card that it offers the next seat or, as dealer, cuts for


def walk(links: Iterable[Link], threshold: int, flow: Flow) -> Flow:
    for link in links:
        flow = turn(link, threshold, flow, threshold)
    return flow


def turn(link: Link, threshold: int, flow: Flow, neighbours_threshold: int) -> Flow:
    """Answer the neighbour's offer, if any, then keep or offer. A card given must clear `neighbours_threshold`."""
    kept, offered = flow
    stuck = sum(offered[threshold:])
    at_rest, passed_on = 0.0, NOTHING
    if kept or (stuck and link.denied is not NOTHING):
        own = [kept * card + stuck * denied for card, denied in zip(link.hand[link.asked], link.denied, strict=True)]
        at_rest, passed_on = _decide(link, own, link.habit[link.situation], threshold)
    if offered is not NOTHING and link.handed is not NOTHING:
        handed = sum(link.handed[neighbours_threshold:])
        all_clear, more = _decide(link, offered, _swap_chance_when_passed(link, neighbours_threshold), threshold)
        at_rest += all_clear * handed
        if link.ties == "cancel" and neighbours_threshold:
            # A card swapped for its like cancels it, so the two may rest below the threshold.
            rest = prod([sum(card[threshold:]) for place, card in enumerate(link.hand) if place != link.asked])
            at_rest += sum(map(mul, offered[: threshold - 1], link.handed)) * ALIKE * rest
        passed_on = more if passed_on is NOTHING else list(map(add, passed_on, more))
    kept = at_rest - sum(passed_on[threshold:]) if link.may_keep else 0.0
    return Flow(kept, passed_on if link.may_offer else NOTHING)


def _swap_chance_when_passed(link: Link, threshold: int) -> Distribution:
    """For each lowest card, the chance of handing over one that clears the threshold, and then making an offer."""
    passed, safe = link.habit[Situation.PASSED], link.habit[Situation.SAFE]
    tied = passed if link.ties == "all_lose" else below(0)
    # Where ties cancel, a neighbour who took an Ace may yet be saved, and swapping risks nothing but a Joker.
    free = ACE + 1 if link.ties == "cancel" and threshold <= ACE and not link.handed[JOKER] else 0
    at_least = clearing(link.handed, free or threshold)
    handed = at_least[0]
    swap_chance = [
        safe[low] * (handed - as_high) + tied[low] * (as_high - higher) + passed[low] * higher
        for low, (as_high, higher) in enumerate(pairwise(at_least))
    ]
    if free:
        lowest = sum(link.handed[threshold:free])
        return [each + lowest * (tied if low < free else passed)[low] for low, each in enumerate(swap_chance)]
    return swap_chance


def _decide(link: Link, card: Distribution, swap_chance: Distribution, threshold: int) -> tuple[float, Distribution]:
    """With `card` in the place asked for: the chance that the whole hand clears the threshold, and the card offered."""
    if len(link.hand) == 1:
        return sum(card[threshold:]), list(map(mul, card, swap_chance)) if link.offers else NOTHING
    hand = [card if place == link.asked else each for place, each in enumerate(link.hand)]
    all_clear, offered = 1.0, NOTHING
    for place, each in enumerate(hand):
        tail = clearing(each, threshold, MIN_PROBABILITY)
        all_clear *= tail[0]
        if offered is not NOTHING:
            # One of two equally low cards is worth passing on only where it can cancel the other.
            offered = list(map(mul, offered, tail if link.ties == "cancel" else tail[1:]))
        if place in link.offers:
            lowest = map(mul, each, swap_chance)
            offered = list(lowest if offered is NOTHING else map(add, offered, lowest))
        if place < len(hand) - 1:
            swap_chance = list(map(mul, swap_chance, tail[1:]))
    return all_clear, offered


def clearing(card: Distribution, threshold: int, doubt: float = 0.0) -> list[float]:
    """For each strength up to TOP, the chance that the card is at least that and at least the threshold."""
    clear = card[threshold:]
    tail = list(accumulate(reversed(clear), initial=doubt * sum(clear) if doubt else 0.0))
    tail += [tail[-1]] * threshold
    tail.reverse()
    return tail


def lowest_in(hand: Sequence[Distribution]) -> Distribution:
    clear = [prod(chances) for chances in zip(*[clearing(card, 0) for card in hand], strict=True)]
    return [(here - above) / clear[0] for here, above in pairwise(clear)]
