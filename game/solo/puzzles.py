"""Today's five, from config/puzzles.txt. Being stored, they are the same on every machine and take no time to find."""

from dataclasses import replace
from datetime import date
from random import Random
from typing import NamedTuple
from zlib import crc32

from game.data import data_path
from game.rules.cards import Card
from game.rules.players import Player
from game.rules.record import Record, final_state
from game.solo.close_calls import EXPERT, Position, parse_position
from game.solo.progress import A_DAY
from game.storage.cast import cast


class Puzzle(NamedTuple):
    """A position to be answered, on a day or for practice."""

    position: Position
    day: date | None = None
    number: int = 0  # in the day, from 0

    @property
    def key(self) -> str:
        return f"{self.day} {self.number}" if self.day else str(self.position)

    @property
    def card(self) -> Card:
        """The one that the solver holds."""
        state = final_state(self.position.record())
        assert state.mover is not None
        return state.hands[state.mover][0]

    def record(self, solver: Player) -> Record:
        """It stops at the solver's turn. The others are Experts, with the faces of regulars."""
        seed = crc32(str(self.position).encode())
        record = self.position.record(seed)
        free = [each.player for each in cast() if each.player.portrait != solver.portrait]
        free = [each for each in Random(seed).sample(free, len(free)) if not each.is_same(solver)]
        players = [EXPERT._replace(name=each.name, portrait=each.portrait) for each in free[: len(record.players)]]
        seat = final_state(record).mover
        assert seat is not None
        players[seat] = Player(solver.name, portrait=solver.portrait)
        return replace(record, players=tuple(players), practice=True)


def puzzles_of(day: date) -> list[Puzzle]:
    """The easiest first. The file has five lines for each day, and starts again when it runs out."""
    text = data_path("config", "puzzles.txt").read_text(encoding="utf-8")
    lines = [line for line in text.splitlines() if not line.startswith("#")]
    first = day.toordinal() * A_DAY % len(lines)
    return [Puzzle(parse_position(line), day, number) for number, line in enumerate(lines[first : first + A_DAY])]
