"""A game as a value: how it began and every input since."""

from collections.abc import Iterator
from functools import reduce

from game.rules.events import Event
from game.rules.moves import Change, Deal, Hinted, Input, Move
from game.rules.options import Rules
from game.rules.play import advance, apply
from game.rules.players import Player, Seat
from game.rules.state import State, start
from game.rules.value import Value


class Record(Value):
    """The saved game, the replay, the bug report and the test scenario. It holds every hidden card."""

    rules: Rules
    players: tuple[Player, ...]  # as the game began
    dealer: Seat
    inputs: tuple[Input, ...] = ()
    seed: int | None = None
    started: str = ""  # ISO local time
    balance: tuple[int, ...] = ()  # play money carried in from earlier rematches, by seat
    waiting: tuple[Change, ...] = ()  # asked for in mid-round, to be made before the next deal
    practice: bool = False  # a deal that is played again
    evening: str = ""  # the evening that it belongs to
    given_up: bool = False
    pub: str = ""  # where on the tour it is played


def opening(record: Record) -> State:
    return start(record.rules, len(record.players), record.dealer, record.players)


def states(record: Record) -> Iterator[tuple[State, tuple[Event, ...]]]:
    """The state after each input, with what happened."""
    state = opening(record)
    for input in record.inputs:
        state, events = apply(state, input)
        yield state, events


def final_state(record: Record) -> State:
    return reduce(advance, record.inputs, opening(record))


def hinted(record: Record) -> set[int]:
    """Where among the inputs the hinted moves are. A hint lasts until its seat moves or the round ends."""
    found: set[int] = set()
    seats: set[Seat] = set()
    for index, input in enumerate(record.inputs):
        match input:
            case Hinted(seat):
                seats.add(seat)
            case Move(kind, seat) if seat in seats and kind != "show":
                seats.remove(seat)
                found.add(index)
            case Deal():
                seats.clear()
    return found
