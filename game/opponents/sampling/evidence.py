"""What was seen to happen, as chances that depend on the hidden cards."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from game.opponents.beliefs import Beliefs
from game.opponents.habit import Distribution
from game.opponents.history import SeatHistory
from game.opponents.quick.choices import DENY, GIVE, Choice, Mover, choice_made
from game.opponents.quick.course import course_of
from game.opponents.sampling.model import Model
from game.rules import events as e
from game.rules.cards import Card, Hand
from game.rules.options import Rules
from game.rules.players import Seat

Slot = int  # a place for one card: in a hand as it was dealt, among the unseen discards, or in the deck


class Evidence(NamedTuple):
    """One thing that was seen, and its chance given the cards in some slots."""

    slots: Sequence[Slot]
    chance: Callable[[Hand], float]
    offered: Slot | None = None  # the card that somebody tried to be rid of


def evidence(beliefs: Beliefs, model: Model, dealt_to: Mapping[tuple[Seat, int], Slot]) -> Iterator[Evidence]:
    """The other seats' answers and turns, then the unseen discards, whose slots follow those of the hands."""
    rules, events, places = beliefs.rules, beliefs.view.events, range(beliefs.rules.cards)
    hands = {seat: [dealt_to[seat, place] for place in places] for seat in beliefs.histories}
    course = course_of(events[:1])
    for event in events:
        if (seat := _whose_move(event)) not in (None, beliefs.seat):
            history, hand = beliefs.histories[seat], list(hands[seat])
            face_up = [each.place for each in course.cards if each.seat == seat and each.face_up]
            mover = Mover(course, seat, (), [place for place in places if place not in face_up])
            if isinstance(event, e.Swapped):
                silent = not history.taken
                yield Evidence(hand, partial(_handed_over, rules, model, mover._replace(asked=event.theirs), silent))
            elif isinstance(event, e.Denied):
                yield Evidence(hand, partial(_answered, model, mover._replace(asked=event.place), DENY))
            else:
                taken = [] if history.handed is None else [dealt_to[seat, history.handed]]
                offered = None if history.offered is None else hand[history.offered]
                yield Evidence(hand + taken, partial(_moved, model, mover, history), offered)
        if isinstance(event, e.Swapped):
            asker, holder = hands[event.seat], hands[event.holder]
            asker[event.mine], holder[event.theirs] = holder[event.theirs], asker[event.mine]
        course = course.after([event])
    for slot, discard in enumerate(beliefs.discards, len(dealt_to)):
        yield Evidence([slot], partial(_discarded, rules, discard), slot)


def _whose_move(event: e.Event) -> Seat | None:
    """The seat whose turn or answer this is."""
    match event:
        case e.Swapped():
            return event.holder
        case e.Kept() | e.Denied() | e.Asked(again=False):
            return event.seat
    return None


def _handed_over(rules: Rules, model: Model, mover: Mover, silent: bool, hand: Hand) -> float:
    assert mover.asked is not None
    return 0.0 if silent and rules.calls(hand[mover.asked].rank) else _answered(model, mover, GIVE, hand)


def _answered(model: Model, mover: Mover, answer: Choice, hand: Hand) -> float:
    return sum([chance for chance, choice in model.chances(mover._replace(hand=hand)) if choice == answer])


def _moved(model: Model, mover: Mover, history: SeatHistory, cards: Hand) -> float:
    """`cards` ends with the one that was taken from the seat, if any was."""
    if history.handed is None:
        chances = model.chances(mover._replace(hand=cards))
    else:
        chances = model.chances(mover._replace(hand=cards[:-1], taken=cards[-1], received=cards[history.handed]))
    made = choice_made(history)
    return sum([chance for chance, choice in chances if choice == made])


def _discarded(rules: Rules, discard: Distribution, cards: Sequence[Card]) -> float:
    return discard[rules.strength[cards[0].rank]]
