"""Beats played one after another. They only tell what has already happened, so they can be hurried or dropped."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.rules.players import Seat
from game.ui.table.moving.scene import Scene

PACES = {"slow": 0.65, "normal": 1.0, "fast": 3.0}
FADE = 0.12  # seconds; with reduced motion this replaces all travel
SPEECH_GROWS, SPEECH_FADES = 0.16, 0.2


class Speech(NamedTuple):
    """Words in a bubble, and for how many seconds it holds."""

    seat: Seat
    words: str
    holds: float = 1.8


class Beat(NamedTuple):
    """One stretch of the telling."""

    seconds: float
    shown: int | None  # how many of the round's public events have been told; None for all
    motion: Callable[[Scene, float], None] | None = None
    sounds: tuple[tuple[float, str], ...] = ()  # each with its moment, from 0 to 1
    actor: Seat | None = None
    speech: Speech | None = None
    still: bool = False  # its motion leaves every card where it lies


class Timeline:
    """The beats that are yet to be played, and the speech on screen."""

    def __init__(self, play_sound: Callable[[str], None]) -> None:
        self.beats: deque[Beat] = deque()
        self.speech: Speech | None = None
        self.spoken_for = 0.0
        self._elapsed = 0.0
        self._play_sound = play_sound

    @property
    def beat(self) -> Beat | None:
        return self.beats[0] if self.beats else None

    @property
    def shown(self) -> int | None:
        return self.beats[0].shown if self.beats else None

    @property
    def moves_cards(self) -> bool:
        return bool(self.beat and self.beat.motion and not self.beat.still)

    def add(self, beats: Iterable[Beat]) -> None:
        self.beats.extend(beats)

    def skip(self) -> None:
        self.beats.clear()
        self.speech, self._elapsed = None, 0.0

    def tick(self, seconds: float, speed: str) -> bool:
        """Say whether anything moved."""
        moved = bool(self.beats or self.speech)
        if speed not in PACES:
            self.skip()
            return moved
        # Reading takes as long at any speed.
        self.spoken_for += seconds * min(PACES[speed], 1.5)
        if self.speech and self.spoken_for > SPEECH_GROWS + self.speech.holds + SPEECH_FADES:
            self.speech = None
        left = seconds * PACES[speed]
        while self.beats and left > 0:
            left = self._play(self.beats[0], left)
        return moved

    def move(self, rest: Callable[[], Scene], reduced: bool) -> Scene:
        """The scene of this moment."""
        scene, beat = rest(), self.beat
        if not beat or not beat.motion:
            return scene
        if not reduced:
            beat.motion(scene, self._elapsed / beat.seconds)
            return scene
        start = rest()
        beat.motion(start, 0)
        beat.motion(scene, 1)
        for key, pose in scene.cards.items():
            if pose != start.cards[key]:
                pose.alpha *= min(1.0, self._elapsed / FADE)
        return scene

    def _play(self, beat: Beat, seconds: float) -> float:
        """Play some of a beat, and return the time that is left over."""
        if beat.speech and not self._elapsed:
            self.speech, self.spoken_for = beat.speech, 0.0
            self._play_sound("speech")
        end = self._elapsed + seconds
        for moment, name in beat.sounds:
            if self._elapsed <= moment * beat.seconds < end:
                self._play_sound(name)
        if end < beat.seconds:
            self._elapsed = end
            return 0
        self.beats.popleft()
        self._elapsed = 0.0
        return end - beat.seconds
