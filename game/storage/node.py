"""A piece of a YAML file that knows its line. Every scalar is text until its reader says otherwise."""

from collections.abc import Callable, Collection
from typing import NamedTuple, TypeVar

from game.rules.facts import Fact
from game.storage.errors import BadInput, blaming, quote
from game.storage.problems import Part, Problem
from game.storage.spelling import NOTHING, caseless, parse_choice

T = TypeVar("T")
Pairs = tuple[tuple["Node", "Node"], ...]


class Node(NamedTuple):
    """Text, a list or a mapping, and the line that it starts on."""

    value: "str | list[Node] | Pairs"
    line: int
    is_null: bool = False  # a bare null, with which other programs write a value that is not set

    @property
    def is_nothing(self) -> bool:
        return caseless(self.value) in NOTHING if isinstance(self.value, str) else not self.value

    def error(self, problem: Fact) -> BadInput:
        return BadInput(problem, line=self.line)

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self._unexpected(Problem.WANTED_VALUE)
        return self.value

    def read(self, parse: Callable[..., T], *limits: object) -> T:
        """Parse the text, blaming any error on this line."""
        with blaming(line=self.line):
            return parse(self.text(), *limits)

    def items(self) -> list["Node"]:
        """A list; nothing is an empty one, and text is split at its commas."""
        if isinstance(self.value, list):
            return self.value
        if self.is_nothing:
            return []
        if isinstance(self.value, str):
            return [Node(part.strip(), self.line) for part in self.value.split(",")]
        raise self._unexpected(Problem.WANTED_LIST)

    def pairs(self) -> Pairs:
        if isinstance(self.value, tuple):
            return self.value
        if self.value == "" or self.is_null:
            return ()
        raise self._unexpected(Problem.WANTED_MAPPING)

    def fields(self, keys: Collection[str], required: Collection[str] = ()) -> dict[str, "Node"]:
        """A mapping by the proper spelling of its keys, each known and given once."""
        found: dict[str, Node] = {}
        lines: dict[str, int] = {}
        for typed, value in self.pairs():
            key = typed.value if typed.value in tuple(keys) else typed.read(parse_choice, keys, Problem.UNKNOWN_KEY)
            assert isinstance(key, str)
            if key in found:
                raise typed.error(Fact(Problem.REPEATED_KEY, key=key, line=str(lines[key])))
            found[key], lines[key] = value, typed.line
        for key in required:
            if key not in found:
                raise self.error(Fact(Problem.MISSING_KEY, key=key))
        return found

    def _unexpected(self, wanted: Problem) -> BadInput:
        shape = Part.A_LIST if isinstance(self.value, list) else Part.A_MAPPING
        return self.error(Fact(wanted, found=quote(self.value) if isinstance(self.value, str) else Fact(shape)))


def read_fields(fields: dict[str, Node], readers: dict[str, Callable[[Node], T]]) -> dict[str, T]:
    """Read each field that has a reader, naming its key in any error."""
    values = {}
    for key, node in fields.items():
        if key in readers:
            with blaming(line=node.line, about=key):
                values[key] = readers[key](node)
    return values
