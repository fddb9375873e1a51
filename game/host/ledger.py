"""A disposable cache of what each stored game adds to the statistics: one checked line for each, appended."""

import json
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from game import __version__
from game.rules.players import Seat
from game.storage.disk import Stamp, stamp
from game.storage.folders import cache_folder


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
        # Another version may judge moves differently.
        self._file = cache_folder() / f"statistics-{__version__}.txt"
        self._entries: dict[tuple[str, Stamp], Entry] = {}
        self._stamps: dict[Path, Stamp] = {}

    def load(self) -> Generator[None, None, None]:
        with suppress(OSError), self._file.open("rb") as lines:
            for line in lines:
                check, _, text = line.rstrip().partition(b" ")
                if text and check == _checksum(text):
                    path, (changed, size), (started, results, reviewed) = json.loads(text)
                    self._entries[path, (changed, size)] = Entry(started, [Result(*each) for each in results], reviewed)
                yield

    def get(self, path: Path) -> Entry | None:
        """The entry for the file as it is now."""
        self._stamps[path] = stamp(path)
        return self._entries.get((str(path), self._stamps[path]))

    def put(self, path: Path, entry: Entry) -> Entry:
        """Keep the entry for the file as it was at `get`, if the disk allows."""
        text = json.dumps([str(path), self._stamps[path], entry]).encode()
        with suppress(OSError):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            with self._file.open("ab") as lines:
                # The line end comes first, so that a line cut short spoils no other.
                lines.write(b"\n%s %s" % (_checksum(text), text))
        return entry


def _checksum(text: bytes) -> bytes:
    return b"%08x" % crc32(text)
