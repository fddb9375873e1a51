"""Short messages over any screen."""

from collections import deque

from game.ui.frame import Frame
from game.ui.input.control import Control
from game.ui.paint import palette
from game.ui.paint.canvas import CENTRE
from game.ui.paint.stage import WIDTH, stage
from game.ui.paint.text import BODY, TAG, measure, wrap
from game.ui.widgets.panels import around, panel, pill
from game.words.notices import NOT_SAVING

WIDEST = 1000


class Notices:
    """Shown one at a time, each for long enough to read, or until it is clicked."""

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
        if self.not_saving:
            sign = pill(frame.t(NOT_SAVING), TAG.inked(palette.CREAM), palette.CLARET, palette.LOSS)
            frame.put(sign, (WIDTH / 2, 2), (0.5, 0))
        if self.waiting:
            words = self.waiting[0]
            height = 30 * min(4, len(wrap(words, BODY, WIDEST))) + 30
            rect = around(
                (WIDTH / 2, (44 if self.not_saving else 16) + height / 2),
                min(WIDEST, measure(words, BODY)) + 60,
                height,
            )
            frame.control(Control(("notice", words), rect, self._dismiss, focusable=False))
            panel(frame, rect, palette.BRASS)
            frame.paragraph(words, (rect.centerx, rect.top + 29), BODY, WIDEST, 4, CENTRE)

    def _dismiss(self) -> None:
        self.waiting.popleft()
        self._shown_for = 0.0


def draw_tip(frame: Frame) -> None:
    if frame.tip:
        words, (x, y) = frame.tip
        sprite = pill(words)
        half = sprite.width / stage.scale / 2 + 12
        frame.put(sprite, (max(half, min(WIDTH - half, x)), y))
