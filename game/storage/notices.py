"""Stored files that could not be read: a copy of each is kept, and the player is told."""

import zlib
from enum import Enum, auto
from pathlib import Path

from game.rules.facts import Fact
from game.storage.disk import exists, write_whole
from game.storage.folders import unreadable_folder


class Notice(Enum):
    """Something that the player should know about a stored file."""

    COPY_KEPT = auto()
    LEFT_ALONE = auto()
    GAME_UNREADABLE = auto()
    GAME_FROM_LATER_VERSION = auto()
    GAME_RESCUED = auto()
    GAME_RESTORED = auto()
    PERSON_UNREADABLE = auto()
    PROGRESS_UNREADABLE = auto()
    EVENING_UNREADABLE = auto()
    SETTINGS_UNREADABLE = auto()
    SOME_SETTINGS_UNREADABLE = auto()


class Notices:
    """Facts that wait to be told, each once."""

    def __init__(self) -> None:
        self._facts: list[Fact] = []
        self._told = 0

    def add(self, fact: Fact) -> None:
        if fact not in self._facts:
            self._facts.append(fact)

    def take(self) -> list[Fact]:
        waiting, self._told = self._facts[self._told :], len(self._facts)
        return waiting

    def set_aside(self, path: Path, trouble: Notice) -> bool:
        """Keep a copy and say so, unless the same was kept before; tell whether there is a copy."""
        try:
            data = path.read_bytes()
            copy = unreadable_folder() / f"{path.stem}-{zlib.crc32(data):08x}{path.suffix}"
            if not exists(copy):
                write_whole(copy, data)
                self.add(Fact(Notice.COPY_KEPT, trouble=Fact(trouble), path=str(copy)))
        except OSError:
            self.add(Fact(Notice.LEFT_ALONE, trouble=Fact(trouble), path=str(path)))
            return False
        return True
