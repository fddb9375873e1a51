"""What Experts would do in this very round.

A habit is solved for a typical round. An Expert reads more from the swaps so far, the lives and the cards that have
gone, so for odds that are to be shown the coach puts itself in each other seat.
"""

from collections.abc import Iterator

from game.opponents.beliefs import Beliefs
from game.opponents.chain.evaluator import ChainEvaluator, habits_suffice
from game.opponents.equilibrium import best_threshold
from game.opponents.habit import Situation, below
from game.opponents.slices import Sliced
from game.opponents.stakes import stakes
from game.opponents.styles import with_expert
from game.rules import events as e
from game.rules.cards import Card
from game.rules.players import Seat
from game.rules.view import View, seen_by


def fitted(beliefs: Beliefs) -> Sliced[Beliefs]:
    """With the other seats' habits fitted to this round, where habits suffice."""
    view, habits = beliefs.view, dict(beliefs.habits)
    # The table shows each computer player's skill, so the coach need not guess as they do.
    known = [seat for seat, player in enumerate(view.players) if player.skill == "expert" and not player.nerve]
    if habits_suffice(beliefs):
        for seat, usual in zip(beliefs.histories, beliefs.experts, strict=True):
            expert = list(usual)
            for situation, turn in _turns_to_fit(beliefs, seat):
                threshold = yield from _threshold(beliefs, turn, situation, sum(usual[situation]))
                if threshold is not None:
                    expert[situation] = below(view.rules, threshold)
            habits[seat] = expert if seat in known else with_expert(habits[seat], expert)
    return Beliefs(view, habits, beliefs.experts, beliefs.discards, known)


def _turns_to_fit(beliefs: Beliefs, seat: Seat) -> Iterator[tuple[Situation, View]]:
    """A seat's turn with the card dealt to it and, if a tie is a comfort, the neighbour's after one."""
    view, history = beliefs.view, beliefs.histories[seat]
    if seat != beliefs.seat and history.free and history.handed is None and not view.asked:
        yield history.situation, (turn := _turn_of(beliefs, seat))
        if seat == view.neighbour and stakes(turn).company_helps:
            yield Situation.TIED, turn._replace(events=seen_by(view.events, None))


def _threshold(beliefs: Beliefs, turn: View, situation: Situation, usual: float) -> Sliced[int | None]:
    """None if the usual one holds."""

    def gain(rank: int) -> Sliced[float]:
        assert turn.seat is not None
        hand = (Card(turn.rules.ranks[rank]),)
        look, swap = e.Looked(turn.seat, hand), (beliefs.seat, turn.seat, 0, 0)
        events = (look, e.Asked(*swap), e.Swapped(*swap), look) if situation is Situation.TIED else (look,)
        return ChainEvaluator(beliefs.given(turn._replace(hand=hand, events=(*turn.events, *events)))).gain()

    threshold = yield from best_threshold(turn.rules, gain, round(usual))
    return threshold if abs(threshold - usual) > 0.99 else None


def _turn_of(beliefs: Beliefs, seat: Seat) -> View:
    """The table as it was at the seat's turn, or will be if everyone before it keeps. The hand is left to be filled."""
    view, order = beliefs.view, beliefs.view.score.order
    events: list[e.Event] = []
    for event in seen_by(view.events, None):
        if isinstance(event, e.Kept | e.Asked) and event.seat == seat:
            break
        events.append(event)
    waiting = [each for each in order[: order.index(seat)] if not beliefs.histories[each].moved]
    events += [e.Kept(each) for each in waiting if beliefs.histories[each].face_down]
    neighbour = None if seat == view.score.dealer else view.score.left_of(seat)
    return view._replace(seat=seat, turn=seat, moves=(), events=tuple(events), neighbour=neighbour)
