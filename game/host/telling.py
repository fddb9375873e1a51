"""How much of a game the table has told, and how much it may tell next."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from game.host.game import Game
from game.host.told import ToldView, public_events
from game.rules import events as e
from game.rules.facts import Fact
from game.rules.players import Player, Seat
from game.rules.record import Record, opening, states
from game.rules.state import State
from game.rules.view import seen_by


class _Round(NamedTuple):
    state: State  # at its end
    players: tuple[Player, ...]  # who played it


class Telling:
    """Counts the public events that the table has shown. No view has later ones; the game is at most a move ahead."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._public = public_events(game.state.events)
        self.told = len(self._public)
        self.turn = game.state.turn  # whose it is at the point told
        self._turned_over = game.state.turn is None
        self.version = 0  # changes whenever a view may have; for caches, and never to be shown
        self._notes: dict[int, list[tuple[int, Fact]]] = defaultdict(list)  # by round
        self._views: dict[Seat | None, ToldView] = {}
        self._earlier = list(_earlier_rounds(game.record))

    @property
    def holds_showdown(self) -> bool:
        """The round is over, but its cards are not yet to be turned up."""
        return self._game.state.turn is None and not self._turned_over

    @property
    def tellable(self) -> list[e.Event]:
        """The round's public events that the table may tell."""
        if not self.holds_showdown:
            return self._public
        return list(takewhile(lambda event: not isinstance(event, e.Showdown), self._public))

    @property
    def untold(self) -> list[e.Event]:
        return self._public[self.told :]

    @property
    def caught_up(self) -> bool:
        return self.told >= len(self.tellable)

    def holds_cards(self, seat: Seat) -> bool:
        """Whether the seat has a card that can still move, as told or from a deal that is about to be told."""
        view = self.view(None)
        return bool(view.face_down(seat) if view.told else self._game.state.hands[seat])

    def tell(self, count: int) -> list[e.Event]:
        """Move on to so many events, if they may be told, and give those that are new."""
        news = self.tellable[self.told : max(count, 0)]
        if news:
            self.told += len(news)
            self.turn = self._game.state.turn if self.caught_up else self.turn
            self.changed()
        return news

    def moved(self) -> None:
        """The game has taken a move, or given one back."""
        self._public = public_events(self._game.state.events)
        self.changed()

    def dealt(self, before: State, players: tuple[Player, ...]) -> None:
        if any(before.hands):
            self._earlier.append(_Round(before, players))
        self.told, self._turned_over = 0, False
        self.moved()

    def rewind(self) -> None:
        """Have the round told again, from its deal."""
        self.told = 0
        self.changed()

    def turn_over(self) -> None:
        self._turned_over = True
        self.changed()

    def note(self, fact: Fact) -> None:
        self._notes[self.view(None).dealt.round].append((self.told, fact))
        self.changed()

    def changed(self) -> None:
        self.version += 1
        self._views.clear()

    def view(self, seat: Seat | None) -> ToldView:
        if seat not in self._views:
            self._views[seat] = self._view(_Round(self._game.state, self._game.players), seat, self.told)
        return self._views[seat]

    def earlier(self, seat: Seat | None, most: int | None = None) -> list[ToldView]:
        """The rounds before this one, or the last few of them."""

        def was_theirs(round: _Round) -> bool:
            return seat is not None and [it.id for it in round.players[seat:][:1]] == [self._game.players[seat].id]

        rounds = self._earlier[-most if most else 0 :]
        return [self._view(each, seat if was_theirs(each) else None, None) for each in rounds]

    def _view(self, round: _Round, seat: Seat | None, told: int | None) -> ToldView:
        state = round.state
        number = state.events[0].score.round if state.events and isinstance(state.events[0], e.Dealt) else 1
        events = seen_by(state.events, seat)
        players = (*round.players, *state.players[len(round.players) :])
        return ToldView(state.rules, players, state.score, events, seat, told, tuple(self._notes[number]))


def _earlier_rounds(record: Record) -> Iterator[_Round]:
    before, players = opening(record), record.players
    for state, events in states(record):
        if events and isinstance(events[0], e.Dealt) and any(before.hands):
            yield _Round(before, players)
        if state.turn is not None or before.turn is not None:
            players = state.players
        before = state
