"""A disposable cache of what each stored game adds to the statistics."""

from collections.abc import Generator
from pathlib import Path
from typing import NamedTuple

from game.rules.players import Seat
from game.storage.cache import CacheFile
from game.storage.disk import Stamp, stamp


class Result(NamedTuple):
    """How one person did in one game."""

    seat: Seat
    name: str
    portrait: str
    won: float
    fair_share: float
    accuracy: float | None = None


class Entry(NamedTuple):
    started: str
    results: list[Result]  # empty unless the file is a finished game with people in it
    reviewed: bool = False


class Ledger:
    def __init__(self) -> None:
        self._file = CacheFile("statistics")
        self._entries: dict[tuple[str, Stamp], Entry] = {}
        self._stamps: dict[Path, Stamp] = {}

    def load(self) -> Generator[None, None, None]:
        for path, (changed, size), (started, results, reviewed) in self._file.read():
            self._entries[path, (changed, size)] = Entry(started, [Result(*each) for each in results], reviewed)
            yield

    def get(self, path: Path) -> Entry | None:
        """The entry for the file as it is now."""
        self._stamps[path] = stamp(path)
        return self._entries.get((str(path), self._stamps[path]))

    def put(self, path: Path, entry: Entry) -> Entry:
        """Keep the entry for the file as it was at `get`."""
        self._file.add([str(path), self._stamps[path], entry])
        return entry
