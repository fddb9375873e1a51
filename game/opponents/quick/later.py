"""What the seats that are still to play make of their cards.

Swaps only move cards about, so what counts is whether one of them gets to the deck. Each chance here supposes that the
other hidden cards clear a threshold, as in the chain.
"""

from functools import cache
from operator import mul

from game.opponents.habit import STRENGTHS, TOP, Habits, Situation
from game.opponents.quick.pack import Pack, Tail
from game.rules.view import View

SELDOM = 1e-6


class Later:
    """The seats by their place in the order, each playing by its habit. The deck comes after the dealer."""

    def __init__(self, view: View, habits: Habits, pack: Pack) -> None:
        rules, order = view.rules, view.score.order
        self._rules, self._pack, self.deck = rules, pack, len(order)
        self._habits = [habits[seat] for seat in order]
        self.hidden = [rules.cards - sum(each.seat == seat for each in pack.turned_up) for seat in order]
        leapt = [each.seat for each in pack.turned_up if each.card in rules.passers]
        reached = [at for at, seat in enumerate(order) if seat not in leapt] + [self.deck]
        self.asked_by = [next(each for each in reached if each > at) for at in range(self.deck)]
        self.may_swap = [
            bool(cards) and (asked == self.deck or bool(self.hidden[asked]))
            for cards, asked in zip(self.hidden, self.asked_by, strict=True)
        ]
        # A King that the seat would rather swap, as where the highest card loses, is not thrown.
        self.throws_king = [rules.king_stop and habit[Situation.FRESH][pack.king] < 0.5 for habit in self._habits]
        self.hands, self.escapes, self._gains = cache(self._hands), cache(self._escapes), cache(self._gain_and_rid)

    def gain(self, at: int, threshold: int, sheltered: bool) -> float:
        """How many times likelier the play from this seat on makes it that all those cards clear the threshold."""
        return self._gains(at, threshold, sheltered)[0]

    def gain_when_offered(self, at: int, threshold: int, escapes: float = 0.0) -> float:
        """The same, less the cases in which a card that is offered to this seat, and clears it, gets to the deck.

        The seat can still be rid of a lower card among its others.
        """
        if at == self.deck:
            return 1 - escapes
        others = 1 - 1 / max(self.hidden[at], 1)
        rid = others and others * self._gains(at, threshold, True)[1]
        return (1 - escapes) * self.gain(at + 1, threshold, True) + rid

    def throws(self, at: int, threshold: int) -> float:
        """The chance that the seat has a King to throw."""
        pack = self._pack
        if not self.throws_king[at] or pack.king < threshold:
            return 0.0
        return 1 - (1 - pack.card[pack.king] / pack.tail[threshold]) ** self.hidden[at]

    def _hands(self, after: int, fewer: int) -> list[Tail]:
        """The lowest card of each later hand as it was dealt, with so many fewer cards in the neighbour's."""
        pack, asked = self._pack, self.asked_by[after]
        return [
            pack.lowest(hidden - fewer * (at == asked), 0, pack.king if hidden < self._rules.cards else TOP)
            for at, hidden in enumerate(self.hidden[after + 1 :], after + 1)
        ]

    def _escapes(self, at: int, threshold: int) -> list[float]:
        """By strength, the chance that a card offered to this seat gets to the deck."""
        if at == self.deck or not self.hidden[at]:
            return [float(at == self.deck)] * TOP
        pack, others, clear = self._pack, self.hidden[at] - 1, self._pack.tail[threshold]
        asked = [chance / clear * (strength >= threshold) for strength, chance in enumerate(pack.card)]
        if self.throws_king[at]:  # a King is thrown before it could deny
            asked[pack.king] = 0.0
        passes, denies = sum(map(mul, asked, pack.passes)), sum(map(mul, asked, pack.denies))
        swaps, goes_on = self._habits[at][Situation.PASSED], 1 - self.throws(at, threshold)
        chances = []
        for card, further in enumerate(self.escapes(self.asked_by[at], threshold)):
            # The seat passes the card on unless it has handed over a lower one, or holds one as low.
            no_worse = max(min(pack.tail[card] / clear, 1.0) - passes - denies, 0.0)
            alone = min(pack.tail[card + 1] / clear, 1.0) ** others
            chances.append(further * goes_on * (passes + swaps[card] * no_worse * alone))
        return chances

    def _gain_and_rid(self, at: int, threshold: int, sheltered: bool) -> tuple[float, float]:
        """The gain, and the part of it that comes from this seat being rid of a card below the threshold."""
        if at >= self.deck:
            return 1.0, 0.0
        if_kept = self.gain(at + 1, threshold, sheltered)
        if not self.may_swap[at]:
            return if_kept, 0.0
        pack, cards, clear = self._pack, self.hidden[at], self._pack.tail[threshold]
        swaps, escapes = self._habits[at][Situation(sheltered)], self.escapes(self.asked_by[at], threshold)
        gain, rid = if_kept, 0.0
        for card in STRENGTHS:
            if swaps[card] > SELDOM and pack.card[card]:
                replaced = escapes[card] * pack.cut_clears(card >= threshold, threshold)
                if card < threshold:
                    rid += cards * pack.odds_of_low(card, threshold) * swaps[card] * replaced
                else:
                    offers = (
                        cards * pack.card[card] / clear * (pack.tail[card + 1] / clear) ** (cards - 1) * swaps[card]
                    )
                    stays = self.gain_when_offered(self.asked_by[at], threshold, escapes[card])
                    gain += offers * (replaced + stays - if_kept)
        throws = self.throws(at, threshold)
        return throws + (1 - throws) * (gain + rid), (1 - throws) * rid
