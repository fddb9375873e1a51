"""What the match asks of people."""

from enum import Enum, auto

from game.rules.moves import Move
from game.rules.players import Seat
from game.rules.value import Value


class Ask(Enum):
    """What a prompt is about."""

    TURN = auto()
    ANSWER = auto()  # to a swap
    ASIDE = auto()  # throw a King or show a card, at any moment
    HAND_OVER = auto()  # on the shared screen: look again, or pass it on
    TURN_OVER = auto()  # the showdown waits for those who looked away
    NEXT_ROUND = auto()
    GAME_OVER = auto()


class Step(Enum):
    """An answer that is no move of the game."""

    PASS_ON = auto()
    TAKE_BACK = auto()
    TURN_OVER = auto()
    NEXT_ROUND = auto()
    REMATCH = auto()


Answer = Move | Step


class Prompt(Value):
    """A question to one seat or, with none, to the whole table.

    Its id is never used again, so a late or doubled answer matches nothing. Where several people play, its moves are
    the same whatever cards the seat holds.
    """

    id: int
    seat: Seat | None
    ask: Ask
    moves: tuple[Answer, ...]
    neighbour: Seat | None = None  # on a turn, whom a swap would ask; None for the deck

    @property
    def is_decision(self) -> bool:
        return self.ask in (Ask.TURN, Ask.ANSWER)

    def takes(self, id: int, answer: Answer) -> bool:
        return id == self.id and answer in self.moves
