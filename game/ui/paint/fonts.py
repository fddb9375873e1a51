"""Our typefaces, and a system font for any glyph that they lack."""

from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

import font_source_sans_pro
import font_source_serif_pro
import pygame
from pygame import Font

_SANS, _SERIF = Path(font_source_sans_pro.font_directory), Path(font_source_serif_pro.font_directory)
FACES = {
    "sans": _SANS / "SourceSansPro-Regular.ttf",
    "semi": _SANS / "SourceSansPro-Semibold.ttf",
    "bold": _SANS / "SourceSansPro-Bold.ttf",
    "serif": _SERIF / "SourceSerifPro-Bold.ttf",
    "italic": _SERIF / "SourceSerifPro-SemiboldIt.ttf",
}
# Wide families that come with Linux, Windows and macOS, tried before the rest.
_WIDE = ("dejavusans", "notosanscjk", "segoeui", "yugothic", "microsoftyahei", "malgun", "nirmala", "arialunicode")
_NO_GLYPH = "\ufdd0"  # a non-character, so every font draws its "missing" box for it


@lru_cache(14)  # enough for the table; each open font holds a third of a megabyte
def font(path: Path, pixels: int) -> Font:
    return Font(path, pixels)


def runs(text: str, face: str, pixels: int) -> list[tuple[Font, str]]:
    """Split text into stretches that one font can draw."""
    if text.isascii():
        return [(font(FACES[face], pixels), text)]
    return [(font(path, pixels), "".join(run)) for path, run in groupby(text, lambda letter: _file_for(letter, face))]


@lru_cache(4096)
def _file_for(letter: str, face: str) -> Path:
    if letter.isascii() or _has(FACES[face], letter):
        return FACES[face]
    if _has(FACES["semi"], letter):
        return FACES["semi"]
    return next((path for path in _system_fonts() if _has(path, letter)), FACES[face])


@lru_cache(96)
def _sample(path: Path) -> Font:
    """Cached apart, or each rare letter would open every system font again, and close the table's."""
    return Font(path, 24)


def _has(path: Path, letter: str) -> bool:
    try:
        sample = _sample(path)
        drawn, missing = (sample.render(each, True, "white") for each in (letter, _NO_GLYPH))
    except (pygame.error, OSError):  # a font that SDL cannot read, or a mark with no width
        return False
    # Colour emoji fonts come in one huge size only.
    return drawn.height < 64 and pygame.image.tobytes(drawn, "RGBA") != pygame.image.tobytes(missing, "RGBA")


@cache
def _system_fonts() -> list[Path]:
    names = sorted(pygame.font.get_fonts(), key=lambda name: (not name.startswith(_WIDE), len(name), name))
    return list(dict.fromkeys(Path(path) for name in names if (path := pygame.font.match_font(name))))
