"""Results that are slow to work out and safe to lose: one checked line for each, appended."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from zlib import crc32

from game import __version__
from game.storage.folders import cache_folder


class CacheFile:
    """A list of values. Each line's check covers the file's name, so the lines of another file are not believed."""

    def __init__(self, name: str) -> None:
        # Another version may reason differently.
        self._path = cache_folder() / f"{name}-{__version__}.txt"
        self._salt = crc32(self._path.name.encode())

    def read(self) -> Iterator[Any]:
        """Every value whose line is whole."""
        with suppress(OSError), self._path.open("rb") as lines:
            for line in lines:
                check, _, text = line.rstrip().partition(b" ")
                if text and check == self._checksum(text):
                    yield json.loads(text)

    def add(self, value: object) -> None:
        """If the disk allows."""
        text = json.dumps(value).encode()
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("ab") as lines:
                # The line end comes first, so that a line cut short spoils no other.
                lines.write(b"\n%s %s" % (self._checksum(text), text))

    def _checksum(self, text: bytes) -> bytes:
        return b"%08x" % crc32(text, self._salt)
