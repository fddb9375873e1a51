"""Keeps the Expert's solved tables from one run of a command to the next."""

from collections.abc import Iterator
from contextlib import contextmanager
from zlib import crc32

from game.opponents.equilibrium import solved
from game.rules.options import CLASSIC, Rules
from game.storage.cache import CacheFile


@contextmanager
def earlier_solutions(rules: Rules) -> Iterator[None]:
    """Inside, no size of table is solved that an earlier run solved under these rules."""
    key = ascii(rules.differences(CLASSIC))
    file = CacheFile(f"solved-{crc32(key.encode()):08x}")
    kept = {(rules, len(habits)): habits for solved_for, habits in file.read() if solved_for == key}
    solved.update(kept)
    yield
    for table, habits in solved.items():
        if table[0] == rules and table not in kept:
            file.add([key, habits])
