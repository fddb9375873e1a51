"""Writes that the disk refused, tried again until it takes them."""

import time
from collections.abc import Callable, Hashable

RETRY_EVERY = 0.25  # seconds
BRIEF = 2.0  # seconds; a virus scanner lets go of a file sooner than this
_LAST_TRIES = 4


class Saving:
    """Makes each write at once and, if it is refused, keeps it for `retry`. Only `finish` ever waits."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._refused: dict[Hashable, tuple[Callable[[], object], float]] = {}  # each write, and since when
        self._tried = clock()

    @property
    def failing(self) -> bool:
        """Whether something has been unsaved for more than a moment, and still is."""
        return any(self._clock() - since >= BRIEF for _, since in self._refused.values())

    @property
    def waiting(self) -> list[Hashable]:
        """The keys of the writes that have not been made yet."""
        return list(self._refused)

    def write(self, key: Hashable, write: Callable[[], object]) -> bool:
        """Say whether it was written now. It replaces any waiting write with the same key."""
        _, since = self._refused.pop(key, (None, self._clock()))
        try:
            write()
        except (OSError, UnicodeError):
            self._refused[key], self._tried = (write, since), self._clock()
            return False
        return True

    def cancel(self, key: Hashable) -> None:
        self._refused.pop(key, None)

    def retry(self) -> None:
        """Cheap enough to call at every frame."""
        if self._refused and self._clock() - self._tried >= RETRY_EVERY:
            self._try_all()

    def finish(self) -> None:
        """The last tries, as the program ends."""
        for _ in range(_LAST_TRIES):
            self._try_all()
            if not self._refused:
                return
            time.sleep(RETRY_EVERY)

    def _try_all(self) -> None:
        for key, (write, _) in list(self._refused.items()):
            self.write(key, write)
