"""What a screen may use of the running program."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, Any, Protocol

from game.host.host import Host
from game.host.seating import seat_players
from game.host.seats import Seats
from game.rules.options import Rules
from game.rules.players import FEWEST_SEATS, Player
from game.storage.errors import BadInput
from game.storage.settings import Settings
from game.ui.frame import Frame
from game.ui.input.pads import Pads
from game.ui.input.state import InputState
from game.ui.language import window_translator
from game.ui.routes import Letters, Route
from game.ui.sleep import Sleep
from game.ui.sound import Sounds
from game.ui.widgets.notices import Notices
from game.words import errors
from game.words.names import UNNAMED
from game.words.translator import Translator, capital

if TYPE_CHECKING:
    from game.solo.solo import Solo
    from game.ui.widgets.field import Field

# Slow work in small steps, done between frames. A step yields True when it has changed what is to be drawn.
Chore = Iterator[object]


class Navigation(Protocol):
    """How a screen leads to another without knowing it."""

    @property
    def paused(self) -> bool:
        """Whether the game on the table must wait for what is being done at the window."""

    def go(self, route: Route) -> None:
        """Leave every open screen for this one."""

    def open(self, route: Route) -> None:
        """Open a screen over the present one."""

    def replace(self, route: Route) -> None:
        """Open a screen in place of the top one."""

    def back(self) -> None:
        """Close the top screen. Under the last one is the title."""

    def quit(self) -> None:
        """End the program."""

    def preload(self, route: Route) -> Chore:
        """Load the code and art of a screen that is likely to be opened soon."""

    def preload_table(self, rules: Rules, players: Sequence[Player]) -> Chore:
        """Load the code and art of a game that may be dealt next."""


class Companion(Protocol):
    """Something that runs beside whichever screen is open, as the phones do."""

    def tick(self, seconds: float) -> bool:
        """Called before the screen's own; say whether to draw again."""

    def draw(self, frame: Frame) -> None:
        """Draw over the screen."""

    def marks(self) -> Mapping[str, bool]:
        """By person's id, for those who play on a phone: whether it is here."""

    def shown(self) -> None:
        """A step has ended, and the window shows its outcome."""

    def close(self) -> None:
        """The program is ending."""


class Context:
    """The navigation, games, settings, devices and language that all screens share."""

    def __init__(self, nav: Navigation, t: Translator | None, host: Host, speed: str | None = None) -> None:
        self.nav, self.host = nav, host
        self.t = t or window_translator(self.settings.language)
        self.speed = speed or self.settings.speed  # the command line's speed is for this run only
        self.sounds = Sounds(self.settings)
        self.pads = Pads()
        self.input = InputState(on_press=lambda: self.sounds.play("click"))
        self.notices = Notices()
        self.companion: Companion | None = None
        self.sleep = Sleep()

    @property
    def settings(self) -> Settings:
        return self.host.settings.current

    @cached_property
    def solo(self) -> "Solo":
        from game.solo.solo import Solo  # the first frame has no need of it

        return Solo(self.host)

    def change(self, **changes: Any) -> None:
        """Apply settings at once, and remember them."""
        self.speed = changes.get("speed", self.speed)
        if "language" in changes:
            self.t = window_translator(changes["language"])
        self.sounds.follow(self.host.settings.change(**changes))

    def last_table(self) -> tuple[Player, ...]:
        """With its people as they are now, or else the usual table."""
        table = Seats(self.host.people, self.settings.last_table).players
        if len(table) >= FEWEST_SEATS and any(player.is_person for player in table):
            return table
        return seat_players([UNNAMED.english])

    def spell(self, field: "Field") -> None:
        """Open the on-screen letters."""
        self.nav.open(Letters(field))

    def refuse(self, error: BadInput) -> None:
        self.notices.tell(errors.in_full(self.t, error) if error.file else capital(errors.cause(self.t, error)))

    @contextmanager
    def refusals(self) -> Iterator[None]:
        """If what is asked for in here cannot be done, the player is told why."""
        try:
            yield
        except BadInput as error:
            self.refuse(error)
