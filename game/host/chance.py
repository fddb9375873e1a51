"""All the chance in a game comes from its seed, so quitting never changes one's luck."""

from collections.abc import Sequence
from random import Random

from game.opponents.rote import Dice
from game.rules.cards import Card
from game.rules.moves import Deal
from game.rules.options import Rules
from game.rules.players import Seat
from game.rules.score import Score
from game.rules.state import State


def first_dealer(seed: int, seats: int) -> Seat:
    return Random(f"{seed} dealer").randrange(seats)


def top_cards(seed: int, rules: Rules, score: Score, stacked: Sequence[Card] = ()) -> list[Card]:
    """The top of the round's shuffled deck: every hand in turn order, then the dealer's cut."""
    needed = len(score.order) * rules.cards + 1
    shuffled = Random(f"{seed} deck {score.round}").sample(rules.deck, needed)
    return [*stacked, *[card for card in shuffled if card not in stacked]][:needed]


def deal(seed: int, state: State, stacked: Sequence[Card] = ()) -> Deal:
    cards, size = top_cards(seed, state.rules, state.score, stacked), state.rules.cards
    return Deal(tuple([tuple(cards[at : at + size]) for at in range(0, len(cards) - 1, size)]))


def cut_card(seed: int, state: State, stacked: Sequence[Card] = ()) -> Card:
    # A record written by hand may have dealt the card that the seed meant for the cut.
    dealt = {card for hand in state.hands for card in hand}
    return next(card for card in reversed(top_cards(seed, state.rules, state.score, stacked)) if card not in dealt)


def dice_for(seed: int, score: Score, seat: Seat) -> Dice:
    return lambda purpose: Random(f"{seed} {purpose} {score.round} {seat}")
