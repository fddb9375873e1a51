"""All the chance in a game comes from its seed, so quitting never changes one's luck."""

from collections.abc import Sequence
from random import Random

from game.opponents.rote import Dice
from game.rules.cards import Card
from game.rules.options import Rules
from game.rules.players import Seat
from game.rules.score import Score


def first_dealer(seed: int, seats: int) -> Seat:
    return Random(f"{seed} dealer").randrange(seats)


def top_cards(seed: int, rules: Rules, score: Score, stacked: Sequence[Card] = ()) -> list[Card]:
    """The top of the round's shuffled deck: every hand in turn order, then the dealer's cut."""
    needed = len(score.order) * rules.cards + 1
    shuffled = Random(f"{seed} deck {score.round}").sample(rules.deck, needed)
    return [*stacked, *[card for card in shuffled if card not in stacked]][:needed]


def dice_for(seed: int, score: Score, seat: Seat) -> Dice:
    return lambda purpose: Random(f"{seed} {purpose} {score.round} {seat}")
