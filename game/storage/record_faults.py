"""What can be wrong in the way a record, a player or an option is written."""

from enum import Enum, auto


class Fault(Enum):
    """A mistake in a record or, for the last few, a part of the message about one."""

    EMPTY = auto()
    LATER_FORMAT = auto()
    NOT_A_PRESET = auto()
    PLAYER_COUNT = auto()
    PACK_TOO_SMALL = auto()
    NO_SKILL = auto()
    NOT_A_SKILL = auto()
    NOT_A_PLAYER = auto()
    SAME_NAME = auto()
    SAME_PERSON = auto()
    NOT_A_TIME = auto()
    BALANCE_COUNT = auto()
    NOT_A_CARD = auto()
    NOT_A_RANK = auto()
    NO_SUIT = auto()
    NOT_A_MOVE = auto()
    MOVE_FORM = auto()
    SEAT_MOVE_FORM = auto()
    NOTHING_WAITS = auto()
    NOT_A_CHANGE = auto()
    CONFLICT = auto()
    WATCH_ONE = auto()
    CARD_EXAMPLES = auto()
    IN_NAME = auto()
    IN_ROUND = auto()
    IN_DEAL = auto()
    IN_MOVES = auto()
    IN_MOVE = auto()
    BEFORE_ROUND = auto()
