"""The characters' remarks: seldom, never twice, and only about what everyone has seen."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from game.rules.players import Player, Seat
from game.storage.cast import find_character
from game.ui.table.moving.timeline import Speech

CHANCES = {"deal": 0.1, "block": 0.5, "blocked": 0.3, "lose": 0.25, "safe": 0.08, "out": 0.8}


def remarks(player: Player, occasion: str) -> tuple[str, ...]:
    character = None if player.is_person or player.id else find_character(player.name)
    return character.remarks.get(occasion, ()) if character else ()


class Chatter:
    """What has been said at one table."""

    def __init__(self) -> None:
        self._dice = Random()
        self._said: set[str] = set()

    def remarks_of(self, players: Sequence[Player]) -> Callable[[str, tuple[Seat, ...]], Speech | None]:
        return partial(self._remark, players)

    def _remark(self, players: Sequence[Player], occasion: str, seats: tuple[Seat, ...]) -> Speech | None:
        fresh = [(seat, line) for seat in seats for line in remarks(players[seat], occasion) if line not in self._said]
        if not fresh or self._dice.random() > CHANCES[occasion]:
            return None
        speech = Speech(*self._dice.choice(fresh))
        self._said.add(speech.words)
        return speech
