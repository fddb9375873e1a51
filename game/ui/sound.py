"""Sounds. With no device, or one that vanishes, the game plays on in silence."""

import random
from collections.abc import Iterator
from contextlib import suppress

import pygame
from pygame import Sound

from game.data import data_path


class Sounds:
    def __init__(self) -> None:
        self._takes: dict[str, list[Sound]] = {}  # repeated sounds come in a few pitches
        self._volume = self._room_volume = 0.0

    def load(self) -> Iterator[None]:
        with suppress(pygame.error, OSError):
            pygame.mixer.init(22_050, channels=1, buffer=1024)
            pygame.mixer.set_num_channels(16)
            for path in sorted(data_path("assets", "sounds").glob("*.wav")):
                yield
                self._takes.setdefault(path.stem.partition("-")[0], []).append(Sound(path))
        self.set_volumes(self._volume, self._room_volume)

    def set_volumes(self, volume: float, room_volume: float) -> None:
        self._volume, self._room_volume = volume, room_volume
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
