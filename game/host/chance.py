"""All the chance in a game comes from its seed, so quitting never changes one's luck."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.opponents.rote import Dice
from game.rules.cards import Card
from game.rules.moves import Deal
from game.rules.players import Seat
from game.rules.score import Score
from game.rules.state import State, discards_at_deal


def first_dealer(seed: int, seats: int) -> Seat:
    return Random(f"{seed} dealer").randrange(seats)


class Deck(NamedTuple):
    """The cards that a round is dealt from, and how many it may need."""

    cards: Sequence[Card]
    needed: int


def _deck(state: State) -> Deck:
    rules, gone = state.rules, discards_at_deal(state).cards
    cards = [card for card in rules.deck if card not in gone] if gone else rules.deck
    return Deck(cards, len(state.score.order) * rules.cards + 1)


def top_cards(seed: int, deck: Deck, score: Score, stacked: Sequence[Card] = ()) -> list[Card]:
    """The top of the round's deck: every hand in turn order, then the cut."""
    # Nobody knows the order of an unshuffled deck either, so drawing from it afresh is the same as dealing on down.
    shuffled = Random(f"{seed} deck {score.round}").sample(deck.cards, deck.needed)
    return [*stacked, *[card for card in shuffled if card not in stacked]][: deck.needed]


def deal(seed: int, state: State, stacked: Sequence[Card] = ()) -> Deal:
    cards, size = top_cards(seed, _deck(state), state.score, stacked), state.rules.cards
    return Deal(tuple([tuple(cards[at : at + size]) for at in range(0, len(cards) - 1, size)]))


def cut_card(seed: int, state: State, stacked: Sequence[Card] = ()) -> Card:
    # A record written by hand may have dealt the card that the seed meant for the cut.
    dealt = {card for hand in state.hands for card in hand}
    return next(card for card in reversed(top_cards(seed, _deck(state), state.score, stacked)) if card not in dealt)


def dice_for(seed: int, score: Score, seat: Seat) -> Dice:
    return lambda purpose: Random(f"{seed} {purpose} {score.round} {seat}")
