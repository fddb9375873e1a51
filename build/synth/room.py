"""The pub around the table: talk in the next room, and a fire."""

from collections.abc import Iterator
from itertools import accumulate
from random import Random

from synth.signals import RATE, Signal, band, level, mix, muffle, noise, swell, waver
from synth.table import snap

# The first two formants of five vowels.
VOWELS = ((730, 1090), (530, 1840), (390, 1990), (570, 840), (440, 1020))
VOICES = (92, 104, 113, 127, 141, 168, 187, 209, 226)


def syllable(dice: Random, hz: float, seconds: float) -> Signal:
    """A breathy buzz of wandering pitch, through a mouth that moves from one vowel to another."""
    breath = noise(dice, seconds)
    bend = dice.uniform(-0.18, 0.12) / len(breath)
    cycles = accumulate(hz * (1 + bend * index) / RATE for index in range(len(breath)))
    buzz = [cycle % 1 - 0.5 + 0.35 * air for cycle, air in zip(cycles, breath, strict=True)]
    formants = zip(dice.choice(VOWELS), dice.choice(VOWELS), strict=True)
    return swell(mix((0, 1, band(buzz, start, 4, end)) for start, end in formants), 0.3)


def talk(dice: Random, hz: float, seconds: float) -> Iterator[tuple[float, float, Signal]]:
    """One person's syllables, in phrases with pauses between."""
    moment = dice.uniform(0, 0.3)
    while moment < seconds:
        length = dice.uniform(0.14, 0.32)
        yield moment, dice.uniform(0.4, 1), syllable(dice, hz * dice.uniform(0.88, 1.15), length)
        moment += 0.7 * length + (dice.uniform(0.3, 0.8) if dice.random() < 0.14 else 0)


def murmur(dice: Random, seconds: float) -> Signal:
    """Many voices, blurred by their echoes and dulled by a wall."""
    voices = mix(part for hz in VOICES for part in talk(dice, hz, seconds))
    echoes = mix(
        (delay, (-0.88) ** n, voices) for n, delay in enumerate(sorted(0.2 * dice.random() for _ in range(12)))
    )
    return level(muffle(muffle(echoes, 750), 1100))


def fire(dice: Random, seconds: float) -> Signal:
    """A flickering roar and hiss, and crackles that come in clusters, most of them faint."""
    roar = level(waver(dice, band(noise(dice, seconds), 110, 0.8), 3, 0.5))
    hiss = level(waver(dice, band(noise(dice, seconds), 2600, 0.7), 9, 0.9))
    clusters = [dice.uniform(0, seconds) for _ in range(round(4 * seconds))]
    crackles = [
        (moment + dice.expovariate(25), 0.12 + dice.random() ** 4, snap(dice, dice.uniform(1100, 3600), 0.0012))
        for moment in clusters
        for _ in range(dice.randint(1, 4))
    ]
    return mix([(0, 0.3, roar), (0, 0.02, hiss), *crackles])


def room(dice: Random, seconds: float) -> Signal:
    """Both together, from the middle of a longer take, so that the talk is in full flow at each end."""
    take = mix([(0, 1, murmur(dice, seconds + 1)), (0, 1.1, fire(dice, seconds + 1))])
    return take[RATE:][: round(seconds * RATE)]
