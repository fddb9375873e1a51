"""Brass, piano, bell and glass."""

from math import exp, pi, sin, sqrt, tau
from random import Random

from synth.signals import Signal, fade, level, mix, ring, times
from synth.table import knock, pat, pour, snap

# Hum, prime, tierce, quint, nominal and the upper partials of a bell: pitch ratio, strength, seconds.
BELL = (
    (0.5, 0.25, 0.5),
    (1, 0.7, 0.4),
    (1.19, 0.5, 0.3),
    (1.5, 0.2, 0.2),
    (2, 1, 0.28),
    (2.61, 0.35, 0.13),
    (3.01, 0.4, 0.11),
    (4.14, 0.25, 0.06),
    (5.4, 0.12, 0.04),
)


def pitch(semitones: int) -> float:
    """The note so far above middle C."""
    return 261.63 * 2 ** (semitones / 12)


def horn(hz: float, seconds: float) -> Signal:
    """A brass note: the lips slide up to the pitch, and the harder they blow the brighter it is."""

    def sample(t: float) -> float:
        breath = (1 - exp(-t / 0.025)) * (0.55 + 0.45 * exp(-t / 0.14))
        phase = tau * hz * (t + 0.002 * exp(-t / 0.03)) + 0.1 * sin(tau * 5 * t)
        return breath * sum(sin(n * phase) * sqrt(n) * (0.42 + 0.42 * breath) ** n for n in range(1, 25))

    return level(fade([sample(t) for t in times(seconds)], 0.005, 0.25))


def piano(dice: Random, semitones: int, life: float) -> Signal:
    """Two stiff strings a little out of tune, struck an eighth of the way along by a soft hammer."""
    strings = ring(
        (pitch(semitones) * n * sqrt(1 + 0.0004 * n * n) * tuning, sin(pi * n / 8.3) / n**1.7, life * hold / sqrt(n))
        for n in range(1, 12)
        for tuning, hold in ((1, 1), (1.0016, 0.4))
    )
    return mix([(0, 1, level(fade(strings, 0.003, 0.05))), (0, 0.1, pat(dice))])


def block(dice: Random) -> Signal:
    """A King thumped on the table, and a low brass note."""
    thump = mix([(0, 1, knock(dice, 1.7)), (0, 0.6, pat(dice)), (0, 0.5, snap(dice, 1500, 0.005))])
    return mix([(0, 1, thump), (0.04, 0.6, horn(pitch(-12), 0.62)), (0.05, 0.25, horn(pitch(-5), 0.58))])


def lowest(dice: Random) -> Signal:
    """Two falling notes."""
    return mix([(0, 0.85, piano(dice, 3, 0.13)), (0.21, 1, piano(dice, 0, 0.22))])


def highest(dice: Random) -> Signal:
    """The same two, rising."""
    return mix([(0, 0.85, piano(dice, 0, 0.13)), (0.21, 1, piano(dice, 3, 0.22))])


def bell(dice: Random, hz: float) -> Signal:
    """One stroke."""
    modes = (
        (hz * ratio + beat, gain * part, life) for ratio, gain, life in BELL for beat, part in ((0, 1), (3.1, 0.4))
    )
    return mix([(0, 1, level(ring(modes))), (0, 0.2, snap(dice, 3200, 0.002))])


def out(dice: Random) -> Signal:
    """The last-orders bell, rung twice."""
    stroke = bell(dice, 784)
    return mix([(0, 0.8, stroke), (0.24, 1, stroke)])


def win(dice: Random) -> Signal:
    """A run up the piano to a chord, and the pool poured out."""
    run = [(0.085 * step, 0.6 + 0.07 * step, piano(dice, note, 0.2)) for step, note in enumerate((-5, 0, 4, 7, 12))]
    chord = [(0.48 + 0.008 * step, 0.6, piano(dice, note, 0.55)) for step, note in enumerate((-12, 4, 7, 12, 16))]
    return mix([*run, *chord, (0.62, 0.6, level(pour(dice, 1.15)))])


def turn(dice: Random) -> Signal:
    """A fingernail on a wine glass."""
    glass = ring([(1318.5, 1, 0.15), (1322, 0.4, 0.15), (3190, 0.3, 0.06), (5790, 0.12, 0.025), (8900, 0.04, 0.01)])
    return mix([(0, 1, level(glass)), (0, 0.08, snap(dice, 3500, 0.001))])
