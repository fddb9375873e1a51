"""Words as sprites. Whatever a player typed can be drawn, and made to fit."""

from bisect import bisect_right
from typing import NamedTuple

from pygame import Surface, transform

from game.ui.paint.fonts import FACES, font, runs
from game.ui.paint.palette import CREAM, QUIET
from game.ui.paint.shapes import clear
from game.ui.paint.stage import px, stage

SMALLEST = 20
SQUEEZE = 0.8  # letters narrower than this are hard to read
LONGEST = 600  # characters; more than any line or panel has room for


class Style(NamedTuple):
    face: str
    size: int
    colour: str = CREAM

    def inked(self, colour: str) -> "Style":
        return Style(self.face, self.size, colour)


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
    return sum(each.size(run)[0] for each, run in runs(_drawable(text), style.face, px(style.size))) / stage.scale


@stage.cached(320)
def line(text: str, style: Style, width: float | None = None) -> Surface:
    """One line. To fit a width it is shrunk, then squeezed, and only then cut short."""
    text = _drawable(text)
    if width is None or measure(text, style) <= width:
        return _render(text, style)
    style = style._replace(size=max(SMALLEST, int(style.size * width / measure(text, style))))
    if measure(text, style) * SQUEEZE > width:
        text = text[: _fitting(text, style, width / SQUEEZE - measure("…", style))].rstrip() + "…"
    sprite = _render(text, style)
    return transform.smoothscale(sprite, (min(sprite.width, px(width)), sprite.height))


@stage.cached(256)
def wrap(text: str, style: Style, width: float) -> tuple[str, ...]:
    rest, lines = _drawable(text), []
    while measure(rest, style) > width:
        end = max(1, _fitting(rest, style, width))
        end = rest.rfind(" ", 1, end + 1) if " " in rest[1 : end + 1] else end
        lines.append(rest[:end])
        rest = rest[end:].lstrip()
    return (*lines, rest)


def _fitting(text: str, style: Style, width: float) -> int:
    """How many letters fit."""
    return bisect_right(range(1, len(text) + 1), width, key=lambda count: measure(text[:count], style))


def _drawable(text: str) -> str:
    """pygame refuses NUL and lone surrogates, and would break a line at a line end."""
    text = text[:LONGEST]
    return text if text.isprintable() else "".join(letter if letter.isprintable() else " " for letter in text)


def _render(text: str, style: Style) -> Surface:
    own = font(FACES[style.face], px(style.size))
    parts = [(each, run) for each, run in runs(text, style.face, px(style.size)) if each.size(run)[0]]
    if len(parts) == 1 and parts[0][0] is own:
        return own.render(text, True, style.colour)
    sprite, left = clear(max(1, sum(each.size(run)[0] for each, run in parts)), own.get_height()), 0
    for each, run in parts:
        drawn = each.render(run, True, style.colour)
        sprite.blit(drawn, (left, own.get_ascent() - each.get_ascent()))
        left += drawn.width
    return sprite
