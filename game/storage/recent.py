"""An order of use that does not depend on the clock."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from game.storage.disk import MB, read_whole, write_whole
from game.storage.errors import BadInput


class RecentList:
    """A file of names, the last used first. It holds only an order, so a refused write is not tried again."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def names(self) -> list[str]:
        try:
            return read_whole(self.path, MB).decode(errors="replace").splitlines()
        except BadInput:
            return []

    def put_first(self, *first: str) -> None:
        if tuple((names := self.names())[: len(first)]) != first:
            self._write([*first, *(name for name in names if name not in first)])

    def remove(self, unwanted: str) -> None:
        if unwanted in (names := self.names()):
            self._write([name for name in names if name != unwanted])

    def _write(self, names: Sequence[str]) -> None:
        with suppress(OSError, UnicodeError):
            write_whole(self.path, "".join(f"{name}\n" for name in names).encode(), wait=False)
