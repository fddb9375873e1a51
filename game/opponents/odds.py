"""The chance of losing the showdown after a move: a sum over the cards that the move could bring."""

from collections.abc import Iterator, Sequence

from game.opponents.chain import NOTHING, Flow, Link, turn, walk
from game.opponents.habit import STRENGTHS, TOP, Spread, only
from game.opponents.pairs import lower_hands_cancel
from game.opponents.table import Table
from game.opponents.unseen import throws_at_once
from game.rules.cards import KING
from game.rules.moves import Move

NEGLIGIBLE = 1e-5


def chance_of_losing(table: Table, move: Move, enough: float = 1.0, alone: bool = False) -> float:
    """For a keep, swap, cut or throw. The sum stops at `enough`; with `alone`, a tie does not count as lost."""
    total, spared = 0.0, table.ties(table.seat) != "all_lose"
    for chance in _Outcomes(table, move, alone or spared).losing():
        total += chance
        if total >= enough:
            break
    return min(max(total, 0.0), 1.0)


class _Outcomes:
    def __init__(self, table: Table, move: Move, ties_are_safe: bool) -> None:
        self.table, self.move, self.ties_are_safe = table, move, ties_are_safe
        hand = [table.rules.strength[card.rank] for card in table.view.hand]
        self.low = min(hand)
        self.offered = hand.pop(move.mine)
        self.rest = min(hand, default=TOP)

    def losing(self) -> Iterator[float]:
        match self.move.kind:
            case "swap":
                yield from self._swap()
            case "cut":
                yield from self._cut()
            case "stop":
                yield self._lose(self.low, [link._replace(offers=()) for link in self.table.after])
            case _:
                yield self._lose(self.low, self.table.after)

    def _cut(self) -> Iterator[float]:
        table, unseen = self.table, self.table.unseen
        not_in_a_hand = 1 - len(table.choices) / sum(unseen.in_deck)
        for drawn, chance in enumerate(unseen.cut):
            fate = table.rules.dealer_king if drawn == KING else "taken"
            if chance and fate == "loses":
                yield chance
            elif chance:
                low = self.low if fate == "returned" else min(drawn, self.rest)
                yield chance * self._lose(low, [], drawn, 1 / not_in_a_hand)

    def _swap(self) -> Iterator[float]:
        table, place = self.table, self.move.theirs
        neighbour, *others = table.after
        card = table.parts[table.view.score.left_of(table.seat)].dealt[place]
        handed, denied = table.unseen.when_asked(card)
        if any(denied):
            hand = [denied if each == place else spread for each, spread in enumerate(neighbour.hand)]
            yield self._lose(self.low, [neighbour._replace(hand=hand), *others], share=sum(denied))
        not_in_a_hand = 1 if card else 1 - (len(table.choices) - 1) / table.unseen.hands_from[0]
        for drawn in range(min(self.rest + 1, TOP)):
            # All the cards that leave another one lowest come to the same thing.
            same = range(drawn, TOP if drawn == self.rest else drawn + 1)
            got = [handed[each] if each in same else 0.0 for each in STRENGTHS]
            if share := sum(got):
                links = [neighbour._replace(asked=place, handed=got, denied=NOTHING), *others]
                chance = self._lose(drawn, links, None if card else drawn, 1 / not_in_a_hand, share, swapped=True)
                yield chance
                if chance < NEGLIGIBLE * share and drawn > self.offered and table.rules.ties != "cancel":
                    return

    def _lose(
        self,
        low: int,
        links: Sequence[Link],
        drawn: int | None = None,
        scale: float = 1.0,
        share: float = 1.0,
        swapped: bool = False,
    ) -> float:
        """The chance of this outcome, which leaves `low` lowest in the hand, and of then losing."""
        table, bar = self.table, low + self.ties_are_safe
        choices = table.choices[:-1] if swapped and drawn is not None else table.choices
        chance = table.so_far(bar)
        if chance:
            chance *= scale * table.unseen.crowding(choices, bar, drawn)
            chance *= self._to_come(links, bar, len(choices), drawn, swapped)
        if table.rules.ties == "cancel":
            chance += share * self._cancelled(low, links, swapped)
        return chance

    def _to_come(self, links: Sequence[Link], bar: int, hidden: int, drawn: int | None, swapped: bool) -> float:
        """The chance that all who are still to play end up clearing the bar."""
        rules, unseen = self.table.rules, self.table.unseen
        if not links:
            return 1.0
        first = turn(links[0], bar, Flow(0.0, only(self.offered)) if swapped else Flow(), 0)
        kept, discarded = walk(links[1:], bar, first)
        # A discard below the bar is one of the hidden cards, unless it is the one that this seat passed on.
        discard_hidden = not (swapped and self.offered < bar)
        after_low = unseen.cut_clears(bar, hidden, drawn, discard_hidden)[rules.dealer_king != "taken"]
        after_high = unseen.cut_clears(bar, hidden, drawn, False)[rules.dealer_king == "loses"]
        chance = kept + sum(discarded[:bar]) * after_low + sum(discarded[bar:]) * after_high
        if throws_at_once(rules) and self.move.kind != "stop":
            return self._or_thrown(chance, links, bar, swapped)
        return chance

    def _or_thrown(self, chance: float, links: Sequence[Link], bar: int, swapped: bool) -> float:
        """Allow for a King further on, which stops the round before the dealer can be rid of anything."""
        unseen, further = self.table.unseen, len(links) - 1
        kings, others, clear = unseen.in_deck[KING], unseen.hands_from[0], unseen.hands_from[bar]
        neighbour = sum(links[0].handed) * (self.offered >= bar) if swapped else sum(links[0].hand[0][bar:])
        goes_on = not (swapped and self.offered == KING)
        stopped = neighbour * ((clear + kings) ** further - goes_on * clear**further)
        return float((goes_on * chance * others**further + stopped) / (others + kings) ** further)

    def _cancelled(self, low: int, links: Sequence[Link], swapped: bool) -> float:
        table, unseen = self.table, self.table.unseen
        hands: dict[int, Sequence[Spread]] = dict(table.hands)
        if not swapped:
            return lower_hands_cancel(list(hands.values()), low, unseen.in_hands)
        neighbour, total = table.view.score.left_of(table.seat), 0.0
        discarded = min(walk(links, 0, Flow(0.0, only(self.offered))).offered[self.offered] / sum(links[0].handed), 1.0)
        for chance, card in ((1 - discarded, only(self.offered)), (discarded, unseen.cut)):
            hands[neighbour] = [card if at == self.move.theirs else each for at, each in enumerate(hands[neighbour])]
            total += chance * lower_hands_cancel(list(hands.values()), low, unseen.in_hands)
        return total
