"""The one way in to the Expert and the coach, each given a seat's view and nothing more."""

from collections.abc import Iterator

from game.opponents import coach, expert
from game.opponents.advice import Advice
from game.opponents.equilibrium import estimate, solve
from game.opponents.memory import Memory
from game.opponents.rote import Dice
from game.opponents.slices import Sliced
from game.opponents.solutions import Solutions
from game.rules.moves import Move
from game.rules.options import Rules
from game.rules.players import Player
from game.rules.view import View


class Reasoning:
    """For all the seats of one game."""

    def __init__(self, rules: Rules, solutions: Solutions) -> None:
        self._rules, self._solutions, self.memory = rules, solutions, Memory(rules, solutions)

    def prepare(self, players: int) -> Iterator[None]:
        """Solve a size of table before it is needed, and catch up with the rounds watched."""
        yield from solve(self._solutions, self._rules, players)
        yield from estimate(self._solutions, self._rules, players)
        yield from self.memory.think()

    def choose(self, view: View, player: Player, dice: Dice) -> Sliced[Move]:
        """The move of an Expert who is to take a turn or to answer a swap."""
        if len(moves := expert.choices(view)) == 1:
            return moves[0]
        plan = yield from expert.plan((yield from self.memory.beliefs(view)), player.nerve)
        moves = list(plan)
        return dice("mix").choices(moves, list(plan.values()))[0] if moves[1:] else moves[0]

    def advise(self, view: View) -> Sliced[Advice]:
        return (yield from coach.advise((yield from self.memory.beliefs(view))))
