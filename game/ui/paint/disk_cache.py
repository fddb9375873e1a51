"""The room and the art of the first frame, kept on disk so that the next start need not paint them again."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Thread
from typing import Any
from zlib import adler32, crc32

from pygame import Surface

from game import __version__
from game.storage.disk import MB, names_in, remove, stamp, write_whole
from game.storage.folders import cache_folder

MOST_BYTES = 48 * MB  # several rooms at 1080p, or one at 4K


class DiskCache:
    def __init__(self) -> None:
        self._folder: Path | None = None
        self._used: set[Path] = set()
        self._fresh: dict[Path, bytes] = {}

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Only pictures made in here are kept. Later ones have idle moments to be painted in."""
        self._folder, self._used, self._fresh = cache_folder() / "pictures", set(), {}
        try:
            yield
            if self._fresh:
                Thread(target=_store, args=(self._folder, self._fresh, self._used)).start()
        finally:
            self._folder, self._fresh = None, {}

    def fill(self, blank: Surface, recipe: object, paint: Callable[[Surface], object]) -> Surface:
        """Read or paint a picture. The recipe's repr must hold all that decides how it looks."""
        if not self._folder:
            paint(blank)
            return blank
        key = repr((__version__, recipe, blank.size, blank.get_masks())).encode()
        self._used.add(path := self._folder / f"{crc32(key):08x}{adler32(key):08x}")
        if not _read(path, blank):
            blank.fill(0)
            paint(blank)
            self._fresh[path] = blank.get_buffer().raw
        return blank


disk_cache = DiskCache()


def _read(path: Path, picture: Surface) -> bool:
    pixels: Any = picture.get_buffer()
    with suppress(OSError), path.open("rb") as file:
        return bool(file.readinto(pixels) == pixels.length and file.read() == _checksum(pixels))
    return False


def _checksum(pixels: bytes) -> bytes:
    return crc32(pixels).to_bytes(4)


def _store(folder: Path, fresh: dict[Path, bytes], used: set[Path]) -> None:
    with suppress(OSError):
        for path, pixels in fresh.items():
            write_whole(path, pixels + _checksum(pixels), wait=False)
    size = 0
    for path in sorted((folder / name for name in names_in(folder)), key=stamp, reverse=True):
        size += stamp(path)[1]
        if size > MOST_BYTES and path not in used:
            remove(path)
