"""YAML text to nodes, within limits, and values back to YAML text."""

import codecs
import re
from pathlib import Path

import yaml

from game.rules.facts import Fact
from game.storage.disk import in_units, read_whole
from game.storage.errors import BadInput, blaming
from game.storage.node import Node, Pairs
from game.storage.problems import Problem
from game.storage.spelling import squeezed
from game.storage.syntax import DEEPEST, TOO_DEEP, explain

if not yaml.__with_libyaml__:
    raise BadInput(Fact(Problem.NO_LIBYAML))

_NULL = ("null", "~")  # as other programs write it; "Null" is more likely a name
_MERGE = "<<"
_SURROGATE_PAIR = re.compile(r"\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})", re.IGNORECASE)
_PLAIN_TAGS = {None, *(f"tag:yaml.org,2002:{kind}" for kind in ("str", "int", "float", "bool", "null", "seq", "map"))}


def read_document(path: Path, limit: int) -> Node:
    with blaming(path):
        return parse_document(read_text(path, limit), limit)


def read_text(path: Path, limit: int) -> str:
    data = read_whole(path, limit)
    try:
        return data.decode("utf-16" if data.startswith((codecs.BOM_LE, codecs.BOM_BE)) else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = len(error.object[: error.start + 1].splitlines())
        raise BadInput(Fact(Problem.NOT_UNICODE), path, line) from None


def parse_document(text: str, limit: int) -> Node:
    text = cleaned(text)
    try:
        return _Builder(text, limit).document()
    except yaml.YAMLError as error:
        raise explain(error, text) from None


def cleaned(text: str) -> str:
    """Without what trips the parser: no-break spaces as indentation, JSON's surrogate pairs, tabs on empty lines."""
    if "\xa0" in text:
        text = re.sub(r"(?m)^[ \xa0-]*(\w[\w -]*:\xa0+)?", lambda start: start[0].replace("\xa0", " "), text)
    if text.lstrip().startswith("{"):
        text = _SURROGATE_PAIR.sub(lambda pair: bytes.fromhex(pair[1] + pair[2]).decode("utf-16-be"), text)
    return re.sub(r"(?m)^ *\t[ \t]*(?=#|\r?$)", "", text) if "\t" in text else text


class _Builder:
    """Builds from the parser's events, so that depth and aliases are refused before they cost anything."""

    def __init__(self, text: str, limit: int) -> None:
        self._events = yaml.parse(text, yaml.CBaseLoader)
        self._limit = limit
        self._size = self._depth = 0  # so far, with aliases written out
        self._anchors: dict[str, tuple[Node, int, int]] = {}  # with the size and depth that each adds

    def document(self) -> Node:
        parts = [self._node(event, 0) for event in self._events if isinstance(event, yaml.NodeEvent)]
        first, *others = [part for part in parts if part.value != ""] or [Node("", 1)]
        if others:
            raise others[0].error(Fact(Problem.SECOND_DOCUMENT))
        return first

    def _node(self, event: yaml.NodeEvent, depth: int) -> Node:
        assert event.start_mark
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), depth, line)
        if getattr(event, "tag", None) not in _PLAIN_TAGS:
            raise BadInput(Fact(Problem.TAG), line=line)
        size, deepest, self._depth = self._size, self._depth, depth
        if isinstance(event, yaml.ScalarEvent):
            self._size += len(event.value) or 1
            node = Node(event.value, line, is_null=event.value in _NULL and not event.style)
        else:
            node = self._collection(isinstance(event, yaml.MappingStartEvent), depth + 1, line)
        if event.anchor:
            self._anchors[event.anchor] = node, self._size - size, self._depth - depth
        self._depth = max(deepest, self._depth)
        return node

    def _collection(self, is_mapping: bool, depth: int, line: int) -> Node:
        self._grow(1, depth, line)
        items = []
        while isinstance(event := next(self._events), yaml.NodeEvent):
            items.append(self._node(event, depth))
        return Node(_merged(tuple(zip(items[::2], items[1::2], strict=True))) if is_mapping else items, line)

    def _alias(self, name: str, depth: int, line: int) -> Node:
        if name not in self._anchors:
            raise BadInput(Fact(Problem.UNKNOWN_ALIAS), line=line)
        node, size, height = self._anchors[name]
        self._grow(size, depth + height, line)
        if self._size > self._limit:
            raise BadInput(Fact(Problem.ALIASES_TOO_LARGE, limit=in_units(self._limit)), line=line)
        return node._replace(line=line)

    def _grow(self, size: int, depth: int, line: int) -> None:
        self._size, self._depth = self._size + size, max(self._depth, depth)
        if depth > DEEPEST:
            raise BadInput(TOO_DEEP, line=line)


def _merged(pairs: Pairs) -> Pairs:
    """With each "<<" replaced by the pairs that it brings. A mapping's own keys win, and then the earliest brought."""
    merged = [pair for pair in pairs if pair[0].value != _MERGE]
    if len(merged) == len(pairs):
        return pairs
    taken = {squeezed(key.text()) for key, _ in merged}
    for sources in (value for key, value in pairs if key.value == _MERGE):
        for source in sources.value if isinstance(sources.value, list) else [sources]:
            brought = [pair for pair in source.pairs() if squeezed(pair[0].text()) not in taken]
            taken.update(squeezed(key.text()) for key, _ in brought)
            merged += brought
    return tuple(merged)


def inline(value: object) -> str:
    """As YAML on one line, quoted wherever text could be taken for anything else."""
    listed = yaml.dump(
        [value], Dumper=yaml.CSafeDumper, default_flow_style=True, allow_unicode=True, sort_keys=False, width=2**30
    )
    return listed.strip()[1:-1]
