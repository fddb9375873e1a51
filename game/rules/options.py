"""The one table of options. It drives the checks on rule files, the rule editor and the rules page."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from enum import Enum, auto
from functools import cached_property
from typing import Any, TypeVar

from game.rules.cards import ACE, JOKERS, KING, PACK, RANKS, Card
from game.rules.facts import Fact
from game.rules.kinds import Cards, Choice, Number, Numbers, Option, Rank, Switch, Text
from game.rules.players import MOST_SEATS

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


def one_of(classic: str, *others: str) -> str:
    return row(classic, Choice((classic, *others)))


@dataclass(frozen=True)
class Rules:
    """A set of house rules; the defaults are the classic game."""

    name: str = field(default="Classic", compare=False)
    lives: int = row(3, Number(1, 20))
    grace: bool = row(False, Switch())
    cards: int = row(1, Number(1, 3))
    call: str = row("Swap", Text(16))
    jokers: int = row(0, Number(0, 2))
    aces: str = one_of("low", "high")
    block_with: tuple[Card, ...] = row((Card(KING),), Cards())
    refuse_with: tuple[Card, ...] = row((), Cards())
    kings_up: bool = row(False, Switch())
    king_stop: bool = row(False, Switch())
    call_low_cards: bool = row(False, Switch())
    dealer_takes: str = one_of("cut", "top")
    dealer_king: str = one_of("returned", "taken", "loses")
    ties: str = one_of("all_lose", "dealer_wins", "cancel", "first_loses", "last_loses")
    last_tie: str = one_of("replay", "high_card", "split", "styner")
    lost_tokens: str = one_of("pool", "discard")
    stake: int = row(0, Number(0, 1_000_000))
    direction: str = one_of("clockwise", "anticlockwise")
    pack: int = row(52, Numbers(tuple(_LEFT_OUT)))
    shuffle: str = one_of("every_round", "when_empty")
    loser: str = one_of("lowest", "highest")
    king_rank: str = row("K", Rank())
    pass_with: tuple[Card, ...] = row((), Cards())
    double_with: tuple[Card, ...] = row((), Cards())
    grace_for: str = one_of("all", "first")

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        return tuple(card for card in PACK if card.rank not in _LEFT_OUT[self.pack]) + JOKERS[: self.jokers]

    @cached_property
    def deck_set(self) -> frozenset[Card]:
        return frozenset(self.deck)

    @property
    def most_seats(self) -> int:
        """A deal to everyone must leave a card in the deck."""
        return min(MOST_SEATS, (len(self.deck) - 1) // self.cards)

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

    def _named(self, kinds: tuple[Card, ...]) -> frozenset[Card]:
        return frozenset(card for card in self.deck if any(kind.covers(card) for kind in kinds))


OPTIONS: dict[str, Option] = {each.name: each.metadata["option"] for each in fields(Rules) if each.metadata}
CLASSIC = Rules()
