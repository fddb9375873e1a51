"""Tonight's score: the games since the last long break, whoever sat down and whatever the rules."""

import json
import os
import time
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple
from zlib import crc32

from game.rules.players import Player
from game.rules.record import Record
from game.storage.disk import MB, exists, read_whole, write_whole
from game.storage.errors import BadInput
from game.storage.folders import evening_file
from game.storage.home import Home
from game.storage.notices import Notice
from game.storage.outcome import Outcome, SeatOutcome, outcome_from_json, outcome_of

LONG_BREAK = 6 * 60 * 60  # seconds


class Standing(NamedTuple):
    """How one player is doing tonight."""

    rank: int  # from 1; equals share one
    player: Player
    games: int
    wins: float  # a joint win is shared
    places: tuple[int | None, ...]  # by game; None where they did not play
    net: int  # play money


class _ScoreSheet(NamedTuple):
    id: str
    played_at: float  # by the calendar's clock
    games: tuple[Outcome, ...] = ()
    earlier: tuple[Outcome, ...] = ()  # the games of the evening before


def steady_time() -> float:
    """Seconds on a clock that nobody sets, and that runs on while the computer sleeps."""
    clock = getattr(time, "CLOCK_BOOTTIME", getattr(time, "CLOCK_MONOTONIC", None))
    return time.monotonic() if clock is None else time.clock_gettime(clock)


class Evening:
    """Reads its file at every call, so that it outlasts a restart and two copies of the program keep one score."""

    def __init__(
        self, home: Home, clock: Callable[[], float] = time.time, steady: Callable[[], float] = steady_time
    ) -> None:
        self._home, self._clock, self._steady = home, clock, steady
        self._last_saved: _ScoreSheet | None = None  # used while the file cannot be written or read
        self._last_played: tuple[float, float] | None = None  # in this run, by both clocks

    def begin_game(self) -> str:
        """A game is being dealt or continued. Gives the evening's id, for a new record."""
        sheet = self._current()
        self._save(sheet)
        return sheet.id

    def add(self, record: Record) -> None:
        """A game has ended. Practice does not count, and no game counts twice."""
        outcome, sheet = outcome_of(record), self._current()
        counted = {game.key for game in (*sheet.games, *sheet.earlier)}
        if not outcome.finished or outcome.practice or outcome.key in counted:
            return
        # A rematch begun in 1.0.0 brings the play money of the games before it.
        carried = dict(enumerate(record.balance))
        seats = (seat._replace(net=seat.net + carried.get(number, 0)) for number, seat in enumerate(outcome.seats))
        self._save(sheet._replace(games=(*sheet.games, outcome._replace(seats=tuple(seats)))))

    def games(self) -> tuple[Outcome, ...]:
        return self._current().games

    def standings(self, without: str = "") -> list[Standing]:
        """The most wins first, then the most play money, then the best places. `without` is a game's key."""
        games, register = [game for game in self.games() if game.key != without], self._home.people.register()
        players: dict[str, Player] = {}
        played: dict[str, list[tuple[int, SeatOutcome]]] = {}
        for number, game in enumerate(games):
            for seat in sorted(game.seats, key=lambda seat: -seat.place):
                player = register.now(seat.player)
                players[key := player.id or player.name] = player
                played.setdefault(key, []).append((number, seat))
        unranked = [_standing(players[key], seats, len(games)) for key, seats in played.items()]
        merits = sorted(map(_merit, unranked))
        ranked = (each._replace(rank=1 + merits.index(_merit(each))) for each in unranked)
        return sorted(ranked, key=lambda each: (each.rank, each.player.name))

    def start_new(self) -> None:
        self._save(self._after(self._current()))

    @property
    def can_carry_on(self) -> bool:
        return bool(self._current().earlier)

    def carry_on(self) -> None:
        """Join the evening before to this one: the break was no end, or the clock was wrong."""
        sheet = self._current()
        self._save(sheet._replace(games=sheet.earlier + sheet.games, earlier=()))

    def _current(self) -> _ScoreSheet:
        stored = None if self in self._home.saving.waiting else self._read()
        sheet = stored or self._last_saved or self._after(_ScoreSheet("", 0))
        if self._last_played and self._last_played[0] == sheet.played_at:
            idle = self._steady() - self._last_played[1]
        else:  # last played in another run, so only the calendar can say; if it has gone back, there was no break
            idle = self._clock() - sheet.played_at
        return self._after(sheet) if idle > LONG_BREAK else sheet

    def _after(self, sheet: _ScoreSheet) -> _ScoreSheet:
        return _ScoreSheet(os.urandom(4).hex(), self._clock(), (), sheet.games or sheet.earlier)

    def _read(self) -> _ScoreSheet | None:
        try:
            check, values = json.loads(read_whole(evening_file(), 16 * MB))
            if check == _checksum(values):
                id, played_at, *games = values
                return _ScoreSheet(id, played_at, *(tuple(map(outcome_from_json, each)) for each in games))
        except (BadInput, ValueError, TypeError, RecursionError):
            pass
        if exists(evening_file()) and not self._last_saved:
            self._home.notices.set_aside(evening_file(), Notice.EVENING_UNREADABLE)
        return None

    def _save(self, sheet: _ScoreSheet) -> None:
        self._last_saved = sheet = sheet._replace(played_at=self._clock())
        self._last_played = sheet.played_at, self._steady()
        data = json.dumps([_checksum(sheet), sheet]).encode()
        self._home.saving.write(self, partial(write_whole, evening_file(), data, wait=False))


def _checksum(values: Any) -> int:
    return crc32(json.dumps(values).encode())


def _standing(player: Player, seats: list[tuple[int, SeatOutcome]], games: int) -> Standing:
    places = {number: seat.place for number, seat in seats}
    wins, net = sum(seat.won for _, seat in seats), sum(seat.net for _, seat in seats)
    return Standing(0, player, len(places), wins, tuple(map(places.get, range(games))), net)


def _merit(standing: Standing) -> tuple[float, int, float]:
    """Lower is better."""
    return -round(standing.wins, 9), -standing.net, sum(filter(None, standing.places)) / standing.games
