"""All that the request threads know of the game: what one phone may be shown, at one moment. None of it changes."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from game.host.prompts import Prompt
from game.host.told import ToldView
from game.opponents.advice import Advice
from game.rules.moves import Move
from game.rules.options import Rules
from game.rules.players import Player, Seat


class Refusal(Enum):
    """Why a phone did not get what it asked for."""

    WRONG_CODE = auto()
    WAIT = auto()
    LOCKED = auto()
    ROOM_FULL = auto()
    TABLE_FULL = auto()
    BAD_NAME = auto()
    NAME_TAKEN = auto()
    TOO_MANY_NAMES = auto()
    NOT_THIS_GAME = auto()
    TABLE_SAID_NO = auto()


class Play(NamedTuple):
    """The game as the whole room knows it."""

    view: ToldView
    actor: Seat | None
    coming: frozenset[str]  # the ids of those who play from the next round
    leaving: tuple[Seat, ...]
    over: bool
    ready: int  # how many phones have pressed the button that is for everyone
    voters: int
    wins: Mapping[str, float]  # tonight, by a person's id or a computer's name, once the game is over
    paused: bool  # the window shows something else


class Table(NamedTuple):
    """What is the same for every phone."""

    code: str
    rules: Rules
    players: tuple[Player, ...]  # in the order of play
    here: Mapping[str, bool]  # by person, for those who play on a phone
    has_room: bool
    starter: Player | None  # whose phone has Deal, while a game can be dealt
    play: Play | None


class Pick(NamedTuple):
    """How far a player with several cards has got towards a swap."""

    prompt: int = 0
    place: int = 0
    pointing: bool = False


class Hand(NamedTuple):
    """One seat's secrets, and its questions."""

    view: ToldView
    prompt: Prompt | None
    aside: Prompt | None
    allowed: frozenset[Move] | None  # of the prompt's moves, those that the cards really allow
    pick: Pick | None
    wants_hint: bool
    hint: Advice | None


class Choosing(NamedTuple):
    """Who a phone could say that it is."""

    known: tuple[Player, ...]
    faces: tuple[str, ...]
    may_go_back: bool


class Snapshot(NamedTuple):
    """One phone's moment."""

    table: Table
    people: tuple[Player, ...] = ()  # all who play on this phone
    me: Player | None = None  # the one who is holding it
    hand: Hand | None = None
    vote: Prompt | None = None  # a prompt for the whole table, if this phone has a say in it
    has_voted: bool = False
    wanted: Player | None = None  # another on this phone, for whom the table is waiting
    passing: Player | None = None  # the phone is on its way to them
    choosing: Choosing | None = None
    claim: Player | None = None  # waits for a yes at the table
    refusal: Refusal | None = None
