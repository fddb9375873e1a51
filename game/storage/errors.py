"""The one error for anything wrong in what a user typed or stored."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.rules.facts import Fact
from game.storage.problems import Part


class BadInput(Exception):
    """What is wrong, and where. `game.words.errors` tells it."""

    def __init__(self, problem: Fact, file: Path | str | None = None, line: int | None = None) -> None:
        super().__init__(problem)
        self.problem, self.file, self.line = problem, file, line
        self.about: tuple[Fact | str, ...] = ()  # where in the file: a round, a move or a key, the outermost first


class Unavailable(BadInput):
    """The system will not let the file be read now, which says nothing of its contents."""


class LaterVersion(BadInput):
    """The file was written by a later version of the game."""


@contextmanager
def blaming(file: Path | None = None, line: int | None = None, about: Fact | str = "") -> Iterator[None]:
    """Say where an error from inside lies, unless it already names a file."""
    try:
        yield
    except BadInput as error:
        if not error.file:
            error.file, error.line = file, error.line or line
            error.about = (about, *error.about) if about else error.about
        raise


def is_control(letter: str) -> bool:
    """Whether it would break a line, drive a terminal or fail to be written."""
    return letter < " " or "\x7f" <= letter <= "\x9f" or letter in "\u2028\u2029" or "\ud800" <= letter <= "\udfff"


def printable(text: str) -> str:
    return "".join(ascii(letter)[1:-1] if is_control(letter) else letter for letter in text)


def quote(text: str) -> Fact:
    """What the user typed, short enough for a message."""
    return Fact(Part.TYPED, text=printable(text[:40]) + ("..." if text[40:] else "")) if text else Fact(Part.NOTHING)


def reason(error: OSError | ValueError) -> str:
    """The system's words for a failure, without its number and path."""
    return (getattr(error, "strerror", None) or str(error)).lower()
