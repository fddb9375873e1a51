"""What a computer opponent does, given its seat's view and nothing more."""

from game.opponents import expert, rote
from game.opponents.memory import Memory
from game.opponents.rote import Dice
from game.rules.events import Shown
from game.rules.moves import Move
from game.rules.players import Player
from game.rules.view import View

SLIPS = 0.06  # the share of rounds in which a novice lets a card slip


def choose(view: View, player: Player, dice: Dice, memory: Memory) -> Move:
    """The move of a seat that is to take its turn or to answer a swap."""
    if view.moves[0].kind == "give":
        return view.moves[0]
    if player.skill != "expert":
        return rote.answer(view, player) if view.asked else rote.take_turn(view, player, dice)
    plan = expert.plan(expert.with_nerve(memory.beliefs(view), player.nerve))
    moves = list(plan)
    return dice("mix").choices(moves, list(plan.values()))[0] if moves[1:] else moves[0]


def aside(view: View, player: Player, dice: Dice, memory: Memory) -> Move | None:
    """What a seat does now without being asked: throw a King, or let a card slip."""
    if view.asked or view.turn is None:
        return None
    stop = next((move for move in view.moves if move.kind == "stop"), None)
    if stop and _throws(view, player, memory):
        return stop
    return _slip(view, dice) if player.skill == "novice" else None


def _throws(view: View, player: Player, memory: Memory) -> bool:
    """A good hand is made safe at the last sure moment: just before the neighbour could ask for it."""
    assert view.turn is not None
    at_risk = view.turn != view.score.dealer and view.score.left_of(view.turn) == view.seat
    if player.skill == "expert":  # on its own turn, a throw is weighed with the other moves
        return at_risk and expert.throws(memory.beliefs(view))
    return (at_risk or view.turn == view.seat) and all(rote.is_good(card, view.rules, player) for card in view.hand)


def _slip(view: View, dice: Dice) -> Move | None:
    fumble = dice("slip")
    if fumble.random() >= SLIPS or fumble.choice(view.score.order) != view.turn:
        return None
    shows = [move for move in view.moves if move.kind == "show"]
    slipped = any(isinstance(event, Shown) and event.seat == view.seat for event in view.events)
    return fumble.choice(shows) if shows and not slipped else None
