"""A piece of a YAML file that knows its line. Every scalar is text until its reader says otherwise."""

from collections.abc import Callable, Collection
from typing import NamedTuple, TypeVar

from game.rules.facts import Fact
from game.storage.errors import BadInput, blaming, quoted
from game.storage.spelling import NOTHING, caseless, parse_choice

T = TypeVar("T")


class Node(NamedTuple):
    value: "str | list[Node] | tuple[tuple[Node, Node], ...]"  # text, a list, or a mapping's pairs
    line: int

    @property
    def is_nothing(self) -> bool:
        return caseless(self.value) in NOTHING if isinstance(self.value, str) else not self.value

    def error(self, problem: Fact | str) -> BadInput:
        return BadInput(problem, line=self.line)

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self._unexpected("one value, in quotes if it has brackets or a colon")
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
        raise self._unexpected('a list, with "- " before each entry')

    def pairs(self) -> tuple[tuple["Node", "Node"], ...]:
        if isinstance(self.value, tuple):
            return self.value
        if self.value == "":
            return ()
        raise self._unexpected('lines of "key: value", with a space after the colon')

    def fields(self, keys: Collection[str], required: Collection[str] = ()) -> dict[str, "Node"]:
        """A mapping by the proper spelling of its keys, each known and given once."""
        found: dict[str, Node] = {}
        lines: dict[str, int] = {}
        for typed, value in self.pairs():
            key = typed.value if typed.value in tuple(keys) else typed.read(parse_choice, keys, "a known key")
            assert isinstance(key, str)
            if key in found:
                raise typed.error(f"{key} is given twice, here and on line {lines[key]}; remove the repeated one")
            found[key], lines[key] = value, typed.line
        for key in required:
            if key not in found:
                raise self.error(f'"{key}" is missing; add it')
        return found

    def _unexpected(self, wanted: str) -> BadInput:
        if isinstance(self.value, str):
            return self.error(f"found {quoted(self.value)}; write {wanted}")
        return self.error(f"found {'a list' if isinstance(self.value, list) else 'keys and values'}; write {wanted}")


def read_fields(fields: dict[str, Node], readers: dict[str, Callable[[Node], T]]) -> dict[str, T]:
    """Read each field that has a reader, naming its key in any error."""
    values = {}
    for key, node in fields.items():
        if key in readers:
            with blaming(line=node.line, about=key):
                values[key] = readers[key](node)
    return values
