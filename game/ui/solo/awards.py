"""Announces keepsakes and trophies over another screen."""

from functools import partial

from pygame import Rect

from game.host.host import Finished
from game.ui.context import Chore, Context
from game.ui.frame import Frame
from game.ui.input.control import Control
from game.ui.paint import palette
from game.ui.solo.parts import awards
from game.ui.widgets.blocks import Block, Box
from game.ui.widgets.panels import panel
from game.words.solo import trophies as words

DROPS, STAYS = 0.35, 4.5  # seconds


class Awards:
    """They drop in at the top of an area, one at a time. The last stays until it is clicked."""

    def __init__(self, context: Context) -> None:
        self._context, self._waiting, self._age = context, list[Block](), 0.0

    def settle(self, game: Finished) -> Chore:
        """Save what a game has earned, and announce it."""
        t, earned = self._context.t, (yield from self._context.solo.settle(game))
        for player, news in earned:
            whose = partial(words.whose, t, player.name) if earned[1:] else str
            self.add(awards(t, news, whose))

    def add(self, blocks: list[Block]) -> None:
        self._waiting += blocks

    def tick(self, seconds: float) -> bool:
        if not self._waiting:
            return False
        if not self._age:
            self._context.sounds.play("trophy")
        moving, self._age = self._age < DROPS, self._age + seconds
        if self._age > STAYS and self._waiting[1:]:
            self._next()
            return True
        return moving

    def draw(self, frame: Frame, area: Rect) -> None:
        if not self._waiting:
            return
        block = Box(self._waiting[0], 20, 12, lambda frame, rect: panel(frame, rect, palette.BRASS))
        rect = Rect(area.topleft, (area.width, block.height(frame, area.width)))
        left = 0 if self._context.settings.reduced_motion else max(0, 1 - self._age / DROPS)
        frame.control(Control("award", rect, self._next, focusable=False))
        block.draw(frame, rect.move(0, -rect.bottom * left**3))

    def _next(self) -> None:
        self._waiting, self._age = self._waiting[1:], 0.0
