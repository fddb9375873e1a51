"""Sounds. With no device, or one that vanishes, the game plays on in silence."""

import random
from collections.abc import Iterator
from contextlib import suppress

import pygame
from pygame import Sound

from game.data import data_path
from game.storage.settings import LOUDEST, Settings

CLOSES_AFTER = 300.0  # seconds with no sound but the room's
CLOSES_BEHIND = 10.0  # the same without the focus, since an open device costs more than the rest of the waiting


class Sounds:
    """The effects and the murmur of the room. An open device keeps Windows awake, so it is closed when not needed."""

    def __init__(self, settings: Settings) -> None:
        self._variants: dict[str, list[Sound]] = {}  # repeated sounds come in a few pitches
        self._settings, self._in_front = settings, True
        self._closed = False  # by us, so that the next sound opens it again
        self._quiet_for = 0.0

    def load(self) -> Iterator[None]:
        self._closed = self._settings.muted
        if self._closed:
            return
        with suppress(pygame.error, OSError):
            # Left to choose, the mixer takes the device's format, in which the sounds are up to 13 times as large.
            pygame.mixer.init(22_050, channels=1, buffer=1024, allowedchanges=0)
            pygame.mixer.set_num_channels(16)
            for path in sorted(data_path("assets", "sounds").glob("*.wav")):
                yield
                self._variants.setdefault(path.stem.partition("-")[0], []).append(Sound(path))
        self._tend_room()

    def tick(self, seconds: float) -> None:
        self._quiet_for += seconds
        unneeded = self._quiet_for > (CLOSES_AFTER if self._in_front else CLOSES_BEHIND)
        if self._variants and (self._settings.muted or unneeded):
            self._variants, self._closed = {}, True
            pygame.mixer.quit()

    def set_in_front(self, in_front: bool) -> None:
        """The room is heard only while the window has the focus."""
        self._in_front = in_front
        if in_front:
            self._wake()
        self._tend_room()

    def follow(self, settings: Settings) -> None:
        unmuted, self._settings = self._settings.muted and not settings.muted, settings
        if unmuted:
            self._wake()
        self._tend_room()

    def play(self, name: str) -> None:
        self._wake()
        if (volume := self._share(self._settings.volume)) and name in self._variants:
            with suppress(pygame.error):
                sound = random.choice(self._variants[name])
                sound.set_volume(volume)
                sound.play()

    def _wake(self) -> None:
        self._quiet_for = 0.0
        if self._closed:
            for _ in self.load():
                pass

    def _share(self, volume: int) -> float:
        return 0 if self._settings.muted else volume / LOUDEST

    def _tend_room(self) -> None:
        volume = self._share(self._settings.room_volume) * self._in_front
        with suppress(pygame.error):
            for room in self._variants.get("room", []):
                room.set_volume(volume)
                if not volume:
                    room.stop()
                elif not room.get_num_channels():
                    room.play(loops=-1)
