"""Every screen that can be asked for, with what it needs to open."""

from collections.abc import Callable, Hashable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.host.seats import Seats
from game.rules.options import Rules
from game.rules.players import LONGEST_NAME, Player, Seat
from game.rules.value import Value
from game.storage.people import Person
from game.storage.rule_file import RuleFile
from game.ui.input.control import Action

if TYPE_CHECKING:  # the first frame has no need of these
    from game.analysis.review import Decision
    from game.host.clients import TableClient
    from game.host.host import Finished
    from game.host.replay import Replay
    from game.phones.addresses import Listen
    from game.solo import puzzles
    from game.ui.widgets.field import Field


class Title(Value):
    """The main menu."""


class Setup(NamedTuple):
    """Choosing the rules and the players, who at first are these or else the last table."""

    players: Sequence[Player] = ()


class SeatEditor(NamedTuple):
    """Changing one seat of a table that is being set up."""

    seats: Seats
    seat: Seat


class Editor(NamedTuple):
    """Changing a rule set."""

    file: RuleFile
    saved: Callable[[RuleFile], None]


class RulesPage(NamedTuple):
    """A rule set in plain words."""

    rules: Rules


class Settings(Value):
    """The settings."""


class History(Value):
    """The stored games."""


class Statistics(Value):
    """Each person's results."""


class Play(Value):
    """The game that the host has on the table."""


class Log(NamedTuple):
    """All that has happened at a table."""

    table: "TableClient"


class WhoLooks(Value):
    """Choosing who looks at their card out of turn."""


class Lesson(Value):
    """The guided game."""


class Watch(NamedTuple):
    """An old game, replayed."""

    replay: "Replay"


class Menu(Value):
    """The menu over a paused game."""


class Players(Value):
    """Joining and leaving the game in play."""


class Phones(NamedTuple):
    """The code that phones scan: with `rules`, to gather a new table; without, over the game in play."""

    rules: Rules | None = None
    players: Sequence[Player] = ()
    seed: int | None = None
    listen: "Listen | None" = None
    announce: Callable[[str], object] | None = None  # is given the address to join


class Tonight(Value):
    """The evening's score."""


class People(Value):
    """The people we know."""


class Gamepads(NamedTuple):
    """Claiming gamepads."""

    players: Sequence[Player]


class Result(Value):
    """The end of a game."""


class Review(NamedTuple):
    """The result of an earlier game."""

    game: "Finished"


class Tour(NamedTuple):
    """The map of the pub tour, at a pub's id or else at the next pub."""

    pub: str = ""


class Welcome(Value):
    """The host's lesson, over a tour game that is about to be dealt."""


class PubResult(Value):
    """What the tour game that has just ended has earned."""


class Ending(Value):
    """The end of the tour."""


class Regulars(NamedTuple):
    """The regulars' pages, open at the one with this portrait."""

    who: str = ""


class Trophies(Value):
    """Someone's trophies."""


class Daily(Value):
    """Today's five, and the calendar."""


class Puzzle(NamedTuple):
    """One puzzle at the table."""

    puzzle: "puzzles.Puzzle"


class Retry(NamedTuple):
    """A slip of a finished game, tried again."""

    game: "Finished"
    slip: "Decision"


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


class AskName(NamedTuple):
    """A question whose answer is a name. If `given` raises BadInput, it is asked again."""

    title: str
    given: Callable[[str], object]
    typed: str | None = ""  # what the line starts with; with None there is no line
    known: Sequence[Person] = ()
    longest: int = LONGEST_NAME
    refused: tuple[str, str] | None = None  # the last answer, and why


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
    | Review
    | Dialog
    | Letters
    | Crash
    | Tour
    | Welcome
    | PubResult
    | Ending
    | Regulars
    | Trophies
    | Daily
    | Puzzle
    | Retry
    | WhoLooks
    | Log
    | Players
    | Phones
    | Tonight
    | People
    | SeatEditor
    | AskName
)
