"""Sources, filters and envelopes, on plain lists of samples."""

from collections.abc import Iterable
from math import cos, exp, pi, sin, sqrt, tan, tau
from random import Random

RATE = 22_050
Signal = list[float]


def times(seconds: float) -> Signal:
    """The moment of each sample."""
    return [index / RATE for index in range(round(seconds * RATE))]


def noise(dice: Random, seconds: float) -> Signal:
    """White noise."""
    return [dice.random() * 2 - 1 for _ in times(seconds)]


def ring(modes: Iterable[tuple[float, float, float]]) -> Signal:
    """A struck body: each mode is a pitch, a strength and the seconds in which it falls to 1/e."""
    return mix(
        (0, gain, [sin(tau * hz * t) * exp(-t / life) for t in times(7 * life)])
        for hz, gain, life in modes
        if hz < 0.45 * RATE
    )


def band(signal: Signal, hz: float, q: float, to: float | None = None) -> Signal:
    """Keep what is near a pitch, which may glide to another."""
    return _state_variable(signal, hz, to or hz, q)[0]


def muffle(signal: Signal, hz: float) -> Signal:
    """Keep what is below a pitch."""
    return _state_variable(signal, hz, hz, 0.7)[1]


def _state_variable(signal: Signal, hz: float, to: float, q: float) -> tuple[Signal, Signal]:
    """The band-pass and low-pass outputs of two integrators in a loop, which stay stable while they glide."""
    gain = tan(pi * hz / RATE)
    glide = (tan(pi * to / RATE) / gain) ** (1 / len(signal))
    first = second = 0.0
    middles, lows = [], []
    for sample in signal:
        middle = (first + gain * (sample - second)) / (1 + gain * (gain + 1 / q))
        low = second + gain * middle
        first, second, gain = 2 * middle - first, 2 * low - second, gain * glide
        middles.append(middle / q)
        lows.append(low)
    return middles, lows


def strike(signal: Signal, attack: float, life: float) -> Signal:
    """Rise at once and die away."""
    return [x * (1 - exp(-i / RATE / attack)) * exp(-i / RATE / life) for i, x in enumerate(signal)]


def swell(signal: Signal, peak: float) -> Signal:
    """Rise from silence until a fraction of the length, and fall back to it."""
    return fade(signal, peak * len(signal) / RATE, (1 - peak) * len(signal) / RATE)


def fade(signal: Signal, rise: float, fall: float) -> Signal:
    """Ease the first and last seconds to silence."""

    def ease(samples: int, seconds: float) -> float:
        return (1 - cos(pi * min(samples / RATE / seconds, 1))) / 2

    return [x * ease(i, rise) * ease(len(signal) - 1 - i, fall) for i, x in enumerate(signal)]


def waver(dice: Random, signal: Signal, hz: float, depth: float) -> Signal:
    """Vary the loudness at random, about so many times a second."""
    drift = level(muffle(noise(dice, len(signal) / RATE), hz))
    return [x * (1 + depth * change) for x, change in zip(signal, drift, strict=True)]


def mix(parts: Iterable[tuple[float, float, Signal]]) -> Signal:
    """Add signals, each from its own moment and at its own strength."""
    total: Signal = []
    for moment, gain, signal in parts:
        start = round(moment * RATE)
        total += [0.0] * (start + len(signal) - len(total))
        for index, sample in enumerate(signal, start):
            total[index] += gain * sample
    return total


def level(signal: Signal) -> Signal:
    """Scale to a peak of one."""
    peak = max(map(abs, signal))
    return [x / peak for x in signal]


def repitch(signal: Signal, ratio: float) -> Signal:
    """Play faster or slower, through a windowed sinc, since a straight line between samples dulls the treble."""

    def weight(offset: float) -> float:
        return sin(pi * offset) / (pi * offset) * cos(pi * offset / 16) ** 2 if offset else 1

    def at(place: float) -> float:
        near = range(max(int(place) - 7, 0), min(int(place) + 9, len(signal)))
        return sum(signal[index] * weight(place - index) for index in near)

    return [at(index * ratio) for index in range(int(len(signal) / ratio))]


def loop(signal: Signal, seconds: float) -> Signal:
    """Cut to a length, and blend what follows into the start at constant power, so that the end leads into it."""
    length = round(seconds * RATE)
    body, tail = signal[:length], signal[length:]
    for index, sample in enumerate(tail):
        share = index / len(tail)
        body[index] = body[index] * sqrt(share) + sample * sqrt(1 - share)
    return body
