"""Going round an oval."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise

from pygame import Rect, Vector2

from game.ui.paint.room import Oval
from game.ui.widgets.panels import around


@lru_cache(8)
def _outline(oval: Oval) -> tuple[list[Vector2], list[float]]:
    points = list(map(Vector2, oval.points()))
    bottom = min(range(len(points)), key=lambda index: points[index].distance_to((oval.x, oval.y + oval.down)))
    points = points[bottom:] + points[: bottom + 1]
    return points, [0.0, *accumulate(a.distance_to(b) for a, b in pairwise(points))]


def along(oval: Oval, share: float) -> Vector2:
    """The point a share of the way round, clockwise from the bottom. Equal angles would crowd the sides."""
    points, lengths = _outline(oval)
    length = share % 1 * lengths[-1]
    end = min(bisect_right(lengths, length), len(points) - 1)
    return points[end - 1].lerp(points[end], min(1.0, (length - lengths[end - 1]) / (lengths[end] - lengths[end - 1])))


def share_at(oval: Oval, at: Vector2) -> float:
    points, lengths = _outline(oval)
    distances = list(map(at.distance_to, points))
    return lengths[distances.index(min(distances))] / lengths[-1] % 1


def arrows(ring: Oval, shares: Sequence[float], clockwise: bool, taken: list[Rect]) -> tuple[tuple[Vector2, int], ...]:
    """One between each pair of neighbours, wherever the ring is in view."""
    ring, found, order = ring.inset(-4), [], sorted(shares)
    for start, end in pairwise([*order, order[0] + 1]):
        tries = (start + (end - start) * part for part in (0.5, 0.44, 0.56, 0.37, 0.63, 0.3, 0.7))
        for share in tries:
            if around(along(ring, share), 26, 26).collidelist(taken) < 0:
                heading = (along(ring, share + 0.002) - along(ring, share - 0.002)) * (1 if clockwise else -1)
                found.append((along(ring, share), round(heading.as_polar()[1])))
                break
    return tuple(found)
