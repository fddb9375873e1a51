"""Each person's results, derived from the records."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from game.analysis.review import accuracy, review
from game.opponents.solutions import Solutions
from game.rules.players import Player
from game.storage.disk import Stamp, stamp
from game.storage.ledger import Judged, Ledger
from game.storage.library import Library
from game.storage.outcome import Outcome, SeatOutcome
from game.storage.people import Person

REVIEWED = 100  # how many of each person's latest games are worth the time of a review


class UnderRules(NamedTuple):
    """How a person has done under one set of rules."""

    rules_name: str
    games: int
    wins: float
    fair_share: float


class Against(NamedTuple):
    """How a person has done at the same table as another player."""

    player: Player
    games: int
    outlasted: int  # the games in which the person finished above them
    outlasted_by: int


class PersonStats(NamedTuple):
    """One person's figures, from the games that they really played."""

    person: Person
    games: int
    wins: float  # a joint win is shared
    fair_share: float
    streak: int
    best_streak: int
    accuracy: tuple[float, ...]  # by game, oldest first
    by_rules: tuple[UnderRules, ...]  # the most played first
    by_opponent: tuple[Against, ...]  # likewise


class _Game(NamedTuple):
    path: Path
    seen: Stamp
    outcome: Outcome


class Statistics:
    """Worked out in short slices by `work`: first `people`, and then their accuracy, for which games are reviewed."""

    def __init__(self, library: Library, solutions: Solutions | None = None) -> None:
        self._library, self._solutions = library, solutions or Solutions()
        self._ledger = Ledger()
        self.progress = 0.0  # of the count, from 0 to 1
        self.people: tuple[PersonStats, ...] | None = None  # once counted; the keenest first
        self.reviewing = True  # whether accuracy is still being filled in

    def work(self) -> Iterator[bool]:
        """Yields whether there is something new to show."""
        games: dict[str, _Game] = {}
        yield from self._gather(games)
        register = self._library.people.register()
        person_of = cache(register.person)
        played: dict[str, list[tuple[_Game, SeatOutcome]]] = defaultdict(list)
        for game in sorted(games.values(), key=lambda game: (game.outcome.started, game.path.name)):
            # Two people who sat at one table may since have been merged; the better seat stands for both.
            seats = sorted((seat for seat in game.outcome.seats if seat.counts), key=lambda seat: -seat.place)
            for id, seat in {person_of(seat.player).id: seat for seat in seats}.items():
                played[id].append((game, seat))
            yield False
        totals, now = [], cache(register.now)
        for results in played.values():
            if not (person := person_of(results[-1][1].player)).removed:
                if person != register.by_id.get(person.id):  # known only from records, until now
                    self._library.people.keep(person)
                totals.append(_totals(person, [(game.outcome, seat) for game, seat in results], now))
            yield False
        totals.sort(key=lambda each: (-each.games, each.person.name))
        recent = {each.person.id: _to_review(played[each.person.id]) for each in totals}

        def show() -> bool:
            self.people = tuple(
                each._replace(accuracy=self._accuracy(each.person, recent[each.person.id], person_of))
                for each in totals
            )
            return True

        yield show()
        waiting = {game.path: game for games in recent.values() for game in reversed(games)}
        for game in waiting.values():
            if (game.path.name, game.seen) not in self._ledger.reviews:
                yield from (False for _ in self._review(game))
                yield show()
        self.reviewing = False
        yield True

    def _gather(self, games: dict[str, _Game]) -> Iterator[bool]:
        """Each game that has ended and is no practice, once however many files hold it."""
        yield from (False for _ in self._ledger.load())
        paths = self._library.paths()[::-1]
        for done, path in enumerate(paths, 1):
            outcome = self._ledger.outcome(path, seen := stamp(path), self._library.outcome)
            if outcome and (outcome.finished or outcome.given_up) and not outcome.practice:
                game = _Game(path, seen, outcome)
                games[outcome.key] = min(games.get(outcome.key, game), game, key=_precedence)
            before, self.progress = self.progress, round(done / len(paths), 2)
            yield self.progress != before

    def _review(self, game: _Game) -> Iterator[None]:
        if not (record := self._library.finished_record(game.path)):
            return
        seats = [number for number, seat in enumerate(game.outcome.seats) if seat.own]
        reviews = yield from review(record, seats, self._solutions)
        judged = []
        for seat in seats:
            player = game.outcome.seats[seat].player
            own = [it for it in reviews[seat].decisions if it.player.is_person and it.player.is_same(player)]
            if (share := accuracy(decision for decision in own if not decision.hinted)) is not None:
                judged.append(Judged(player, share))
        self._ledger.note_review(game.path, game.seen, judged)

    def _accuracy(
        self, person: Person, games: Iterable[_Game], person_of: Callable[[Player], Person]
    ) -> tuple[float, ...]:
        judged = (each for game in games for each in self._ledger.reviews.get((game.path.name, game.seen), ()))
        return tuple(each.accuracy for each in judged if person_of(each.player).id == person.id)


def _precedence(game: _Game) -> tuple[bool, Stamp]:
    """Of two files of one game, the first to be finished counts."""
    return not game.outcome.finished, game.seen


def _to_review(results: Sequence[tuple[_Game, SeatOutcome]]) -> list[_Game]:
    return [game for game, seat in results if seat.own and game.outcome.finished][-REVIEWED:]


def _totals(
    person: Person, results: Sequence[tuple[Outcome, SeatOutcome]], now: Callable[[Player], Player]
) -> PersonStats:
    seats = [seat for _, seat in results]
    runs = [len(list(run)) * won for won, run in groupby(seats, key=lambda seat: seat.won > 0)]
    under: dict[str, list[SeatOutcome]] = defaultdict(list)
    for outcome, seat in results:
        under[outcome.rules_name].append(seat)
    by_rules = sorted((UnderRules(name, *_sums(each)) for name, each in under.items()), key=lambda it: -it.games)
    return PersonStats(person, *_sums(seats), runs[-1], max(runs), (), tuple(by_rules), _against(person, results, now))


def _sums(seats: Sequence[SeatOutcome]) -> tuple[int, float, float]:
    return len(seats), sum(seat.won for seat in seats), sum(seat.fair_share for seat in seats)


def _against(
    person: Person, results: Iterable[tuple[Outcome, SeatOutcome]], now: Callable[[Player], Player]
) -> tuple[Against, ...]:
    players: dict[str, Player] = {}
    leads: dict[str, list[int]] = defaultdict(list)
    for outcome, mine in results:
        for other in outcome.seats:
            player = now(other.player)
            if player.id != person.id and (other.counts or not (other.left or player.id)):
                players[key := player.id or player.name] = player
                leads[key].append(other.place - mine.place)
    against = (
        Against(players[key], len(each), sum(lead > 0 for lead in each), sum(lead < 0 for lead in each))
        for key, each in leads.items()
    )
    return tuple(sorted(against, key=lambda each: -each.games))
