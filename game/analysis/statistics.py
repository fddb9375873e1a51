"""Each person's results, derived from the records."""

from collections.abc import Generator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple, TypeVar

from game.analysis.ledger import Entry, Ledger, Result
from game.analysis.review import review
from game.rules.players import Player, Seat
from game.storage.errors import BadInput
from game.storage.record import read_game, read_record
from game.storage.spelling import caseless

T = TypeVar("T")

REVIEWED = 100  # how many of each person's latest games are worth waiting for a review of


class Summary(NamedTuple):
    path: Path
    started: str
    rules_name: str
    players: tuple[Player, ...]
    rounds: int
    winners: tuple[Seat, ...]  # empty if the game is unfinished


class PersonStats(NamedTuple):
    name: str
    portrait: str
    games: int
    wins: float  # a joint win is shared
    fair_share: float
    streak: int
    best_streak: int
    accuracy: tuple[float, ...]  # by game, oldest first


def summarise(path: Path) -> Generator[None, None, Summary | None]:
    """None if the file is not a record."""
    yield
    try:
        record, state = read_game(path)
    except BadInput:
        return None
    score = state.score
    rounds = score.round - (state.turn is None and not score.winners)
    return Summary(path, record.started, record.rules.name, record.players, rounds, score.winners)


def statistics(paths: Sequence[Path]) -> Generator[float, None, tuple[PersonStats, ...]]:
    """For everyone who has finished a game, the keenest first. Yields its progress, from 0 to 1."""
    ledger = Ledger()
    yield from _at(0.0, ledger.load())
    entries: dict[Path, Entry] = {}
    for done, path in enumerate(paths):
        yield done / len(paths) / 2
        entries[path] = ledger.get(path) or ledger.put(path, (yield from _at(done / len(paths) / 2, _count(path))))
    played: dict[str, list[tuple[Path, int]]] = {}
    for path in sorted(entries, key=lambda path: (entries[path].started, path.name)):
        yield 0.5
        for number, result in enumerate(entries[path].results):
            played.setdefault(caseless(result.name), []).append((path, number))
    recent = {path for games in played.values() for path, _ in games[-REVIEWED:] if not entries[path].reviewed}
    for done, path in enumerate(sorted(recent)):
        entries[path] = ledger.put(path, (yield from _at((1 + done / len(recent)) / 2, _review(path, entries[path]))))
    people = []
    for games in played.values():
        yield 1.0
        people.append(_totals([entries[path].results[number] for path, number in games]))
    return tuple(sorted(people, key=lambda person: (-person.games, person.name)))


def _at(progress: float, work: Generator[None, None, T]) -> Generator[float, None, T]:
    while True:
        try:
            next(work)
        except StopIteration as finished:
            result: T = finished.value
            return result
        yield progress


def _count(path: Path) -> Generator[None, None, Entry]:
    game = yield from summarise(path)
    if not game or not game.winners:
        return Entry("", [])
    results = [
        Result(seat, player.name, player.portrait, (seat in game.winners) / len(game.winners), 1 / len(game.players))
        for seat, player in enumerate(game.players)
        if player.is_person
    ]
    return Entry(game.started, results)


def _review(path: Path, entry: Entry) -> Generator[None, None, Entry]:
    yield
    try:
        record = read_record(path)
    except BadInput:
        return entry
    seats = dict(enumerate((yield from review(record, [result.seat for result in entry.results]))))
    results = [
        each._replace(accuracy=seats[each.seat].accuracy) if each.seat in seats else each for each in entry.results
    ]
    return Entry(entry.started, results, reviewed=True)


def _totals(results: Sequence[Result]) -> PersonStats:
    runs = [len(list(run)) * won for won, run in groupby(results, key=lambda result: result.won > 0)]
    return PersonStats(
        name=results[-1].name,
        portrait=results[-1].portrait,
        games=len(results),
        wins=sum(result.won for result in results),
        fair_share=sum(result.fair_share for result in results),
        streak=runs[-1],
        best_streak=max(runs),
        accuracy=tuple(result.accuracy for result in results if result.accuracy is not None),
    )
