"""How the layers below `game.words` report something that a player is to be told."""

from enum import Enum
from typing import Any


class Fact:
    """A code and its values. `game.words` has the sentence for each code."""

    def __init__(self, code: Enum, /, **values: Any) -> None:
        self.code, self.values = code, values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Fact) and (self.code, self.values) == (other.code, other.values)

    def __repr__(self) -> str:
        return f"Fact({self.code}, {self.values})"
