"""What one seat may know: all that an opponent, the coach or the screen is given."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules.cards import Card, Hand
from game.rules.events import (
    Asked,
    Blocked,
    Cut,
    Dealt,
    Event,
    Exposed,
    Joined,
    Looked,
    Passed,
    Secret,
    Showdown,
    Swapped,
    Thrown,
    TurnedUp,
)
from game.rules.moves import Move
from game.rules.options import Rules
from game.rules.players import Player, Seat
from game.rules.score import Score


class View(NamedTuple):
    """The table as one seat sees it."""

    seat: Seat | None  # None for an onlooker
    rules: Rules
    score: Score
    turn: Seat | None
    asked: Asked | None
    hand: Hand
    moves: tuple[Move, ...]
    events: tuple[Event, ...]  # since the last deal
    players: tuple[Player, ...] = ()  # by seat, as they are now
    neighbour: Seat | None = None  # whom a swap in this turn reaches; None for the deck
    at_deck: bool = False  # the turn's swap has passed the dealer
    deck: int = 0  # how many cards are left in it
    counted: frozenset[Card] = frozenset()  # what this seat has seen go out in finished rounds since the shuffle

    @property
    def mover(self) -> Seat | None:
        """The seat that the game is waiting for."""
        return self.asked.holder if self.asked else self.turn


def seen_by(events: tuple[Event, ...], seat: Seat | None) -> tuple[Event, ...]:
    return tuple([event for event in events if not isinstance(event, Secret) or event.seat == seat])


class Known(NamedTuple):
    """What is known of the card that lies in one place."""

    card: Card | None = None  # without a suit if only its rank was called
    public: Card | None = None  # as much of that as the whole table knows
    face_up: bool = False


def follow(rules: Rules, events: Iterable[Event]) -> list[list[Known]]:
    """Follow the cards through a round's events, as someone who saw just those could: by seat, then place."""
    hands: list[list[Known]] = []
    for event in events:
        match event:
            case Dealt(score):
                hands = [[Known()] * rules.cards if seat in score.order else [] for seat in range(len(score.lives))]
            case Looked(seat, hand):
                hands[seat] = [known._replace(card=card) for known, card in zip(hands[seat], hand, strict=True)]
            case Swapped(seat, holder, mine, theirs):
                hands[seat][mine], hands[holder][theirs] = hands[holder][theirs], hands[seat][mine]
            case Exposed(seat, place, card):
                known = hands[seat][place]
                face_up = isinstance(event, TurnedUp | Blocked | Passed | Thrown)
                # A called rank sorts below the same card with its suit, so nothing known is forgotten.
                hands[seat][place] = Known(max(card, known.card or card), max(card, known.public or card), face_up)
            case Cut(seat, place, returned=False):
                hands[seat][place] = Known()
            case Showdown(shown):
                hands = [[Known(card, card, face_up=True) for card in hand] for hand in shown]
            case Joined(_, _, score):
                hands += [[] for _ in score.lives[len(hands) :]]
    return hands
