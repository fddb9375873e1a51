"""The table as someone has seen it so far: a view, told only up to a point."""

from typing import TypeVar

from game.rules import events as e
from game.rules.view import View, follow

E = TypeVar("E")


def told(events: tuple[e.Event, ...]) -> list[e.Event]:
    """The public events. They measure how far a round has been told, since they are the same for every seat."""
    return [event for event in events if not isinstance(event, e.Secret)]


def told_by(before: View) -> int:
    """Where the next input's events start among the told ones; a deal starts afresh."""
    return 0 if before.mover is None else len(told(before.events))


class Picture:
    def __init__(self, view: View, shown: int | None = None) -> None:
        public = [index for index, event in enumerate(view.events) if not isinstance(event, e.Secret)]
        self.rules = view.rules
        self.events = view.events if shown is None or shown >= len(public) else view.events[: public[shown]]
        self.showdown = self.last(e.Showdown)
        self.settled = self.last(e.Settled)
        self.dealt = view.events[0].score if view.events and isinstance(view.events[0], e.Dealt) else view.score
        self.score = self.settled.score if self.settled else self.dealt
        self.hands = follow(view.rules, self.events) or [[] for _ in view.score.lives]

    def last(self, kind: type[E]) -> E | None:
        return next((event for event in reversed(self.events) if isinstance(event, kind)), None)
