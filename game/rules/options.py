"""The one table of options. It drives the checks on rule files, the rule editor and the rules page."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, TypeVar

from game.rules.cards import ACE, JOKERS, KING, PACK, Card
from game.rules.kinds import Cards, Choice, Number, Option, Switch, Text
from game.rules.words import a_card, capital, counted, listed

T = TypeVar("T")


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

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        return PACK + JOKERS[: self.jokers]

    @cached_property
    def strength(self) -> tuple[int, ...]:
        """Indexed by rank: the lowest strength loses."""
        return tuple(KING + 1 if rank == ACE and self.aces == "high" else rank for rank in range(KING + 1))

    @cached_property
    def ranks(self) -> list[int]:
        """Those in the deck, from the lowest."""
        return sorted({card.rank for card in self.deck}, key=self.strength.__getitem__)

    def lowest(self, cards: Iterable[Card]) -> Card:
        return min(cards, key=lambda card: self.strength[card.rank])

    @cached_property
    def blockers(self) -> frozenset[Card]:
        return frozenset(card for card in self.deck if any(kind.covers(card) for kind in self.block_with))

    @cached_property
    def deniers(self) -> frozenset[Card]:
        """Every card that can lie face-down and turn a swap down, by blocking or by refusing."""
        refusers = {card for card in self.deck if any(kind.covers(card) for kind in self.refuse_with)}
        return frozenset(card for card in self.blockers | refusers if not (self.kings_up and card.rank == KING))

    @cached_property
    def asks(self) -> bool:
        """Whether a swap waits for its answer: some card could turn it down, or the player asked could throw."""
        return bool(self.deniers) or self.king_stop

    def calls(self, rank: int) -> bool:
        """Whether a player who hands over this rank must announce it."""
        return self.call_low_cards and self.strength[rank] <= 3

    def meaning(self, key: str) -> str:
        return OPTIONS[key].meaning(getattr(self, key))

    def differences(self, base: "Rules") -> dict[str, Any]:
        return {key: getattr(self, key) for key in OPTIONS if getattr(self, key) != getattr(base, key)}

    def contradictions(self) -> dict[tuple[str, str], str]:
        """Each pair of options that cannot be played together, with the reason."""
        found = {}
        if self.kings_up and self.king_stop:
            found["kings_up", "king_stop"] = "Kings that are dealt face-up cannot be thrown"
        if self.lost_tokens == "discard" and self.stake:
            found["lost_tokens", "stake"] = "tokens that leave the table cannot go to the pot"
        return found


OPTIONS: dict[str, Option] = {each.name: each.metadata["option"] for each in fields(Rules) if each.metadata}
CLASSIC = Rules()
