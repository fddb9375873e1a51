"""Sounds. With no device, or one that vanishes, the game plays on in silence."""

import random
from collections.abc import Iterator
from contextlib import suppress

import pygame
from pygame import Sound

from game.data import data_path
from game.storage.settings import LOUDEST, Settings


class Sounds:
    """The sound effects and the murmur of the room."""

    def __init__(self, settings: Settings) -> None:
        self._takes: dict[str, list[Sound]] = {}  # repeated sounds come in a few pitches
        self._settings, self._in_front, self._volume = settings, True, 0.0

    def load(self) -> Iterator[None]:
        with suppress(pygame.error, OSError):
            pygame.mixer.init(22_050, channels=1, buffer=1024)
            pygame.mixer.set_num_channels(16)
            for path in sorted(data_path("assets", "sounds").glob("*.wav")):
                yield
                self._takes.setdefault(path.stem.partition("-")[0], []).append(Sound(path))
        self.follow(self._settings)

    def set_in_front(self, in_front: bool) -> None:
        """The room is heard only while the window has the focus."""
        self._in_front = in_front
        self.follow(self._settings)

    def follow(self, settings: Settings) -> None:
        loud = 0 if settings.muted else 1 / LOUDEST
        self._settings, self._volume = settings, settings.volume * loud
        room_volume = settings.room_volume * loud * self._in_front
        with suppress(pygame.error):
            for room in self._takes.get("room", []):
                room.set_volume(room_volume)
                if not room_volume:
                    room.stop()
                elif not room.get_num_channels():
                    room.play(loops=-1)

    def play(self, name: str) -> None:
        if self._volume and name in self._takes:
            with suppress(pygame.error):
                sound = random.choice(self._takes[name])
                sound.set_volume(self._volume)
                sound.play()
