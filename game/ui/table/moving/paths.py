"""Curves across the table."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect, Vector2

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


def hop(start: Vector2, end: Vector2, middle: Vector2, things: Sequence[Rect]) -> Arc:
    """The curve that the things on the table hide least. A tie goes to the one that bows towards the rail."""
    half_way, inward = (start + end) / 2, (end - start).rotate(90).normalize()
    inward *= 1 if inward.dot(middle - half_way) >= 0 else -1
    in_the_way = [rect for rect in things if not rect.collidepoint(start) and not rect.collidepoint(end)]

    def hidden(arc: Arc) -> int:
        crossings = sum(Rect(arc.at(step / 10), (1, 1)).collidelist(in_the_way) >= 0 for step in range(1, 10))
        return crossings + 2 * (Rect(arc.at(0.5) - Vector2(10), (20, 20)).collidelist(things) >= 0)

    bows = [-0.2 * start.distance_to(end), 0, 190, 260]
    if half_way.distance_to(middle) < 120:  # to the seat opposite, it may have to go right round the middle
        bows += [-660, 660]
    return min((Arc(start, half_way + inward * bow, end) for bow in bows), key=hidden)
