"""The three skills that play by rule of thumb: novice, book and regular."""

from collections.abc import Callable
from random import Random

from game.rules.cards import ACE, Card
from game.rules.events import Looked, Swapped
from game.rules.moves import Move
from game.rules.options import Rules
from game.rules.players import Player
from game.rules.view import View

# A seat's own dice: the same purpose gives the same throws all through a round.
Dice = Callable[[str], Random]

WHIMS = 0.12  # the share of a novice's turns that have no reason at all
VAGUENESS = 2.5  # how far a novice's idea of a low card wanders, in ranks


def book_limit(rules: Rules) -> int:
    """The highest card that the book swaps: the sixth rank from the bottom, Jokers aside."""
    return sorted(rules.strength[ACE:])[5]


def is_good(card: Card, rules: Rules, player: Player) -> bool:
    return rules.strength[card.rank] > book_limit(rules) - player.nerve


def answer(view: View, player: Player) -> Move:
    """Block with a card that is worth keeping; let a low one go."""
    assert view.asked
    kind = "block" if is_good(view.hand[view.asked.theirs], view.rules, player) else "accept"
    return next(move for move in view.moves if move.kind == kind)


def take_turn(view: View, player: Player, dice: Dice) -> Move:
    """Keep, or try to be rid of the lowest card, unless another is just as low."""
    keep, strength = view.moves[0], view.rules.strength
    changes = [move for move in view.moves if move.kind in ("swap", "cut")]
    if not changes:
        return keep
    limit: float = book_limit(view.rules) - player.nerve
    if player.skill == "novice":
        whim = dice("whim")
        if whim.random() < WHIMS:
            return whim.choice([keep, whim.choice(changes)])
        limit = whim.gauss(limit, VAGUENESS)
    elif player.skill == "regular":
        if (taken := _taken(view)) is not None:
            limit = min(limit, strength[taken.rank])
    elif view.seat == view.score.dealer:
        limit -= 1
    strengths = [strength[card.rank] for card in view.hand]
    low, mine = min([(strengths[move.mine], move.mine) for move in changes])
    if low > limit or (strengths.count(low) > 1 and player.skill != "novice"):
        return keep
    changes = [move for move in changes if move.mine == mine]
    return dice("point").choice(changes) if len(changes) > 1 else changes[0]


def _taken(view: View) -> Card | None:
    """The card that was just taken from this seat."""
    for event in view.events:
        if isinstance(event, Swapped) and event.holder == view.seat:
            return next(look for look in view.events if isinstance(look, Looked)).hand[event.theirs]
    return None
