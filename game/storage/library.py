"""Stored games as a screen may know them: never with the cards of a game that is still being played."""

from pathlib import Path

from game.rules.record import Record
from game.storage.errors import BadInput
from game.storage.game_store import GameStore
from game.storage.outcome import Outcome, outcome_of
from game.storage.people import People
from game.storage.record import read_game, read_record
from game.storage.undo import Undo


class Library:
    """Lists, sums up and tidies the stored games."""

    def __init__(self, games: GameStore, people: People) -> None:
        self._games, self.people = games, people

    def paths(self) -> list[Path]:
        """Newest first."""
        return self._games.paths()

    def outcome(self, path: Path) -> Outcome | None:
        """With the names that the record has; None if the file is no record."""
        try:
            return outcome_of(read_record(path))
        except BadInput:
            return None

    def summary(self, path: Path) -> Outcome | None:
        """The outcome, with people under the names and faces that they have now."""
        if not (outcome := self.outcome(path)):
            return None
        register = self.people.register()
        return outcome._replace(seats=tuple(seat._replace(player=register.now(seat.player)) for seat in outcome.seats))

    def finished_record(self, path: Path) -> Record | None:
        try:
            record, state = read_game(path)
        except BadInput:
            return None
        return record if state.score.winners else None

    def give_up(self, path: Path) -> Undo:
        return self._games.give_up(path)

    def delete(self, path: Path) -> Undo:
        return self._games.delete(path)
