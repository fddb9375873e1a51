"""Cards, and how a record writes them."""

from typing import NamedTuple

JOKER, ACE, JACK, QUEEN, KING = 0, 1, 11, 12, 13
RANKS = ("X", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
# From the bottom up, for the one rule under which suits rank. Jokers are black and red.
SUITS = ("C", "D", "H", "S", "B", "R")


class Card(NamedTuple):
    """A card or, without a suit, any card of that rank."""

    rank: int
    suit: str = ""

    def __str__(self) -> str:
        return RANKS[self.rank] + self.suit

    def covers(self, card: "Card") -> bool:
        return self.rank == card.rank and self.suit in ("", card.suit)


Hand = tuple[Card, ...]

PACK = tuple(Card(rank, suit) for rank in range(ACE, KING + 1) for suit in "CDHS")
JOKERS = (Card(JOKER, "B"), Card(JOKER, "R"))
