"""All that the window is given of solo play. Whatever needs the opponents is imported late, to keep the title quick."""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property, partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from game.host.host import Finished, Host
from game.host.seating import beside, seat_players
from game.opponents.slices import Sliced
from game.rules.players import Player
from game.rules.record import Record
from game.solo.journal import Answered, Journal, Played
from game.solo.progress import News, Prize, Progress, news_of
from game.solo.tour import Pub, tour
from game.storage.disk import Stamp, stamp
from game.storage.ledger import Ledger
from game.storage.outcome import Outcome, outcome_of
from game.storage.people import Person

if TYPE_CHECKING:
    from game.solo.attempt import Attempt
    from game.solo.close_calls import CloseCall
    from game.solo.puzzles import Puzzle
    from game.solo.remarks import Chatter, Rota
    from game.solo.verdicts import Verdict


class Solo:
    """Keeps everyone's progress up with their games, and starts tour games and puzzles."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._journal = Journal(host.notices, host.saving)
        self._looked_at: set[tuple[Path, Stamp]] = set()
        self._announced: dict[str, tuple[Player, set[Prize]]] = {}  # by id, for whoever has had an entry in this run

    def player(self, unnamed: str) -> Person:
        """Whoever played last or, before anyone has, someone with that name."""
        register = self._host.people.register()
        return register.present[0] if register.present else register.person(register.named(unnamed))

    def switch_to(self, person: Person) -> None:
        self._host.people.identify([person.player])

    def progress(self, player: Player) -> Progress:
        """With that of everyone who has been merged into them."""
        register = self._host.people.register()
        now, mine = cache(lambda id: register.person(Player("", id=id)).id), register.person(player).id
        return Progress(entry for entry in self._journal.entries() if now(entry.person) == mine)

    def rooms(self) -> list[Pub]:
        """The pubs that anyone here has passed."""
        everyone = [self.progress(person.player) for person in self._host.people.known()]
        return [pub for pub in tour().pubs if any(progress.has_passed(pub) for progress in everyone)]

    def catch_up(self) -> Iterator[None]:
        """Judge, in short slices and oldest first, each finished game that the journal does not have."""
        ledger, library = Ledger(), self._host.library
        if not self._looked_at:  # later there are only a few new files, which are quicker to read
            yield from ledger.load()
        noted = {entry.key for entry in self._journal.entries()}
        for path in reversed(library.paths()):
            if (path, seen := stamp(path)) not in self._looked_at:
                outcome = ledger.outcome(path, seen, library.outcome)
                is_new = outcome and _counts(outcome) and outcome.key not in noted
                if outcome and is_new and (game := library.finished_record(path)):
                    yield from self._judge(game, outcome)
                    noted.add(outcome.key)
                self._looked_at.add((path, seen))
                yield

    def settle(self, finished: Finished) -> Sliced[list[tuple[Player, News]]]:
        """What a game has earned for each of its people."""
        yield from self.catch_up()
        outcome = outcome_of(finished.record)
        if not _counts(outcome):
            return []
        if all(entry.key != outcome.key for entry in self._journal.entries()):  # the disk has not taken its record
            yield from self._judge(finished.record, outcome)
        found = [(seat.player, news_of(self.progress(seat.player), outcome.key)) for seat in outcome.seats if seat.own]
        return [(player, news) for player, news in found if news]

    def unannounced(self) -> list[tuple[Player, list[Prize]]]:
        """What has been won since the program started, until it is marked as `announced`."""
        found = [
            (player, [prize for prize in self.progress(player).prizes if prize not in known])
            for player, known in self._announced.values()
        ]
        return [(player, prizes) for player, prizes in found if prizes]

    def announced(self, player: Player, prizes: Iterable[Prize]) -> None:
        self._announced[player.id][1].update(prizes)

    def play(self, pub: Pub, person: Person) -> None:
        """Put the pub's game on the table."""
        players = seat_players([beside(self._known(person), pub.opponents)], pub.opponents)
        self._host.deal(pub.rules, players, pub=pub.id)

    def attempt(self, puzzle: "Puzzle", person: Person) -> "Attempt":
        """The answer is saved as it is given, if it is their first."""
        from game.solo.attempt import Attempt
        from game.solo.close_calls import rating

        def answered(verdict: "Verdict") -> None:
            player, day = self._known(person), str(puzzle.day or "")
            if all(each.key != puzzle.key for each in self.progress(player).answers):
                difficulty = rating(verdict.view, verdict.advice)
                self._watch_prizes(player)
                self._journal.add(Answered(player.id, puzzle.key, verdict.right, difficulty, day, puzzle.number))

        return Attempt(puzzle.record(person.player), self._host.solutions, answered)

    def practice(self) -> "Sliced[Puzzle]":
        """A new puzzle, found in short slices."""
        from game.solo.puzzles import Puzzle

        while not (call := next(self._close_calls)):
            yield
        return Puzzle(call.position)

    def chatter(self) -> "Chatter":
        """For one game at the table."""
        from game.solo.remarks import Chatter

        progress = cache(self.progress)
        return Chatter(self._rota, lambda person, regular: progress(person).rivalry(regular).run)

    @cached_property
    def _rota(self) -> "Rota":
        from game.solo.remarks import Rota

        return Rota()

    @cached_property
    def _close_calls(self) -> "Iterator[CloseCall | None]":
        from game.solo.close_calls import close_calls

        return close_calls(Random(), self._host.solutions)

    def _known(self, person: Person) -> Player:
        """Someone who has not played before is remembered from now on."""
        return self._host.people.identify([person.player])[0]

    def _watch_prizes(self, player: Player) -> None:
        """Note what someone has before their first entry of this run, so that only what is new is announced."""
        if player.id not in self._announced:
            self._announced[player.id] = player, set(self.progress(player).prizes)

    def _judge(self, record: Record, outcome: Outcome) -> Iterator[None]:
        """Everyone's entries are added together, so that a game is never half noted."""
        from game.solo.judging import judge

        register, games = self._host.people.register(), list[Played]()
        for seat, each in enumerate(outcome.seats):
            if each.own:
                player = register.now(each.player)
                self._watch_prizes(player)
                so_far = partial(self.progress, player)
                games.append((yield from judge(record, outcome, seat, player.id, so_far, self._host.solutions)))
        self._journal.add(*games)


def _counts(outcome: Outcome) -> bool:
    return outcome.finished and not outcome.practice and any(seat.own for seat in outcome.seats)
