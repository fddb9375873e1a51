"""Our typefaces, and a system font for any glyph that they lack."""

import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import font_source_sans_pro
import font_source_serif_pro
import pygame
from pygame import Font, Surface, transform

if TYPE_CHECKING:
    from pygame import freetype

_SANS, _SERIF = Path(font_source_sans_pro.font_directory), Path(font_source_serif_pro.font_directory)
FACES = {
    "sans": _SANS / "SourceSansPro-Regular.ttf",
    "semi": _SANS / "SourceSansPro-Semibold.ttf",
    "bold": _SANS / "SourceSansPro-Bold.ttf",
    "serif": _SERIF / "SourceSerifPro-Bold.ttf",
    "italic": _SERIF / "SourceSerifPro-SemiboldIt.ttf",
}
# Every one of our faces has these, so the game's own words need no look-up.
COMMON = frozenset([*map(chr, range(0x20, 0x7F)), *map(chr, range(0xA0, 0x100)), *"Œœ‘’“”„–—…−"])
# Wide families that come with Linux, Windows and macOS, tried before the rest.
_WIDE = ("dejavusans", "notosanscjk", "segoeui", "yugothic", "microsoftyahei", "malgun", "nirmala", "arialunicode")
_FIRST_EMOJI = "\U0001f300"
_JOINER, _AS_EMOJI = "\u200d", "\ufe0f"
# Scripts whose letters join or change places, by the first word of their letters' names.
_SHAPED = {
    **{"ARABIC": "Arab", "HEBREW": "Hebr", "SYRIAC": "Syrc", "THAANA": "Thaa", "DEVANAGARI": "Deva", "THAI": "Thai"},
    **{"BENGALI": "Beng", "GURMUKHI": "Guru", "GUJARATI": "Gujr", "ORIYA": "Orya", "TAMIL": "Taml", "KHMER": "Khmr"},
    **{"TELUGU": "Telu", "KANNADA": "Knda", "MALAYALAM": "Mlym", "SINHALA": "Sinh", "MYANMAR": "Mymr", "LAO": "Laoo"},
}


class Kind(NamedTuple):
    """What the letters of one run have in common."""

    path: Path
    script: str = ""
    right_to_left: bool = False


class Run(NamedTuple):
    """A stretch of text that one font draws in one direction."""

    font: Font
    text: str
    zoom: float = 1.0  # colour emoji come in one large size only

    @property
    def width(self) -> int:
        return round(self.font.size(self.text)[0] * self.zoom)

    @property
    def ascent(self) -> int:
        return round(self.font.get_ascent() * self.zoom)

    def render(self, colour: str) -> Surface:
        drawn = self.font.render(self.text, True, colour)
        return drawn if self.zoom == 1 else transform.smoothscale_by(drawn, self.zoom)


@lru_cache(14)  # enough for the table; each open font holds a third of a megabyte
def font(path: Path, pixels: int, script: str = "", right_to_left: bool = False) -> Font:
    opened = Font(path, pixels)
    if script:
        opened.set_script(script)
    if right_to_left:
        opened.set_direction(pygame.DIRECTION_RTL)
    return opened


def runs(text: str, face: str, pixels: int) -> list[Run]:
    """The text as it is drawn, from left to right."""
    if COMMON.issuperset(text):
        return [Run(font(FACES[face], pixels), text)]
    found = []
    for kind, group in groupby(_clusters(_from_left(text)), lambda cluster: _kind(cluster, face)):
        clusters = list(group)
        opened = font(kind.path, pixels, kind.script, kind.right_to_left)
        zoom = 1.0 if _coverage(kind.path).scalable else 1.1 * pixels / opened.get_height()
        found.append(Run(opened, "".join(clusters[::-1] if kind.right_to_left else clusters), zoom))
    return found


def _is_right_to_left(letter: str) -> bool:
    return unicodedata.bidirectional(letter) in ("R", "AL")


def _from_left(text: str) -> str:
    """In the order of drawing, with each mark still after its letter. Our sentences all run from left to right."""
    if not any(map(_is_right_to_left, text)):
        return text
    from bidi import get_display

    # Each letter with marks stands in as one rare letter of its own direction, so that it is moved whole.
    whole = {cluster: cluster for cluster in _clusters(text)}
    marked = [cluster for cluster in whole if len(cluster) > 1 and _is_right_to_left(cluster[0])]
    whole |= {cluster: chr(0x10800 + number) for number, cluster in enumerate(marked)}
    shown = get_display("".join(whole[cluster] for cluster in _clusters(text)), base_dir="L")
    return str(shown).translate({ord(whole[cluster]): cluster for cluster in marked})


def _clusters(text: str) -> list[str]:
    """Letters, each with the marks, skin tones and joined emoji that follow it."""
    clusters: list[str] = []
    for letter in text:
        follows = unicodedata.category(letter) in ("Mn", "Mc", "Me") or "\U0001f3fb" <= letter <= "\U0001f3ff"
        if clusters and (follows or letter == _JOINER or clusters[-1].endswith(_JOINER)):
            clusters[-1] += letter
        else:
            clusters.append(letter)
    return clusters


@lru_cache(4096)
def _kind(cluster: str, face: str) -> Kind:
    letter = cluster[0]
    if letter in COMMON or not letter.isprintable():
        return Kind(FACES[face])
    is_emoji = _AS_EMOJI in cluster or letter >= _FIRST_EMOJI
    ours = () if is_emoji else (FACES[face], FACES["semi"])
    path = next((path for path in ours if _has(path, letter)), None)
    path = path or next((path for path in _system_fonts(is_emoji) if _has(path, letter)), FACES[face])
    return Kind(path, _SHAPED.get(unicodedata.name(letter, "").partition(" ")[0], ""), _is_right_to_left(letter))


@lru_cache(96)
def _coverage(path: Path) -> "freetype.Font":
    from pygame import freetype  # only names in other scripts need it

    freetype.init()
    opened = freetype.Font(path)
    opened.size = 12 if opened.scalable else opened.size
    return opened


def _has(path: Path, letter: str) -> bool:
    try:
        return _coverage(path).get_metrics(letter) != [None]
    except (pygame.error, OSError, ValueError):  # a font that FreeType cannot read
        return False


@cache
def _system_fonts(emoji_first: bool) -> list[Path]:
    def rank(name: str) -> tuple[bool, bool, int, str]:
        return ("emoji" in name) != emoji_first, not name.startswith(_WIDE), len(name), name

    paths = map(pygame.font.match_font, sorted(pygame.font.get_fonts(), key=rank))
    return list(dict.fromkeys(Path(path) for path in paths if path))
