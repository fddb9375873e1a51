"""The rest of an imagined round, on the real state machine. No live state ever comes here."""

from collections.abc import Sequence
from dataclasses import replace

from game.opponents.beliefs import Beliefs
from game.opponents.quick.choices import Choice, Mover
from game.opponents.quick.course import Course, course_of
from game.opponents.sampling.model import Model
from game.opponents.slices import Sliced
from game.opponents.stakes import Forecast, mixed, stakes
from game.rules.cards import Card, Hand
from game.rules.events import Showdown
from game.rules.moves import Move
from game.rules.play import advance
from game.rules.players import Seat
from game.rules.state import State, face_down, legal_moves, reach

SAFE = Forecast()
NEVER = 1e-6  # a move this unlikely is not played
MOST_POSITIONS = 3000  # that are visited for an exact forecast
POSITIONS_IN_A_SLICE = 40


class TooManyPositions(Exception):
    """The round can go too many ways to follow them all."""


class Playouts:
    """Plays on from one seat's position, given everybody's cards."""

    def __init__(self, beliefs: Beliefs, model: Model) -> None:
        view, histories = beliefs.view, beliefs.histories.values()
        self._seat, self._model, self._view = beliefs.seat, model, view
        # An imagined round need not note which cards go out.
        self._rules = view.rules if view.rules.shuffle == "every_round" else replace(view.rules, shuffle="every_round")
        self._face_up = frozenset(
            card for each in histories for place, card in enumerate(each.dealt) if card and place not in each.face_down
        )
        self._course = course_of(view.events)
        self._earlier = view.score.order[: view.score.order.index(self._seat)]
        self._places = list(range(view.rules.cards))
        forecast = stakes(view).forecast
        self._losses = [[forecast(1, doubled, shared, doubled * shared) for shared in (0, 1)] for doubled in (0, 1)]
        self.positions = 0  # visited so far

    def play(self, hands: tuple[Hand, ...], move: Move, cut: Card, luck: Sequence[float]) -> Forecast:
        """How the round ends in one case. `luck` has a number from 0 to 1 for each seat, which picks its move."""
        state, course, playing = self._state(hands), self._course, True
        while True:
            seen = len(state.events)
            state = advance(state, move._replace(card=cut) if move.kind == "cut" else move)
            self.positions += 1
            if state.turn is None:
                return self._ending(state)
            if playing and state.turn != self._seat and state.turn not in self._earlier:
                if self._is_safe(state):
                    return SAFE
                playing = False
            course = course.after(state.events[seen:])
            options = self._options(state, hands, course)
            left = luck[options[0][1].seat]
            for chance, move in options:  # noqa: B007
                if (left := left - chance) < 0:
                    break

    def exactly(self, hands: tuple[Hand, ...], move: Move, deck: Sequence[Card]) -> Sliced[Forecast]:
        """The average of every way for the round to go, if the seat makes its own later move as well as it can."""
        alike: dict[tuple[int, bool], list[Card]] = {}
        for card in deck:
            alike.setdefault((card.rank, card in self._rules.doublers), []).append(card)

        def after(state: State, move: Move) -> Sliced[Forecast]:
            self.positions += 1
            if self.positions > MOST_POSITIONS:
                raise TooManyPositions
            if not self.positions % POSITIONS_IN_A_SLICE:
                yield
            if move.kind == "cut" and not move.card:
                options = [(float(len(cards)), move._replace(card=cards[0])) for cards in alike.values()]
            else:
                state = advance(state, move)
                if state.turn is None:
                    return self._ending(state)
                options = self._options(state, hands, self._course.after(state.events))
            chooses = state.mover == self._seat and not options[0][1].card
            if chooses:
                options = [(1.0, each) for each in legal_moves(state, self._seat) if each.kind != "show"]
            endings = []
            for chance, option in options:
                endings.append((chance, (yield from after(state, option))))
            return min([each for _, each in endings], key=lambda each: each.cost) if chooses else mixed(endings)

        return (yield from after(self._state(hands), move))

    def _state(self, hands: tuple[Hand, ...]) -> State:
        view = self._view
        return State(self._rules, view.score, hands, view.turn, view.asked, self._face_up, at_deck=view.at_deck)

    def _options(self, state: State, before: tuple[Hand, ...], course: Course) -> list[tuple[float, Move]]:
        """The moves that the model expects next, each with its chance. `before` has the hands at the start."""
        seat = state.mover
        assert seat is not None
        hand = state.hands[seat]
        places = face_down(state, seat) if state.face_up else self._places
        if state.at_deck:
            return [(1.0, Move("cut", seat))]
        if state.asked:
            mover = Mover(course, seat, hand, places, state.asked.theirs)
        elif hand == before[seat]:
            mover = Mover(course, seat, hand, places)
        else:
            traded = next(pair for pair in zip(before[seat], hand, strict=True) if pair[0] != pair[1])
            mover = Mover(course, seat, hand, places, None, *traded)
        options = []
        for chance, choice in self._model.chances(mover):
            if chance > NEVER:
                moves = self._moves(state, seat, choice)
                options += [(chance / len(moves), move) for move in moves]
        return options

    def _moves(self, state: State, seat: Seat, choice: Choice) -> list[Move]:
        """The moves that carry a choice out, all equally likely."""
        if choice.kind == "deny":
            assert state.asked
            return [Move("pass" if state.hands[seat][state.asked.theirs] in self._rules.passers else "block", seat)]
        if choice.kind != "change":
            return [Move(choice.kind, seat)]
        if seat == state.score.dealer:
            return [Move("cut", seat, choice.place)]
        holder = reach(state, seat)[0] if state.face_up else None
        theirs = self._places if holder is None else face_down(state, holder)
        return [Move("swap", seat, choice.place, each) for each in theirs]

    def _is_safe(self, state: State) -> bool:
        """Once the seat has played: only one card can still leave the table, and none of the earlier seats' can."""
        if self._rules.ties == "cancel":
            return False
        strength = self._rules.strength
        low = min([strength[card.rank] for card in state.hands[self._seat]])
        lower = [seat for seat, hand in enumerate(state.hands) for card in hand if strength[card.rank] < low]
        return len(lower) > 1 or (bool(lower) and lower[0] in self._earlier)

    def _ending(self, state: State) -> Forecast:
        showdown = state.events[-2]
        assert isinstance(showdown, Showdown)
        if self._seat not in showdown.losers:
            return SAFE
        return self._losses[self._seat in showdown.doubled][len(showdown.losers) > 1]
