"""What a screen may use of the running program."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, Protocol

from game.host.seating import seat_players
from game.rules.options import Rules
from game.rules.players import FEWEST_SEATS, Player
from game.storage.settings import Settings, save_settings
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


class Context:
    """The navigation, settings, devices and language that all screens share."""

    def __init__(self, nav: Navigation, t: Translator, settings: Settings, speed: str | None = None) -> None:
        self.nav, self.t, self.settings = nav, t, settings
        self.speed = speed or settings.speed  # the command line's speed is for this run only
        self.sounds = Sounds(settings)
        self.pads = Pads()
        self.input = InputState(on_press=lambda: self.sounds.play("click"))
        self.notices = Notices()
        self._told_unsaved = False

    def change(self, **changes: Any) -> None:
        """Apply settings at once, and remember them."""
        settings = replace(self.settings, **changes)
        self.speed = changes.get("speed", self.speed)
        if settings != self.settings:
            self.settings = settings
            self.sounds.follow(settings)
            self.saved(save_settings(settings))

    def saved(self, success: bool) -> None:
        """Say, once, that the disk takes nothing."""
        if not success and not self._told_unsaved:
            self._told_unsaved = True
            self.notices.tell("The disk is full or read-only. You can play on, but nothing is being saved.")


def last_table(settings: Settings) -> tuple[Player, ...]:
    return settings.last_table if len(settings.last_table) >= FEWEST_SEATS else seat_players(["You"])
