"""One true sentence for why the coach advises a move."""

from collections.abc import Iterator, Mapping, Sequence

from game.opponents.beliefs import Beliefs
from game.opponents.weigh import changes, tie_cost
from game.rules.cards import Card
from game.rules.moves import Move
from game.rules.view import follow
from game.rules.words import a_rank, capital

CLOSE = 0.005  # chances this close are as good as equal
_DOING = {
    "keep": "keeping",
    "swap": "swapping",
    "cut": "cutting",
    "block": "blocking",
    "accept": "accepting",
    "give": "playing on",
    "stop": "throwing the King",
}


def explain(beliefs: Beliefs, best: Move, lose: Mapping[Move, float], names: Sequence[str]) -> str:
    return capital(next(_Reasons(beliefs, best, lose, names).that_hold())) + "."


class _Reasons:
    def __init__(self, beliefs: Beliefs, best: Move, lose: Mapping[Move, float], names: Sequence[str]) -> None:
        self.beliefs, self.view, self.best, self.lose, self.names = beliefs, beliefs.view, best, lose, names
        self.low = beliefs.rules.lowest(self.view.hand)
        self.hands = follow(beliefs.rules, self.view.events)
        order = self.view.score.order
        self.before = order[: order.index(beliefs.seat)]
        self.left = self.view.score.left_of(beliefs.seat)
        lowest = changes(beliefs)[0][0].mine if beliefs.history.free else 0
        rivals = [move for move in lose if move.kind not in ("swap", "cut") or move.mine == lowest]
        self.rival = min((move for move in rivals if move.kind != best.kind), key=lose.__getitem__, default=None)

    def that_hold(self) -> Iterator[str]:
        """The most telling first."""
        if self.rival is None:
            yield self._no_choice()
            return
        chance, other = self.lose[self.best], self.lose[self.rival]
        best, rival = self._doing(self.best), self._doing(self.rival)
        if chance > other + CLOSE and tie_cost(self.view) < 1:
            yield f"{best} loses more often, but it ties more too, and that costs {self.names[self.left]} as well"
        if self.best.kind == "keep":
            yield from self._to_keep()
        if self.best.kind == "stop" and chance < CLOSE:
            yield "throw your King, and the round stops while you are well placed"
        if self.best.kind == "block" and chance < other and self.view.asked:
            card = self.view.hand[self.view.asked.theirs]
            yield f"{self.names[self.view.asked.seat]} wants rid of a card, so hold on to your {card.short}"
        if abs(other - chance) < CLOSE:
            yield f"there is almost nothing between {best} and {rival}"
        if self.best.kind in ("swap", "cut"):
            yield from self._to_change()
        holding = f"with {a_rank(self.low)}, " if self.best.kind != "stop" and self.rival.kind != "stop" else ""
        yield f"{holding}{best} loses {chance:.0%} of the time and {rival} {other:.0%}"

    def _no_choice(self) -> str:
        if self.view.asked:
            card = self.view.hand[self.view.asked.theirs]
            return f"your {card.short} cannot block, so it goes to {self.names[self.view.asked.seat]}"
        return f"{self.names[self.left]} has no face-down card, so you can only keep"

    def _to_keep(self) -> Iterator[str]:
        mine, chance = self.low.short, self.lose[self.best]
        settled = [(seat, known.card) for seat in self.before for known in self.hands[seat] if known.card]
        for seat, card in sorted(settled, key=lambda each: self._strength(each[1])):
            who = f"you gave {self.names[seat]}" if card == self.beliefs.history.taken else f"{self.names[seat]} holds"
            lower = self._strength(card) < self._strength(self.low)
            if lower and self.beliefs.rules.ties != "cancel":
                yield f"{who} {a_rank(card)}, so your {mine} is safe"
            if not chance and card.rank == self.low.rank:
                yield f"{who} {a_rank(card)} too, and a tie spares you"
        histories = self.beliefs.histories
        for seat in self.before:
            stuck = histories[seat].offered is not None and histories[self.view.score.left_of(seat)].handed is None
            if stuck and chance < 0.2:
                yield f"{self.names[seat]} is stuck with an unwanted card, so your {mine} should do"
        if chance < 0.1:
            yield f"your {mine} is {'hardly ever' if chance < 0.02 else 'seldom'} the loser here"

    def _to_change(self) -> Iterator[str]:
        mine = self.view.hand[self.best.mine]
        theirs = self.hands[self.left][self.best.theirs].card if self.best.kind == "swap" else None
        if theirs and self._strength(theirs) > self._strength(mine):
            yield f"you know that {self.names[self.left]} holds {a_rank(theirs)}, which beats your {mine.short}"
        if (taken := self.beliefs.history.taken) and self._strength(taken) > self._strength(mine):
            right = self.names[self.before[-1]]
            yield f"you gave {right} {a_rank(taken)}, which beats your {mine.short}, so try for better"
        if len(self.before) > 1 and all(self.beliefs.histories[seat].offered is None for seat in self.before):
            yield f"nobody before you has swapped, so your {mine.short} is less safe than it looks"

    def _strength(self, card: Card) -> int:
        return self.beliefs.rules.strength[card.rank]

    def _doing(self, move: Move) -> str:
        return "drawing" if move.kind == "cut" and self.beliefs.rules.dealer_takes == "top" else _DOING[move.kind]
