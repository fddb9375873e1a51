"""The inputs of a game. Chance is one too: the deal, and the card in a cut."""

from typing import Literal, NamedTuple

from game.rules.cards import Card, Hand
from game.rules.facts import Fact
from game.rules.players import Player, Seat
from game.rules.value import Value

# "give" answers a swap with a card that leaves no choice. Every swap waits for an answer wherever some card would
# leave one, so that the waiting tells nobody anything.
Kind = Literal["keep", "swap", "cut", "block", "pass", "accept", "give", "stop", "show"]
ANSWERS = ("block", "pass", "accept", "give")
ASIDES = ("stop", "show")  # allowed out of turn


class Move(NamedTuple):
    """What a seat does with its cards."""

    kind: Kind
    seat: Seat
    mine: int = 0  # the place, from 0, of the card to swap, cut for or show
    theirs: int = 0  # the place of the neighbour's card in a swap
    card: Card | None = None  # what a cut brings; the host fills it in


class Deal(NamedTuple):
    """The cards that begin a round."""

    hands: tuple[Hand, ...]  # in turn order, the dealer last


class Join(Value):
    """Between rounds, a newcomer sits down to play next after a seat."""

    player: Player
    after: Seat


class Leave(Value):
    """Between rounds, a seat's player leaves the game for good."""

    seat: Seat


class Sit(Value):
    """At any moment, a seat gets another player or a new name. It keeps its cards, lives and money."""

    seat: Seat
    player: Player


class Hinted(Value):
    """The seat was given a hint for its next move. The table is not told."""

    seat: Seat


Change = Join | Leave | Sit
Input = Move | Deal | Change | Hinted


class IllegalMove(ValueError):
    """An input that the rules refuse, with the reason."""

    def __init__(self, fact: Fact) -> None:
        super().__init__(fact)
        self.fact = fact
