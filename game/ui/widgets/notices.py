"""Short messages over any screen."""

import math
from collections import deque

from pygame import Rect

from game.ui.frame import Frame
from game.ui.input.control import Control
from game.ui.paint import palette
from game.ui.paint.stage import WIDTH, grown, stage
from game.ui.paint.text import BODY, TAG, measure
from game.ui.widgets.blocks import Box, Words, place
from game.ui.widgets.panels import panel, pill
from game.words.screens.window import NOT_SAVING_SIGN

WIDEST = 1000


class Notices:
    """Messages shown one at a time, for long enough to read or until clicked, and a sign that lasts."""

    def __init__(self) -> None:
        self.waiting: deque[str] = deque()
        self.not_saving = False
        self._shown_for = 0.0

    def tell(self, words: str) -> None:
        if words not in self.waiting:
            self.waiting.append(words)

    def tick(self, seconds: float, not_saving: bool) -> bool:
        changed, self.not_saving = not_saving != self.not_saving, not_saving
        return self._age(seconds) | changed

    def _age(self, seconds: float) -> bool:
        if not self.waiting:
            return False
        new = not self._shown_for
        self._shown_for += seconds
        if self._shown_for < 3 + len(self.waiting[0]) / 20:
            return new
        self._dismiss()
        return True

    def draw(self, frame: Frame) -> None:
        top = 16.0
        if self.not_saving:
            sign = pill(frame.t(NOT_SAVING_SIGN), TAG, palette.CLARET, palette.LOSS)
            frame.put(sign, (WIDTH / 2, 4), (0.5, 0))
            top += sign.height / stage.scale
        if self.waiting:
            words = self.waiting[0]
            note = Box(Words(words, align=0.5), 30, 15, lambda frame, rect: panel(frame, rect, palette.BRASS))
            width = min(grown(WIDEST), math.ceil(measure(words, BODY)) + 1) + 60
            rect = place(frame, note, Rect((WIDTH - width) / 2, top, width, 0), 0)
            frame.control(Control(("notice", words), rect, self._dismiss, focusable=False))

    def _dismiss(self) -> None:
        self.waiting.popleft()
        self._shown_for = 0.0


def draw_tip(frame: Frame) -> None:
    if frame.tip:
        words, (x, y) = frame.tip
        sprite = pill(words)
        half = sprite.width / stage.scale / 2 + 12
        frame.put(sprite, (max(half, min(WIDTH - half, x)), y))
