"""Whose card the shared screen may show."""

from dataclasses import dataclass

from game.host.prompts import Prompt
from game.rules.moves import Move
from game.rules.players import Seat


@dataclass
class SharedScreen:
    """The screen belongs to one person from their question until they end its hand-over."""

    holder: Seat | None = None
    looking: bool = False  # the named person's card is up
    has_looked: bool = False  # since the holder was last asked something
    kept: Move | None = None  # the holder's Keep, which waits for the hand-over to end
    owed: Seat | None = None  # someone whose swap went through after they had passed the screen on
    visit: Prompt | None = None  # the hand-over of someone who is looking out of turn

    @property
    def named(self) -> Seat | None:
        return self.visit.seat if self.visit else self.holder

    def give_to(self, seat: Seat | None) -> None:
        self.looking &= seat == self.holder
        self.holder, self.has_looked, self.kept = seat, self.looking, None

    def set_visit(self, visit: Prompt | None) -> None:
        """Start or end a look out of turn."""
        self.visit, self.looking = visit, False

    def look(self, looking: bool) -> None:
        self.looking = looking and self.named is not None
        self.has_looked |= self.looking and not self.visit

    def forget(self, seat: Seat) -> None:
        """The seat is no longer played here."""
        if self.holder == seat:
            self.give_to(None)
        if self.owed == seat:
            self.owed = None
        if self.visit and self.visit.seat == seat:
            self.set_visit(None)
