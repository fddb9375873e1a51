"""The word under each hand that says what its player has done."""

from enum import Enum

from game.host.told import ToldView
from game.rules import events as e
from game.rules.players import Seat
from game.words.translator import Sense


class Tag(Enum):
    """Each value is the tag's word."""

    KEPT = Sense("tag", "Kept")
    SWAPPED = Sense("tag", "Swapped")
    BLOCKS = Sense("tag", "Blocks")
    REFUSES = Sense("tag", "Refuses")
    PASSES = Sense("tag", "Passes on")
    BLOCKED = Sense("tag", "Blocked")
    STOP = Sense("tag", "Stop!")
    KNOWN = Sense("tag", "Known to all")
    LOWEST = Sense("tag", "Lowest")
    HIGHEST = Sense("tag", "Highest")
    LOSES = Sense("tag", "Loses")
    DOUBLE = Sense("tag", "Loses double")
    SPARED = Sense("tag", "Spared")
    WINS = Sense("tag", "Wins")


_DONE = {
    e.Kept: Tag.KEPT,
    e.Swapped: Tag.SWAPPED,
    e.Blocked: Tag.BLOCKS,
    e.Refused: Tag.REFUSES,
    e.Passed: Tag.PASSES,
    e.Halted: Tag.BLOCKED,
    e.Thrown: Tag.STOP,
}


def tags(view: ToldView) -> dict[Seat, Tag]:
    """From public events alone."""
    found: dict[Seat, Tag] = {}
    for event in view.events:
        if isinstance(event, e.Kept | e.Swapped | e.Denied | e.Halted | e.Thrown):
            found[event.seat] = _DONE[type(event)]
        if isinstance(event, e.Blocked | e.Refused):
            found[event.asker] = Tag.BLOCKED
    if showdown := view.showdown:
        worst = Tag.LOWEST if view.rules.loser == "lowest" else Tag.HIGHEST
        found = {seat: tag for seat, tag in found.items() if tag is Tag.STOP}
        found |= dict.fromkeys(showdown.spared, Tag.SPARED)
        found |= dict.fromkeys(showdown.losers, Tag.LOSES if showdown.by_king or showdown.spared else worst)
        found |= dict.fromkeys(showdown.doubled, Tag.DOUBLE)
    return found | dict.fromkeys(view.score.winners, Tag.WINS)
