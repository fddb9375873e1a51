"""The characters' remarks: seldom, never twice, and only about what everyone has seen."""

from collections.abc import Sequence
from random import Random

from game.rules.players import Player, Seat
from game.storage.cast import find_character
from game.ui.table.timeline import Speech

CHANCES = {"deal": 0.1, "block": 0.5, "blocked": 0.3, "lose": 0.25, "safe": 0.08, "out": 0.8}


def remarks(player: Player, occasion: str) -> tuple[str, ...]:
    character = None if player.is_person else find_character(player.name)
    return character.remarks.get(occasion, ()) if character else ()


class Chatter:
    def __init__(self, players: Sequence[Player], seed: int | None) -> None:
        self._players, self._dice = players, Random(seed)
        self._said: set[str] = set()

    def remark(self, occasion: str, seats: tuple[Seat, ...]) -> Speech | None:
        fresh = [(seat, line) for seat in seats for line in remarks(self._players[seat], occasion)]
        fresh = [(seat, line) for seat, line in fresh if line not in self._said]
        if not fresh or self._dice.random() > CHANCES[occasion]:
            return None
        speech = Speech(*self._dice.choice(fresh))
        self._said.add(speech.words)
        return speech
