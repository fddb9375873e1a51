"""The files that a phone may fetch. Only a path in the table is served, so no other can be reached."""

import gzip
from pathlib import Path
from typing import NamedTuple

import font_source_sans_pro
import font_source_serif_pro

from game.data import data_path

_SANS, _SERIF = Path(font_source_sans_pro.font_directory), Path(font_source_serif_pro.font_directory)
_FONTS = {
    "/fonts/sans.ttf": _SANS / "SourceSansPro-Regular.ttf",
    "/fonts/semi.ttf": _SANS / "SourceSansPro-Semibold.ttf",
    "/fonts/serif.ttf": _SERIF / "SourceSerifPro-Bold.ttf",
    "/fonts/italic.ttf": _SERIF / "SourceSerifPro-SemiboldIt.ttf",
}
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}


class File(NamedTuple):
    """A file's type, its bytes compressed with gzip, and whether a phone may keep it for the evening."""

    type: str
    packed: bytes
    lasting: bool


class Files:
    """The page, the art and the fonts, each read and compressed when it is first wanted."""

    def __init__(self) -> None:
        page, art = data_path("assets", "phone"), data_path("assets", "art")
        self._paths = {
            **{f"/{path.name}": path for path in page.iterdir() if path.suffix in _TYPES},
            **{f"/art/{path.relative_to(art).as_posix()}": path for path in art.rglob("*.svg")},
            **_FONTS,
        }
        self._read: dict[str, File] = {}

    def get(self, name: str) -> File | None:
        if name not in self._read and (path := self._paths.get(name)):
            lasting = name.startswith(("/art/", "/fonts/"))
            self._read[name] = File(_TYPES[path.suffix], gzip.compress(path.read_bytes(), 6), lasting)
        return self._read.get(name)
