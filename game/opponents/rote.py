"""The three skills that play by rule of thumb: novice, book and regular."""

from collections.abc import Callable
from random import Random

from game.opponents.habit import book_threshold
from game.rules.cards import Card
from game.rules.events import Looked, Shown, Swapped
from game.rules.moves import Move
from game.rules.options import Rules
from game.rules.players import Player
from game.rules.view import View

# A seat's own dice: the same purpose gives the same throws all through a round.
Dice = Callable[[str], Random]

WHIMS = 0.12  # the share of a novice's turns that have no reason at all
SLIPS = 0.06  # the share of rounds in which a novice lets a card slip


def vagueness(rules: Rules) -> float:
    """How far a novice's idea of a low card wanders, in ranks."""
    return 2.5 * rules.pack / 52


def choose(view: View, player: Player, dice: Dice) -> Move:
    """The move of a seat that is to take its turn or to answer a swap."""
    if view.rules.king_stop and all(_is_good(card, view.rules, player) for card in view.hand):
        for move in view.moves:
            if move.kind == "stop":
                return move
    first = view.moves[0]
    if first.kind == "keep":
        return _take_turn(view, player, dice)
    if first.kind in ("block", "pass"):
        assert view.asked
        return first if _is_good(view.hand[view.asked.theirs], view.rules, player) else Move("accept", first.seat)
    return first


def _is_good(card: Card, rules: Rules, player: Player) -> bool:
    return rules.ranks.index(card.rank) >= book_threshold(rules) - player.nerve


def _take_turn(view: View, player: Player, dice: Dice) -> Move:
    """Keep, or try to be rid of the lowest card, unless another is just as low."""
    keep, ranks = view.moves[0], view.rules.ranks
    changes = [move for move in view.moves if move.kind in ("swap", "cut")]
    if not changes:
        return keep
    highest: float = book_threshold(view.rules) - 1 - player.nerve  # the highest to go, as an index of `ranks`
    if player.skill == "novice":
        whim = dice("whim")
        if whim.random() < WHIMS:
            return whim.choice([keep, whim.choice(changes)])
        highest = whim.gauss(highest, vagueness(view.rules))
    elif player.skill == "regular":
        if (taken := _taken(view)) is not None:
            highest = min(highest, ranks.index(taken.rank))
    elif view.seat == view.score.dealer:
        highest -= 1
    hand = [ranks.index(card.rank) for card in view.hand]
    low, mine = min([(hand[move.mine], move.mine) for move in changes])
    if low > highest or (hand.count(low) > 1 and player.skill != "novice"):
        return keep
    changes = [move for move in changes if move.mine == mine]
    return dice("point").choice(changes) if len(changes) > 1 else changes[0]


def _taken(view: View) -> Card | None:
    """The card that was just taken from this seat."""
    for event in view.events:
        if isinstance(event, Swapped) and event.holder == view.seat:
            return next(look for look in view.events if isinstance(look, Looked)).hand[event.theirs]
    return None


def slip(view: View, dice: Dice) -> Move | None:
    """The card that a novice lets slip just now, if any."""
    fumble = dice("slip")
    if view.asked or fumble.random() >= SLIPS or fumble.choice(view.score.order) != view.turn:
        return None
    shows = [move for move in view.moves if move.kind == "show"]
    slipped = any(isinstance(event, Shown) and event.seat == view.seat for event in view.events)
    return fumble.choice(shows) if shows and not slipped else None
