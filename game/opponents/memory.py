"""What the finished rounds have shown: how each player plays, and what the unseen discards probably were."""

from collections import deque
from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import takewhile
from operator import mul
from typing import NamedTuple

from game.opponents.beliefs import Beliefs, QuickPlayers
from game.opponents.chain.evaluator import chain_describes
from game.opponents.equilibrium import estimate, solve
from game.opponents.habit import STRENGTHS, Distribution, Habit, Habits, lowest_of, only, situation_of
from game.opponents.history import SeatHistory, seat_histories
from game.opponents.quick.choices import cheapest
from game.opponents.quick.hindsight import turns
from game.opponents.quick.player import QuickPlayer
from game.opponents.slices import Sliced
from game.opponents.solutions import Solution, Solutions
from game.opponents.styles import PRIOR, Blend, Weights, expert_share, simple_habits, updated
from game.rules import events as e
from game.rules.discards import NO_DISCARDS
from game.rules.options import Rules
from game.rules.players import Player, Seat
from game.rules.view import View, follow, seen_by

BY_MISTAKE = 0.001  # the chance of throwing away a card that no style of play would


class _Discard(NamedTuple):
    """A card that was thrown away face-down, and is out until the next shuffle."""

    holders: set[Seat]  # who saw it
    likelihood: Distribution  # of its being thrown away, by strength


