"""Whole files in and out."""

import os
import re
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from game.rules.facts import Fact
from game.storage.errors import BadInput, Unavailable, reason
from game.storage.problems import Part, Problem

KB, MB = 1024, 1024 * 1024
ENDINGS = (".yaml", ".yml")

_ABANDONED = 60  # seconds, after which no running program is still writing a draft

Stamp = tuple[int, int]  # when a file was changed, and its size


def read_whole(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise BadInput(Fact(Problem.NO_SUCH_FILE), path) from None
    except (OSError, ValueError) as error:
        raise Unavailable(Fact(Problem.CANNOT_READ, reason=reason(error)), path) from None
    if len(data) > limit:
        raise BadInput(Fact(Problem.TOO_LARGE, limit=in_units(limit)), path)
    return data


def in_units(size: int) -> Fact:
    return Fact(Part.MEGABYTES, number=size // MB) if size >= MB else Fact(Part.KILOBYTES, number=size // KB)


def write_whole(path: Path, data: bytes, wait: bool = True) -> Stamp:
    """Put the file in place in one step, by default after waiting for the disk to hold it."""
    if path.is_symlink():  # the link stays, and what it points to is replaced
        path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            if wait:
                flush(file)
        # The system's own file times are too coarse to order two quick saves.
        os.utime(draft, ns=(time.time_ns(),) * 2)
        written = stamp(draft)
        draft.replace(path)
    except BaseException:
        remove(draft)
        raise
    return written


def flush(file: BinaryIO) -> None:
    """Wait until the disk itself holds the file."""
    file.flush()
    os.fsync(file.fileno())
    if sys.platform == "darwin":  # where fsync stops at the drive's own cache
        import fcntl

        with suppress(OSError):  # a network drive has no such call
            fcntl.fcntl(file.fileno(), fcntl.F_FULLFSYNC)


def remove_drafts(folder: Path) -> None:
    """Those that `write_whole` was making when its program was killed."""
    with suppress(OSError):
        for draft in folder.glob(".*.tmp"):
            if (
                re.fullmatch(r"\.[0-9a-f]{12}\.tmp", draft.name)
                and abs(time.time() - stamp(draft)[0] / 1e9) > _ABANDONED
            ):
                remove(draft)


def remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def stamp(path: Path) -> Stamp:
    """Changes whenever the file does; (0, 0) if there is none."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return 0, 0
    return status.st_mtime_ns, status.st_size


def exists(path: Path) -> bool:
    """Unlike Path.exists, never raise for a name that is too long or a folder that is closed to us."""
    return stamp(path) != (0, 0)


def names_in(folder: Path) -> list[str]:
    """In order, without the hidden ones; none if the folder cannot be read."""
    try:
        return sorted(name for name in os.listdir(folder) if not name.startswith("."))  # noqa: PTH208
    except OSError:
        return []


def yaml_files(folder: Path) -> list[Path]:
    return [folder / name for name in names_in(folder) if name.lower().endswith(ENDINGS)]
