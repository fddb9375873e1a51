"""Tells a deliberate press from one that was meant for a control which has just gone."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Vector2

DOUBLE = 0.6  # seconds; a second press this soon belongs to the first
LONGEST_BURST = 1.3  # seconds; after this long, repeated presses are taken as deliberate
REACTION = 0.25  # seconds; nobody can have answered a change as recent as this
SAME_SPOT = 24


class Target(NamedTuple):
    """One appearance of a control. If it goes and comes back, it is another target."""

    id: Hashable
    since: float
    screen: int


@dataclass(eq=False, repr=False)
class Burst:
    """Presses of one key or button in quick succession, and what the first of them reached."""

    button: Hashable
    target: Target | None
    began: float
    latest: float
    at: Vector2 | None = None

    def goes_on(self, button: Hashable, now: float, at: Vector2 | None = None) -> bool:
        near = at is None or self.at is None or self.at.distance_to(at) < SAME_SPOT
        if button != self.button or not near or now - self.latest > DOUBLE or now - self.began > LONGEST_BURST:
            return False
        self.latest = now
        return True
