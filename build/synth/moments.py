"""The big moments, and the prizes of solo play."""

from collections.abc import Iterable
from random import Random

from synth.notes import bell, horn, piano, pitch, turn
from synth.signals import Signal, level, mix, muffle, ring
from synth.table import clink, knock, pat, snap


def _tune(dice: Random, notes: Iterable[int], apart: float, life: float) -> Signal:
    return mix((apart * step, 1, piano(dice, note, life)) for step, note in enumerate(notes))


def _glass(semitones: int) -> Signal:
    return level(ring([(pitch(semitones), 1, 0.16), (pitch(semitones) * 2.42, 0.25, 0.06)]))


def slam(dice: Random) -> Signal:
    """A fist and a card on the table, and the coins jumping."""
    blow = mix(
        [(0, 1, knock(dice, 2.3)), (0, 0.7, knock(dice, 1.3)), (0, 0.5, pat(dice)), (0, 0.4, snap(dice, 1300, 0.007))]
    )
    coins = [
        (dice.uniform(0.07, 0.4), dice.uniform(0.05, 0.16), clink(dice, dice.uniform(2100, 3200), 0.04))
        for _ in range(9)
    ]
    return mix([(0, 1, blow), (0.01, 0.5, horn(pitch(-17), 0.6)), *coins])


def heartbeat(dice: Random) -> Signal:
    """Two dull beats, with enough above the bass for a laptop's speakers."""
    beat = level(muffle(mix([(0, 1, ring([(62, 1, 0.05), (124, 0.7, 0.035)])), (0, 0.8, knock(dice, 1.8))]), 420))
    return mix([(0, 1, beat), (0.17, 0.7, beat)])


def double(dice: Random) -> Signal:
    """Two heavy chords, the second lower."""
    return mix(
        (0.24 * step, 1, _tune(dice, (root, root + 7, root + 12), 0.006, 0.2)) for step, root in enumerate((-12, -13))
    )


def last_life(dice: Random) -> Signal:
    """One low toll."""
    return bell(dice, 330)


def grace(dice: Random) -> Signal:
    """A soft run up a row of glasses."""
    return mix((0.09 * step, 1 - 0.1 * step, _glass(note)) for step, note in enumerate((12, 16, 19, 23, 26)))


def last_two(dice: Random) -> Signal:
    """A call to a duel: two short notes, and an open fifth."""
    short = [(0.15 * step, 0.8, horn(pitch(-5), 0.27)) for step in range(2)]
    chord = [(0.32, gain, horn(pitch(note), 0.85)) for note, gain in ((0, 1), (-12, 0.6), (7, 0.5))]
    return mix([*short, *chord])


def rules(dice: Random) -> Signal:
    """A glass tapped twice for attention."""
    return mix([(0, 0.8, turn(dice)), (0.14, 1, turn(dice))])


def star(dice: Random) -> Signal:
    """A bright chime."""
    return mix([(0, 0.7, _glass(24)), (0.07, 1, _glass(31))])


def trophy(dice: Random) -> Signal:
    """A small fanfare."""
    run = [(0.12 * step, 0.8, horn(pitch(note), 0.27)) for step, note in enumerate((0, 4, 7))]
    return mix([*run, (0.38, 1, horn(pitch(12), 0.85)), (0.38, 0.5, horn(pitch(4), 0.85)), (0.38, 0.3, _glass(24))])


def right(dice: Random) -> Signal:
    """A rising fourth."""
    return _tune(dice, (7, 12), 0.11, 0.16)


def wrong(dice: Random) -> Signal:
    """A low, falling semitone."""
    return _tune(dice, (-6, -7), 0.15, 0.13)
