"""Who sits at the table."""

from typing import NamedTuple

Seat = int  # counted clockwise from 0; files and screens count from 1

FEWEST_SEATS, MOST_SEATS = 2, 10
LONGEST_NAME = 24
SKILLS = ("novice", "book", "regular", "expert")


class Player(NamedTuple):
    """A person or, with a skill, a computer opponent."""

    name: str
    skill: str | None = None
    nerve: int = 0
    tells: float = 0.0
    portrait: str = ""

    @property
    def is_person(self) -> bool:
        return self.skill is None
