"""In a replay: where the slips are, and the odds of each person's decision."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Rect

from game.solo.verdicts import Verdict, verdicts
from game.ui.context import Chore, Context
from game.ui.frame import Frame
from game.ui.input.control import Control
from game.ui.paint import palette
from game.ui.paint.stage import grown
from game.ui.paint.text import NAME
from game.ui.solo import parts
from game.ui.solo.odds import explanation
from game.ui.table.drawn import hud
from game.ui.widgets.blocks import Box, Line, Stack, place
from game.ui.widgets.buttons import icon_button
from game.ui.widgets.panels import around, focus_ring, meter, panel
from game.words.solo import puzzles as words

_TRACK = Rect(28, 1071, 1864, 6)


class ReplayNotes:
    """Of a finished game only, since odds would give away the cards of one that goes on."""

    def __init__(self, context: Context, path: Path, moves: int) -> None:
        self._context, self._path, self._moves = context, path, moves
        self.verdicts: dict[int, Verdict] = {}  # by the step at which the decision is still to be made
        self.showing_odds = False

    def work(self) -> Chore:
        for found in verdicts(self._context.host, self._path):
            if found:
                self.verdicts[found[0]] = found[1]
            yield bool(found)

    def draw(self, frame: Frame, step: int, jump: Callable[[int], object]) -> None:
        """A slip's odds are always shown, and those of other decisions when asked for."""
        if not self.verdicts:
            return
        t = frame.t
        meter(frame, _TRACK, 0, step / self._moves, palette.BRASS_DARK)
        for at, slip in self.verdicts.items():
            if not slip.right:
                self._draw_slip(frame, at, slip, partial(jump, at))
        toggle = partial(setattr, self, "showing_odds", not self.showing_odds)
        icon_button(frame, hud.switch_place(3), "hint", t(words.SHOW_ODDS), toggle, "h", self.showing_odds)
        verdict = self.verdicts.get(step) or self.verdicts.get(step - 1)
        if verdict and (self.showing_odds or not verdict.right):
            colour = palette.GOOD if verdict.right else palette.LOSS
            lines = Stack([Line(words.slip_by(t, verdict), NAME.inked(colour), 0.5), explanation(t, verdict, False)], 4)
            box = Box(lines, 20, 12, lambda frame, rect: panel(frame, rect, colour))
            place(frame, box, around((960, 430 if parts.large_text() else 530), grown(520), 400))

    def _draw_slip(self, frame: Frame, at: int, slip: Verdict, jump: Callable[[], object]) -> None:
        x = _TRACK.left + _TRACK.width * at / self._moves
        touch = frame.control(Control(("slip", at), rect := around((x, _TRACK.centery - 8), 28, 28), jump))
        frame.put(parts.mark(False, 26), rect.center)
        if touch.hover or touch.focus:
            frame.tip = words.slip_by(frame.t, slip), (x, rect.top - grown(24))
        if touch.focus:
            focus_ring(frame, rect.inflate(-8, -8), 10)
