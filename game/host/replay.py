"""An old game, to be watched."""

from collections.abc import Iterator

from game.rules.record import Record, opening, states
from game.rules.state import State, view_for
from game.rules.view import View


def open_views(record: Record) -> Iterator[View]:
    """The table before the first input and after each, with every seat's secrets.

    The round that an unfinished game is in stays secret, or watching it would be a way to cheat.
    """
    yield view_for(opening(record), None)
    this_round = []
    for state, _ in states(record):
        this_round.append(state)
        if state.turn is None:
            yield from (_opened(each) for each in this_round)
            this_round = []
    # A record with no seed cannot be the game of someone at this table: it was written to be looked at.
    for each in this_round:
        yield view_for(each, None) if record.seed is not None else _opened(each)


def _opened(state: State) -> View:
    return view_for(state, None)._replace(events=state.events)
