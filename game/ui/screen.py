"""What every screen has."""

from collections import deque
from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.storage.house_rules import RuleFile
from game.ui.frame import Frame

if TYPE_CHECKING:
    from game.ui.app import App

# Slow work in small steps, done between frames. A step yields True when it has changed what is to be drawn.
Chore = Iterator[object]


class Screen:
    overlay = False  # drawn over the screen below, which is dimmed and paused

    def __init__(self, app: "App") -> None:
        self.app = app
        self.chores: deque[Chore] = deque()

    def draw(self, frame: Frame) -> None:
        raise NotImplementedError

    def tick(self, seconds: float) -> bool:
        """Let time pass; say whether anything moved."""
        return False

    def sprites(self) -> Chore:
        """Make, ahead of time, the sprites that will be needed later."""
        yield from ()

    def rehearse(self) -> Chore:
        """Make the sprites of the first frame too, by drawing it where nobody sees."""
        yield from self.sprites()
        self.draw(Frame(self.app.hands))

    def conceal(self) -> None:
        """The player has turned away: the window lost the focus, or another screen opened."""

    def rules_added(self, file: RuleFile) -> None:
        """A rule file was dropped on the window."""
