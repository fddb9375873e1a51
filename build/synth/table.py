"""Card, baize, wood and coin."""

from math import exp, sin, tau
from random import Random

from synth.signals import Signal, band, level, mix, muffle, noise, ring, strike, swell, times, waver

# The lowest modes of a thin free disc, as multiples of the first.
DISC = (1, 1.73, 2.33, 3.91)


def snap(dice: Random, hz: float, life: float) -> Signal:
    """An edge of card springing free: a burst through the two broad resonances of stiff paper."""
    burst = strike(noise(dice, 8 * life), 0.0002, life)
    return level(muffle(mix([(0, 1, band(burst, hz, 1.6)), (0, 0.6, band(burst, 1.9 * hz, 2.5))]), 7000))


def slide(dice: Random, seconds: float, hz: float, to: float, peak: float = 0.4) -> Signal:
    """Card rubbing over cloth, brighter as it goes faster, and rough with the weave."""
    rub = waver(dice, band(noise(dice, seconds), hz, 0.9, to), 180, 0.7)
    return level(swell(muffle(rub, 5500), peak))


def pat(dice: Random) -> Signal:
    """A card landing flat: the air under it, more than the table."""
    air = level(band(strike(noise(dice, 0.08), 0.001, 0.011), 520, 0.8))
    return mix([(0, 1, air), (0, 0.35, ring([(185, 1, 0.012), (310, 0.6, 0.009)]))])


def knock(dice: Random, size: float = 1) -> Signal:
    """A knuckle on a covered wooden table."""
    modes = [(148, 0.8, 0.022), (237, 1, 0.018), (389, 0.9, 0.013), (604, 0.7, 0.009), (935, 0.5, 0.006)]
    wood = level(ring((hz / size, gain, life * size) for hz, gain, life in modes))
    return mix([(0, 1, wood), (0, 0.3, snap(dice, 950, 0.003))])


def clink(dice: Random, hz: float, life: float) -> Signal:
    """One touch of a coin; its stamp splits each mode in two, and the pairs shimmer."""
    modes = [
        (hz * ratio * split, dice.uniform(0.4, 1) / ratio, life / ratio**0.5) for ratio in DISC for split in (1, 1.007)
    ]
    return mix([(0, 1, level(ring(modes))), (0, 0.35, snap(dice, 3800, 0.001))])


def shuffle(dice: Random) -> Signal:
    """Two packets riffled together, pushed home and squared."""
    falls = [
        (
            0.39 * (card / 40) ** 0.8 + 0.003 * dice.random(),
            dice.uniform(0.45, 1) * sin(0.4 + 2.4 * card / 40),
            snap(dice, (1750, 2350)[card % 2] * dice.uniform(0.9, 1.1) * (1 + card / 200), 0.0018),
        )
        for card in range(40)
    ]
    air = slide(dice, 0.42, 700, 1200)
    return mix([*falls, (0, 0.14, air), (0.39, 0.3, slide(dice, 0.14, 2800, 1500, 0.6)), (0.52, 0.6, pat(dice))])


def deal(dice: Random) -> Signal:
    """A card flicked off the deck."""
    return mix(
        [(0, 0.5, slide(dice, 0.08, 1900, 3800, 0.5)), (0.042, 1, snap(dice, 2500, 0.003)), (0.1, 0.4, pat(dice))]
    )


def keep(dice: Random) -> Signal:
    """Two knuckle taps."""
    return mix([(0, 1, knock(dice)), (0.115, 0.8, knock(dice, 1.04))])


def swap(dice: Random) -> Signal:
    """Two cards sliding past each other."""
    return mix(
        [(0, 1, slide(dice, 0.27, 900, 2300)), (0.19, 0.85, slide(dice, 0.3, 2100, 800)), (0.43, 0.25, pat(dice))]
    )


def leap(dice: Random) -> Signal:
    """A card skimmed through the air."""
    return mix([(0, 0.5, snap(dice, 1700, 0.003)), (0, 1, slide(dice, 0.42, 500, 3400, 0.35))])


def hop(dice: Random) -> Signal:
    """A fingertip on the baize."""
    return knock(dice, 0.55)


def chair(dice: Random) -> Signal:
    """A chair drawn over boards, and set down."""
    judder = [(0.021 * step + 0.004 * dice.random(), 0.4 * sin(0.5 + step / 6), knock(dice, 0.9)) for step in range(14)]
    return mix([*judder, (0, 0.4, slide(dice, 0.32, 300, 520)), (0.38, 0.8, knock(dice, 1.3))])


def flip(dice: Random) -> Signal:
    """A card turned over and snapped down."""
    return mix(
        [(0, 0.25, slide(dice, 0.07, 1200, 3000, 0.75)), (0.06, 1, snap(dice, 1900, 0.004)), (0.066, 0.6, pat(dice))]
    )


def cut(dice: Random) -> Signal:
    """Half the deck drawn off and clapped down."""
    clap = mix([(0, 1, pat(dice)), (0.002, 0.7, snap(dice, 1150, 0.007)), (0.013, 0.35, snap(dice, 1600, 0.004))])
    return mix([(0, 0.3, slide(dice, 0.15, 1500, 2600)), (0.17, 1, clap), (0.17, 0.3, knock(dice))])


def peek(dice: Random) -> Signal:
    """A corner lifted."""
    return mix([(0, 0.4, snap(dice, 1500, 0.002)), (0, 1, slide(dice, 0.12, 1300, 2900, 0.3))])


def coin(dice: Random) -> Signal:
    """A coin dropped in the dish, each bounce sooner and softer."""
    dish = level(ring([(830, 1, 0.03), (1370, 0.7, 0.022), (1985, 0.5, 0.016)]))
    bounces = [(0.21 * (1 - 0.6**bounce), 0.58**bounce, clink(dice, 2480, 0.06)) for bounce in range(6)]
    return mix([(0, 0.4, dish), (0.084, 0.15, dish), *bounces])


def pour(dice: Random, seconds: float) -> Signal:
    """A heap of coins tipped out."""
    return mix(
        (dice.triangular(0, seconds, seconds / 4), dice.uniform(0.2, 1), clink(dice, dice.uniform(2100, 3300), 0.03))
        for _ in range(42)
    )


def click(dice: Random) -> Signal:
    """A small wooden peg."""
    peg = level(ring([(820, 0.7, 0.007), (1310, 1, 0.005), (2240, 0.5, 0.003), (3400, 0.25, 0.002)]))
    return mix([(0, 1, peg), (0, 0.25, snap(dice, 2600, 0.001))])


def speech(dice: Random) -> Signal:
    """A bubble's pop, whose pitch rises as it reaches the surface."""
    bubble = strike([sin(tau * 400 * (exp(11 * t) - 1) / 11) for t in times(0.11)], 0.003, 0.018)
    return mix([(0, 1, level(bubble)), (0, 0.08, snap(dice, 1100, 0.002))])
