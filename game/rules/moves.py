"""The inputs of a game. Chance is one too: the deal, and the card in a cut."""

from typing import Literal, NamedTuple

from game.rules.cards import Card, Hand
from game.rules.players import Seat

# "give" answers a swap with a card that could not have blocked. Every swap waits for an answer wherever some card
# could block, so that the waiting tells nobody anything. Records leave "give" out.
Kind = Literal["keep", "swap", "cut", "block", "accept", "give", "stop", "show"]
ASIDES = ("stop", "show")  # allowed out of turn


class Move(NamedTuple):
    kind: Kind
    seat: Seat
    mine: int = 0  # the place, from 0, of the card to swap, cut for or show
    theirs: int = 0  # the place of the neighbour's card in a swap
    card: Card | None = None  # what a cut brings; the host fills it in


class Deal(NamedTuple):
    hands: tuple[Hand, ...]  # in turn order, the dealer last


Input = Move | Deal


class IllegalMove(ValueError):
    """An input that the rules refuse, with the reason in a player's words."""
