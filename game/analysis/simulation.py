"""Many games between computer seats, on all cores."""

import multiprocessing.pool
import os
import signal
from collections.abc import Generator, Sequence
from contextlib import nullcontext
from functools import partial
from math import lcm, sqrt
from operator import add
from typing import NamedTuple

from game.host.chance import first_dealer
from game.host.game import Game
from game.opponents.solutions import Solutions
from game.rules.options import Rules
from game.rules.players import MOST_SEATS, Player, Seat
from game.rules.record import Record

BATCH = 40  # games
MOST_WORKERS = 60  # Windows can wait on no more
# Wins are counted in whole parts, so that the totals do not depend on the order of adding.
PARTS = lcm(*range(1, MOST_SEATS + 1))


class Tally(NamedTuple):
    """The results of some games."""

    games: int
    rounds: int
    parts: tuple[int, ...]  # by seat
    squares: tuple[int, ...]

    def plus(self, other: "Tally") -> "Tally":
        parts, squares = map(add, self.parts, other.parts), map(add, self.squares, other.squares)
        return Tally(self.games + other.games, self.rounds + other.rounds, tuple(parts), tuple(squares))

    def wins(self, seat: Seat) -> float:
        return self.parts[seat] / PARTS / self.games

    def margin(self, seat: Seat) -> float:
        """Of `wins`, at 95%."""
        variance = self.squares[seat] / PARTS**2 / self.games - self.wins(seat) ** 2
        return 1.96 * sqrt(max(variance, 0.0) / self.games)


def simulate(
    rules: Rules, players: Sequence[Player], games: int, seed: int, cores: int = 0
) -> Generator[Tally, None, None]:
    """The running total, every few games. Closing the iterator stops the workers."""
    solutions = Solutions()
    if any(player.skill == "expert" for player in players):  # solved once here, and copied to the workers
        for _ in Game(Record(rules, tuple(players), 0), solutions=solutions).prepare():
            pass
    play = partial(_play, rules, tuple(players), seed, solutions)
    starts = range(0, games, BATCH)
    batches = (range(start, min(start + BATCH, games)) for start in starts)
    total = play(range(0))
    pool = _workers(min(cores or _usable_cores(), len(starts), MOST_WORKERS))
    with pool or nullcontext():
        for tally in pool.imap_unordered(play, batches) if pool else map(play, batches):
            yield (total := total.plus(tally))


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _workers(count: int) -> multiprocessing.pool.Pool | None:
    """None where one process is enough, or the system allows no more."""
    # Workers inherit this, so Ctrl-C cannot catch one while it starts.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        return multiprocessing.Pool(count, signal.signal, (signal.SIGINT, signal.SIG_IGN)) if count > 1 else None
    except OSError:
        return None
    finally:
        signal.signal(signal.SIGINT, handler)


def _play(rules: Rules, players: tuple[Player, ...], seed: int, solutions: Solutions, numbers: range) -> Tally:
    rounds, parts, squares = 0, [0] * len(players), [0] * len(players)
    for number in numbers:
        own_seed = (seed << 40) + number
        game = Game(Record(rules, players, first_dealer(own_seed, len(players)), seed=own_seed), solutions=solutions)
        while game.advance():
            pass
        score = game.view(None).score
        rounds += score.round
        for seat in score.winners:
            parts[seat] += PARTS // len(score.winners)
            squares[seat] += (PARTS // len(score.winners)) ** 2
    return Tally(len(numbers), rounds, tuple(parts), tuple(squares))
