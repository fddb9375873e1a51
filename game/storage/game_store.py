"""The user's games, one record each."""

import os
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from game.rules.facts import Fact
from game.rules.players import Player
from game.rules.record import Record, final_state
from game.storage.disk import Stamp, exists, names_in, read_whole, stamp, yaml_files
from game.storage.errors import BadInput, LaterVersion, Unavailable
from game.storage.folders import games_folder, play_order_file, unfinished_folder
from game.storage.game_file import Background, GameFile
from game.storage.notices import Notice, Notices
from game.storage.problems import Problem
from game.storage.record import LARGEST_RECORD, read_game, read_record
from game.storage.saving import Saving
from game.storage.undo import Undo, delete_file
from game.storage.unfinished import SPARE, branch_of, check_whole, forget, listed_games, play_order, spare_of

_RECENT = 30  # games


class GameStore:
    """Lists the stored games, and gives out the files of those in play."""

    def __init__(self, notices: Notices, saving: Saving) -> None:
        self._notices, self._saving = notices, saving
        self._background = Background()

    def paths(self) -> list[Path]:
        """Newest first, since their names start with the time."""
        return yaml_files(games_folder())[::-1]

    def new(self) -> GameFile:
        """Nothing is written until its first save."""
        return self._file(games_folder() / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}-{os.urandom(2).hex()}.yaml", (0, 0))

    def open(self, path: Path) -> tuple[GameFile, Record]:
        """The game as it is on disk now, to be continued. BadInput if it is over, gone or beyond rescue."""
        if unsaved := self._unsaved().get(path):
            if unsaved[1].given_up or final_state(unsaved[1]).score.winners:
                raise BadInput(Fact(Problem.GAME_OVER))
            return unsaved
        seen = stamp(path)
        try:
            check_whole(path)
            record, state = read_game(path)
        except Unavailable:  # going back to the spare would lose moves that are safe
            raise
        except BadInput as error:
            return self._rescue(path, error)
        if state.score.winners or record.given_up:
            forget(path)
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
        for path in self.paths()[:_RECENT]:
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
        """The game stays in the history, and is offered no more."""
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
        forget(path)

        def undo() -> None:
            if put_back:
                put_back()
            if file and record:
                self._file(path, stamp(path)).save(record)
            elif offered:
                play_order().put_first(path.name)

        return undo

    def wait(self) -> None:
        """Until the disk holds every spare."""
        self._background.wait()

    def _file(self, path: Path, seen: Stamp) -> GameFile:
        return GameFile(path, seen, self._saving, self._background)

    def _unsaved(self) -> dict[Path, tuple[GameFile, Record]]:
        """The games whose last move the disk has yet to take, the latest first."""
        files = (key for key in reversed(self._saving.waiting) if isinstance(key, GameFile))
        return {file.path: (file, file.record) for file in files if file.record}

    def _unfinished(self) -> list[Path]:
        folder = games_folder()
        spared = [folder / name.removesuffix(SPARE) for name in names_in(unfinished_folder())]
        paths = [
            *self._unsaved(),
            *(folder / name for name in listed_games()),
            *sorted(spared, key=stamp, reverse=True),
        ]
        if not paths and not exists(play_order_file()):  # the games were brought from elsewhere
            return self.paths()[:1]
        return list(dict.fromkeys(paths))

    def _rescue(self, path: Path, error: BadInput) -> tuple[GameFile, Record]:
        """Go on from the spare. A damaged record is left as it is."""
        damaged = exists(path)
        try:
            record, _ = read_game(spare_of(path))
        except BadInput:
            if damaged:
                later = isinstance(error, LaterVersion)
                self._notices.set_aside(path, Notice.GAME_FROM_LATER_VERSION if later else Notice.GAME_UNREADABLE)
            raise error from None
        if damaged:
            self._notices.set_aside(path, Notice.GAME_RESCUED)
        else:
            self._notices.add(Fact(Notice.GAME_RESTORED))
        file = self._file(branch_of(path) if damaged else path, (0, 0))
        if file.save(record) and damaged:
            self.wait()
            forget(path)
        return file, record
