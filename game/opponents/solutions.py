"""A place for solved tables. It does not load the solver, so a game can begin without that."""

from collections.abc import Callable, Iterator, Sequence

from game.opponents.habit import Habit
from game.opponents.slices import Sliced

Solution = Sequence[Habit]  # for each place in the order, the dealer last


class Solutions:
    """The tables solved so far. Games that share one solve each table only once."""

    def __init__(self) -> None:
        self._solved: dict[object, Solution] = {}
        self._begun: dict[object, Iterator[None]] = {}

    def find(self, key: object, solve: Callable[[], Sliced[Solution]]) -> Sliced[Solution]:
        if key not in self._solved:
            if key not in self._begun:
                self._begun[key] = self._store(key, solve())
            # Not `yield from`: if the caller gives up, the next one goes on from here.
            for _ in self._begun[key]:
                yield
        return self._solved[key]

    def _store(self, key: object, work: Sliced[Solution]) -> Iterator[None]:
        try:
            self._solved[key] = yield from work
        finally:
            del self._begun[key]
