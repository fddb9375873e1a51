"""The chance of losing the showdown after a move: a sum over the cards that the move could bring."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from game.opponents.beliefs import Beliefs
from game.opponents.chain import NOTHING, Flow, Link, lowest_in, turn, walk
from game.opponents.habit import STRENGTHS, TOP, only
from game.opponents.pairs import Pairs
from game.opponents.unseen import always_thrown
from game.rules.cards import KING
from game.rules.moves import Move

NEGLIGIBLE = 1e-5


def chance_of_losing(beliefs: Beliefs, move: Move, enough: float = 1.0, alone: bool = False) -> float:
    """For a keep, swap, cut or throw. The sum stops at `enough`; with `alone`, a tie does not count as lost."""
    total = 0.0
    for chance in _Sum(beliefs, move, alone or beliefs.ties(beliefs.seat) != "all_lose").terms():
        total += chance
        if total >= enough:
            break
    return min(max(total, 0.0), 1.0)


class _Outcome(NamedTuple):
    """One way for the move to turn out."""

    low: int  # the strength of the hand afterwards
    links: Sequence[
        Link
    ]  # those still to play; the neighbour's card has only the part of its distribution that leads here
    chance: float = 1.0
    drawn: int | None = None  # the strength of a card that was hidden until the move
    swapped: bool = False


class _Sum:
    def __init__(self, beliefs: Beliefs, move: Move, ties_are_safe: bool) -> None:
        self.beliefs, self.move, self.ties_are_safe = beliefs, move, ties_are_safe
        self.rules, self.unseen = beliefs.rules, beliefs.unseen
        self.neighbour = beliefs.view.score.left_of(beliefs.seat)
        hand = [self.rules.strength[card.rank] for card in beliefs.view.hand]
        self.low = min(hand)
        self.offered = hand.pop(move.mine)
        self.rest = min(hand, default=TOP)

    def terms(self) -> Iterator[float]:
        match self.move.kind:
            case "swap":
                yield from self._swap()
            case "cut":
                yield from self._cut()
            case "stop":
                yield self._lose(_Outcome(self.low, [link._replace(offers=()) for link in self.beliefs.after]))
            case _:
                yield self._lose(_Outcome(self.low, self.beliefs.after))

    def _cut(self) -> Iterator[float]:
        for drawn, chance in enumerate(self.unseen.cut):
            fate = self.rules.dealer_king if drawn == KING else "taken"
            if chance:
                low = self.low if fate == "returned" else min(drawn, self.rest)
                yield chance if fate == "loses" else chance * self._lose(_Outcome(low, (), drawn=drawn))

    def _swap(self) -> Iterator[float]:
        place, (neighbour, *others) = self.move.theirs, self.beliefs.after
        known = self.beliefs.histories[self.neighbour].dealt[place]
        handed, denied = self.unseen.when_asked(known)
        if any(denied):
            hand = [denied if at == place else card for at, card in enumerate(neighbour.hand)]
            yield self._lose(_Outcome(self.low, [neighbour._replace(hand=hand), *others], sum(denied)))
        # All the cards that leave another one lowest, and clear its threshold, come to the same thing.
        last = self.rest + (self.rules.ties == "cancel")
        for drawn in range(min(last + 1, TOP)):
            low, alike = min(drawn, self.rest), range(drawn, TOP if drawn == last else drawn + 1)
            got = [handed[strength] if strength in alike else 0.0 for strength in STRENGTHS]
            if chance := sum(got):
                links = [neighbour._replace(asked=place, handed=got, denied=NOTHING), *others]
                yield (term := self._lose(_Outcome(low, links, chance, None if known else drawn, swapped=True)))
                if term < NEGLIGIBLE * chance and low > self.offered and self.rules.ties != "cancel":
                    return

    def _lose(self, outcome: _Outcome) -> float:
        """The chance of the outcome, and of then losing."""
        threshold, drawn = outcome.low + self.ties_are_safe, outcome.drawn
        choices = self.beliefs.choices[:-1] if outcome.swapped and drawn is not None else self.beliefs.choices
        if chance := self.beliefs.so_far(threshold):
            chance *= self.unseen.crowding(choices, threshold, drawn, from_deck=not outcome.swapped)
            chance *= self._to_come(outcome, threshold, len(choices)) if outcome.links else 1.0
        if self.rules.ties == "cancel":
            for share, pairs in self._pairs_after_swap if outcome.swapped else [(1.0, self.beliefs.pairs)]:
                chance += outcome.chance * share * pairs.cancel_below(outcome.low)
        return chance

    def _to_come(self, outcome: _Outcome, threshold: int, hidden: int) -> float:
        """The chance that all who are still to play end up clearing the threshold."""
        first = turn(outcome.links[0], threshold, Flow(0.0, only(self.offered)) if outcome.swapped else Flow(), 0)
        kept, discarded = walk(outcome.links[1:], threshold, first)
        # A discard below the threshold is one of the hidden cards, unless it is the one that this seat passed on.
        low_is_hidden = not (outcome.swapped and self.offered < threshold)
        king = self.rules.dealer_king
        after_low = self.unseen.cut_clears(threshold, hidden, outcome.drawn, low_is_hidden, kings_count=king == "taken")
        after_high = self.unseen.cut_clears(threshold, hidden, outcome.drawn, False, kings_count=king != "loses")
        chance = kept + sum(discarded[:threshold]) * after_low + sum(discarded[threshold:]) * after_high
        return (
            self._or_thrown(chance, outcome, threshold)
            if always_thrown(self.rules) and self.move.kind != "stop"
            else chance
        )

    def _or_thrown(self, chance: float, outcome: _Outcome, threshold: int) -> float:
        """Allow for a King further on, which stops the round before the dealer can be rid of anything."""
        kings, others, clear = self.unseen.in_deck[KING], self.unseen.hands_from[0], self.unseen.hands_from[threshold]
        neighbour = (
            outcome.chance * (self.offered >= threshold)
            if outcome.swapped
            else sum(outcome.links[0].hand[0][threshold:])
        )
        further, goes_on = len(outcome.links) - 1, not (outcome.swapped and self.offered == KING)
        stopped = neighbour * ((clear + kings) ** further - goes_on * clear**further)
        return float((goes_on * chance * others**further + stopped) / (others + kings) ** further)

    @cached_property
    def _pairs_after_swap(self) -> list[tuple[float, Pairs]]:
        """The card passed on stays at the table, or reaches the dealer and gives way to one from the deck."""
        beliefs, passed, place = self.beliefs, only(self.offered), self.move.theirs
        # It matters only if it is lower than the card that came for it.
        links = [beliefs.after[0]._replace(handed=only(TOP - 1), denied=NOTHING), *beliefs.after[1:]]
        discarded = min(walk(links, 0, Flow(0.0, passed)).offered[self.offered], 1.0)
        hand = beliefs.hands[self.neighbour]
        others = [low for seat, low in beliefs.lows.items() if seat != self.neighbour]
        return [
            (share, Pairs([*others, lowest_in([*hand[:place], card, *hand[place + 1 :]])], self.unseen.in_hands))
            for share, card in ((1 - discarded, passed), (discarded, self.unseen.cut))
            if share > NEGLIGIBLE
        ]
