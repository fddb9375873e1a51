"""The codes of what can be wrong with a file, a setting or an argument. `game.words.file_errors` has their words."""

from enum import Enum, auto


class Problem(Enum):
    """What is wrong."""

    GAME_OVER = auto()
    CUT_SHORT = auto()