class Memory:
    """It keeps only what the whole table saw, so every seat can share it."""

    def __init__(self, rules: Rules, solutions: Solutions) -> None:
        self._rules, self._solutions = rules, solutions
        self._unread: deque[tuple[tuple[e.Event, ...], Sequence[Player]]] = deque()
        self._weights: dict[tuple[Seat, Player], Weights] = {}
        self._gone = NO_DISCARDS  # since the shuffle, as the whole table saw them
        self._discards: list[_Discard] = []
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
            events, players = next_round = self._unread[0]
            dealt = events[0]
            assert isinstance(dealt, e.Dealt)
            experts = yield from estimate(self._solutions, self._rules, len(dealt.score.order))
            view = View(None, self._rules, dealt.score, None, None, (), (), seen_by(events, None), tuple(players))
            histories = seat_histories(self._rules, view.events)
            as_usual = yield from self._made_the_usual_move(view, histories, experts)
            # Another caller may have learnt from this round between two slices.
            if self._unread and self._unread[0] is next_round:
                self._unread.popleft()
                self._learn(view, histories, experts, as_usual)
            yield

    def beliefs(self, view: View) -> Sliced[Beliefs]:
        """For a seat in the round that follows those watched."""
        table = view.score, view.players
        if not self._expected or self._expected[0] != table:
            experts = yield from solve(self._solutions, self._rules, len(view.score.order))
            yield from self.think()
            self._expected, self._quick_players = (table, self._habits(view, experts), experts), {}
        discards = [each.likelihood for each in self._discards if view.counted and view.seat not in each.holders]
        return Beliefs(view, *self._expected[1:], discards, (), self._quick_players)

    def _habits(self, view: View, experts: Solution) -> Habits:
        """A player is taken for an Expert until they have been seen to move."""
        habits = dict(zip(view.score.order, experts, strict=True))
        for seat, expert in habits.items():
            if weights := self._weights.get((seat, view.players[seat])):
                habits[seat] = Blend([expert, *simple_habits(self._rules, seat == view.score.dealer)], weights)
        return habits

    def _made_the_usual_move(
        self, view: View, histories: Mapping[Seat, SeatHistory], experts: Solution
    ) -> Sliced[set[Seat]]:
        """Of those who may yet be Experts, under rules where a habit only roughly describes one."""
        if self._rules.cards == 1 and chain_describes(self._rules):
            return set()
        habits = self._habits(view, experts)
        doubted = [turn for turn in turns(view.events, histories) if expert_share(habits[turn[0].seat])]
        if not doubted:
            return set()
        shuffled = isinstance(view.events[0], e.Dealt) and view.events[0].shuffled
        counted, discards = (frozenset(), []) if shuffled else (self._gone.shown, self._discards)
        quick = QuickPlayer(view._replace(counted=counted), habits, [each.likelihood for each in discards])
        yield from quick.prepare()
        return {mover.seat for mover, made in doubted if cheapest(quick.costs(mover)) == made}

    def _learn(
        self, view: View, histories: Mapping[Seat, SeatHistory], experts: Solution, as_usual: Container[Seat]
    ) -> None:
        events, players = view.events, view.players
        changed_hands = [event.seat for event in events if isinstance(event, e.Sat)]
        simple = simple_habits(self._rules, False), simple_habits(self._rules, True)
        expert_of, dealer = dict(zip(histories, experts, strict=True)), view.score.dealer
        for seat, history in histories.items():
            if history.moved and history.free and seat not in changed_hands:
                swaps = self._swap_chances(history, seat == dealer, [expert_of[seat], *simple[seat == dealer]])
                if swaps:
                    chances = [1 - chance for chance in swaps] if history.offered is None else swaps
                    chances[0] = max(chances[0], seat in as_usual)
                    self._weights[seat, players[seat]] = updated(
                        self._weights.get((seat, players[seat]), PRIOR), chances
                    )
        if self._rules.shuffle == "when_empty":
            self._note_discard(events, histories, self._habits(view, experts))

    def _swap_chances(self, history: SeatHistory, dealing: bool, habits: Sequence[Habit]) -> list[float] | None:
        """Each style's chance of swapping or cutting in this seat's place; None if the round does not tell."""
        hand = [self._rules.strength[card.rank] for card in history.at_turn if card]
        if len(hand) < len(history.face_down):  # it was discarded unseen
            if history.handed is not None:
                return None
            lowest = lowest_of(len(history.face_down), self._rules)
            return [sum(map(mul, lowest, habit[history.situation])) for habit in habits]
        situation = situation_of(self._rules, dealing, history.sheltered, hand, history.taken, history.told)
        low = min(hand)
        return [habit[situation][low] for habit in habits]

    def _note_discard(self, events: Sequence[e.Event], histories: Mapping[Seat, SeatHistory], habits: Habits) -> None:
        assert isinstance(events[0], e.Dealt)
        if events[0].shuffled:
            self._gone, self._discards = NO_DISCARDS, []
        self._gone = self._gone.after(events)
        cut = next((event for event in events if isinstance(event, e.Cut) and not event.returned), None)
        if not cut:
            return
        known = follow(self._rules, takewhile(lambda event: event is not cut, events))[cut.seat][cut.place].card
        if known and known.suit:  # it was shown, so every seat has counted it
            return
        holders: set[Seat] = set()
        # A called card is known by its rank.
        likelihood = list(only(self._rules.strength[known.rank])) if known else [1.0] * len(STRENGTHS)
        seat: Seat | None = cut.seat
        while seat is not None:  # back along the seats that passed it on
            history = histories[seat]
            holders.add(seat)
            likelihood = list(
                map(mul, likelihood, self._parts_with(history, seat == events[0].score.dealer, habits[seat]))
            )
            seat = history.asker if history.handed == history.offered else None
        self._discards.append(_Discard(holders, likelihood))

    def _parts_with(self, history: SeatHistory, dealing: bool, habit: Habit) -> Distribution:
        """By strength, the chance that the seat would have offered such a card, beside those that it kept."""
        rules, chances = self._rules, []
        kept = [rules.strength[card.rank] for card in history.at_turn if card]
        for strength in STRENGTHS:
            hand = [strength, *kept]
            situation = situation_of(rules, dealing, history.sheltered, hand, history.taken, history.told)
            chances.append(BY_MISTAKE + (strength == min(hand)) * habit[situation][strength])
        return chances
