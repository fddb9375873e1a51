"""After a game: how much of each seat's result was luck, and which decisions cost most."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from game.opponents.beliefs import Beliefs
from game.opponents.chain.evaluator import chain_holds
from game.opponents.coach import advise
from game.opponents.expert import choices, evaluator, plan, usual_move
from game.opponents.memory import Memory
from game.opponents.slices import Sliced
from game.opponents.solutions import Solutions
from game.rules.cards import Hand
from game.rules.events import Settled, Showdown
from game.rules.moves import Deal, Input, Move
from game.rules.players import Player, Seat
from game.rules.record import Record, hinted, opening, states
from game.rules.state import State, view_for

SLIP_COST = 0.01  # a move is a slip if it costs more than this over the best
CLEAR_SLIP = 0.12  # a person's slip that seems to cost less is checked with the hint's odds, so that the two agree


class Decision(NamedTuple):
    """A move that had an alternative, beside the coach's choice."""

    round: int
    hand: Hand
    made: Move
    better: Move
    cost: float  # beyond the better move's, where losing one life alone is 1
    input: int  # its index in the record's inputs
    player: Player  # who was in the seat
    hinted: bool

    @property
    def is_slip(self) -> bool:
        return self.cost > SLIP_COST


class SeatReview(NamedTuple):
    """One seat's game, whoever played it."""

    lost: int  # lives, a grace included
    luck: float  # the lives that the cards saved or, if negative, cost
    decisions: tuple[Decision, ...]

    @property
    def accuracy(self) -> float | None:
        """Over the decisions made without a hint."""
        return accuracy(each for each in self.decisions if not each.hinted)

    @property
    def slips(self) -> tuple[Decision, ...]:
        """The costliest first."""
        return tuple(sorted((each for each in self.decisions if each.is_slip), key=lambda slip: -slip.cost))


def accuracy(decisions: Iterable[Decision]) -> float | None:
    """The share that were not slips; None if there are none to judge."""
    good = [not each.is_slip for each in decisions]
    return sum(good) / len(good) if good else None


def review(
    record: Record, seats: Collection[Seat] | None = None, solutions: Solutions | None = None
) -> Sliced[tuple[SeatReview, ...]]:
    """Weigh the decisions of the given seats, or of all. The result is by seat."""
    memory, before, hints = Memory(record.rules, solutions or Solutions()), opening(record), hinted(record)
    decisions: list[Decision] = []
    luck, round_began = _Luck(), 0
    for index, (input, (state, events)) in enumerate(zip(record.inputs, states(record), strict=True)):
        if isinstance(input, Deal):
            memory.watch(before.events, before.players)
            round_began = len(decisions)
        elif isinstance(input, Move) and (seats is None or input.seat in seats) and _is_decision(before, input):
            view, made, player = view_for(before, input.seat), input._replace(card=None), before.players[input.seat]
            better, cost = yield from _weigh((yield from memory.beliefs(view)), made, player, index in hints)
            decisions.append(Decision(view.score.round, view.hand, made, better, cost, index, player, index in hints))
        match events[-2:]:
            case Showdown() as showdown, Settled() as settled:
                luck.add_round(before, showdown, settled, decisions[round_began:])
        before = state
        yield
    return tuple(
        SeatReview(*luck.totals(seat), tuple(each for each in decisions if each.made.seat == seat))
        for seat in range(len(before.players))
    )


class _Luck:
    """A seat expects an even share of each round's lost lives, plus what its decisions cost beyond the average."""

    def __init__(self) -> None:
        self._lost: dict[Seat, int] = {}
        self._expected: dict[Seat, float] = {}

    def add_round(self, before: State, showdown: Showdown, settled: Settled, decisions: Sequence[Decision]) -> None:
        score = before.score
        losers = showdown.losers if settled.score.winners or not settled.last_tie else ()
        paid = {seat: min(1 + (seat in showdown.doubled), score.chances(seat)) for seat in losers}
        share = (sum(paid.values()) - sum(each.cost for each in decisions)) / len(score.order)
        for seat in score.order:
            cost = sum(each.cost for each in decisions if each.made.seat == seat)
            self._lost[seat] = self._lost.get(seat, 0) + paid.get(seat, 0)
            self._expected[seat] = self._expected.get(seat, 0.0) + share + cost

    def totals(self, seat: Seat) -> tuple[int, float]:
        """The lives lost, and the luck."""
        lost = self._lost.get(seat, 0)
        return lost, max(self._expected.get(seat, 0.0), 0.0) - lost


def _is_decision(state: State, input: Input) -> bool:
    if not isinstance(input, Move) or input.seat != state.mover or input.kind == "show":
        return False
    return len(choices(view_for(state, input.seat))) > 1


def _weigh(beliefs: Beliefs, made: Move, player: Player, with_hint: bool) -> Sliced[tuple[Move, float]]:
    """The better move, and how much less it costs."""
    sampled = not chain_holds(beliefs)
    if sampled and not player.is_person and made == (yield from usual_move(beliefs)):  # saves seconds at a large table
        return made, 0.0
    planned = yield from plan(beliefs)
    if made in planned:
        return made, 0.0
    better = next(iter(planned))
    worse, best = moves = beliefs.stand_in(made), beliefs.stand_in(better)
    forecasts = yield from evaluator(beliefs).forecasts(moves, roughly=sampled)
    cost = forecasts[worse].cost - forecasts[best].cost
    if player.is_person and cost > SLIP_COST and (cost < CLEAR_SLIP or with_hint):
        better, odds, _ = yield from advise(beliefs)
        cost = odds[made].cost - odds[better].cost
    return (better, cost) if cost > 0 else (made, 0.0)
