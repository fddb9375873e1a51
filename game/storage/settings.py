"""What the player has chosen, remembered between evenings."""

from dataclasses import replace
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import Any

from game.rules.facts import Fact
from game.rules.players import MOST_SEATS, Player
from game.rules.value import Value
from game.storage.disk import exists, write_whole
from game.storage.entries import entries_text, read_entries
from game.storage.folders import rules_folder, settings_file
from game.storage.node import Node
from game.storage.notices import Notice, Notices
from game.storage.player_fields import read_players, traits
from game.storage.problems import Problem
from game.storage.saving import Saving
from game.storage.spelling import parse_choice, parse_switch, parse_whole

LOUDEST = 10
RANGES = {"volume": (0, LOUDEST), "room_volume": (0, LOUDEST), "text_size": (100, 150)}
CHOICES: dict[str, tuple[str, ...]] = {
    "speed": ("slow", "normal", "fast", "instant"),
    "felt": ("green", "blue", "red", "slate"),
    "back": ("red", "blue", "green", "black"),
}
_WIDEST = 32_767


class Settings(Value):
    """Every setting, with its default."""

    speed: str = "normal"
    volume: int = 7
    room_volume: int = 3
    muted: bool = False
    full_screen: bool = False
    window: tuple[int, int] = (0, 0)  # its last size, if it has had one
    maximised: bool = False
    language: str = ""  # a code such as "fr"; without one, the system's
    text_size: int = 100  # per cent
    reduced_motion: bool = False
    four_colour: bool = False
    large_indices: bool = False
    felt: str = "green"
    back: str = "red"
    room: str = ""  # a pub's id, for its room at any game
    hints: bool = True
    table_talk: bool = True
    ask_to_block: bool = False
    peek_toggle: bool = False
    peek_corner: bool = False
    taught: bool = False
    last_rules: str = "classic"  # a RuleFile's key
    last_table: tuple[Player, ...] = ()


class SettingsStore:
    """The settings in force, and their file."""

    def __init__(self, notices: Notices, saving: Saving) -> None:
        self._notices, self._saving = notices, saving
        self._unsaved: dict[str, Any] = {}
        values, trouble = _read()
        if trouble:
            notices.set_aside(settings_file(), trouble)
        self.current = Settings(**values)

    def change(self, **changes: Any) -> Settings:
        """Only these are changed in the file, so what another copy of the program has set there stays."""
        if (changed := replace(self.current, **changes)) != self.current:
            self.current = changed
            self._unsaved |= changes
            self._saving.write(self, self._write)
        return self.current

    def _write(self) -> None:
        values, trouble = _read()
        if trouble and not self._notices.set_aside(settings_file(), trouble):
            raise PermissionError(settings_file())
        write_whole(settings_file(), _text(replace(self.current, **(values | self._unsaved))))
        self._unsaved = {}


def _text(settings: Settings) -> bytes:
    rules = Path(settings.last_rules)
    values = vars(settings) | {
        "window": list(settings.window),
        "last_rules": f"rules/{rules.name}" if rules.parent == rules_folder() else settings.last_rules,
        "last_table": list(map(traits, settings.last_table)),
    }
    return entries_text(values)


def _rules_key(stored: str) -> str:
    """One of the user's rule files is sought where their folder is now, wherever it was when this was stored."""
    path = PureWindowsPath(stored)  # which takes both kinds of slash
    return str(rules_folder() / path.name) if path.parent.name == "rules" else stored


def _read() -> tuple[dict[str, Any], Notice | None]:
    """The good values, and what to tell the player of the rest."""
    if not exists(settings_file()):
        return {}, None
    values, whole = read_entries(settings_file(), {key: partial(_value, key) for key in vars(Settings())})
    if not values:
        return values, Notice.SETTINGS_UNREADABLE
    return values, None if whole else Notice.SOME_SETTINGS_UNREADABLE


def _value(key: str, node: Node) -> Any:
    if key in CHOICES:
        return node.read(parse_choice, CHOICES[key])
    if key == "window":
        width, height = (item.read(parse_whole, 0, _WIDEST) for item in node.items())
        return width, height
    if key == "last_table":
        if len(node.items()) > MOST_SEATS:
            raise node.error(Fact(Problem.TOO_MANY_PLAYERS, most=MOST_SEATS))
        return read_players(node)
    if key in RANGES:
        return node.read(parse_whole, *RANGES[key])
    if key == "last_rules":
        return _rules_key(node.text())
    return node.read(parse_switch) if isinstance(getattr(Settings, key), bool) else node.text()
