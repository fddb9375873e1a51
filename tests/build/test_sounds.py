"""The stored sounds, measured."""

import cmath
import wave
from array import array
from itertools import pairwise
from math import log10, tau

import pytest
import sounds

from game.words.table.moments import Kind

RATE = 22_050
REPEATED = ["deal", "keep", "swap", "flip", "coin", "hop"]
LONGEST = {
    **dict.fromkeys(["deal", "keep", "flip", "cut", "click", "speech", "peek", "hop"], 0.3),
    **dict.fromkeys(["shuffle", "swap", "coin", "turn", "leap", "chair", "heartbeat"], 0.6),
    **dict.fromkeys(["highest", "slam", "double", "rules", "star", "right", "wrong"], 1),
    **dict.fromkeys(["last_life", "grace", "last_two", "trophy"], 1.5),
    **{"block": 1, "lowest": 1, "out": 1.5, "win": 2.5},
}
EFFECTS = [*LONGEST, *(name + ending for name in REPEATED for ending in ("-2", "-3"))]


def read(name, folder=sounds.FOLDER):
    with wave.open(str(folder / f"{name}.wav")) as file:
        assert file.getparams()[:3] == (1, 2, RATE)
        return [sample / 32768 for sample in array("h", file.readframes(file.getnframes()))]


def decibels(samples):
    return 10 * log10(sum(x * x for x in samples) / len(samples) + 1e-12)


def levels(samples, seconds=0.05):
    size = int(RATE * seconds)
    return [decibels(samples[start : start + size]) for start in range(0, len(samples) - size + 1, size // 4)]


def strongest(samples, pitches):
    return max(pitches, key=lambda hz: abs(sum(x * cmath.exp(1j * tau * hz * i / RATE) for i, x in enumerate(samples))))


def test_the_script_makes_exactly_the_stored_sounds(tmp_path):
    sounds.make(tmp_path)
    for folder in (tmp_path, sounds.FOLDER):
        assert {path.stem for path in folder.iterdir()} == {*EFFECTS, "room"}
    for name in [*EFFECTS, "room"]:
        # Maths libraries differ in the last place, which can move a sample by one step.
        assert max(abs(a - b) for a, b in zip(read(name), read(name, tmp_path), strict=True)) <= 1 / 32768, name


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_short_soft_and_audible_with_room_to_overlap(name):
    samples = read(name)
    assert len(samples) <= RATE * LONGEST[name.partition("-")[0]]
    assert -33 < max(levels(samples)) < -16
    assert max(map(abs, samples)) < 0.6


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_starts_promptly_and_neither_end_clicks(name):
    samples = read(name)
    assert samples[0] == samples[-1] == 0
    assert decibels(samples[: RATE // 20]) > -45
    assert decibels(samples[-RATE // 500 :]) < -65


@pytest.mark.parametrize("name", REPEATED)
def test_variants_are_played_four_per_cent_slower_and_faster(name):
    assert [len(read(name)) / len(read(name + ending)) for ending in ("-2", "-3")] == pytest.approx([0.96, 1.04], 1e-3)


def test_a_variant_changes_pitch_with_its_speed():
    usual, low, high = (strongest(read(name)[:1500], range(2300, 2700, 5)) for name in ("coin", "coin-2", "coin-3"))
    assert (low / usual, high / usual) == pytest.approx((0.96, 1.04), abs=0.005)


def test_the_lowest_card_gets_two_falling_notes():
    samples = read("lowest")
    first, second = (strongest(samples[start : start + 3000], range(200, 400, 4)) for start in (0, RATE // 3))
    assert first > 1.1 * second


def test_the_highest_card_gets_two_rising_notes():
    samples = read("highest")
    first, second = (strongest(samples[start : start + 3000], range(200, 400, 4)) for start in (0, RATE // 3))
    assert second > 1.1 * first


def test_every_announcement_has_a_sound():
    assert {kind.name.lower() for kind in Kind} <= set(EFFECTS)


def test_the_room_is_a_steady_quiet_background():
    samples = read("room")
    assert 4 * RATE <= len(samples) <= 8 * RATE
    assert -42 < min(levels(samples, 0.5)) < max(levels(samples, 0.5)) < -32


def test_the_seam_of_the_room_is_like_any_other_moment_of_it():
    samples = read("room")
    steps = sorted(abs(after - before) for before, after in pairwise(samples))
    assert abs(samples[0] - samples[-1]) < steps[len(steps) * 95 // 100]
    for side in (samples[-RATE // 10 :], samples[: RATE // 10]):
        assert decibels(side) == pytest.approx(decibels(samples), abs=3)
