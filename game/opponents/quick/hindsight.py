"""The turns of a finished round, to be put to the quick player now that the cards are known."""

from collections.abc import Iterator, Mapping, Sequence

from game.opponents.history import SeatHistory
from game.opponents.quick.choices import CHANGE, KEEP, Choice, Mover
from game.opponents.quick.course import course_of
from game.rules import events as e
from game.rules.players import Seat


def turns(events: Sequence[e.Event], histories: Mapping[Seat, SeatHistory]) -> Iterator[tuple[Mover, Choice]]:
    """Each with the choice that was made. A turn with a card that went out unseen is left out."""
    course = course_of((events[0],))
    for event in events:
        if isinstance(event, e.Kept | e.Asked | e.Cut) and not course.did[event.seat]:
            history = histories[event.seat]
            cards = [history.received if at == history.handed else card for at, card in enumerate(history.dealt)]
            if len(hand := tuple(filter(None, cards))) == len(cards):
                mover = Mover(course, event.seat, hand, history.face_down, None, history.taken, history.received)
                yield mover, KEEP if history.offered is None else CHANGE[history.offered]
        course = course.after([event])
