"""What the moves hint at about each hidden card, taken alone. The chain is exact where these are rough."""

from collections.abc import Mapping

from game.opponents.habit import Distribution, Habits, below
from game.opponents.history import SeatHistory
from game.rules.options import Rules
from game.rules.players import Seat

Clues = dict[tuple[Seat, int], Distribution]  # by the seat and place that a card was dealt to


def read_clues(rules: Rules, histories: Mapping[Seat, SeatHistory], habits: Habits) -> Clues:
    """How well each strength would explain what was done, for the hidden cards that the moves say anything about."""
    clues: Clues = {}
    floor = None  # the known card that was passed along from here
    for seat, history in reversed(list(histories.items())):
        for place, card in enumerate(history.dealt if history.moved and history.free else ()):
            if not card and (clue := _clue(history, place, habits[seat][history.situation], floor)):
                clues[seat, place] = clue
        if history.received:
            floor = rules.strength[history.received.rank]
        elif history.handed is None or history.offered is None:
            floor = None
    return clues


def _clue(history: SeatHistory, place: int, swap_chance: Distribution, floor: int | None) -> Distribution | None:
    if history.offered is None and history.handed is None:
        return _unless(swap_chance)
    if history.offered is None:  # the card received was kept, so the one handed over was probably lower
        return swap_chance if place == history.handed else None
    if floor is not None:  # a card that is passed along is lower than those that it leaves behind
        return _unless(below(floor + (place != history.handed)))
    return swap_chance if place == history.offered != history.handed else None


def _unless(chances: Distribution) -> Distribution:
    return [1 - chance for chance in chances]
