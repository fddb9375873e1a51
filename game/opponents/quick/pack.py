"""The chances of a card that nobody at the table has shown."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate

from game.opponents.counts import clearing, left_in_pack
from game.opponents.habit import MIN_PROBABILITY, TOP, Distribution, worth_keeping
from game.rules.cards import Card
from game.rules.events import TurnedUp
from game.rules.view import View

Tail = Sequence[float]  # for each strength up to TOP, the chance of being at least that


def turned_up(view: View) -> tuple[TurnedUp, ...]:
    return tuple([event for event in view.events if type(event) is TurnedUp]) if view.rules.kings_up else ()


class Pack:
    """The pack as it was at the deal, less the cards counted and those dealt face-up. No hand is taken from it."""

    def __init__(self, view: View, discards: Sequence[Distribution]) -> None:
        self._rules = rules = view.rules
        self.turned_up = turned_up(view)
        left = left_in_pack(rules, view.counted.union([event.card for event in self.turned_up]), discards)
        self.king = rules.strength[rules.king]
        self._kings = left[self.king]
        # Those that may be hidden in a hand: a King that was dealt would be lying face-up.
        self._counts = [count * (not rules.kings_up or card != self.king) for card, count in enumerate(left)]
        self._below = list(accumulate(self._counts, initial=0.0))
        self.in_deck = [count / sum(left) for count in left]
        self.card = [count / (self._below[TOP] or 1.0) for count in self._counts]
        self.tail = [max(each, MIN_PROBABILITY) for each in clearing(self.card, 0)]
        self._spare = self._below[TOP] - len(view.score.order) * rules.cards + len(self.turned_up)  # in the deck
        good = frozenset(card for card in rules.deniers if rules.strength[card.rank] >= worth_keeping(rules))
        # By strength, the share of the cards that pass a swap on, that block or refuse it, and that lose double.
        self.passes, self.denies = self._share(good & rules.passers), self._share(good - rules.passers)
        self.doubles = self._share(rules.doublers)
        self.lowest, self.cut_clears = cache(self._lowest), cache(self._cut_clears)

    def crowding(self, cards: int, threshold: int, low_is_out: bool) -> float:
        """Corrects the chance that the last few hidden cards clear the threshold too, for cards not being put back."""
        low, chance = max(self._below[threshold] - low_is_out, 0.0), 1.0
        for left in range(1, cards + 1):
            chance *= max(1 - low / max(self._spare + left, 1.0), 0.0) / self.tail[threshold]
        return chance

    def odds_of_low(self, card: int, threshold: int) -> float:
        """How a hidden card's being this one, below the threshold, compares with its clearing it like the rest."""
        return self._counts[card] / max(self._spare - self._below[threshold] + 1, 1.0)

    def _cut_clears(self, was_clear: bool, threshold: int) -> float:
        """The chance that whoever goes to the deck ends up clearing the threshold, if all the others do."""
        fate, low, king_is_high = self._rules.dealer_king, self._below[threshold], self.king >= threshold
        high, kings, size = max(self._spare - low + (not was_clear), 0.0), self._kings, max(self._spare, 1.0)
        if self._rules.kings_up:  # those that were not dealt are all in the deck
            high, size = high + kings * king_is_high, self._spare + kings
        elif king_is_high:
            kings *= high / max(self._below[TOP] - low, 1.0)
        if fate != "taken":
            high += kings * ((fate == "returned" and was_clear) - king_is_high)
        return min(max(high / max(size, 1.0), 0.0), 1.0)

    def _share(self, cards: frozenset[Card]) -> Distribution:
        shares = [0.0] * TOP
        for card in cards:
            shares[self._rules.strength[card.rank]] += 1 / (4 if card.rank else self._rules.jokers)
        return shares

    def _lowest(self, hidden: int, least: int = 0, known: int = TOP) -> Tail:
        """The lowest of a known card and some hidden ones, which are all at least `least`."""
        tail = self.tail
        return tuple([(tail[max(at, least)] / tail[least]) ** hidden * (at <= known) for at in range(TOP + 1)])
