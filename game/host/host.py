"""Starts games, keeps them, and gives each client its part of the one in play."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import count
from pathlib import Path
from random import SystemRandom
from typing import TYPE_CHECKING, NamedTuple

from game.host.evening import Evening, Standing
from game.host.seating import fresh_seed, new_record, seat_players, with_own_faces
from game.rules.cards import Card
from game.rules.facts import Fact
from game.rules.moves import Deal
from game.rules.options import Rules
from game.rules.players import FEWEST_SEATS, Player
from game.rules.record import Record, final_state
from game.rules.score import Score
from game.storage.errors import BadInput
from game.storage.game_file import GameFile
from game.storage.home import Home
from game.storage.outcome import game_key
from game.storage.problems import Problem
from game.storage.record import read_game, read_record

if TYPE_CHECKING:  # the title's first frame has no need of the match, nor of the opponents
    from game.host.clients import Client, SeatClient, TableClient
    from game.host.match import Match, Services
    from game.host.replay import Replay
    from game.host.roster import Roster
    from game.host.told import Note
    from game.opponents.solutions import Solutions


class Unfinished(NamedTuple):
    """What the title may know of the game that can be continued."""

    path: Path
    rules: Rules
    players: tuple[Player, ...]  # at the table, in the order of play
    round: int
    pub: str


class Finished(NamedTuple):
    """A game that is over, and so has no secret left."""

    record: Record
    score: Score
    players: tuple[Player, ...]  # by seat, as it ended


class Host:
    """The one route from the window and the phones to games, stored or in play."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self.settings, self.notices, self.saving = home.settings, home.notices, home.saving
        self.people, self.library, self.evening = home.people, home.library, Evening(home)
        self.table: TableClient | None = None
        self.roster: Roster | None = None
        self._match: Match | None = None
        self.pub = ""  # where on the tour the game on the table is played, if anywhere
        self._file: GameFile | None = None
        self._phones: set[str] = set()
        self._notes: dict[str, Note] = {}  # by person, for the next game's log
        # From a random start, so that a phone's answer to the last run of the program matches nothing either.
        self._ids: Iterator[int] = count(SystemRandom().getrandbits(48))

    @cached_property
    def solutions(self) -> "Solutions":
        from game.opponents.solutions import Solutions

        return Solutions()

    def close(self) -> None:
        if self._match:
            self._match.close()
        self._home.close()

    def deal(self, rules: Rules, players: Sequence[Player], seed: int | None = None, pub: str = "") -> None:
        """A seed that has been dealt before makes it practice."""
        practice = seed is not None and self._home.games.have_dealt(seed)
        self.play(new_record(rules, players, seed, practice=practice, pub=pub))

    def play(self, record: Record, file: GameFile | None = None) -> None:
        """Go on from the end of a record, saving every move."""
        from game.host.match import Services
        from game.host.roster import Roster

        evening = self.evening.begin_game()
        record = replace(record, players=with_own_faces(self.people.identify(record.players)), evening=evening)
        file = file or self._home.games.new()
        self.start(
            record, Services(file.save, self.evening.add, self.rematch, lambda: self.settings.current.ask_to_block)
        )
        assert self._match
        self._file, self.roster = file, Roster(self._match)

    def start(self, record: Record, services: "Services", stacked: Mapping[int, Sequence[Card]] = {}) -> None:
        """Put a match on the table, in place of any other. By itself it has no file, and nobody can join it."""
        from game.host.clients import TableClient
        from game.host.game import Game
        from game.host.match import Match

        match = Match(Game(record, stacked, self.solutions), services, self._ids, self._phones)
        self.leave_table()
        self._match, self.table, self.pub = match, TableClient(match), record.pub
        while self._notes:
            match.note_about(*self._notes.popitem())

    def leave_table(self) -> None:
        if self._match:
            self._match.close()
        self._match = self.table = self.roster = self._file = None
        self.pub = ""

    @property
    def path(self) -> Path | None:
        """Where the game on the table is saved."""
        return self._file.path if self._file else None

    def unfinished(self) -> Unfinished | None:
        if not (found := self._home.games.latest_unfinished()):
            return None
        path, record = found
        state = final_state(record)
        players = tuple(state.players[seat] for seat in state.score.circle)
        rounds = sum(isinstance(it, Deal) for it in record.inputs)
        return Unfinished(path, record.rules, players, max(1, rounds), record.pub)

    def resume(self, path: Path) -> None:
        """BadInput if the game is over or gone, as another copy of the program may have left it."""
        file, record = self._home.games.open(path)
        record = replace(record, players=self.people.register().with_ids(record.players))
        self.play(record if record.seed is not None else replace(record, seed=fresh_seed()), file)

    def deal_again(self, path: Path) -> None:
        """The same shuffles, for practice. Only of a finished game, or it would show the deals to come."""
        record = read_record(path)
        if record.seed is None or not (record.given_up or final_state(record).score.winners):
            raise BadInput(Fact(Problem.NO_SEED), path.name)
        players = self.people.register().with_ids(record.players)
        again = new_record(record.rules, players, record.seed, practice=True, pub=record.pub)
        self.play(replace(again, dealer=record.dealer))

    def rematch(self) -> None:
        if self.finished and self.roster:
            # Whoever took a seat over had its extra lives, and now has their own.
            began, now = {player.id for player in self.finished.record.players}, self.people.register().now
            players = tuple(
                player if player.id in began else player._replace(extra_lives=now(player).extra_lives)
                for player in self.roster.next_table()
            )
            if len(players) < FEWEST_SEATS:  # everyone else has left
                players = seat_players(players, FEWEST_SEATS - len(players))
            self.deal(self.finished.record.rules, players, pub=self.pub)

    @property
    def finished(self) -> Finished | None:
        """The game on the table, once its end has been told."""
        if not (self._match and self._match.telling.view(None).score.winners):
            return None
        game = self._match.game
        return Finished(game.record, game.state.score, game.players)

    def standings(self) -> list[Standing]:
        """Tonight's. A game is counted at its last move, but shown only once its end has been told."""
        in_play = game_key(self._match.game.record) if self._match and not self.finished else ""
        return self.evening.standings(without=in_play)

    def past_game(self, path: Path) -> Finished:
        """A stored game, with its players under today's names. BadInput unless it is over."""
        record, state = read_game(path)
        if not state.score.winners:
            raise BadInput(Fact(Problem.NOT_FINISHED), path.name)
        return Finished(record, state.score, tuple(map(self.people.register().now, state.players)))

    def replay(self, path: Path) -> "Replay":
        from game.host.replay import read_replay

        return read_replay(path)

    def onlooker(self) -> "Client | None":
        from game.host.clients import Client

        return Client(self._match) if self._match else None

    def seat(self, person: str) -> "SeatClient | None":
        from game.host.clients import SeatClient

        return SeatClient(self._match, person) if self._match else None

    def use_phone(self, person: str, phone: bool) -> None:
        """Send a person's secrets to their phone from now on, or back to the table."""
        self._phones.add(person) if phone else self._phones.discard(person)
        if self._match:
            self._match.use_phone(person, phone)

    def note(self, person: str, note: "Note") -> None:
        """Put something about a person in the log of the game on the table or, with none, of the next."""
        if self._match:
            self._match.note_about(person, note)
        else:
            self._notes[person] = note
