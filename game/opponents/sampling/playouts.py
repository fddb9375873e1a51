"""The rest of an imagined round, on the real state machine. No live state ever comes here."""

from collections.abc import Sequence
from dataclasses import replace

from game.opponents.beliefs import Beliefs
from game.opponents.sampling.model import Model
from game.opponents.slices import Sliced
from game.opponents.stakes import Forecast, mixed, stakes
from game.rules.cards import Card, Hand
from game.rules.events import Called, Showdown
from game.rules.moves import Move
from game.rules.play import advance
from game.rules.state import State, face_down, legal_moves
from game.rules.view import follow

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
        self._sheltered = any(history.offered is not None for history in histories)
        self._public = [
            (seat, place)
            for seat, hand in enumerate(follow(view.rules, view.events))
            for place, known in enumerate(hand)
            if known.public and not known.face_up
        ]
        forecast = stakes(view).forecast
        self._losses = [[forecast(1, doubled, shared, doubled * shared) for shared in (0, 1)] for doubled in (0, 1)]
        self.positions = 0  # visited so far

    def play(self, hands: tuple[Hand, ...], move: Move, cut: Card, luck: Sequence[float]) -> Forecast:
        """How the round ends in one case. `luck` has a number from 0 to 1 for each seat, which picks its move."""
        state, sheltered = self._state(hands), self._sheltered
        while True:
            state = advance(state, move._replace(card=cut) if move.kind == "cut" else move)
            self.positions += 1
            if state.turn is None:
                return self._ending(state)
            sheltered = sheltered or move.kind == "swap"
            options = self._options(state, hands, sheltered)
            left = luck[options[0][1].seat]
            for chance, move in options:  # noqa: B007
                if (left := left - chance) < 0:
                    break

    def exactly(self, hands: tuple[Hand, ...], move: Move, deck: Sequence[Card]) -> Sliced[Forecast]:
        """The average of every way for the round to go, if the seat makes its own later move as well as it can."""
        alike: dict[tuple[int, bool], list[Card]] = {}
        for card in deck:
            alike.setdefault((card.rank, card in self._rules.doublers), []).append(card)

        def after(state: State, move: Move, sheltered: bool) -> Sliced[Forecast]:
            self.positions += 1
            if self.positions > MOST_POSITIONS:
                raise TooManyPositions
            if not self.positions % POSITIONS_IN_A_SLICE:
                yield
            if move.kind == "cut" and not move.card:
                options = [(float(len(cards)), move._replace(card=cards[0])) for cards in alike.values()]
            else:
                state, sheltered = advance(state, move), sheltered or move.kind == "swap"
                if state.turn is None:
                    return self._ending(state)
                options = self._options(state, hands, sheltered)
            chooses = state.mover == self._seat and not options[0][1].card
            if chooses:
                options = [(1.0, each) for each in legal_moves(state, self._seat) if each.kind != "show"]
            endings = []
            for chance, option in options:
                endings.append((chance, (yield from after(state, option, sheltered))))
            return min([each for _, each in endings], key=lambda each: each.cost) if chooses else mixed(endings)

        return (yield from after(self._state(hands), move, self._sheltered))

    def _state(self, hands: tuple[Hand, ...]) -> State:
        view = self._view
        return State(self._rules, view.score, hands, view.turn, view.asked, self._face_up, at_deck=view.at_deck)

    def _options(self, state: State, before: tuple[Hand, ...], sheltered: bool) -> list[tuple[float, Move]]:
        """The moves that the model expects next, each with its chance. `before` has the hands at the start."""
        seat = state.mover
        assert seat is not None
        hand = state.hands[seat]
        places = face_down(state, seat) if len(hand) > 1 else [0]
        if self._model.throws(seat, hand, places):
            return [(1.0, Move("stop", seat))]
        if state.at_deck:
            return [(1.0, Move("cut", seat))]
        if state.asked:
            card = hand[state.asked.theirs]
            if self._model.denies(card):
                return [(1.0, Move("pass" if card in self._rules.passers else "block", seat))]
            return [(1.0, Move("accept" if card in self._rules.deniers else "give", seat))]
        taken = None if hand == before[seat] else next(card for card in before[seat] if card not in hand)
        place, chance = self._model.offer(seat, hand, places, sheltered, taken, self._told(state, before))
        moves = legal_moves(state, seat) if chance > NEVER else ()
        changes = [move for move in moves if move.kind in ("swap", "cut") and move.mine == place]
        if not changes:
            return [(1.0, Move("keep", seat))]
        options = [(chance / len(changes), move) for move in changes]
        return options if chance > 1 - NEVER else [*options, (1 - chance, Move("keep", seat))]

    def _told(self, state: State, before: tuple[Hand, ...]) -> list[Card]:
        """The shown and called cards that lie with those who have had their turn."""
        told = [event.card for event in state.events if type(event) is Called] if self._rules.call_low_cards else []
        if self._public:
            assert state.turn is not None
            order, public = state.score.order, [before[seat][place] for seat, place in self._public]
            told += [card for seat in order[: order.index(state.turn)] for card in state.hands[seat] if card in public]
        return told

    def _ending(self, state: State) -> Forecast:
        showdown = state.events[-2]
        assert isinstance(showdown, Showdown)
        if self._seat not in showdown.losers:
            return Forecast()
        return self._losses[self._seat in showdown.doubled][len(showdown.losers) > 1]
