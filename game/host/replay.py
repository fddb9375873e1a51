"""An old game, to be watched or told. Of an unfinished one, nothing is shown that would help in playing it on."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.rules.cards import Card
from game.rules.events import Dealt, Event, Glimpsed, Looked
from game.rules.moves import Deal
from game.rules.record import Record, opening, states
from game.rules.state import State, view_for
from game.rules.view import View
from game.storage.folders import games_folder, unfinished_folder, unreadable_folder
from game.storage.record import read_record


class ReplayStep(NamedTuple):
    """The state after one input, what happened, and the cards that must not be given away."""

    state: State
    events: tuple[Event, ...]
    hidden: frozenset[Card]


class Replay(NamedTuple):
    """A game's views, one before its first input and one after each. They hold nothing of a round in play."""

    moves: int
    views: Iterator[View]
    path: Path


def read_replay(path: Path) -> Replay:
    record = read_record(path)
    return Replay(len(record.inputs), open_views(record), path)


def is_secret(record: Record, path: Path) -> bool:
    """Whether it may be a real game, whose cards are hidden. A record written by hand is shown whole."""
    if record.seed is not None or record.started:
        return True
    kept_in = {path.absolute().parent.resolve(), path.resolve().parent}
    return any(folder.resolve() in kept_in for folder in (games_folder(), unfinished_folder(), unreadable_folder()))


def steps(record: Record, secret: bool = True) -> list[ReplayStep]:
    """Every input's step. A secret game hides the round in play and, until the next shuffle, its unseen discards."""
    rounds: list[list[ReplayStep]] = [[]]
    last_shuffle, state = 0, opening(record)
    for input, (state, events) in zip(record.inputs, states(record), strict=True):
        if isinstance(input, Deal):
            rounds.append([])
            last_shuffle = len(rounds) - 1 if isinstance(events[0], Dealt) and events[0].shuffled else last_shuffle
        rounds[-1].append(ReplayStep(state, events, frozenset()))
    if secret and not state.score.winners:
        for round in rounds[last_shuffle:]:
            hidden = _hidden(round[-1].state, state) if round else frozenset()
            round[:] = [step._replace(hidden=hidden) for step in round]
    return [step for round in rounds for step in round]


def _hidden(round_end: State, latest: State) -> frozenset[Card]:
    if round_end.turn is not None:
        return frozenset(latest.rules.deck)
    if latest.rules.shuffle == "every_round":
        return frozenset()
    # A King that went back is still in the deck, or has come out of it since.
    return latest.discards.unseen | {event.card for event in round_end.events if isinstance(event, Glimpsed)}


def open_views(record: Record) -> Iterator[View]:
    """The table before the first input and after each, with every seat's secrets but for the hidden ones."""
    yield view_for(opening(record), None)
    for state, _, hidden in steps(record):
        yield view_for(state, None)._replace(events=tuple(each for each in state.events if not _shows(each, hidden)))


def _shows(event: Event, hidden: frozenset[Card]) -> bool:
    match event:
        case Looked(_, hand):
            return not hidden.isdisjoint(hand)
        case Glimpsed(_, card):
            return card in hidden
    return False
