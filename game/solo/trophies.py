"""The trophies of config/trophies.yaml."""

from functools import cache
from typing import NamedTuple

from game.data import data_path
from game.storage.disk import MB
from game.storage.document import read_document
from game.storage.errors import blaming
from game.storage.node import Node


class Trophy(NamedTuple):
    """It is earned when the tally that it counts reaches what it needs."""

    id: str
    name: str
    story: str
    counts: str
    needs: int = 1


@cache
def trophies() -> tuple[Trophy, ...]:
    path = data_path("config", "trophies.yaml")
    with blaming(path):
        return tuple(map(_trophy, read_document(path, MB).items()))


def _trophy(node: Node) -> Trophy:
    fields = node.fields(Trophy._fields, Trophy._fields[:-1])
    needs = fields.pop("needs").read(int) if "needs" in fields else 1
    return Trophy(needs=needs, **{key: value.text() for key, value in fields.items()})
