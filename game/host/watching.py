"""A stored game, ready to be watched."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.host.replay import open_views
from game.rules.view import View
from game.storage.record import read_record


class Replay(NamedTuple):
    """A game's views, one before its first input and one after each. They hold nothing of a round in play."""

    moves: int
    views: Iterator[View]
    path: Path


def read_replay(path: Path) -> Replay:
    record = read_record(path)
    return Replay(len(record.inputs), open_views(record), path)
