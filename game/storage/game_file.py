"""Saves one game after every move."""

import errno
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Thread

from game.rules.record import Record
from game.storage.disk import Stamp, stamp, write_whole
from game.storage.ledger import Ledger
from game.storage.outcome import outcome_of
from game.storage.record import LARGEST_RECORD, RecordWriter
from game.storage.saving import Saving
from game.storage.unfinished import branch_of, forget_finished, play_order, spare_of


class Background:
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


class GameFile:
    """The file of a game in play."""

    def __init__(self, path: Path, seen: Stamp, saving: Saving, background: Background) -> None:
        self.path = path
        self.record: Record | None = None  # the last that was to be saved
        self._seen, self._saving, self._background = seen, saving, background
        self._writer: RecordWriter | None = None
        self._flushed_at: tuple[int, bool] | None = None  # the round, and whether the game was over

    def save(self, record: Record) -> bool:
        """Say whether it was written now. If not, it will be as soon as the disk allows."""
        self.record = record
        return self._saving.write(self, partial(self._write, record))

    def _write(self, record: Record) -> None:
        if stamp(self.path) not in (self._seen, (0, 0)):
            # Another copy of the program has played on in that file. Neither loses its moves.
            self.path, self._flushed_at = branch_of(self.path), None
        if not (self._writer and self._writer.follows(record)):
            self._writer = RecordWriter(record)
        data = self._writer.write(record)
        if len(data) > LARGEST_RECORD:  # it could not be read again, so the last one that can is kept
            raise OSError(errno.EFBIG, "the record is too large")
        score = self._writer.rounds.state.score
        over = bool(score.winners) or record.given_up
        if not over:
            play_order().put_first(self.path.name)
        self._seen = write_whole(self.path, data, wait=False)
        if self._flushed_at != (score.round, over):
            self._flushed_at = score.round, over
            flush = partial(forget_finished, self.path) if over else partial(write_whole, spare_of(self.path), data)
            self._background.run(flush)
            if score.winners:
                Ledger().note_outcome(self.path, self._seen, outcome_of(record))
