"""The round as a chain. Only one card at a time is on the move, so a seat's turn needs only that card's distribution.

Every sum here is the chance of what has been seen so far, with every card at rest at or above a threshold: such a card
is said to clear it.
"""

from collections.abc import Iterable, Sequence
from operator import add, mul
from typing import NamedTuple

from game.opponents.counts import NOTHING, clearing
from game.opponents.habit import MIN_PROBABILITY, Distribution, Habit, Situation


class Link(NamedTuple):
    """One seat of the chain. Where it has already moved, only that move is allowed."""

    hand: Sequence[Distribution]
    asked: int  # the place that the neighbour points at
    handed: Distribution  # that card, in the cases where it is handed over
    denied: Distribution  # that card, in the cases where it blocks or refuses
    habit: Habit
    situation: Situation  # if it is not passed a card
    wins_ties: bool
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


def turn(link: Link, threshold: int, flow: Flow, handed_threshold: int) -> Flow:
    """Answer the neighbour's offer, if any, then keep or offer. A card handed over must clear `handed_threshold`."""
    kept, offered = flow
    stuck = sum(offered[threshold:]) if link.denied is not NOTHING else 0.0
    at_rest, passed_on = 0.0, NOTHING
    if kept or stuck:
        own = [kept * card + stuck * denied for card, denied in zip(link.hand[link.asked], link.denied, strict=False)]
        at_rest, passed_on = _decide(link, own, link.habit[link.situation], threshold)
    if offered is not NOTHING and link.handed is not NOTHING:
        all_clear, more = _decide(link, offered, _swap_chance_when_passed(link, handed_threshold), threshold)
        at_rest += all_clear * sum(link.handed[handed_threshold:])
        passed_on = more if passed_on is NOTHING else list(map(add, passed_on, more))
    kept = at_rest - sum(passed_on[threshold:]) if link.may_keep else 0.0
    return Flow(kept, passed_on if link.may_offer else NOTHING)


def _swap_chance_when_passed(link: Link, threshold: int) -> Distribution:
    """For each lowest card, the chance of handing over one that clears the threshold, and then making an offer."""
    at_least = clearing(link.handed, threshold)
    safe, passed = link.habit[Situation.SAFE], link.habit[Situation.PASSED]
    tied, handed = safe if link.wins_ties else link.habit[Situation.TIED], at_least[0]
    return [
        if_safe * (handed - no_worse) + if_tied * (no_worse - better) + if_passed * better
        for if_safe, if_tied, if_passed, no_worse, better in zip(
            safe, tied, passed, at_least, at_least[1:], strict=False
        )
    ]


def _decide(link: Link, card: Distribution, swap_chance: Distribution, threshold: int) -> tuple[float, Distribution]:
    """With `card` in the place asked for: the chance that the whole hand clears the threshold, and the card offered."""
    if len(link.hand) == 1:
        return sum(card[threshold:]), list(map(mul, card, swap_chance)) if link.offers else NOTHING
    hand = [card if place == link.asked else each for place, each in enumerate(link.hand)]
    all_clear, offered = 1.0, NOTHING
    for place, each in enumerate(hand):
        # A card is offered only if every other card of the hand is higher.
        tail = clearing(each, threshold, MIN_PROBABILITY)
        all_clear *= tail[0]
        if offered is not NOTHING:
            offered = list(map(mul, offered, tail[1:]))
        if place in link.offers:
            lowest = map(mul, each, swap_chance)
            offered = list(lowest if offered is NOTHING else map(add, offered, lowest))
        if place < len(hand) - 1:
            swap_chance = list(map(mul, swap_chance, tail[1:]))
    return all_clear, offered
