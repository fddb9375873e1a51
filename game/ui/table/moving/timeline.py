"""Beats played one after another. They only tell what has already happened, so they can be hurried or dropped."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from game.rules.players import Seat
from game.ui.table.moving.scene import Scene
from game.words.table.moments import Announcement

PACES = {"slow": 0.65, "normal": 1.0, "fast": 3.0}
FADE = 0.12  # seconds; with reduced motion this replaces all travel
SPEECH_GROWS, SPEECH_FADES = 0.16, 0.2
ANNOUNCED_FOR = 2.0


class Speech(NamedTuple):
    """Words in a bubble, and for how many seconds it holds."""

    seat: Seat
    words: str
    holds: float = 1.8


Motion = Callable[[Scene, float], None]
Sounds = tuple[tuple[float, str], ...]  # each with its moment, from 0 to 1
Talk = Callable[[], Sequence[Speech]]  # a remark and its reply; a line is used up, so it is chosen only when it is due


def together(*motions: Motion) -> Motion:
    def move(scene: Scene, t: float) -> None:
        for motion in motions:
            motion(scene, t)

    return move


def spaced(sound: str, count: int, gap: float, first: float = 0) -> Sounds:
    return tuple((first + index * gap, sound) for index in range(count))


class Beat(NamedTuple):
    """One step of an animation, with its sounds and words."""

    seconds: float
    shown: int | None  # how many of the round's public events have been told; None for all
    motion: Motion | None = None
    sounds: Sounds = ()
    actor: Seat | None = None
    speech: Speech | None = None
    still: bool = False  # its motion leaves every card where it lies
    announcements: tuple[Announcement, ...] = ()  # like speech, they do not delay the next beat
    talk: Talk | None = None

    def quickened(self, share: float) -> "Beat":
        return self._replace(seconds=self.seconds * share)


class Timeline:
    """The beats that are yet to be played, and the speech and announcements on screen."""

    def __init__(self, play_sound: Callable[[str], None]) -> None:
        self.beats: deque[Beat] = deque()
        self.speech: Speech | None = None
        self.spoken_for = 0.0
        self._replies: Sequence[Speech] = ()
        self.announcements: deque[Announcement] = deque()
        self.announced_for = 0.0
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

    @property
    def progress(self) -> float:
        """Of the beat that is playing, from 0 to 1."""
        return self._elapsed / self.beats[0].seconds if self.beats else 0.0

    def add(self, beats: Iterable[Beat]) -> None:
        self.beats.extend(beats)

    def skip(self) -> None:
        self.beats.clear()
        self.speech, self._elapsed = None, 0.0
        self.end_announcements()

    def end_announcements(self) -> None:
        self.announcements.clear()
        self.announced_for = 0.0

    def tick(self, seconds: float, speed: str) -> bool:
        """Say whether anything moved."""
        moved = bool(self.beats or self.speech or self.announcements)
        if speed not in PACES:
            self.skip()
            return moved
        # Reading takes as long at any speed.
        reading = seconds * min(PACES[speed], 1.5)
        self._announce(reading)
        self.spoken_for += reading
        if self.speech and self.spoken_for > SPEECH_GROWS + self.speech.holds + SPEECH_FADES:
            self._say(self._replies)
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
            beat.motion(scene, self.progress)
            return scene
        start = rest()
        beat.motion(start, 0)
        beat.motion(scene, 1)
        for key, pose in scene.cards.items():
            if pose != start.cards[key]:
                pose.alpha *= min(1.0, self._elapsed / FADE)
        return scene

    def _say(self, speeches: Sequence[Speech]) -> None:
        """One after another, in place of whatever is being said."""
        self.speech, self._replies, self.spoken_for = next(iter(speeches), None), speeches[1:], 0.0
        if speeches:
            self._play_sound("speech")

    def _announce(self, seconds: float) -> None:
        if not self.announcements or not seconds:
            return
        if not self.announced_for:
            self._play_sound(self.announcements[0].kind.name.lower())
        self.announced_for += seconds
        if self.announced_for >= ANNOUNCED_FOR:
            self.announcements.popleft()
            self.announced_for = 0.0

    def _play(self, beat: Beat, seconds: float) -> float:
        """Play some of a beat, and return the time that is left over."""
        if not self._elapsed:
            self.announcements += beat.announcements
            if speeches := [beat.speech] if beat.speech else beat.talk and beat.talk():
                self._say(speeches)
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
