"""Cards, and their names."""

from typing import NamedTuple

JOKER, ACE, JACK, QUEEN, KING = 0, 1, 11, 12, 13
RANKS = ("X", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
RANK_NAMES = (
    *("Joker", "Ace", "Two", "Three", "Four", "Five", "Six"),
    *("Seven", "Eight", "Nine", "Ten", "Jack", "Queen", "King"),
)
# From the bottom up, for the one rule under which suits rank. Jokers are black and red.
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades", "B": "black", "R": "red"}


class Card(NamedTuple):
    """A card or, without a suit, any card of that rank."""

    rank: int
    suit: str = ""

    def __str__(self) -> str:
        return RANKS[self.rank] + self.suit

    @property
    def name(self) -> str:
        """In full: "King", "Two of clubs", "red Joker"."""
        if not self.suit:
            return RANK_NAMES[self.rank]
        if self.rank == JOKER:
            return f"{SUITS[self.suit]} Joker"
        return f"{RANK_NAMES[self.rank]} of {SUITS[self.suit]}"

    @property
    def short(self) -> str:
        """As it is spoken of in play: "9", "King"."""
        return RANKS[self.rank] if ACE < self.rank < JACK else RANK_NAMES[self.rank]

    def covers(self, card: "Card") -> bool:
        return self.rank == card.rank and self.suit in ("", card.suit)


Hand = tuple[Card, ...]

PACK = tuple(Card(rank, suit) for rank in range(ACE, KING + 1) for suit in "CDHS")
JOKERS = (Card(JOKER, "B"), Card(JOKER, "R"))
