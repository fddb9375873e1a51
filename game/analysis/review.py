"""After a game: how much of each seat's result was luck, and which decisions cost most."""

from collections.abc import Collection, Generator
from typing import NamedTuple

from game.opponents.equilibrium import Solutions
from game.opponents.expert import choices, endings, plan
from game.opponents.memory import Memory
from game.rules.cards import Hand
from game.rules.events import Settled, Showdown
from game.rules.moves import Input, Move
from game.rules.players import Seat
from game.rules.record import Record, opening, states
from game.rules.state import State, view_for
from game.rules.view import seen_by

HAIR = 0.01  # a move that costs no more than this over the best is as good as the best


class Slip(NamedTuple):
    round: int
    hand: Hand
    made: Move
    better: Move
    cost: float  # the added chance of losing the round


class SeatReview(NamedTuple):
    lost: int
    expected: float
    luck: float
    accuracy: float | None
    slips: tuple[Slip, ...]  # the costliest first


def review(
    record: Record, seats: Collection[Seat] | None = None, solutions: Solutions | None = None
) -> Generator[None, None, tuple[SeatReview, ...]]:
    """Weigh the decisions of the given seats, or of all, in short slices.

    A seat expects an even share of each round's lost lives, plus what its decisions cost beyond the table's average.
    """
    everyone = range(len(record.players))
    lost, expected = [0 for _ in everyone], [0.0 for _ in everyone]
    weighed: list[Slip] = []
    solutions = solutions or Solutions()
    memory, before = Memory(record.rules, solutions), opening(record)
    this_round = 0
    for input, (state, events) in zip(record.inputs, states(record), strict=True):
        if isinstance(input, Move) and _is_decision(before, input) and (seats is None or input.seat in seats):
            weighed.append((yield from _weigh(before, input._replace(card=None), memory, solutions)))
        match events[-2:]:
            case Showdown(losers=losers), Settled(score, last_tie):
                order = before.score.order
                paid = losers if score.winners or not last_tie else ()
                costs = [sum(each.cost for each in weighed[this_round:] if each.made.seat == seat) for seat in order]
                for seat, cost in zip(order, costs, strict=True):
                    lost[seat] += seat in paid
                    expected[seat] += (len(paid) - sum(costs)) / len(order) + cost
                this_round = len(weighed)
                memory.watch(seen_by(state.events, None))
        before = state
        yield
    return tuple(
        _sum_up(lost[seat], max(expected[seat], 0.0), [each for each in weighed if each.made.seat == seat])
        for seat in everyone
    )


def _is_decision(state: State, input: Input) -> bool:
    if not isinstance(input, Move) or input.seat != state.mover or input.kind == "show":
        return False
    return len(choices(view_for(state, input.seat))) > 1


def _weigh(state: State, made: Move, memory: Memory, solutions: Solutions) -> Generator[None, None, Slip]:
    view = view_for(state, made.seat)
    yield from memory.think()
    yield from solutions.solve(view.rules, len(view.score.order))
    beliefs = memory.beliefs(view)
    yield
    # An answer takes many endings to weigh, so it is not left to `plan`, which does not pause.
    moves = choices(view) if view.asked else list(plan(beliefs))
    if made in moves and not view.asked:
        return Slip(view.score.round, view.hand, made, made, 0.0)
    costs = dict.fromkeys([made, *(moves if view.asked else moves[:1])], 0.0)
    for move in costs:
        yield
        for ending in endings(beliefs, move):
            costs[move] += ending.chance * ending.cost
            yield
    better = min(costs, key=costs.__getitem__)
    return Slip(view.score.round, view.hand, made, better, costs[made] - costs[better])


def _sum_up(lost: int, expected: float, weighed: list[Slip]) -> SeatReview:
    slips = sorted((each for each in weighed if each.cost > HAIR), key=lambda slip: -slip.cost)
    accuracy = 1 - len(slips) / len(weighed) if weighed else None
    return SeatReview(lost, expected, expected - lost, accuracy, tuple(slips))
