"""What a computer opponent does, given its seat's view and nothing more."""

from game.opponents import expert, rote
from game.opponents.memory import Memory
from game.opponents.rote import Dice
from game.opponents.slices import Sliced
from game.rules.events import Shown
from game.rules.moves import Move
from game.rules.players import Player
from game.rules.view import View

SLIPS = 0.06  # the share of rounds in which a novice lets a card slip


def choose(view: View, player: Player, dice: Dice, memory: Memory) -> Sliced[Move]:
    """The move of a seat that is to take its turn or to answer a swap."""
    if player.skill != "expert":
        return rote.choose(view, player, dice)
    if len(moves := expert.choices(view)) == 1:
        return moves[0]
    plan = yield from expert.plan((yield from memory.beliefs(view)), player.nerve)
    moves = list(plan)
    return dice("mix").choices(moves, list(plan.values()))[0] if moves[1:] else moves[0]


def slip(view: View, dice: Dice) -> Move | None:
    """The card that a novice lets slip just now, if any."""
    fumble = dice("slip")
    if view.asked or fumble.random() >= SLIPS or fumble.choice(view.score.order) != view.turn:
        return None
    shows = [move for move in view.moves if move.kind == "show"]
    slipped = any(isinstance(event, Shown) and event.seat == view.seat for event in view.events)
    return fumble.choice(shows) if shows and not slipped else None
