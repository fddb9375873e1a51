"""What happens at the table. Only a `Secret` holds a card that the whole table has not seen."""

from dataclasses import dataclass

from game.rules.cards import Card, Hand
from game.rules.players import Seat
from game.rules.score import Score


@dataclass(frozen=True, slots=True)
class Secret:
    """Seen by one seat alone."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class Looked(Secret):
    """A seat sees its hand, as dealt or after a change."""

    hand: Hand


@dataclass(frozen=True, slots=True)
class Glimpsed(Secret):
    """The dealer sees the King that goes back."""

    card: Card


@dataclass(frozen=True, slots=True)
class Dealt:
    score: Score


@dataclass(frozen=True, slots=True)
class Kept:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Exchange:
    """A swap between `seat`'s card at `mine` and `holder`'s at `theirs`."""

    seat: Seat
    holder: Seat
    mine: int
    theirs: int


class Asked(Exchange):
    """The swap is called."""


class Swapped(Exchange):
    """The two cards change places."""


@dataclass(frozen=True, slots=True)
class Exposed:
    """Everyone learns the card that lies at a place in a seat's hand."""

    seat: Seat
    place: int
    card: Card


class TurnedUp(Exposed):
    """A King is dealt face-up."""


class Blocked(Exposed):
    """The card asked for is turned face-up."""


class Refused(Exposed):
    """The card asked for is shown and picked up again."""


class Thrown(Exposed):
    """A King stops the round."""


class Shown(Exposed):
    """A card is let slip, or shown on purpose."""


class Called(Exposed):
    """The rank, with no suit, of the low card that `seat` has just been handed."""


@dataclass(frozen=True, slots=True)
class Cut:
    """The dealer goes to the deck, by a cut or from the top."""

    seat: Seat
    place: int
    returned: bool


@dataclass(frozen=True, slots=True)
class Showdown:
    hands: tuple[Hand, ...]  # by seat; empty for those who are out
    losers: tuple[Seat, ...]  # in turn order, even where the last tie then spares them
    spared: tuple[Seat, ...]  # as low as the losers or lower, but saved by the rule for ties
    by_king: bool  # the dealer lost by taking a King from the deck


@dataclass(frozen=True, slots=True)
class Settled:
    """Lives are paid and the deal passes."""

    score: Score
    last_tie: str | None  # how it was decided, if everyone would have gone out


Event = Secret | Dealt | Kept | Exchange | Exposed | Cut | Showdown | Settled
