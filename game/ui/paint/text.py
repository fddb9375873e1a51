"""Words as sprites. Whatever a player typed can be drawn, and made to fit."""

import re
from bisect import bisect_right
from typing import NamedTuple

from pygame import Surface, transform

from game.ui.paint.fonts import FACES, font, runs
from game.ui.paint.palette import CREAM, QUIET
from game.ui.paint.shapes import clear
from game.ui.paint.stage import grown, px, stage

SMALLEST, LARGE = 20, 36
SQUEEZE = 0.8  # letters narrower than this are hard to read
JOINING = "\u200c\u200d\u200e\u200f"  # unseen marks that join or part letters and emoji, or set their direction
LONGEST = 600  # characters; more than any line or panel has room for
_KEPT = {*JOINING, "\N{NO-BREAK SPACE}"}  # though Python calls them unprintable
_BREAK = re.compile(r"(?<![^\W\d]) | (?!\d\d?\b)")  # any space but one between a word and a small number, as in "a 4"


class Style(NamedTuple):
    """A typeface, its size at the usual text size, and its colour."""

    face: str
    size: int
    colour: str = CREAM
    grows: bool = True  # with the player's text size

    @property
    def drawn_size(self) -> int:
        """Letters that are large already grow only to keep ahead of the rest."""
        return max(self.size, grown(min(self.size, LARGE))) if self.grows else self.size

    @property
    def pitch(self) -> float:
        """From one line to the next."""
        return self.drawn_size * 1.25

    def inked(self, colour: str) -> "Style":
        return self._replace(colour=colour)


TITLE = Style("serif", 60)
HEADING = Style("serif", 34)
SUBHEAD = Style("serif", 27)
NAME = Style("semi", 26)
BODY = Style("sans", 24)
SMALL = Style("sans", 22, QUIET)
TAG = Style("bold", 22)
CAPTION = Style("bold", 20, QUIET)


@stage.cached(2048)
def measure(text: str, style: Style) -> float:
    return sum(run.width for run in runs(_drawable(text), style.face, px(style.drawn_size))) / stage.scale


@stage.cached(144)  # the fullest screen has 100
def line(text: str, style: Style, width: float | None = None) -> Surface:
    """One line. To fit a width it is shrunk, then squeezed, and only then cut short."""
    text = _drawable(text)
    if width is None or measure(text, style) <= width:
        return _render(text, style)
    style = style._replace(size=max(SMALLEST, int(style.drawn_size * width / measure(text, style))), grows=False)
    if measure(text, style) * SQUEEZE > width:
        text = text[: _fitting(text, style, width / SQUEEZE - measure("…", style))].rstrip() + "…"
    sprite = _render(text, style)
    return transform.smoothscale(sprite, (min(sprite.width, px(width)), sprite.height))


@stage.cached(512)
def wrap(text: str, style: Style, width: float) -> tuple[str, ...]:
    """Break between words, and inside one only if it is wider than a line."""
    if measure(text, style) <= width:
        return (_drawable(text),)
    lines: list[str] = []
    for word in _BREAK.split(_drawable(text)):
        if lines and measure(f"{lines[-1]} {word}", style) <= width:
            lines[-1] += f" {word}"
            continue
        while measure(word, style) > width and len(word) > 1:
            end = max(1, _fitting(word, style, width))
            lines.append(word[:end])
            word = word[end:]
        lines.append(word)
    return tuple(lines)


def height_of(text: str, style: Style, width: float) -> float:
    """When wrapped; nothing takes no room."""
    return len(wrap(text, style, width)) * style.pitch if text else 0


def _fitting(text: str, style: Style, width: float) -> int:
    """How many letters fit."""
    return bisect_right(range(1, len(text) + 1), width, key=lambda count: measure(text[:count], style))


def _drawable(text: str) -> str:
    """pygame refuses NUL and lone surrogates, and would break a line at a line end."""
    text = text[:LONGEST]
    return text if text.isprintable() else "".join(it if it.isprintable() or it in _KEPT else " " for it in text)


def _render(text: str, style: Style) -> Surface:
    own = font(FACES[style.face], px(style.drawn_size))
    parts = [run for run in runs(text, style.face, px(style.drawn_size)) if run.width]
    if len(parts) == 1 and parts[0].font is own:
        return parts[0].render(style.colour)
    sprite, left = clear(max(1, sum(run.width for run in parts)), own.get_height()), 0
    for run in parts:
        sprite.blit(run.render(style.colour), (left, own.get_ascent() - run.ascent))
        left += run.width
    return sprite
