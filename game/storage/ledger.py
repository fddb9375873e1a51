"""A disposable note of each stored game's outcome, so that the statistics need not read the records."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from game.rules.players import Player
from game.storage.cache import CacheFile
from game.storage.disk import Stamp
from game.storage.outcome import Outcome, outcome_from_json


class Judged(NamedTuple):
    """How well someone made their own decisions in one game."""

    player: Player
    accuracy: float


class Ledger:
    """Entries by a file's name and stamp, so that none outlives a change to its file."""

    def __init__(self) -> None:
        self._file = CacheFile("outcomes")
        self.outcomes: dict[tuple[str, Stamp], Outcome | None] = {}  # None for a file that is no record
        self.reviews: dict[tuple[str, Stamp], list[Judged]] = {}

    def load(self) -> Iterator[None]:
        """Read what has been noted, in short slices."""
        for is_review, name, (changed, size), value in self._file.read():
            if is_review:
                self.reviews[name, (changed, size)] = [Judged(Player(*who), share) for who, share in value]
            else:
                self.outcomes[name, (changed, size)] = value and outcome_from_json(value)
            yield

    def outcome(self, path: Path, seen: Stamp, read: Callable[[Path], Outcome | None]) -> Outcome | None:
        """As it was noted, or else as `read` gives it."""
        if (path.name, seen) not in self.outcomes:
            self.note_outcome(path, seen, read(path))
        return self.outcomes[path.name, seen]

    def note_outcome(self, path: Path, seen: Stamp, outcome: Outcome | None) -> None:
        self.outcomes[path.name, seen] = outcome
        self._file.add([False, path.name, seen, outcome])

    def note_review(self, path: Path, seen: Stamp, judged: list[Judged]) -> None:
        self.reviews[path.name, seen] = judged
        self._file.add([True, path.name, seen, judged])
