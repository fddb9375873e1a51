"""Who sits at the table."""

from typing import NamedTuple
from unicodedata import normalize

Seat = int  # from 0 in the order of play, then newcomers; files and screens count from 1

FEWEST_SEATS, MOST_SEATS = 2, 20
MOST_SEATS_EVER = 100  # in one game, with those who have left
MOST_EXTRA_LIVES = 5
LONGEST_NAME = 24
SKILLS = ("novice", "book", "regular", "expert")


class Player(NamedTuple):
    """A person or, with a skill, a computer opponent."""

    name: str
    skill: str | None = None
    nerve: int = 0
    tells: float = 0.0
    portrait: str = ""
    id: str = ""  # a person's lasting identity, if known; it stays while the computer plays their seat for them
    extra_lives: int = 0

    @property
    def is_person(self) -> bool:
        return self.skill is None

    @property
    def belongs_to_person(self) -> bool:
        """A person, or the computer playing for one."""
        return self.is_person or bool(self.id)

    def is_same(self, other: "Player") -> bool:
        """Whether the two have one identity, or names that cannot be told apart."""
        mine, theirs = (normalize("NFKC", each.name).casefold().strip() for each in (self, other))
        return mine == theirs or bool(self.id and self.id == other.id)
