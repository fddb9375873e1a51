"""What the moves suggest about each hidden card, taken alone. Only the correction in `Unseen.crowding` needs this."""

from collections.abc import Mapping

from game.opponents.habit import STRENGTHS, Distribution, Habits
from game.opponents.history import SeatHistory
from game.rules.options import Rules
from game.rules.players import Seat


def read_clues(rules: Rules, histories: Mapping[Seat, SeatHistory], habits: Habits) -> list[Distribution | None]:
    """An entry for each hidden card that the moves say anything about.

    For one thought high, it says how well each strength would explain the moves. For one thought low, it is None.
    """
    clues: list[Distribution | None] = []
    floor = None  # the strength of the known card that this seat passed along
    for seat, history in reversed(list(histories.items())):
        for place, card in enumerate(history.dealt if history.moved and history.free else ()):
            if card:
                continue
            if history.offered is None and history.handed is None:
                clues.append([1 - chance for chance in habits[seat][history.situation]])
            elif history.offered is None:
                # The card received was kept, so the one handed over was probably lower.
                clues += [None] * (place == history.handed)
            elif floor is not None:
                # A card that is passed along is lower than those that it leaves behind.
                least = floor + (place != history.handed)
                clues.append([float(strength >= least) for strength in STRENGTHS])
            elif place == history.offered != history.handed:
                clues.append(None)
        if history.received:
            floor = rules.strength[history.received.rank]
        elif history.handed is None or history.offered is None:
            floor = None
    return clues
