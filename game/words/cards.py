"""Cards in words. Each form is whole, since articles and endings differ from rank to rank in other languages."""

from collections.abc import Iterable

from game.rules.cards import JOKER, Card
from game.words.translator import Sense, Text, Translator

# Each is indexed by rank.
_NAME = (
    *(Sense("rank", "Joker"), Sense("rank", "Ace"), Sense("rank", "Two"), Sense("rank", "Three")),
    *(Sense("rank", "Four"), Sense("rank", "Five"), Sense("rank", "Six"), Sense("rank", "Seven")),
    *(Sense("rank", "Eight"), Sense("rank", "Nine"), Sense("rank", "Ten"), Sense("rank", "Jack")),
    *(Sense("rank", "Queen"), Sense("rank", "King")),
)
_SEVERAL = (
    *(Sense("ranks", "Jokers"), Sense("ranks", "Aces"), Sense("ranks", "Twos"), Sense("ranks", "Threes")),
    *(Sense("ranks", "Fours"), Sense("ranks", "Fives"), Sense("ranks", "Sixes"), Sense("ranks", "Sevens")),
    *(Sense("ranks", "Eights"), Sense("ranks", "Nines"), Sense("ranks", "Tens"), Sense("ranks", "Jacks")),
    *(Sense("ranks", "Queens"), Sense("ranks", "Kings")),
)
_A = (
    *(Sense("object", "a Joker"), Sense("object", "an Ace"), Sense("object", "a 2"), Sense("object", "a 3")),
    *(Sense("object", "a 4"), Sense("object", "a 5"), Sense("object", "a 6"), Sense("object", "a 7")),
    *(Sense("object", "an 8"), Sense("object", "a 9"), Sense("object", "a 10"), Sense("object", "a Jack")),
    *(Sense("object", "a Queen"), Sense("object", "a King")),
)
# Translators: these fill "{rank} of clubs" as the object of a verb. Drop the article if the suit comes first.
_BEFORE_SUIT = (
    *(Sense("object, before a suit", "the Joker"), Sense("object, before a suit", "the Ace")),
    *(Sense("object, before a suit", "the Two"), Sense("object, before a suit", "the Three")),
    *(Sense("object, before a suit", "the Four"), Sense("object, before a suit", "the Five")),
    *(Sense("object, before a suit", "the Six"), Sense("object, before a suit", "the Seven")),
    *(Sense("object, before a suit", "the Eight"), Sense("object, before a suit", "the Nine")),
    *(Sense("object, before a suit", "the Ten"), Sense("object, before a suit", "the Jack")),
    *(Sense("object, before a suit", "the Queen"), Sense("object, before a suit", "the King")),
)
# Translators: these fill the button "Throw {rank}". Add an article if it needs one.
_THROWN = (
    *(Sense("after Throw", "Joker"), Sense("after Throw", "Ace"), Sense("after Throw", "Two")),
    *(Sense("after Throw", "Three"), Sense("after Throw", "Four"), Sense("after Throw", "Five")),
    *(Sense("after Throw", "Six"), Sense("after Throw", "Seven"), Sense("after Throw", "Eight")),
    *(Sense("after Throw", "Nine"), Sense("after Throw", "Ten"), Sense("after Throw", "Jack")),
    *(Sense("after Throw", "Queen"), Sense("after Throw", "King")),
)
_THE_SUBJECT = (
    *(Sense("subject", "the Joker"), Sense("subject", "the Ace"), Sense("subject", "the Two")),
    *(Sense("subject", "the Three"), Sense("subject", "the Four"), Sense("subject", "the Five")),
    *(Sense("subject", "the Six"), Sense("subject", "the Seven"), Sense("subject", "the Eight")),
    *(Sense("subject", "the Nine"), Sense("subject", "the Ten"), Sense("subject", "the Jack")),
    *(Sense("subject", "the Queen"), Sense("subject", "the King")),
)
_YOUR = (
    *(Sense("object", "your Joker"), Sense("object", "your Ace"), Sense("object", "your 2")),
    *(Sense("object", "your 3"), Sense("object", "your 4"), Sense("object", "your 5")),
    *(Sense("object", "your 6"), Sense("object", "your 7"), Sense("object", "your 8")),
    *(Sense("object", "your 9"), Sense("object", "your 10"), Sense("object", "your Jack")),
    *(Sense("object", "your Queen"), Sense("object", "your King")),
)
_INDEX = {1: Sense("index", "A"), 11: Sense("index", "J"), 12: Sense("index", "Q"), 13: Sense("index", "K")}
_OF_SUIT = {
    "C": Text("{rank} of clubs"),
    "D": Text("{rank} of diamonds"),
    "H": Text("{rank} of hearts"),
    "S": Text("{rank} of spades"),
}
_JOKER = {"B": Text("black Joker"), "R": Text("red Joker")}
_THE_JOKER = {"B": Sense("object", "the black Joker"), "R": Sense("object", "the red Joker")}


def rank_name(t: Translator, rank: int) -> str:
    """As in "Nine"."""
    return t(_NAME[rank])


def several(t: Translator, rank: int) -> str:
    """As in "Nines"."""
    return t(_SEVERAL[rank])


def index(t: Translator, rank: int) -> str:
    """What is printed in a card's corner."""
    return t(_INDEX[rank]) if rank in _INDEX else rank_name(t, rank) if rank == JOKER else str(rank)


def name(t: Translator, card: Card) -> str:
    """As in "King", "Two of clubs" and "red Joker"."""
    if card.suit in _OF_SUIT:
        return t(_OF_SUIT[card.suit], rank=rank_name(t, card.rank))
    return t(_JOKER[card.suit]) if card.suit else rank_name(t, card.rank)


def a_rank(t: Translator, card: Card) -> str:
    """As the object of a verb: "a 9", "an Ace"."""
    return t(_A[card.rank])


def the_rank(t: Translator, card: Card) -> str:
    """As the subject of a verb: "the Nine"."""
    return t(_THE_SUBJECT[card.rank])


def your_rank(t: Translator, card: Card) -> str:
    """As the object of a verb: "your 9"."""
    return t(_YOUR[card.rank])


def thrown_rank(t: Translator, rank: int) -> str:
    """As in "Throw King"."""
    return t(_THROWN[rank])


def a_card(t: Translator, card: Card) -> str:
    """As the object of a verb, and as exactly as it is known: "a King", "the Two of clubs"."""
    if card.suit in _OF_SUIT:
        return t(_OF_SUIT[card.suit], rank=t(_BEFORE_SUIT[card.rank]))
    return t(_THE_JOKER[card.suit]) if card.suit else a_rank(t, card)


def a_hand(t: Translator, hand: Iterable[Card]) -> str:
    """As the object of a verb: "a 9, a 4 and a King"."""
    return t.listed(a_rank(t, card) for card in hand)
