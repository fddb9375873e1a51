"""The one table of options. It drives the checks on rule files, the rule editor and the rules page."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from enum import Enum, auto
from functools import cached_property
from typing import Any, TypeVar

from game.rules.cards import ACE, JOKERS, KING, PACK, RANKS, Card
from game.rules.facts import Fact
from game.rules.kinds import Cards, Choice, Number, Numbers, Option, Rank, Switch, Text
from game.rules.players import LARGEST_TABLE
from game.rules.words import a_card, capital, counted, listed

T = TypeVar("T")


_LEFT_OUT = {52: (), 40: (8, 9, 10), 36: (2, 3, 4, 5), 32: (2, 3, 4, 5, 6)}  # the ranks that each pack lacks
GROUPS = {
    "lives": ("lives", "grace", "grace_for", "lost_tokens", "stake"),
    "cards": ("pack", "jokers", "aces", "cards", "shuffle"),
    "swapping": ("direction", "call", "block_with", "refuse_with", "pass_with", "call_low_cards"),
    "kings": ("king_rank", "kings_up", "king_stop", "dealer_takes", "dealer_king"),
    "showdown": ("loser", "double_with", "ties", "last_tie"),
}


class Conflict(Enum):
    """Why two options cannot be played together."""

    KINGS_UP_AND_THROWN = auto()
    TOKENS_AND_STAKE = auto()
    PASS_WITH_SEVERAL = auto()
    NOT_IN_PACK = auto()


def row(classic: T, option: Option) -> T:
    return field(default=classic, metadata={"option": option})


def _any_of(cards: tuple[Card, ...]) -> str:
    return capital(listed(map(a_card, cards), "or"))


def _cards(count: int) -> str:
    if count == 1:
        return "Each player is dealt one card."
    return f"Each player is dealt {count} cards and swaps one, pointing at the one they want. A hand's lowest counts."


def _jokers(count: int) -> str:
    return f"The deck has {counted(count, 'Joker')}, lowest of all." if count else "There are no Jokers."


def _blocks(cards: tuple[Card, ...]) -> str:
    if not cards:
        return "No card can block a swap."
    return f"{_any_of(cards)} may block a swap: it is turned face-up and stays so."


def _refuses(cards: tuple[Card, ...]) -> str:
    if not cards:
        return "No card refuses a swap just by being shown."
    return f"{_any_of(cards)} may refuse a swap: it is shown and picked up again, and its holder has a normal turn."


def _stake(stake: int) -> str:
    if not stake:
        return "Nothing is at stake but the glory."
    return f"Each life is worth {stake:,} in play money, and the winner takes the pot."


@dataclass(frozen=True)
class Rules:
    """A set of house rules; the defaults are the classic game."""

    name: str = field(default="Classic", compare=False)
    lives: int = row(3, Number("Lives", 1, 20, lambda n: f"Each player starts with {counted(n, 'life', 'lives')}."))
    grace: bool = row(
        False,
        Switch(
            "Grace",
            off="A player who loses their last life is out.",
            on="A player who loses their last life stays in, on their grace, until they lose once more.",
        ),
    )
    cards: int = row(1, Number("Cards in a hand", 1, 3, _cards))
    call: str = row("Swap", Text("The call", 16, lambda call: f"A player calls “{call}” when swapping."))
    jokers: int = row(0, Number("Jokers", 0, 2, _jokers))
    aces: str = row(
        "low", Choice("Aces", {"low": "Aces are low and Kings are high.", "high": "Aces are high, above the King."})
    )
    block_with: tuple[Card, ...] = row((Card(KING),), Cards("Block with", _blocks))
    refuse_with: tuple[Card, ...] = row((), Cards("Refuse with", _refuses))
    kings_up: bool = row(
        False,
        Switch(
            "Kings up",
            off="Kings are dealt face-down like any card.",
            on="Every King is turned face-up as it is dealt, and a face-up card never moves.",
        ),
    )
    king_stop: bool = row(
        False,
        Switch(
            "King Stop",
            off="A round goes on until the last turn is over.",
            on="Anyone may throw a face-down King at any moment, and the showdown follows at once.",
        ),
    )
    call_low_cards: bool = row(
        False,
        Switch(
            "Call low cards",
            off="Cards are handed over in silence.",
            on="A player who is asked and hands over a Joker, a low Ace, a 2 or a 3 calls out its rank.",
        ),
    )
    dealer_takes: str = row(
        "cut",
        Choice(
            "Dealer takes",
            {
                "cut": "The dealer goes last, and keeps or cuts the deck for a new card.",
                "top": "The dealer goes last, and keeps or draws the top card of the deck.",
            },
        ),
    )
    dealer_king: str = row(
        "returned",
        Choice(
            "Dealer's King",
            {
                "returned": "A King from the deck goes back, and the dealer keeps the old card.",
                "taken": "A King from the deck is taken like any card.",
                "loses": "A dealer who gets a King from the deck loses the round, alone.",
            },
        ),
    )
    ties: str = row(
        "all_lose",
        Choice(
            "Ties",
            {
                "all_lose": "If several tie for lowest, each loses a life.",
                "dealer_wins": "If several tie for lowest, each loses a life, but the dealer is spared.",
                "cancel": "Players who hold the same rank are all safe, and the lowest of the others loses.",
                "first_loses": "If several tie, only the earliest in turn order loses.",
                "last_loses": "If several tie, only the latest in turn order loses.",
            },
        ),
    )
    last_tie: str = row(
        "replay",
        Choice(
            "Last tie",
            {
                "replay": "If everyone left would go out together, nobody does, and they play another round.",
                "high_card": "If everyone left goes out together, the highest card wins; then spades beat hearts, "
                "diamonds and clubs.",
                "split": "If everyone left goes out together, they all win.",
                "styner": "If the last two would go out together, everyone comes back with full lives and any pot "
                "doubles. Three or more play another round.",
            },
        ),
    )
    lost_tokens: str = row(
        "pool",
        Choice(
            "Lost tokens",
            {"pool": "A lost token goes to the pool in the middle.", "discard": "A lost token leaves the table."},
        ),
    )
    stake: int = row(0, Number("Stake", 0, 1_000_000, _stake))
    direction: str = row(
        "clockwise", Choice("Direction", {"clockwise": "Play goes left.", "anticlockwise": "Play goes right."})
    )
    pack: int = row(52, Numbers("Pack", tuple(_LEFT_OUT), lambda n: f"The pack has {n} cards."))
    shuffle: str = row(
        "every_round",
        Choice("Shuffle", {"every_round": "Every round is shuffled.", "when_empty": "Used cards stay out."}),
    )
    loser: str = row("lowest", Choice("Loser", {"lowest": "The lowest loses.", "highest": "The highest loses."}))
    king_rank: str = row("K", Rank("King's part", lambda rank: f"{rank} plays the King's part."))
    pass_with: tuple[Card, ...] = row(
        (), Cards("Pass with", lambda cards: f"{_any_of(cards) or 'No card'} may pass a swap on.")
    )
    double_with: tuple[Card, ...] = row(
        (), Cards("Double with", lambda cards: f"{_any_of(cards) or 'No card'} costs two lives.")
    )
    grace_for: str = row(
        "all", Choice("Grace for", {"all": "Any grace is for all.", "first": "Any grace is for the first."})
    )

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        return tuple(card for card in PACK if card.rank not in _LEFT_OUT[self.pack]) + JOKERS[: self.jokers]

    @cached_property
    def deck_set(self) -> frozenset[Card]:
        return frozenset(self.deck)

    @property
    def most_seats(self) -> int:
        """A deal to everyone must leave a card in the deck."""
        return min(LARGEST_TABLE, (len(self.deck) - 1) // self.cards)

    @cached_property
    def king(self) -> int:
        """The rank that plays the King's part."""
        return RANKS.index(self.king_rank)

    def height(self, rank: int) -> int:
        """Where a rank stands, from the Joker up, whichever end loses."""
        return KING + 1 if rank == ACE and self.aces == "high" else rank

    @cached_property
    def strength(self) -> tuple[int, ...]:
        """Indexed by rank, from 0 to 14: the least strength loses."""
        heights = map(self.height, range(KING + 1))
        return tuple(height if self.loser == "lowest" else KING + 1 - height for height in heights)

    @cached_property
    def ranks(self) -> list[int]:
        """Those in the deck, from the losing end."""
        return sorted({card.rank for card in self.deck}, key=self.strength.__getitem__)

    def counts_as(self, hand: Iterable[Card]) -> Card:
        """A hand's weakest card and, between equals, one that costs two lives."""
        return min(hand, key=lambda card: (self.strength[card.rank], card not in self.doublers))

    lowest = counts_as

    @cached_property
    def passers(self) -> frozenset[Card]:
        return self._named(self.pass_with)

    @cached_property
    def blockers(self) -> frozenset[Card]:
        return self._named(self.block_with) - self.passers

    @cached_property
    def doublers(self) -> frozenset[Card]:
        return self._named(self.double_with)

    @cached_property
    def deniers(self) -> frozenset[Card]:
        """Every card that can lie face-down and turn a swap down, by blocking, refusing or passing."""
        cards = self._named(self.block_with + self.refuse_with + self.pass_with)
        return frozenset(card for card in cards if not (self.kings_up and card.rank == self.king))

    @cached_property
    def asks(self) -> bool:
        """Whether a swap waits for its answer: some card could turn it down, or the player asked could throw."""
        return bool(self.deniers) or self.king_stop

    def calls(self, rank: int) -> bool:
        """Whether a player who hands over this rank must announce it."""
        return self.call_low_cards and self.height(rank) <= 3

    def meaning(self, key: str) -> str:
        return OPTIONS[key].meaning(getattr(self, key))

    def differences(self, base: "Rules") -> dict[str, Any]:
        return {key: getattr(self, key) for key in OPTIONS if getattr(self, key) != getattr(base, key)}

    def conflicts(self) -> dict[tuple[str, str], Fact]:
        """Each pair of options that cannot be played together, with the reason."""
        found = {}
        if self.kings_up and self.king_stop:
            found["kings_up", "king_stop"] = Fact(Conflict.KINGS_UP_AND_THROWN)
        if self.lost_tokens == "discard" and self.stake:
            found["lost_tokens", "stake"] = Fact(Conflict.TOKENS_AND_STAKE)
        if self.pass_with and self.cards > 1:
            found["pass_with", "cards"] = Fact(Conflict.PASS_WITH_SEVERAL)
        named = {key: getattr(self, key) for key, option in OPTIONS.items() if isinstance(option, Cards)}
        for key, cards in (named | {"king_rank": (Card(self.king),)}).items():
            if missing := [card.rank for card in cards if card.rank in _LEFT_OUT[self.pack]]:
                found[key, "pack"] = Fact(Conflict.NOT_IN_PACK, rank=missing[0])
        return found

    def contradictions(self) -> dict[tuple[str, str], str]:
        said = {
            Conflict.KINGS_UP_AND_THROWN: "Kings that are dealt face-up cannot be thrown",
            Conflict.TOKENS_AND_STAKE: "tokens that leave the table cannot go to the pot",
            Conflict.PASS_WITH_SEVERAL: "a swap can be passed on only where a hand has one card",
            Conflict.NOT_IN_PACK: "the pack has no such card",
        }
        return {pair: said[Conflict(fact.code)] for pair, fact in self.conflicts().items()}

    def _named(self, kinds: tuple[Card, ...]) -> frozenset[Card]:
        return frozenset(card for card in self.deck if any(kind.covers(card) for kind in kinds))


OPTIONS: dict[str, Option] = {each.name: each.metadata["option"] for each in fields(Rules) if each.metadata}
CLASSIC = Rules()
