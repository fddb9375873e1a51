"""What everyone has done, as lines that are only ever added.

Each line is checked, and goes to two files that mend each other. So a kill loses nothing that was earned, two copies
of the program add to one journal, and a game's stars outlast its record. The order of the lines stands in for a clock.
"""

import json
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from game.storage.disk import Stamp, stamp, write_whole
from game.storage.folders import progress_folder
from game.storage.notices import Notice, Notices
from game.storage.saving import Saving


class Played(NamedTuple):
    """One person's finished game."""

    person: str
    key: str  # the outcome's
    rules: str
    won: bool
    ahead_of: list[str]  # regulars
    level_with: list[str]
    behind: list[str]
    feats: list[str]
    pub: str = ""  # only if the game counts there
    stars: Sequence[str] = ()
    hinted: bool = False
    choices: int = 0
    cost: float = 0.0


class Answered(NamedTuple):
    """One person's answer to a puzzle."""

    person: str
    key: str  # the puzzle's
    right: bool
    rating: int  # the puzzle's
    day: str = ""  # ISO; nothing for practice
    number: int = 0  # in the day, from 0


Entry = Played | Answered
_KINDS: dict[str, type[Entry]] = {"played": Played, "answered": Answered}


class Journal:
    """The entries of everyone who plays here, oldest first."""

    def __init__(self, notices: Notices, saving: Saving) -> None:
        self._notices, self._saving = notices, saving
        self._lines: dict[bytes, Entry | None] = {}  # None for what a later version wrote
        self._files: dict[Path, tuple[Stamp, set[bytes]]] = {}  # the whole lines of each, as it was last seen
        self._damaged: set[Path] = set()

    def entries(self) -> list[Entry]:
        if self._read():
            self._saving.write(self, self._write)
        return [entry for entry in self._lines.values() if entry]

    def add(self, *entries: Entry) -> None:
        self._read()
        for entry in entries:
            text = json.dumps([type(entry).__name__.lower(), *entry]).encode()
            self._lines[b"%08x %s" % (crc32(text), text)] = entry
        self._saving.write(self, self._write)

    def _read(self) -> bool:
        """Take in the files that have changed, and say whether any had."""
        changed = [path for path in _paths() if path not in self._files or self._files[path][0] != stamp(path)]
        one_copy: dict[bytes, bytes] = {}
        found = {path: self._read_file(path, one_copy) for path in changed}
        # The fuller file goes first, so that a line which the other has lost keeps its place.
        for lines in sorted(found.values(), key=len, reverse=True):
            self._lines.update({line: _entry(line) for line in lines if line not in self._lines})
        return bool(changed)

    def _read_file(self, path: Path, one_copy: dict[bytes, bytes]) -> list[bytes]:
        seen, lines = stamp(path), []
        with suppress(OSError):
            lines = [one_copy.setdefault(line, line) for line in path.read_bytes().splitlines() if line]
        whole = [line for line in lines if line in self._lines or line[:9] == b"%08x " % crc32(line[9:])]
        if len(whole) < len(lines) and self._notices.set_aside(path, Notice.PROGRESS_UNREADABLE):
            self._damaged.add(path)
        self._files[path] = seen, set(whole)
        return whole

    def _write(self) -> None:
        """Give each file the lines that it lacks. The line end comes first, so that one cut short spoils no other."""
        self._read()
        for path in _paths():
            if path in self._damaged:
                write_whole(path, b"".join(b"\n" + line for line in self._lines))
                self._damaged.remove(path)
            elif lacking := self._lacking(path):
                path.parent.mkdir(parents=True, exist_ok=True)
                (changed, size), lines = self._files[path]
                with path.open("ab") as file:
                    size += file.write(b"".join(b"\n" + line for line in lacking))
                lines.update(lacking)
                # Unless another copy has written too, the file need not be read again.
                self._files[path] = (seen if (seen := stamp(path))[1] == size else (changed, -1)), lines

    def _lacking(self, path: Path) -> list[bytes]:
        """Sought from the end, where they nearly always are."""
        has = self._files[path][1]
        missing = (line for line in reversed(self._lines) if line not in has)
        return list(islice(missing, len(self._lines) - len(has)))[::-1]


def _paths() -> tuple[Path, Path]:
    return progress_folder() / "journal.txt", progress_folder() / "journal-spare.txt"


def _entry(line: bytes) -> Entry | None:
    try:
        kind, *values = json.loads(line[9:])
        return _KINDS[kind](*map(_interned, values))
    except (KeyError, TypeError, ValueError):
        return None


@lru_cache(1024)
def _shared(names: tuple[str, ...]) -> list[str]:
    return list(names)


def _interned(value: Any) -> Any:
    """The same few names come in every game, and 5,000 games' copies of them would take 3 MB."""
    if isinstance(value, list):
        return _shared(tuple(value))
    return sys.intern(value) if isinstance(value, str) else value
