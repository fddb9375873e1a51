"""The user's games, one record each.

Waiting for the disk after every move would stall the table. So each unfinished game also has a spare, which a thread
brings up to date once a round and does wait for. A list names the unfinished games in the order that they were played,
whatever the clock said. Of the record, the spare and the list, any one may be lost.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from threading import Thread

from game.rules.facts import Fact
from game.rules.players import Player
from game.rules.record import Record, final_state
from game.storage.disk import (
    ENDINGS,
    Stamp,
    exists,
    flush,
    names_in,
    read_whole,
    remove,
    stamp,
    write_whole,
    yaml_files,
)
from game.storage.errors import BadInput, LaterVersion, Unavailable
from game.storage.folders import games_folder, play_order_file, unfinished_folder
from game.storage.ledger import Ledger
from game.storage.notices import Notice, Notices
from game.storage.outcome import outcome_of
from game.storage.problems import Problem
from game.storage.recent import RecentList
from game.storage.record import LARGEST_RECORD, RecordWriter, read_game, read_record
from game.storage.saving import Saving
from game.storage.undo import Undo, delete_file

_FEW = 30
_SPARE = ".spare"
_BRANCH = "+"  # in a file's name, between the name of the game that it branched from and its own part


class GameStore:
    """Lists the stored games, and gives out the files of those in play."""

    def __init__(self, notices: Notices, saving: Saving) -> None:
        self._notices, self._saving = notices, saving
        self._background = _Background()

    def paths(self) -> list[Path]:
        """Newest first, since their names start with the time."""
        return yaml_files(games_folder())[::-1]

    def new(self) -> "GameFile":
        """Nothing is written until its first save."""
        return self._file(games_folder() / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}-{os.urandom(2).hex()}.yaml", (0, 0))

    def open(self, path: Path) -> tuple["GameFile", Record]:
        """The game as it is on disk now, to be continued. BadInput if it is over, gone or beyond rescue."""
        if unsaved := self._unsaved().get(path):
            if unsaved[1].given_up or final_state(unsaved[1]).score.winners:
                raise BadInput(Fact(Problem.GAME_OVER))
            return unsaved
        seen = stamp(path)
        try:
            _check_whole(path)
            record, state = read_game(path)
        except Unavailable:  # going back to the spare would lose moves that are safe
            raise
        except BadInput as error:
            return self._rescue(path, error)
        if state.score.winners or record.given_up:
            _forget(path)
            raise BadInput(Fact(Problem.GAME_OVER))
        return self._file(path, seen), record

    def latest_unfinished(self) -> tuple[Path, Record] | None:
        """The one played last, for showing. To continue it, `open` its path then."""
        for path in self._unfinished():
            with suppress(BadInput):
                file, record = self.open(path)
                return file.path, record
        return None

    def recent_players(self) -> list[Player]:
        """Those of the latest few games, the latest first."""
        players: list[Player] = []
        for path in self.paths()[:_FEW]:
            with suppress(BadInput):
                players += read_record(path).players
        return players

    def have_dealt(self, seed: int, but: Path | None = None) -> bool:
        """Whether a stored game has this seed."""
        line = b"\nseed: %d\n" % seed
        for path in self.paths():
            with suppress(BadInput):
                if path != but and line in read_whole(path, LARGEST_RECORD):
                    return True
        return False

    def give_up(self, path: Path) -> Undo:
        """The game stays in the history, is offered no more, and counts for nobody."""
        file, record = self.open(path)
        file.save(replace(record, given_up=True))
        self.wait()

        def undo() -> None:
            seen = record.seed is not None and self.have_dealt(record.seed, but=file.path)  # it has been dealt again
            file.save(replace(record, practice=record.practice or seen))

        return undo

    def delete(self, path: Path) -> Undo:
        file, record = self._unsaved().get(path, (None, None))
        offered = path in self._unfinished()
        self.wait()
        put_back = delete_file(path) if exists(path) or not file else None
        self._saving.cancel(file)
        _forget(path)

        def undo() -> None:
            if put_back:
                put_back()
            if file and record:
                self._file(path, stamp(path)).save(record)
            elif offered:
                _play_order().put_first(path.name)

        return undo

    def wait(self) -> None:
        """Until the disk holds every spare."""
        self._background.wait()

    def _file(self, path: Path, seen: Stamp) -> "GameFile":
        return GameFile(path, seen, self._saving, self._background)

    def _unsaved(self) -> dict[Path, tuple["GameFile", Record]]:
        """The games whose last move the disk has yet to take, the latest first."""
        files = (key for key in reversed(self._saving.waiting) if isinstance(key, GameFile))
        return {file.path: (file, file.record) for file in files if file.record}

    def _unfinished(self) -> list[Path]:
        folder = games_folder()
        spared = [folder / name.removesuffix(_SPARE) for name in names_in(unfinished_folder())]
        paths = [*self._unsaved(), *(folder / name for name in _listed()), *sorted(spared, key=stamp, reverse=True)]
        if not paths and not exists(play_order_file()):  # the games were brought from elsewhere
            return self.paths()[:1]
        return list(dict.fromkeys(paths))

    def _rescue(self, path: Path, error: BadInput) -> tuple["GameFile", Record]:
        """Go on from the spare. A damaged record is left as it is."""
        damaged = exists(path)
        try:
            record, _ = read_game(_spare_of(path))
        except BadInput:
            if damaged:
                later = isinstance(error, LaterVersion)
                self._notices.set_aside(path, Notice.GAME_FROM_LATER_VERSION if later else Notice.GAME_UNREADABLE)
            raise error from None
        if damaged:
            self._notices.set_aside(path, Notice.GAME_RESCUED)
        else:
            self._notices.add(Fact(Notice.GAME_RESTORED))
        file = self._file(_branch_of(path) if damaged else path, (0, 0))
        if file.save(record) and damaged:
            self.wait()
            _forget(path)
        return file, record


class GameFile:
    """The file of a game in play."""

    def __init__(self, path: Path, seen: Stamp, saving: Saving, background: "_Background") -> None:
        self.path = path
        self.record: Record | None = None  # the last that was to be saved
        self._seen, self._saving, self._background = seen, saving, background
        self._writer: RecordWriter | None = None
        self._secured: tuple[int, bool] | None = None  # the round, and whether the game was over

    def save(self, record: Record) -> bool:
        """Say whether it was written now. If not, it will be as soon as the disk allows."""
        self.record = record
        return self._saving.write(self, partial(self._write, record))

    def _write(self, record: Record) -> None:
        if stamp(self.path) not in (self._seen, (0, 0)):
            # Another copy of the program has played on in that file. Neither loses its moves.
            self.path, self._secured = _branch_of(self.path), None
        if not (self._writer and self._writer.follows(record)):
            self._writer = RecordWriter(record)
        data = self._writer.write(record)
        score = self._writer.rounds.state.score
        over = bool(score.winners) or record.given_up
        if not over:
            _play_order().put_first(self.path.name)
        self._seen = write_whole(self.path, data, wait=False)
        if self._secured != (score.round, over):
            self._secured = score.round, over
            secure = partial(_close, self.path) if over else partial(write_whole, _spare_of(self.path), data)
            self._background.run(secure)
            if score.winners:
                Ledger().note_outcome(self.path, self._seen, outcome_of(record))


class _Background:
    """Runs jobs that wait for the disk, in order, off the main thread."""

    def __init__(self) -> None:
        self._last: Thread | None = None

    def run(self, job: Callable[[], object]) -> None:
        def after(earlier: Thread | None) -> None:
            if earlier:
                earlier.join()
            with suppress(OSError):
                job()

        self._last = Thread(target=after, args=(self._last,))
        self._last.start()

    def wait(self) -> None:
        if self._last:
            self._last.join()


def _spare_of(path: Path) -> Path:
    return unfinished_folder() / f"{path.name}{_SPARE}"


def _trunk(name: str) -> str:
    return name.removesuffix(_SPARE).removesuffix(".yaml").partition(_BRANCH)[0]


def _branch_of(path: Path) -> Path:
    return path.with_name(f"{_trunk(path.name)}{_BRANCH}{os.urandom(3).hex()}.yaml")


def _close(path: Path) -> None:
    """Once the disk holds a finished game, neither it nor any branch of it is offered again."""
    with path.open("r+b") as file:
        flush(file)
    for name in {*_listed(), *names_in(unfinished_folder())}:
        if _trunk(name) == _trunk(path.name):
            _forget(path.with_name(name.removesuffix(_SPARE)))


def _forget(path: Path) -> None:
    remove(_spare_of(path))
    _play_order().remove(path.name)


def _play_order() -> RecentList:
    return RecentList(play_order_file())


def _listed() -> list[str]:
    return [name for name in _play_order().names() if name.lower().endswith(ENDINGS) and Path(name).name == name]


def _check_whole(path: Path) -> None:
    """A record cut off between two lines still reads as a game; only its spare shows what is missing."""
    if stamp(_spare_of(path))[1] > stamp(path)[1]:
        spare, data = read_whole(_spare_of(path), LARGEST_RECORD), read_whole(path, LARGEST_RECORD)
        if spare != data and spare.startswith(data):
            raise BadInput(Fact(Problem.CUT_SHORT), path)
