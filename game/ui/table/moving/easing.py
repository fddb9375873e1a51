"""The shapes of motion in time. Each `t` runs from 0 to 1."""

import math


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_both(t: float) -> float:
    return 4 * t**3 if t < 0.5 else 1 - 4 * (1 - t) ** 3


def ease_sine(t: float) -> float:
    return (1 - math.cos(math.pi * t)) / 2


def overshoot(t: float) -> float:
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def hump(t: float) -> float:
    return 4 * t * (1 - t)


def part(t: float, start: float, end: float) -> float:
    return max(0.0, min(1.0, (t - start) / (end - start)))


def staggered_seconds(count: int, each: float, gap: float) -> float:
    return each + gap * max(0, count - 1)


def staggered(t: float, index: int, count: int, each: float, gap: float) -> float:
    return 1.0 if t >= 1 else part(t * staggered_seconds(count, each, gap), index * gap, index * gap + each)
