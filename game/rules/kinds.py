"""The kinds of house-rule option: what values each takes and how a value is put into words."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.rules.cards import Card


class Switch(NamedTuple):
    label: str
    off: str
    on: str

    def meaning(self, value: bool) -> str:
        return self.on if value else self.off


class Choice(NamedTuple):
    label: str
    choices: Mapping[str, str]

    def meaning(self, value: str) -> str:
        return self.choices[value]


class Number(NamedTuple):
    label: str
    least: int
    most: int
    meaning: Callable[[int], str]


class Text(NamedTuple):
    label: str
    longest: int
    meaning: Callable[[str], str]


class Cards(NamedTuple):
    label: str
    meaning: Callable[[tuple[Card, ...]], str]


class Numbers(NamedTuple):
    label: str
    choices: tuple[int, ...]
    meaning: Callable[[int], str]


class Rank(NamedTuple):
    label: str
    meaning: Callable[[str], str]


Option = Switch | Choice | Number | Numbers | Text | Cards | Rank
