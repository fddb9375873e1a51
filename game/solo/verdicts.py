"""The coach's verdict on a person's move."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.analysis.review import SLIP_COST
from game.host.host import Host
from game.opponents.advice import Advice
from game.opponents.coach import advise
from game.opponents.expert import choices
from game.opponents.memory import Memory
from game.rules.moves import Deal, Move
from game.rules.record import opening, states
from game.rules.state import view_for
from game.rules.view import View


class Verdict(NamedTuple):
    """The move that was made, beside the coach's odds."""

    view: View  # as it was chosen
    made: Move
    advice: Advice

    @property
    def right(self) -> bool:
        return self.advice.odds[self.made].cost - self.advice.odds[self.advice.best].cost <= SLIP_COST


def verdicts(host: Host, path: Path) -> Iterator[tuple[int, Verdict] | None]:
    """For a finished game: each person's decision, with its index among the inputs. None marks a pause in the work."""
    if not (record := host.library.finished_record(path)):
        return
    memory, before = Memory(record.rules, host.solutions), opening(record)
    for at, (input, (state, _)) in enumerate(zip(record.inputs, states(record), strict=True)):
        if isinstance(input, Deal):
            memory.watch(before.events, before.players)
        elif isinstance(input, Move) and input.seat == before.mover and before.players[input.seat].is_person:
            view, made = view_for(before, input.seat), input._replace(card=None)
            if made in choices(view) and choices(view)[1:]:
                yield at, Verdict(view, made, (yield from advise((yield from memory.beliefs(view)))))
        before = state
        yield None
