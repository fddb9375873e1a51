"""What each move costs a seat, for every hand at once."""

from collections.abc import Sequence
from functools import cached_property
from operator import mul, sub
from typing import NamedTuple

from game.opponents.counts import NOTHING, clearing
from game.opponents.habit import TOP, Distribution
from game.opponents.quick.later import Later
from game.opponents.quick.pack import Pack, Tail
from game.opponents.quick.showdown import NEGLIGIBLE, ByStrength, cancelling, losing
from game.opponents.stakes import Stakes
from game.rules.options import Rules

FAINT = NEGLIGIBLE / 10
WHOLE = (1.0,) * (TOP + 1)


class Change(NamedTuple):
    """The parts of the cost of trying to be rid of one card."""

    by_king: float  # of losing by a King from the deck
    failed: ByStrength  # by the hand's lowest: of keeping the card after all
    drawn: ByStrength  # by the new card: of getting it, if it is then the lowest
    others: ByStrength  # by the lowest of the other cards: of getting one no lower


class _Tie(NamedTuple):
    """One way to count a tie: whether it beats the earlier hands, and the later ones."""

    weight: float
    beats_earlier: bool
    beats_later: bool


class _Showdown(NamedTuple):
    """The costs if nobody else moves."""

    lowest: Sequence[tuple[_Tie, int, float]]  # of being lowest with a strength, where that is not negligible
    cancelled: ByStrength = NOTHING  # of losing because the lower cards all cancel
    matched: ByStrength = NOTHING  # as in `Cancelling`


class Place:
    """What does not depend on the moves so far, for the seat at one place in the order."""

    def __init__(self, rules: Rules, at: int, stakes: Stakes, pack: Pack, later: Later) -> None:
        self.rules, self.at, self.stakes, self.pack, self.later = rules, at, stakes, pack, later
        self.asked = later.asked_by[at]
        spared = rules.ties == "dealer_wins" and at + 1 == later.deck
        tie = _Tie(1.0, spared or rules.ties in ("first_loses", "cancel"), rules.ties in ("last_loses", "cancel"))
        # A loss in company costs its share, and a loss alone costs the rest as well.
        in_company = [_Tie(stakes.shared, False, False), _Tie(1 - stakes.shared, True, True)]
        self.ties = in_company if stakes.company_helps else [tie]
        # What is left of a cost if an earlier hand is known to be just as low.
        self.if_tied = sum(each.weight for each in self.ties if not each.beats_earlier)
        # By threshold: for all the later cards, for all but the one asked for, and for those while a low one is passed.
        cards, thresholds = sum(later.hidden[at + 1 :]), range(TOP + 1)
        self.crowding, self.crowding_others, self.crowding_low = [
            [pack.crowding(count, each, low_is_out) for each in thresholds]
            for count, low_is_out in ((cards, False), (cards - 1, False), (cards - 1, True))
        ]
        drawn = self._drawn()
        self.drawn_at_least = clearing(drawn, 0)
        self.drawn_with_doubles = [
            chance * (1 + (stakes.double - 1) * share) for chance, share in zip(drawn, pack.doubles, strict=True)
        ]

    def _drawn(self) -> Distribution:
        """The card that a swap or cut brings. The chances fall short of 1 by that of its bringing none."""
        pack = self.pack
        if self.asked == self.later.deck:
            taken = self.rules.dealer_king == "taken"
            return [chance * (taken or card != pack.king) for card, chance in enumerate(pack.in_deck)]
        passed = sum(map(mul, pack.card, pack.passes))
        drawn = [
            chance * (1 - denies - passes + passed)
            for chance, denies, passes in zip(pack.card, pack.denies, pack.passes, strict=True)
        ]
        if throws := self.later.throws(self.asked, 0):
            share = (1 - throws) / max(1 - pack.card[pack.king], FAINT)
            return [chance * share * (card != pack.king) for card, chance in enumerate(drawn)]
        return drawn


