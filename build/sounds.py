"""Make the files in assets/sounds: `python build/sounds.py`."""

import struct
import wave
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from random import Random

from synth import moments, notes, table
from synth.room import room
from synth.signals import RATE, Signal, fade, loop, repitch

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"
VARIANTS = {"-2": 0.96, "-3": 1.04}
ROOM_SECONDS, ROOM_DECIBELS = 8, -32


@dataclass(frozen=True)
class Effect:
    """A model, how long it sounds, how loud its loudest moment is, and whether it is heard often enough to vary."""

    model: Callable[[Random], Signal]
    seconds: float
    decibels: int
    repeated: bool = False


EFFECTS = {
    "shuffle": Effect(table.shuffle, 0.6, -25),
    "deal": Effect(table.deal, 0.17, -28, repeated=True),
    "keep": Effect(table.keep, 0.24, -21, repeated=True),
    "swap": Effect(table.swap, 0.5, -26, repeated=True),
    "flip": Effect(table.flip, 0.15, -26, repeated=True),
    "cut": Effect(table.cut, 0.29, -23),
    "peek": Effect(table.peek, 0.12, -31),
    "coin": Effect(table.coin, 0.45, -23, repeated=True),
    "click": Effect(table.click, 0.05, -27),
    "speech": Effect(table.speech, 0.1, -26),
    "block": Effect(notes.block, 0.68, -19),
    "lowest": Effect(notes.lowest, 0.9, -19),
    "out": Effect(notes.out, 1.5, -20),
    "win": Effect(notes.win, 2.2, -17),
    "highest": Effect(notes.highest, 0.9, -19),
    "leap": Effect(table.leap, 0.45, -26),
    "hop": Effect(table.hop, 0.1, -28, repeated=True),
    "chair": Effect(table.chair, 0.55, -27),
    "slam": Effect(moments.slam, 0.9, -19),
    "heartbeat": Effect(moments.heartbeat, 0.5, -19),
    "double": Effect(moments.double, 0.9, -19),
    "last_life": Effect(moments.last_life, 1.3, -22),
    "grace": Effect(moments.grace, 1.2, -22),
    "last_two": Effect(moments.last_two, 1.2, -20),
    "rules": Effect(moments.rules, 0.7, -24),
    "star": Effect(moments.star, 0.7, -23),
    "trophy": Effect(moments.trophy, 1.3, -20),
    "right": Effect(moments.right, 0.7, -23),
    "wrong": Effect(moments.wrong, 0.7, -24),
    "turn": Effect(notes.turn, 0.6, -24),
}


def at_level(signal: Signal, decibels: int) -> Signal:
    """Scale so that the loudest twentieth of a second has this RMS level, which follows the ear better than a peak."""
    window = RATE // 20
    energy = [0.0] * window + list(accumulate(x * x for x in signal))
    loudest = max(end - start for start, end in zip(energy, energy[window:], strict=False))
    gain = 10 ** (decibels / 20) / (loudest / window) ** 0.5
    return [x * gain for x in signal]


def takes(name: str) -> Iterator[tuple[str, Signal]]:
    """An effect and its variants, by file name; its own name seeds it, so that changing one leaves the others alone."""
    effect = EFFECTS[name]
    length = round(effect.seconds * RATE)
    signal = (effect.model(Random(name)) + [0.0] * length)[:length]
    variants = {name + ending: repitch(signal, ratio) for ending, ratio in VARIANTS.items() if effect.repeated}
    for stem, take in {name: signal, **variants}.items():
        yield stem, at_level(fade(take, 0.0005, min(effect.seconds / 8, 0.25)), effect.decibels)


def write(path: Path, signal: Signal) -> None:
    """Store as mono 16-bit WAV; a sample that would clip is an error."""
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, len(signal), "NONE", ""))
        file.writeframes(struct.pack(f"{len(signal)}h", *(round(x * 32767) for x in signal)))


def make(folder: Path) -> None:
    """Write every sound."""
    folder.mkdir(parents=True, exist_ok=True)
    for name in EFFECTS:
        for stem, signal in takes(name):
            write(folder / f"{stem}.wav", signal)
    write(folder / "room.wav", at_level(loop(room(Random("room"), ROOM_SECONDS + 0.5), ROOM_SECONDS), ROOM_DECIBELS))


if __name__ == "__main__":
    make(FOLDER)
