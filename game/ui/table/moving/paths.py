"""Curves across the table."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from pygame import Vector2

from game.rules.cards import Card


class Arc(NamedTuple):
    """A curve through the air."""

    start: Vector2
    bend: Vector2
    end: Vector2

    def at(self, t: float) -> Vector2:
        return self.start * (1 - t) ** 2 + self.bend * 2 * t * (1 - t) + self.end * t**2


class Trail(NamedTuple):
    """The streak behind something in flight."""

    arc: Arc
    reached: float
    colour: str
    width: float


class Trace(NamedTuple):
    """A dotted line that hops from card to card: the way that a losing card came, or that a swap is passed on."""

    stops: tuple[tuple[float, float], ...]
    colour: str
    card: Card | None = None  # which runs along it
    reached: float = 1.0


def hops(stops: Sequence[tuple[float, float]], middle: Vector2, height: float) -> list[Arc]:
    """They follow the table's curve or, where cards of this height leave too little felt between them, bow inward."""
    pairs = list(pairwise(map(Vector2, stops)))
    crowded = min(start.distance_to(end) for start, end in pairs) < 1.4 * height
    arcs = []
    for start, end in pairs:
        half_way, inward = (start + end) / 2, (end - start).rotate(90).normalize()
        inward *= 1 if inward.dot(middle - half_way) >= 0 else -1
        arcs.append(Arc(start, half_way + inward * (1.45 * height if crowded else -0.2 * start.distance_to(end)), end))
    return arcs
