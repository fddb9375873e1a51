"""What a screen may use of the running program."""

from collections.abc import Iterator, Sequence
from threading import Event
from typing import Any, Protocol

from game.host.seating import seat_players
from game.rules.options import Rules
from game.rules.players import FEWEST_SEATS, Player
from game.storage.settings import Settings, SettingsStore
from game.ui.frame import Frame
from game.ui.input.pads import Pads
from game.ui.input.state import InputState
from game.ui.routes import Route
from game.ui.sound import Sounds
from game.ui.widgets.notices import Notices
from game.words.translator import Translator

# Slow work in small steps, done between frames. A step yields True when it has changed what is to be drawn.
Chore = Iterator[object]


class Navigation(Protocol):
    """How a screen leads to another without knowing it."""

    def go(self, route: Route) -> None:
        """Leave every open screen for this one."""

    def open(self, route: Route) -> None:
        """Open a screen over the present one."""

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

    def shown(self) -> None:
        """A step has ended, and the window shows its outcome."""

    def close(self) -> None:
        """The program is ending."""


class Context:
    """The navigation, settings, devices and language that all screens share."""

    def __init__(self, nav: Navigation, t: Translator, store: SettingsStore, speed: str | None = None) -> None:
        self.nav, self.t, self._store = nav, t, store
        self.speed = speed or self.settings.speed  # the command line's speed is for this run only
        self.sounds = Sounds(self.settings)
        self.pads = Pads()
        self.input = InputState(on_press=lambda: self.sounds.play("click"))
        self.notices = Notices()
        self.companion: Companion | None = None
        self.wake = Event()  # another thread sets it to have the next step at once
        self._told_unsaved = False

    @property
    def settings(self) -> Settings:
        return self._store.current

    def change(self, **changes: Any) -> None:
        """Apply settings at once, and remember them."""
        self.speed = changes.get("speed", self.speed)
        self.sounds.follow(self._store.change(**changes))

    def saved(self, success: bool) -> None:
        """Say, once, that the disk takes nothing."""
        if not success and not self._told_unsaved:
            self._told_unsaved = True
            self.notices.tell("The disk is full or read-only. You can play on, but nothing is being saved.")


def last_table(settings: Settings) -> tuple[Player, ...]:
    return settings.last_table if len(settings.last_table) >= FEWEST_SEATS else seat_players(["You"])
