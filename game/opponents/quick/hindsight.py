"""The turns of a finished round, to be put to the quick player now that the cards are known."""

from collections.abc import Iterator, Sequence

from game.opponents.history import Histories
from game.opponents.quick.choices import Choice, Mover, choice_made
from game.opponents.quick.course import course_of
from game.rules import events as e


def turns(events: Sequence[e.Event], histories: Histories) -> Iterator[tuple[Mover, Choice]]:
    """Each with the choice that was made. A turn with a card that went out unseen is left out."""
    course = course_of((events[0],))
    for event in events:
        if isinstance(event, e.Kept | e.Asked | e.Cut) and not course.did[event.seat]:
            history = histories[event.seat]
            cards = [history.card_at_turn(place) for place in range(len(history.dealt))]
            if len(hand := tuple(filter(None, cards))) == len(cards):
                mover = Mover(course, event.seat, hand, history.face_down, None, history.taken, history.received)
                yield mover, choice_made(history)
        course = course.after([event])
