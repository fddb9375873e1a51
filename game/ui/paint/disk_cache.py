"""The pictures of the last start's first frame, kept on disk. Reading them saves about 17 ms of the next start."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from zlib import crc32

from pygame import Surface

from game import __version__
from game.storage.disk import names_in, remove, write_whole
from game.storage.folders import cache_folder


class DiskCache:
    """One file for each picture: its pixels, their checksum, and the recipe that they were made by."""

    def __init__(self) -> None:
        self._folder: Path | None = None
        self._used: dict[Path, bytes | None] = {}  # with the contents, for a picture that had to be painted

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Only pictures made in here are kept. Later ones have idle moments to be painted in."""
        self._folder = folder = cache_folder() / "pictures"
        try:
            yield
            if any(self._used.values()):
                self._store(folder)
        finally:
            self._folder, self._used = None, {}

    def fill(self, blank: Surface, recipe: object, paint: Callable[[Surface], object]) -> Surface:
        """Read or paint a picture. The recipe's repr must hold all that decides how it looks."""
        if not self._folder:
            paint(blank)
            return blank
        key = repr((__version__, recipe, blank.size, blank.get_masks())).encode()
        self._used.setdefault(path := self._folder / f"{crc32(key):08x}", None)
        if not _read(path, blank, key):
            blank.fill(0)
            paint(blank)
            pixels = blank.get_buffer().raw
            self._used[path] = pixels + _seal(pixels, key)
        return blank

    def _store(self, folder: Path) -> None:
        for path in {folder / name for name in names_in(folder)} - self._used.keys():
            remove(path)
        with suppress(OSError):
            for path, contents in self._used.items():
                if contents:
                    write_whole(path, contents, wait=False)


disk_cache = DiskCache()


def _read(path: Path, picture: Surface, key: bytes) -> bool:
    pixels: Any = picture.get_buffer()
    with suppress(OSError), path.open("rb") as file:
        return bool(file.readinto(pixels) == pixels.length and file.read(len(key) + 5) == _seal(pixels, key))
    return False


def _seal(pixels: bytes, key: bytes) -> bytes:
    return crc32(pixels).to_bytes(4) + key
