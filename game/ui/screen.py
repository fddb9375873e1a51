"""What every screen has."""

from collections import deque

from game.storage.house_rules import RuleFile
from game.ui.context import Chore, Context
from game.ui.frame import Frame


class Screen:
    """A page, the table or a dialog: something that draws itself and lists its controls."""

    overlay = False  # drawn over the screen below, which is dimmed and paused

    def __init__(self, context: Context) -> None:
        self.context = context
        self.chores: deque[Chore] = deque()

    def draw(self, frame: Frame) -> None:
        raise NotImplementedError

    def tick(self, seconds: float) -> bool:
        """Let time pass; say whether anything moved."""
        return False

    def preload(self) -> Chore:
        """Make, ahead of time, the sprites that will be needed later, here or on the screens that this leads to."""
        yield from ()

    def preload_key(self) -> object:
        """Whenever this changes, `preload` is run again."""
        return None

    def conceal(self) -> None:
        """The player has turned away: the window lost the focus, or another screen opened."""

    def rules_added(self, file: RuleFile) -> None:
        """A rule file was dropped on the window."""
