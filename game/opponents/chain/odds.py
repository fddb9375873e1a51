"""The chance of losing the showdown after a move: a sum over the cards that the move could bring."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.opponents.chain.links import Flow, Link, turn, walk
from game.opponents.chain.table import Chain
from game.opponents.counts import NOTHING
from game.opponents.habit import TOP, only
from game.rules.moves import Move

NEGLIGIBLE = 1e-5

Loss = tuple[float, int | None]  # its chance, and the strength that the hand counts as: None if lost by a King


def losses(chain: Chain, move: Move, alone: bool = False) -> Iterator[Loss]:
    """The ways to lose after a keep, swap or cut. With `alone`, ties are left out."""
    return _Losses(chain, move, alone or chain.wins_ties(move.seat)).each()


class _Outcome(NamedTuple):
    """One way for the move to turn out."""

    low: int  # the strength of the hand afterwards
    links: Sequence[Link]  # those still to play; the neighbour's card has only the strengths that lead here
    drawn: int | None = None  # the strength of a card that was hidden until the move
    swapped: bool = False


class _Losses:
    def __init__(self, chain: Chain, move: Move, ties_are_safe: bool) -> None:
        self.chain, self.move, self.ties_are_safe = chain, move, ties_are_safe
        self.view, self.unseen = chain.beliefs.view, chain.unseen
        hand = [self.view.rules.strength[card.rank] for card in self.view.hand]
        self.low = min(hand)
        self.offered = hand.pop(move.mine)
        self.rest = min(hand, default=TOP)

    def each(self) -> Iterator[Loss]:
        match self.move.kind:
            case "swap":
                yield from self._swap()
            case "cut":
                yield from self._cut()
            case _:
                yield self._lose(_Outcome(self.low, self.chain.after)), self.low

    def _cut(self) -> Iterator[Loss]:
        for drawn, chance in enumerate(self.unseen.cut()):
            fate = self.view.rules.dealer_king if drawn == self.unseen.king else "taken"
            if chance:
                low = self.low if fate == "returned" else min(drawn, self.rest)
                yield (chance, None) if fate == "loses" else (chance * self._lose(_Outcome(low, (), drawn)), low)

    def _swap(self) -> Iterator[Loss]:
        assert self.view.neighbour is not None
        place, (neighbour, *others) = self.move.theirs, self.chain.after
        known = self.chain.beliefs.histories[self.view.neighbour].dealt[place]
        handed, denied = self.unseen.when_asked(known)
        if any(denied):
            hand = [denied if at == place else card for at, card in enumerate(neighbour.hand)]
            yield self._lose(_Outcome(self.low, [neighbour._replace(hand=hand), *others])), self.low
        for drawn in range(min(self.rest + 1, TOP)):
            # Every card from the rest of the hand's lowest upwards leaves the hand at that strength.
            end = TOP if drawn == self.rest else drawn + 1
            if chance := sum(handed[drawn:end]):
                got = [*NOTHING[:drawn], *handed[drawn:end], *NOTHING[end:]]
                links = [neighbour._replace(asked=place, handed=got, denied=NOTHING), *others]
                term = self._lose(_Outcome(drawn, links, None if known else drawn, swapped=True))
                yield term, drawn
                if term < NEGLIGIBLE * chance and drawn > self.offered:
                    return

    def _lose(self, outcome: _Outcome) -> float:
        """The chance of the outcome, and of then losing."""
        threshold, drawn = outcome.low + self.ties_are_safe, outcome.drawn
        if chance := self.chain.so_far(threshold):
            choices = self.chain.choices[:-1] if outcome.swapped and drawn is not None else self.chain.choices
            chance *= self.unseen.crowding(choices, threshold, drawn, from_deck=not outcome.swapped)
            chance *= self._to_come(outcome, threshold, len(choices)) if chance and outcome.links else 1.0
        return chance

    def _to_come(self, outcome: _Outcome, threshold: int, hidden: int) -> float:
        """The chance that all who are still to play end up clearing the threshold."""
        first = turn(outcome.links[0], threshold, Flow(0.0, only(self.offered)) if outcome.swapped else Flow(), 0)
        kept, cut_for = walk(outcome.links[1:], threshold, first)
        # A low card that reaches the dealer is one of the hidden cards, unless this seat passed it on.
        low_is_hidden = hidden > 0 and not (outcome.swapped and self.offered < threshold)
        after_low = self.unseen.cut_clears(threshold, hidden, outcome.drawn, False, low_is_hidden)
        after_high = self.unseen.cut_clears(threshold, hidden, outcome.drawn, True, True)
        return kept + sum(cut_for[:threshold]) * after_low + sum(cut_for[threshold:]) * after_high
