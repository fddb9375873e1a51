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
        """Make, ahead of time, the sprites that will be needed later, here or on the screens that this leads to."""
        yield from ()

    def outlook(self) -> object:
        """Whenever this changes, `sprites` is run again."""
        return None

    def conceal(self) -> None:
        """The player has turned away: the window lost the focus, or another screen opened."""

    def rules_added(self, file: RuleFile) -> None:
        """A rule file was dropped on the window."""
