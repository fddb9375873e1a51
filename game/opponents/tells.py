"""What a character's hesitation and face give away."""

from typing import Literal, NamedTuple

from game.opponents.habit import lowest_of
from game.opponents.rote import Dice
from game.rules.players import Player
from game.rules.view import View

# A hand is middling if it is better than this share of all hands: with one card, a 5 to an 8.
MIDDLING = (0.3, 0.6)
HESITATION = (0.7, 1.4)  # seconds


class Manner(NamedTuple):
    """How a character looks and how long they take."""

    pause: float = 0.0  # extra seconds of hesitation
    mood: Literal["calm", "pleased", "worried"] = "calm"


def manner(view: View, player: Player, dice: Dice) -> Manner:
    """In the share of rounds that `tells` gives, the manner betrays the hand; in the rest it is blank."""
    nerves = dice("tell")
    if not view.hand or nerves.random() >= player.tells:
        return Manner()
    rules, asked = view.rules, view.asked
    cards = [view.hand[asked.theirs]] if asked and asked.holder == view.seat else view.hand
    low = min(rules.strength[card.rank] for card in cards)
    beats = sum(lowest_of(len(cards), rules)[:low])
    if beats < MIDDLING[0]:
        return Manner(mood="worried")
    return Manner(mood="pleased") if beats > MIDDLING[1] else Manner(pause=nerves.uniform(*HESITATION))
