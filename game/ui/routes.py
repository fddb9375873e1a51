"""Every screen that can be asked for, with what it needs to open."""

from collections.abc import Callable, Hashable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.rules.options import Rules
from game.rules.players import Player
from game.rules.record import Record
from game.storage.games import SavedGame
from game.storage.house_rules import RuleFile
from game.ui.input.control import Action

if TYPE_CHECKING:  # the first frame has no need of these
    from game.host.game import Game
    from game.ui.widgets.field import Field


class Title(NamedTuple):
    """The main menu."""


class Setup(NamedTuple):
    """Choosing the rules and the players."""


class Editor(NamedTuple):
    """Changing a rule set."""

    file: RuleFile
    saved: Callable[[RuleFile], None]


class RulesPage(NamedTuple):
    """A rule set in plain words."""

    rules: Rules


class Settings(NamedTuple):
    """The settings."""


class History(NamedTuple):
    """The stored games."""


class Statistics(NamedTuple):
    """Each person's results."""


class Play(NamedTuple):
    """A game at the table."""

    record: Record
    file: SavedGame | None = None


class Lesson(NamedTuple):
    """The guided game."""


class Watch(NamedTuple):
    """An old game, replayed."""

    record: Record


class Menu(NamedTuple):
    """The menu over a paused game."""

    record: Record


class Gamepads(NamedTuple):
    """Claiming gamepads."""

    players: Sequence[Player]


class Result(NamedTuple):
    """The end of a game."""

    game: "Game"


class Choice(NamedTuple):
    """One of a dialog's buttons."""

    id: Hashable
    label: str
    action: Action


class Dialog(NamedTuple):
    """A question. Without a label of its own, the way out is Cancel, or Close if there is nothing to choose."""

    title: str
    words: str
    choices: Sequence[Choice] = ()
    cancel: str | None = None


class Letters(NamedTuple):
    """Typing with a gamepad."""

    field: "Field"


class Crash(NamedTuple):
    """The apology for an unexpected error."""

    error: Exception


Route = (
    Title
    | Setup
    | Editor
    | RulesPage
    | Settings
    | History
    | Statistics
    | Play
    | Lesson
    | Watch
    | Menu
    | Gamepads
    | Result
    | Dialog
    | Letters
    | Crash
)
