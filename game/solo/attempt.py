"""One decision, played at the real table and then judged: a puzzle, or a slip tried again."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count

from game.analysis.review import Decision
from game.host.clients import TableClient
from game.host.game import Game
from game.host.host import Finished
from game.host.match import Match, Services
from game.host.roster import STAND_IN
from game.opponents.advice import Advice
from game.opponents.slices import finish
from game.opponents.solutions import Solutions
from game.rules.moves import Input, Join, Move, Sit
from game.rules.players import Player, Seat
from game.rules.record import Record
from game.solo.verdicts import Verdict


class Attempt:
    """A match of its own, never saved, which tells the record's last round from the deal and then asks for the move."""

    def __init__(self, record: Record, solutions: Solutions, answered: Callable[[Verdict], object]) -> None:
        self._asked, self._answered = Game(record, solutions=solutions), answered
        assert self._asked.state.mover is not None
        self._seat = self._asked.state.mover
        self._advice: Advice | None = None
        self.verdict: Verdict | None = None
        game = Game(_alone(record, self._seat), solutions=solutions)
        match = Match(game, Services(save=self._moved, ask_to_block=lambda: True))
        match.telling.rewind()
        self.table = TableClient(match)

    def think(self) -> Iterator[None]:
        """Have the odds ready by the time of the move."""
        self._advice = yield from self._asked.advising(self._seat)

    def _moved(self, record: Record) -> None:
        move = record.inputs[-1]
        if self.verdict is None and isinstance(move, Move) and move.seat == self._seat and move.kind != "show":
            advice = self._advice or finish(self._asked.advising(self._seat))
            self.verdict = Verdict(self._asked.view(self._seat), move._replace(card=None), advice)
            self._answered(self.verdict)


def retry(game: Finished, slip: Decision, solutions: Solutions) -> Attempt:
    """It earns nothing."""
    return Attempt(replace(game.record, inputs=game.record.inputs[: slip.input]), solutions, lambda verdict: None)


def _alone(record: Record, mine: Seat) -> Record:
    """With a person in that seat, and the computer in all the others."""

    def recast(seat: Seat, player: Player) -> Player:
        return player._replace(skill=None if seat == mine else player.skill or STAND_IN, id="")

    newcomers = count(len(record.players))

    def changed(input: Input) -> Input:
        if isinstance(input, Join):
            return replace(input, player=recast(next(newcomers), input.player))
        return replace(input, player=recast(input.seat, input.player)) if isinstance(input, Sit) else input

    players = tuple(recast(seat, player) for seat, player in enumerate(record.players))
    return replace(record, players=players, inputs=tuple(map(changed, record.inputs)), waiting=())
