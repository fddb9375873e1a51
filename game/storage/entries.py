"""Small files of "key: value" lines, of which whatever can be read is kept."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.storage.disk import KB, read_whole
from game.storage.document import inline, parse_document, read_document
from game.storage.errors import BadInput
from game.storage.node import Node, Pairs
from game.storage.spelling import parse_choice

_LARGEST = 256 * KB


def read_entries(path: Path, readers: Mapping[str, Callable[[Node], Any]]) -> tuple[dict[str, Any], bool]:
    """The good values, and whether there was nothing else."""
    try:
        pairs, whole = read_document(path, _LARGEST).pairs(), True
    except BadInput:
        pairs, whole = _salvaged(path), False
    values: dict[str, Any] = {}
    for typed, node in pairs:
        with suppress(BadInput, ValueError):
            key = typed.text() if typed.text() in readers else typed.read(parse_choice, readers)
            values[key] = readers[key](node)
    return values, whole and len(values) == len(pairs)


def _salvaged(path: Path) -> Pairs:
    """The entries of a damaged file that can be read on their own."""
    pairs: list[tuple[Node, Node]] = []
    with suppress(BadInput):
        text = read_whole(path, _LARGEST).decode("utf-8-sig", "replace")
        for entry in re.split(r"\0+|\n(?=\w)", text):
            with suppress(BadInput):
                pairs += parse_document(entry, _LARGEST).pairs()
    return tuple(pairs)


def entries_text(values: Mapping[str, object]) -> bytes:
    return "".join(f"{key}: {inline(value)}\n" for key, value in values.items()).encode()
