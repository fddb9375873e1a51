"""Slow work is a generator that pauses every millisecond or two, so that it never holds up a frame."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Sliced = Generator[None, None, T]


def finish(work: Sliced[T]) -> T:
    """Do all of the work now."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        result: T = done.value
        return result
