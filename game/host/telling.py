"""How much of a game the table has told, and how much it may tell next."""

from collections import defaultdict
from typing import NamedTuple

from game.host.game import Game
from game.host.told import ToldView, public_events
from game.rules import events as e
from game.rules.facts import Fact
from game.rules.players import Player, Seat
from game.rules.record import states
from game.rules.state import State
from game.rules.view import seen_by


class _Round(NamedTuple):
    state: State  # at its end
    players: tuple[Player, ...]


class Telling:
    """The game runs ahead of its telling by one move at most. Every view is cut where the telling has got to."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._public = public_events(game.state.events)
        self.told = len(self._public)
        self.holds_showdown = False
        self.version = 0  # changes whenever a view may have; for caches, and never to be shown
        self._notes: dict[int, list[tuple[int, Fact]]] = defaultdict(list)  # by round
        self._views: dict[Seat | None, ToldView] = {}
        ends = [state for state, events in states(game.record) if events and isinstance(events[-1], e.Settled)]
        self._earlier = [_Round(state, game.players) for state in ends if state.events[0] != game.state.events[0]]

    @property
    def tellable(self) -> list[e.Event]:
        """The round's public events that the table may tell."""
        if not self.holds_showdown:
            return self._public
        return [event for event in self._public if not isinstance(event, e.Showdown | e.Settled)]

    @property
    def untold(self) -> list[e.Event]:
        return self._public[self.told :]

    @property
    def caught_up(self) -> bool:
        return self.told >= len(self.tellable)

    def tell(self, count: int) -> list[e.Event]:
        """Move on to so many events, if they may be told, and give those that are new."""
        news = self.tellable[self.told : max(count, 0)]
        if news:
            self.told += len(news)
            self.changed()
        return news

    def moved(self) -> None:
        """The game has taken a move, or given one back."""
        self._public = public_events(self._game.state.events)
        self.holds_showdown = any(isinstance(event, e.Showdown) for event in self.untold)
        self.changed()

    def dealt(self, before: State, players: tuple[Player, ...]) -> None:
        if before.events:
            self._earlier.append(_Round(before, players))
        self.told = 0
        self.moved()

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
        return [self._view(each, seat, None) for each in self._earlier[-most if most else 0 :]]

    def _view(self, round: _Round, seat: Seat | None, told: int | None) -> ToldView:
        state = round.state
        number = state.events[0].score.round if state.events and isinstance(state.events[0], e.Dealt) else 1
        events = seen_by(state.events, seat)
        return ToldView(state.rules, round.players, state.score, events, seat, told, tuple(self._notes[number]))
