"""Portraits as parts of a page."""

from collections.abc import Callable, Collection
from functools import partial

from pygame import Rect

from game.storage.cast import all_faces
from game.ui.frame import Frame, Touch
from game.ui.input.control import Control
from game.ui.paint import palette
from game.ui.paint.portraits import draw_portrait
from game.ui.paint.text import NAME, SMALL
from game.ui.widgets.blocks import Block, Drawn, Flow, Line, Row, Stack, Words
from game.ui.widgets.panels import focus_ring
from game.words.names import player_name

_CHOICE = 72

FACE = 60  # beside a name in a list


class PlayerName(Line):
    """A player's name, in the reader's language if it came with the game."""

    def draw(self, frame: Frame, rect: Rect) -> None:
        Line(player_name(frame.t, self.text), self.style, self.align).draw(frame, rect)


def portrait(who: str, width: int = FACE, mood: str = "calm", grey: bool = False) -> Block:
    def draw(frame: Frame, rect: Rect) -> None:
        draw_portrait(frame, who, rect.center, width, mood, grey=grey)

    return Drawn(width + 8, width + 4, draw)


def named(who: str, name: str, detail: str = "", mood: str = "calm") -> Block:
    """A face, with a name and a line about it."""
    return Row([portrait(who, mood=mood), Stack([PlayerName(name, NAME), Words(detail, SMALL)])])


def face_chooser(chosen: str, free: Collection[str], choose: Callable[[str], object]) -> Block:
    """Every face; those that are not free are grey."""

    def draw(who: str, frame: Frame, rect: Rect) -> None:
        touch = frame.control(Control(("face", who), rect, partial(choose, who))) if who in free else Touch()
        ring = palette.BRASS if who == chosen else palette.CREAM if touch.hover else None
        at = rect.centerx, rect.centery + 2 * touch.pressed
        draw_portrait(frame, who, at, _CHOICE, ring=ring, grey=who not in free)
        if touch.focus:
            focus_ring(frame, rect, rect.width / 2)

    return Flow([Drawn(_CHOICE + 8, _CHOICE + 8, partial(draw, who)) for who in all_faces()], 10)
