"""A game as a value: how it began and every input since."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.rules.events import Event
from game.rules.moves import Input
from game.rules.options import Rules
from game.rules.play import apply
from game.rules.players import Player, Seat
from game.rules.state import State, start


@dataclass(frozen=True)
class Record:
    """The saved game, the replay, the bug report and the test scenario. It holds every hidden card."""

    rules: Rules
    players: tuple[Player, ...]
    dealer: Seat
    inputs: tuple[Input, ...] = ()
    seed: int | None = None
    started: str = ""  # ISO local time
    balance: tuple[int, ...] = ()  # play money carried in from earlier rematches, by seat


def opening(record: Record) -> State:
    return start(record.rules, len(record.players), record.dealer)


def states(record: Record) -> Iterator[tuple[State, tuple[Event, ...]]]:
    """The state after each input, with what happened."""
    state = opening(record)
    for input in record.inputs:
        state, events = apply(state, input)
        yield state, events
