"""What every screen has."""

from collections import deque
from collections.abc import Hashable

from game.storage.rule_file import RuleFile
from game.ui.context import Chore, Context
from game.ui.frame import Frame


class Screen:
    """A page, the table or a dialog: something that draws itself and lists its controls."""

    overlay = False  # drawn over the screen below, which is dimmed and paused
    is_question = False  # it waits for an answer, which closing it would lose
    runs_match = False  # a game goes on only while such a screen is on top
    first_focus: Hashable = None

    def __init__(self, context: Context) -> None:
        self.context = context
        self.chores: deque[Chore] = deque()

    @property
    def unsaved(self) -> bool:
        """Whether closing it would lose edits."""
        return False

    def draw(self, frame: Frame) -> None:
        raise NotImplementedError

    def tick(self, seconds: float) -> bool:
        """Let time pass; say whether anything moved."""
        return False

    def preload(self) -> Chore:
        """Make the sprites that this screen, or one that it leads to, will need later."""
        yield from ()

    def preload_key(self) -> object:
        """Whenever this changes, `preload` is run again."""
        return None

    def conceal(self) -> None:
        """The player has turned away: the window lost the focus, or another screen opened."""

    def refresh(self) -> None:
        """The screen over this one has closed, and may have changed what this one shows."""

    def close(self) -> None:
        """It is being left for good."""

    def rules_added(self, file: RuleFile) -> None:
        """A rule file was dropped on the window."""
