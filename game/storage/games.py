"""The user's games, one record each.

Waiting for the disk after every move would stall the table. So each unfinished game also has a spare, which a thread
brings up to date once a round and does wait for. The spares outlive a power cut, and they are the list of what can be
continued, however many games are stored.
"""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from threading import Thread

from game.rules.record import Record
from game.storage.disk import Stamp, exists, names_in, read_whole, remove, stamp, write_whole, yaml_files
from game.storage.errors import BadInput, LaterVersion
from game.storage.folders import games_folder, unfinished_folder
from game.storage.notices import set_aside
from game.storage.record import LARGEST_RECORD, RecordWriter, read_game

_SPARE = ".spare"
_offered: dict[Path, Stamp] = {}  # each file as it was when `unfinished_game` read it


class SavedGame:
    """The file of a game in play."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._stamp = _offered.pop(path, stamp(path))
        self._writer: RecordWriter | None = None
        self._secured: tuple[int, bool] | None = None  # the round, and whether the game was over

    @classmethod
    def new(cls) -> "SavedGame":
        return cls(_new_path())

    def save(self, record: Record) -> bool:
        """False if the disk would not take it."""
        if stamp(self.path) != self._stamp:
            # Another copy of the game has played on in that file, so this one goes its own way.
            self.path, self._stamp, self._secured = _new_path(), (0, 0), None
        try:
            if not (self._writer and self._writer.follows(record)):
                self._writer = RecordWriter(record)
            data = self._writer.write(record)
            score = self._writer.rounds.state.score
            if not self._secured:
                unfinished_folder().mkdir(parents=True, exist_ok=True)
                _spare_of(self.path).touch()
            self._stamp = write_whole(self.path, data, wait=False)
        except (OSError, UnicodeError):
            return False
        if self._secured != (now := (score.round, bool(score.winners))):
            self._secured = now
            Thread(target=_secure, args=(self.path, _spare_of(self.path), None if score.winners else data)).start()
        return True


def _secure(path: Path, spare: Path, unfinished: bytes | None) -> None:
    with suppress(OSError):
        if unfinished:
            write_whole(spare, unfinished)
        else:
            with path.open("r+b") as file:
                os.fsync(file.fileno())
            spare.unlink()


def _new_path() -> Path:
    return games_folder() / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}-{os.urandom(2).hex()}.yaml"


def _spare_of(path: Path) -> Path:
    return unfinished_folder() / f"{path.name}{_SPARE}"


def stored_games() -> list[Path]:
    """Newest first, since their names start with the time."""
    return yaml_files(games_folder())[::-1]


def unfinished_game() -> tuple[Path, Record] | None:
    """The one played most recently."""
    folder = games_folder()
    if exists(unfinished_folder()):
        paths = [folder / name.removesuffix(_SPARE) for name in names_in(unfinished_folder())]
    else:  # the games were brought from elsewhere
        paths = stored_games()[:1]
    return next(filter(None, map(_resumed, sorted(paths, key=stamp, reverse=True))), None)


def _resumed(path: Path) -> tuple[Path, Record] | None:
    seen = stamp(path)
    try:
        _check_whole(path)
        record, state = read_game(path)
    except BadInput as error:
        return _rescued(path, error) if exists(path) else None
    if state.score.winners:
        remove(_spare_of(path))
        return None
    _offered[path] = seen
    return path, record


def _check_whole(path: Path) -> None:
    """A record cut off between two lines still reads as a game; only its spare shows what is missing."""
    if stamp(_spare_of(path))[1] > stamp(path)[1]:
        spare, data = read_whole(_spare_of(path), LARGEST_RECORD), read_whole(path, LARGEST_RECORD)
        if spare != data and spare.startswith(data):
            raise BadInput("the file is cut short", path)


def _rescued(path: Path, error: BadInput) -> tuple[Path, Record] | None:
    """Go on from the spare, in a new file."""
    try:
        record, _ = read_game(_spare_of(path))
    except BadInput:
        why = "is from a later version" if isinstance(error, LaterVersion) else "could not be read"
        set_aside(path, f"A saved game {why}.")
        return None
    set_aside(path, "A saved game could not be read, so it goes on from an earlier move.")
    rescue = SavedGame.new()
    if rescue.save(record):
        remove(_spare_of(path))
    return rescue.path, record
