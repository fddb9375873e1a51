"""What the moves hint at about each hidden card, taken alone. The chain is exact where these are rough."""

from collections.abc import Mapping

from game.opponents.habit import Habits, Spread, below
from game.opponents.story import Part
from game.rules.options import Rules
from game.rules.players import Seat

Clues = dict[tuple[Seat, int], Spread]  # by the seat and place that a card was dealt to


def read_clues(rules: Rules, parts: Mapping[Seat, Part], habits: Habits) -> Clues:
    """How well each strength would explain what was done, for the hidden cards that the moves say anything about."""
    clues: Clues = {}
    floor = None  # the known card that was passed along from here
    for seat, part in reversed(list(parts.items())):
        for place, card in enumerate(part.dealt if part.moved and part.free else ()):
            if not card and (clue := _clue(part, place, habits[seat][part.spot], floor)):
                clues[seat, place] = clue
        if part.received:
            floor = rules.strength[part.received.rank]
        elif part.handed is None or part.offered is None:
            floor = None
    return clues


def _clue(part: Part, place: int, urge: Spread, floor: int | None) -> Spread | None:
    if part.offered is None and part.handed is None:
        return _unless(urge)
    if part.offered is None:  # the card received was kept, so the one handed over was probably lower
        return urge if place == part.handed else None
    if floor is not None:  # a card that is passed along is lower than those that it leaves behind
        return _unless(below(floor + (place != part.handed)))
    return urge if place == part.offered != part.handed else None


def _unless(chances: Spread) -> Spread:
    return [1 - chance for chance in chances]
