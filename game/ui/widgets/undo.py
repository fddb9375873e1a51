"""Changes that can be taken back for as long as their page is open."""

from collections.abc import Callable

from pygame import Rect

from game.storage.errors import BadInput
from game.storage.undo import Undo
from game.ui.frame import Frame
from game.ui.paint import palette
from game.ui.widgets.blocks import Box, Row, Words, take
from game.ui.widgets.buttons import Button
from game.ui.widgets.panels import slab
from game.words.screens import common


class UndoBar:
    """Says what was last done, beside the button that undoes it."""

    def __init__(self, changed: Callable[[], object], refused: Callable[[BadInput], object]) -> None:
        self._changed, self._refused = changed, refused
        self._done: list[tuple[str, Undo]] = []

    def add(self, words: str, undo: Undo) -> None:
        self._done.append((words, undo))
        self._changed()

    def do(self, words: str, change: Callable[[], Undo]) -> None:
        try:
            self.add(words, change())
        except BadInput as error:
            self._refused(error)
            self._changed()

    def draw(self, frame: Frame, area: Rect) -> Rect:
        """At the foot of an area, if anything has been done; returns what is left of the area."""
        if not self._done:
            return area
        undo = Button(("undo", len(self._done)), frame.t(common.UNDO), self._undo, "u")
        return take(frame, Box(Row([Words(self._done[-1][0]), undo]), 20, 10, _background), area, foot=True)

    def _undo(self) -> None:
        try:
            self._done[-1][1]()
            self._done.pop()
        except BadInput as error:
            self._refused(error)
        self._changed()


def _background(frame: Frame, rect: Rect) -> None:
    slab(frame, rect, 16, palette.RAISED, palette.BRASS_DARK)
