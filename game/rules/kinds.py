"""The kinds of house-rule option, and the values that each takes."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Switch:
    """Yes or no."""


@dataclass(frozen=True)
class Choice:
    """One of a few words."""

    choices: tuple[str, ...]


@dataclass(frozen=True)
class Number:
    """A whole number in a range."""

    least: int
    most: int


@dataclass(frozen=True)
class Numbers:
    """One of a few numbers."""

    choices: tuple[int, ...]


@dataclass(frozen=True)
class Text:
    """The players' own words."""

    longest: int


@dataclass(frozen=True)
class Cards:
    """Any ranks or cards."""


@dataclass(frozen=True)
class Rank:
    """Any rank but the Joker, as a record writes it."""


Option = Switch | Choice | Number | Numbers | Text | Cards | Rank
