"""Stored files that could not be read: a copy of each is kept, and the player is told."""

import zlib
from pathlib import Path

from game.storage.disk import exists, write_whole
from game.storage.errors import printable
from game.storage.folders import unreadable_folder

_waiting: list[str] = []
_told: set[str] = set()


def take_notices() -> list[str]:
    """Each notice is given once."""
    notices, _waiting[:] = _waiting[:], []
    return notices


def set_aside(path: Path, trouble: str) -> bool:
    """Keep a copy and say so, unless the same was kept before; tell whether there is a copy."""
    try:
        data = path.read_bytes()
        copy = unreadable_folder() / f"{path.stem}-{zlib.crc32(data):08x}{path.suffix}"
        if not exists(copy):
            write_whole(copy, data)
            _waiting.append(printable(f"{trouble} A copy is kept at {copy}"))
    except OSError:
        if (notice := printable(f"{trouble} The file is left as it is, at {path}")) not in _told:
            _told.add(notice)
            _waiting.append(notice)
        return False
    return True
