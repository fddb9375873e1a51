"""What is kept beside the record of an unfinished game.

Waiting for the disk after every move would stall the table. So each unfinished game also has a spare, which a thread
brings up to date once a round and does wait for. A list names the unfinished games in the order that they were played,
whatever the clock said. Of the record, the spare and the list, any one may be lost.
"""

import os
from pathlib import Path

from game.rules.facts import Fact
from game.storage.disk import ENDINGS, flush, names_in, read_whole, remove, stamp
from game.storage.errors import BadInput
from game.storage.folders import play_order_file, unfinished_folder
from game.storage.problems import Problem
from game.storage.recent import RecentList
from game.storage.record import LARGEST_RECORD

SPARE = ".spare"
_BRANCH = "+"  # in a file's name, between the name of the game that it branched from and its own part


def spare_of(path: Path) -> Path:
    return unfinished_folder() / f"{path.name}{SPARE}"


def _trunk(name: str) -> str:
    return name.removesuffix(SPARE).removesuffix(".yaml").partition(_BRANCH)[0]


def branch_of(path: Path) -> Path:
    return path.with_name(f"{_trunk(path.name)}{_BRANCH}{os.urandom(3).hex()}.yaml")


def forget_finished(path: Path) -> None:
    """Once the disk holds a finished game, neither it nor any branch of it is offered again."""
    with path.open("r+b") as file:
        flush(file)
    for name in {*listed_games(), *names_in(unfinished_folder())}:
        if _trunk(name) == _trunk(path.name):
            forget(path.with_name(name.removesuffix(SPARE)))


def forget(path: Path) -> None:
    remove(spare_of(path))
    play_order().remove(path.name)


def play_order() -> RecentList:
    return RecentList(play_order_file())


def listed_games() -> list[str]:
    return [name for name in play_order().names() if name.lower().endswith(ENDINGS) and Path(name).name == name]


def check_whole(path: Path) -> None:
    """A record cut off between two lines still reads as a game; only its spare shows what is missing."""
    if stamp(spare_of(path))[1] > stamp(path)[1]:
        spare, data = read_whole(spare_of(path), LARGEST_RECORD), read_whole(path, LARGEST_RECORD)
        if spare != data and spare.startswith(data):
            raise BadInput(Fact(Problem.CUT_SHORT), path)
