"""Playing through the pack: the cards that stay out until the next shuffle, and who has seen them."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules.cards import Card
from game.rules.events import Event, Exposed, Looked, Showdown
from game.rules.players import Seat


class Discards(NamedTuple):
    """The cards of the rounds that have finished since the last shuffle."""

    shown: frozenset[Card] = frozenset()  # the whole table saw these
    held: frozenset[tuple[Seat, Card]] = frozenset()  # the others, with each seat that held one

    @property
    def unseen(self) -> frozenset[Card]:
        return frozenset([card for _, card in self.held])

    @property
    def cards(self) -> frozenset[Card]:
        return self.shown | self.unseen if self.held else self.shown

    def seen_by(self, seat: Seat | None) -> frozenset[Card]:
        return self.shown.union([card for holder, card in self.held if holder == seat]) if self.held else self.shown

    def after(self, round: Iterable[Event]) -> "Discards":
        """These, and every card that was in a hand during the round."""
        shown, held = set(self.shown), set(self.held)
        for event in round:
            match event:
                case Looked(seat, hand):
                    held.update((seat, card) for card in hand)
                case Exposed(_, _, card) if card.suit:
                    shown.add(card)
                case Showdown(hands):
                    shown.update(*hands)
        return Discards(frozenset(shown), frozenset([(seat, card) for seat, card in held if card not in shown]))


NO_DISCARDS = Discards()
