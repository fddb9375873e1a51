"""The kinds of house-rule option, and the values that each takes."""

from game.rules.value import Value


class Switch(Value):
    """Yes or no."""


class Choice(Value):
    """One of a few words."""

    choices: tuple[str, ...]


class Number(Value):
    """A whole number in a range."""

    least: int
    most: int


class Numbers(Value):
    """One of a few numbers."""

    choices: tuple[int, ...]


class Text(Value):
    """The players' own words."""

    longest: int


class Cards(Value):
    """Any ranks or cards."""


class Rank(Value):
    """Any rank but the Joker, as a record writes it."""


Option = Switch | Choice | Number | Numbers | Text | Cards | Rank