class Costs:
    """For one seat at one moment, given the hands before it. A loss counts as single unless said otherwise.

    Each cost has two parts: that of being lowest, which the later play changes, and that of the lower cards all
    cancelling, which it is taken not to.
    """

    def __init__(self, place: Place, earlier: Sequence[Tail], sheltered: bool) -> None:
        self._place, self._earlier = place, earlier
        self._lowest, self._cancelled, self._matched = self._showdown(place.later.hands(place.at, 0))
        self.stop, self.keep = list(self._cancelled), list(self._cancelled)
        for tie, low, cost in self._lowest:
            threshold = low + tie.beats_later
            self.stop[low] += (crowded := cost * place.crowding[threshold])
            self.keep[low] += crowded * place.later.gain(place.at + 1, threshold, sheltered)

    def change(self, given: int) -> Change:
        return self._cut if self._place.asked == self._place.later.deck else self._swap(given)

    def left_after(self, taken: int) -> ByStrength:
        """The share of each cost that is left once the asker has taken a card of this strength; TOP for none."""
        if taken == TOP:
            return WHOLE
        return [*WHOLE[:taken], self._place.if_tied, *[self._matched[taken]] * (TOP - taken)]

    def _showdown(self, later: Sequence[Tail]) -> _Showdown:
        lowest, chances = [], NOTHING
        for tie in self._place.ties:
            sides: tuple[list[Tail], list[Tail]] = [], []
            sides[tie.beats_earlier].extend(self._earlier)
            sides[tie.beats_later].extend(later)
            chances = losing(*sides)
            lowest += [(tie, low, tie.weight * chance) for low, chance in enumerate(chances) if chance > FAINT]
        if self._place.rules.ties != "cancel":
            return _Showdown(lowest)
        in_all, matched = cancelling([*self._earlier, *later])
        return _Showdown(lowest, list(map(sub, in_all, chances)), matched)

    @cached_property
    def _without_the_card_asked_for(self) -> _Showdown:
        return self._showdown(self._place.later.hands(self._place.at, 1))

    @cached_property
    def _cut(self) -> Change:
        king, fate = self._place.pack.in_deck[self._place.pack.king], self._place.rules.dealer_king
        failed = [king * cost * (fate == "returned") for cost in self.stop]
        return Change(king * (fate == "loses"), failed, *self._summed(self.stop, self.stop))

    def _swap(self, given: int) -> Change:
        place = self._place
        pack, later, denied = place.pack, place.later, 1 - place.drawn_at_least[0]
        lowest, cancelled, matched = self._without_the_card_asked_for
        failed, held, passed_on = [0.0] * TOP, [0.0] * TOP, [0.0] * TOP
        if cancelled is not NOTHING:
            escapes = later.escapes(place.asked, 0)[given]
            failed = [denied * cost for cost in cancelled]
            held = [*cancelled[:given], 0.0, *[matched[given] * cost for cost in cancelled[given + 1 :]]]
            passed_on = [
                escapes * gone + (1 - escapes) * cost for gone, cost in zip(self._cancelled, held, strict=True)
            ]
        for tie, low, cost in lowest:
            threshold = low + tie.beats_later
            escapes, clears = later.escapes(place.asked, threshold)[given], given >= threshold
            others = cost * place.crowding_others[threshold]
            played_on = others * later.gain_when_offered(place.asked, threshold)
            failed[low] += denied * played_on
            if clears:
                held[low] += played_on
                rest = later.gain_when_offered(place.asked, threshold, escapes)
                passed_on[low] += others * (escapes * pack.cut_clears(True, threshold) + rest)
            else:
                held[low] += (stays := others * matched[given] * (given < low))
                replaced = cost * place.crowding_low[threshold] * pack.cut_clears(False, threshold)
                passed_on[low] += escapes * replaced + (1 - escapes) * stays
        # A neighbour who has handed over a lower card holds on to this one.
        return Change(0.0, failed, *self._summed(held[:given] + passed_on[given:], passed_on))

    def _summed(self, by_drawn: ByStrength, by_others: ByStrength) -> tuple[ByStrength, ByStrength]:
        """From the cost of each new hand, where the card drawn is its lowest and where another is."""
        place = self._place
        return list(map(mul, place.drawn_with_doubles, by_drawn)), [*map(mul, place.drawn_at_least, by_others), 0.0]
