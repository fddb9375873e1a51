"""What a computer opponent does, given its seat's view and nothing more."""

from game.opponents import rote
from game.opponents.rote import Dice
from game.rules.events import Shown
from game.rules.moves import Move
from game.rules.players import Player
from game.rules.view import View

SLIPS = 0.06  # the share of rounds in which a novice lets a card slip


def choose(view: View, player: Player, dice: Dice) -> Move:
    """The move of a seat that is to take its turn or to answer a swap."""
    if view.moves[0].kind == "give":
        return view.moves[0]
    return rote.answer(view, player) if view.asked else rote.take_turn(view, player, dice)


def aside(view: View, player: Player, dice: Dice) -> Move | None:
    """What a seat does now without being asked: throw a King, or let a card slip."""
    if view.asked or view.turn is None:
        return None
    return _throw(view, player) or (_slip(view, dice) if player.skill == "novice" else None)


def _throw(view: View, player: Player) -> Move | None:
    """A good hand is made safe at the last sure moment: just before the neighbour could ask for it."""
    assert view.turn is not None
    stop = next((move for move in view.moves if move.kind == "stop"), None)
    at_risk = view.turn != view.score.dealer and view.score.left_of(view.turn) == view.seat
    if not stop or not (at_risk or view.turn == view.seat):
        return None
    return stop if all(rote.is_good(card, view.rules, player) for card in view.hand) else None


def _slip(view: View, dice: Dice) -> Move | None:
    fumble = dice("slip")
    if fumble.random() >= SLIPS or fumble.choice(view.score.order) != view.turn:
        return None
    shows = [move for move in view.moves if move.kind == "show"]
    slipped = any(isinstance(event, Shown) and event.seat == view.seat for event in view.events)
    return fumble.choice(shows) if shows and not slipped else None
