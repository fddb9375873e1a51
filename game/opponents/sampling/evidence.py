"""What was seen to happen, as chances that depend on the hidden cards."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from game.opponents.beliefs import Beliefs
from game.opponents.habit import Distribution
from game.opponents.history import SeatHistory
from game.opponents.sampling.model import Model
from game.rules.cards import Card
from game.rules.options import Rules
from game.rules.players import Seat

Slot = int  # a place for one card: in a hand as it was dealt, among the unseen discards, or in the deck


class Evidence(NamedTuple):
    """One thing that was seen, and its chance given the cards in some slots."""

    slots: Sequence[Slot]
    chance: Callable[[Sequence[Card]], float]
    offered: Slot | None = None  # the card that somebody tried to be rid of


def evidence(beliefs: Beliefs, model: Model, dealt_to: Mapping[tuple[Seat, int], Slot]) -> Iterator[Evidence]:
    """The other seats' answers and turns, then the unseen discards, whose slots follow those of the hands."""
    rules, travelling = beliefs.rules, 0
    for seat, history in beliefs.histories.items():
        dealt = [dealt_to[seat, place] for place in range(rules.cards)]
        hand, taken = list(dealt), []
        if history.handed is not None:
            taken, hand[history.handed] = [dealt[history.handed]], travelling
        if history.offered is not None:
            travelling = hand[history.offered]
        if seat == beliefs.seat:
            continue
        if taken:
            yield Evidence(dealt, partial(_handed_over, rules, model, seat, history))
        if history.moved:
            offered = None if history.offered is None else travelling
            yield Evidence(hand + taken, partial(_moved, model, seat, history), offered)
    for slot, discard in enumerate(beliefs.discards, len(dealt_to)):
        yield Evidence([slot], partial(_discarded, rules, discard), slot)


def _handed_over(rules: Rules, model: Model, seat: Seat, history: SeatHistory, hand: Sequence[Card]) -> float:
    assert history.handed is not None
    card = hand[history.handed]
    would_have_called = not history.taken and rules.calls(card.rank)
    return not (would_have_called or model.denies(card) or model.throws(seat, hand, history.face_down))


def _moved(model: Model, seat: Seat, history: SeatHistory, cards: Sequence[Card]) -> float:
    hand, taken = (cards, None) if history.handed is None else (cards[:-1], cards[-1])
    if model.throws(seat, hand, history.face_down):
        return 0.0
    if not history.free:
        return 1.0
    place, chance = model.offer(seat, hand, history.face_down, history.sheltered, taken, history.told)
    return 1 - chance if history.offered is None else chance * (hand[place].rank == hand[history.offered].rank)


def _discarded(rules: Rules, discard: Distribution, cards: Sequence[Card]) -> float:
    return discard[rules.strength[cards[0].rank]]
