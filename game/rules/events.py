"""What happens at the table. Only a `Secret` holds a card that the whole table has not seen."""

from game.rules.cards import Card, Hand
from game.rules.players import Player, Seat
from game.rules.score import Score
from game.rules.value import Value


class Secret(Value):
    """Seen by one seat alone."""

    seat: Seat


class Looked(Secret):
    """A seat sees its hand, as dealt or after a change."""

    hand: Hand


class Glimpsed(Secret):
    """The player who went to the deck sees the King that goes back."""

    card: Card


class Dealt(Value):
    """A round begins."""

    score: Score
    shuffled: bool = True  # the whole pack was shuffled for this deal
    left: int = 0  # cards in the deck after it


class Kept(Value):
    """A player keeps their hand."""

    seat: Seat


class Exchange(Value):
    """A swap between `seat`'s card at `mine` and `holder`'s at `theirs`."""

    seat: Seat
    holder: Seat
    mine: int
    theirs: int


class Asked(Exchange):
    """The swap is called."""

    over: tuple[Seat, ...] = ()  # whose face-up cards passed it on by themselves
    again: bool = False  # it goes on after a pass


class Swapped(Exchange):
    """The two cards change places."""


class ReachedDeck(Value):
    """A swap passes the dealer, so `seat` must take a card from the deck."""

    seat: Seat
    over: tuple[Seat, ...]


class Halted(Value):
    """A swap that was passed on meets `holder`'s face-up card, so `seat` keeps their own."""

    seat: Seat
    holder: Seat
    over: tuple[Seat, ...]


class Exposed(Value):
    """Everyone learns the card that lies at a place in a seat's hand."""

    seat: Seat
    place: int
    card: Card


class TurnedUp(Exposed):
    """A King is dealt face-up."""


class Denied(Exposed):
    """The card asked for is not handed over to `asker`, who offered their card at `mine`."""

    asker: Seat
    mine: int


class Blocked(Denied):
    """The card asked for is turned face-up."""


class Refused(Denied):
    """The card asked for is shown and picked up again."""


class Passed(Denied):
    """The card asked for is turned face-up, and the swap goes on to the next player."""


class Thrown(Exposed):
    """A King stops the round."""


class Shown(Exposed):
    """A card is let slip, or shown on purpose."""


class Called(Exposed):
    """The rank, with no suit, of the low card that `caller` has just handed to `seat`."""

    caller: Seat


class Cut(Value):
    """A player goes to the deck, by a cut or from the top: the dealer, or one whose swap passed the dealer."""

    seat: Seat
    place: int
    returned: bool


class Showdown(Value):
    """All cards are turned up."""

    hands: tuple[Hand, ...]  # by seat; empty for those who are out
    losers: tuple[Seat, ...]  # in turn order, even where the last tie then spares them
    spared: tuple[Seat, ...]  # with a hand as bad as the losers' or worse, but saved by the rule for ties
    by_king: bool  # the loser lost by taking a King from the deck
    counts: tuple[int, ...]  # by seat: the place of the card that the hand counts as, or of that King
    doubled: tuple[Seat, ...]  # the losers who lose twice
    all_out: bool  # everyone would go out, so `last_tie` decides


class Settled(Value):
    """Lives are paid and the deal passes."""

    score: Score
    last_tie: str | None  # how it was decided, if everyone would have gone out
    lost: tuple[int, ...]  # by seat: the lives paid; a grace is not one
    out: tuple[Seat, ...] = ()  # who went out, in turn order
    graced: tuple[Seat, ...] = ()  # who came onto their grace


class Joined(Value):
    """A newcomer takes a new seat."""

    seat: Seat
    player: Player
    score: Score


class Left(Value):
    """A player leaves the game, which may end it."""

    seat: Seat
    score: Score


class Sat(Value):
    """`player` now plays the seat that `before` played."""

    seat: Seat
    player: Player
    before: Player


Play = Secret | Dealt | Kept | Exchange | ReachedDeck | Halted | Exposed | Cut | Showdown | Settled
Event = Play | Joined | Left | Sat
