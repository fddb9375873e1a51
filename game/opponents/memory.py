"""What the finished rounds have shown: how each player plays, and which cards have gone."""

from collections import deque
from collections.abc import Collection, Iterator, Sequence
from operator import mul

from game.opponents.beliefs import Beliefs, QuickPlayers
from game.opponents.chain.evaluator import chain_describes
from game.opponents.discards import PublicDiscards
from game.opponents.equilibrium import estimate, solve
from game.opponents.habit import Habit, Habits, lowest_of, situation_of
from game.opponents.history import Histories, SeatHistory, seat_histories
from game.opponents.quick.choices import cheapest
from game.opponents.quick.hindsight import turns
from game.opponents.quick.player import QuickPlayer
from game.opponents.slices import Sliced
from game.opponents.solutions import Solution, Solutions
from game.opponents.styles import PRIOR, Blend, Weights, expert_share, simple_habits, updated
from game.rules import events as e
from game.rules.options import Rules
from game.rules.players import Player, Seat
from game.rules.view import View, seen_by

EXPLAINED = 0.999  # a move that the Expert's habit makes this likely needs no second opinion


class Memory:
    """It keeps only what the whole table saw, so every seat can share it."""

    def __init__(self, rules: Rules, solutions: Solutions) -> None:
        self._rules, self._solutions = rules, solutions
        self._rough = rules.cards > 1 or not chain_describes(rules)  # a habit only roughly describes an Expert
        self._unread: deque[tuple[tuple[e.Event, ...], Sequence[Player]]] = deque()
        self._weights: dict[tuple[Seat, Player], Weights] = {}
        self._discards = PublicDiscards(rules)
        self._expected: tuple[object, Habits, Solution] | None = None
        self._quick_players: QuickPlayers = {}

    def watch(self, events: tuple[e.Event, ...], players: Sequence[Player]) -> None:
        """Take in what has happened since the last deal, if any. The thinking waits until somebody needs it."""
        if events and isinstance(events[0], e.Dealt):
            self._unread.append((events, players))
        self._expected = None

    def think(self) -> Iterator[None]:
        """Learn from the rounds that have been watched."""
        while self._unread:
            yield from self._learn(*self._unread[0])
            yield

    def beliefs(self, view: View) -> Sliced[Beliefs]:
        """For a seat in the round that follows those watched."""
        table = view.score, view.players
        if not self._expected or self._expected[0] != table:
            experts = yield from solve(self._solutions, self._rules, len(view.score.order))
            yield from self.think()
            self._expected, self._quick_players = (table, self._habits(view, experts), experts), {}
        discards = self._discards.unseen_by(view.seat) if view.counted else []
        return Beliefs(view, *self._expected[1:], discards, (), self._quick_players)

    def _learn(self, events: tuple[e.Event, ...], players: Sequence[Player]) -> Iterator[None]:
        """From the first of the unread rounds."""
        dealt, public = events[0], seen_by(events, None)
        assert isinstance(dealt, e.Dealt)
        experts = yield from estimate(self._solutions, self._rules, len(dealt.score.order))
        discards = PublicDiscards(self._rules) if dealt.shuffled else self._discards
        view = View(None, self._rules, dealt.score, None, None, (), (), public, tuple(players))
        histories = seat_histories(self._rules, public)
        chances = self._chances_of_moves(view, histories, experts)
        doubted = [seat for seat, by_style in chances.items() if by_style[0] < EXPLAINED]
        for seat in (yield from self._made_the_usual_move(view, histories, experts, discards, doubted)):
            chances[seat][0] = 1.0
        if not self._unread or self._unread[0][0] is not events:
            return  # another caller has learnt from it between two slices
        self._unread.popleft()
        for seat, by_style in chances.items():
            self._weights[seat, players[seat]] = updated(self._weights.get((seat, players[seat]), PRIOR), by_style)
        if self._rules.shuffle == "when_empty":
            discards.add_round(public, histories, self._habits(view, experts))
            self._discards = discards

    def _habits(self, view: View, experts: Solution) -> Habits:
        """A player is taken for an Expert until they have been seen to move."""
        habits = dict(zip(view.score.order, experts, strict=True))
        for seat, expert in habits.items():
            if weights := self._weights.get((seat, view.players[seat])):
                habits[seat] = Blend([expert, *simple_habits(self._rules, seat == view.score.dealer)], weights)
        return habits

    def _made_the_usual_move(
        self, view: View, histories: Histories, experts: Solution, discards: PublicDiscards, seats: Collection[Seat]
    ) -> Sliced[list[Seat]]:
        """Those of the seats whose move the quick player would have made."""
        if not (seats and self._rough):
            return []
        habits = self._habits(view, experts)
        if not (possible := [seat for seat in seats if expert_share(habits[seat])]):
            return []
        quick = QuickPlayer(view._replace(counted=discards.gone.shown), habits, discards.unseen_by(None))
        yield from quick.prepare()
        asked = [(mover, made) for mover, made in turns(view.events, histories) if mover.seat in possible]
        return [mover.seat for mover, made in asked if cheapest(quick.costs(mover)) == made]

    def _chances_of_moves(self, view: View, histories: Histories, experts: Solution) -> dict[Seat, list[float]]:
        """For each seat whose turn tells anything: each style's chance of doing as it did."""
        changed_hands = [event.seat for event in view.events if isinstance(event, e.Sat)]
        simple, chances = (simple_habits(self._rules, False), simple_habits(self._rules, True)), {}
        for (seat, history), expert in zip(histories.items(), experts, strict=True):
            if history.moved and history.free and seat not in changed_hands:
                dealing = seat == view.score.dealer
                if swaps := self._swap_chances(history, dealing, [expert, *simple[dealing]]):
                    chances[seat] = [1 - chance for chance in swaps] if history.offered is None else swaps
        return chances

    def _swap_chances(self, history: SeatHistory, dealing: bool, habits: Sequence[Habit]) -> list[float] | None:
        """Each style's chance of swapping or cutting in this seat's place; None if the round does not tell."""
        hand = [self._rules.strength[card.rank] for card in history.at_turn if card]
        if len(hand) < len(history.face_down):  # it was discarded unseen
            if history.handed is not None or self._rough:
                return None
            lowest = lowest_of(len(history.face_down), self._rules)
            return [sum(map(mul, lowest, habit[history.situation])) for habit in habits]
        situation = situation_of(self._rules, dealing, history.sheltered, hand, history.taken, history.told)
        low = min(hand)
        return [habit[situation][low] for habit in habits]
