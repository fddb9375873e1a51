"""Changes to files that can be taken back."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from game.rules.facts import Fact
from game.storage.disk import exists, write_whole
from game.storage.errors import BadInput, reason
from game.storage.problems import Problem

Undo = Callable[[], None]  # raises BadInput if the disk refuses


@contextmanager
def writing(path: Path, problem: Problem = Problem.CANNOT_SAVE) -> Iterator[None]:
    """For a change that the user asked for, and so must hear of if it fails."""
    try:
        yield
    except (OSError, UnicodeError) as error:
        raise BadInput(Fact(problem, reason=reason(error)), path) from None


def delete_file(path: Path) -> Undo:
    """Undoing it never replaces a file that has since taken its name."""
    with writing(path, Problem.CANNOT_DELETE):
        data = path.read_bytes()
        path.unlink()

    def undo() -> None:
        with writing(path):
            write_whole(place_for(path, data), data)

    return undo


def place_for(path: Path, data: bytes) -> Path:
    """The path, or the first like it that is free or holds the same already."""
    number, place = 1, path
    while exists(place) and not (place.is_file() and place.read_bytes() == data):
        number += 1
        place = path.with_stem(f"{path.stem}-{number}")
    return place
