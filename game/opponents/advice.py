"""What the coach says. Those who only show it need not load the reasoning."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from game.rules.facts import Fact
from game.rules.moves import Move


class Odds(NamedTuple):
    """What the coach says of one move."""

    lose: float  # the chance of losing this showdown after it
    play: float  # how often the Expert makes it
    cost: float  # the harm to the chance of winning the game, where losing one life alone is 1


class Advice(NamedTuple):
    """The advised move, the odds of every move, and the reason, which `words.hints.why` tells."""

    best: Move
    odds: Mapping[Move, Odds]
    why: Fact


class Reason(Enum):
    """Why a move is advised. In the values, `mine` and `theirs` are cards and `chance` and `other` are odds."""

    # There is no choice.
    MUST_GIVE = auto()
    MUST_KEEP = auto()
    MUST_DRAW = auto()
    # The chance of losing does not decide it.
    TAKE_ONE_ALONG = auto()
    LOST_ANYWAY = auto()
    OWN_CARD_DOUBLES = auto()
    NEW_CARD_MAY_DOUBLE = auto()
    FEWER_DOUBLES = auto()
    SHARES_THE_LOSS = auto()
    TOSS_UP = auto()
    # To keep.
    GAVE_WORSE = auto()
    HOLDS_WORSE = auto()
    TIE_SPARES = auto()
    CANNOT_LOSE = auto()
    KNOWS_WORSE = auto()
    STUCK = auto()
    GOOD_CARDS_GONE = auto()
    # To swap or cut.
    KNOWS_BETTER = auto()
    GAVE_BETTER = auto()
    BAD_CARDS_GONE = auto()
    ALL_KEPT = auto()
    # To throw, or to turn a swap down.
    THROW = auto()
    HOLD_ON = auto()
    # The odds alone.
    ALMOST_SAFE = auto()
    KEEP_ODDS = auto()
    CHANGE_ODDS = auto()
    DENY_ODDS = auto()
    ACCEPT_ODDS = auto()
    THROW_ODDS = auto()
    PLAY_ON_ODDS = auto()
