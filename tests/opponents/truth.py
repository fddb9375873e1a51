"""The true odds of a position, found by playing it out among real Experts on the state machine.

It shares nothing with the evaluators but the rules: every seat makes the move that the Expert would really make.
"""

from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from game.opponents import expert
from game.opponents.coach import advise
from game.opponents.history import seat_histories
from game.opponents.memory import Memory
from game.opponents.slices import finish
from game.rules import events as e
from game.rules.cards import Card
from game.rules.moves import Deal, Move
from game.rules.options import Rules
from game.rules.play import advance
from game.rules.state import State, discards_at_deal, start, view_for
from tests.opponents.seats import SOLUTIONS, seated

BATCHES = 10


class Check(NamedTuple):
    move: Move
    said: float
    found: float
    noise: float  # the standard error of `found`


class Experts:
    """One round at a table of Experts: the first, or the next after they have played some."""

    def __init__(self, rules: Rules, seats: int, dice: Random, played: int = 0) -> None:
        self.rules, self.dice, self.memory = rules, dice, Memory(rules, SOLUTIONS)
        self._begin(start(rules, seats, seats - 1, seated(*["expert"] * seats)))
        for _ in range(played):
            state = self.deal(dice.sample(self.deck, self.seats * rules.cards))
            while state.turn is not None:
                state = self.make(state, self.choose(state))
            if state.score.winners:
                break
            self.memory.watch(state.events, state.players)
            self._begin(state)

    def _begin(self, state: State) -> None:
        # The unseen discards are not redealt, so the play-outs know a little more than the coach could.
        gone = discards_at_deal(state).cards
        self._start, self.seats = state, len(state.score.order)
        self.deck = [card for card in self.rules.deck if card not in gone]
        self._may_be_hidden = [card for card in self.deck if not (self.rules.kings_up and card.rank == self.rules.king)]
        self._plans: dict[object, dict[Move, float]] = {}

    def deal(self, cards: list[Card]) -> State:
        size = self.rules.cards
        hands = tuple(tuple(cards[seat * size : (seat + 1) * size]) for seat in range(self.seats))
        return advance(self._start, Deal(hands))

    def plan(self, state: State) -> dict[Move, float]:
        view = view_for(state, state.mover)
        if len(moves := expert.choices(view)) == 1:
            return {moves[0]: 1.0}
        key = view.seat, *map(self._gist, view.events[1:])
        if key not in self._plans:
            self._plans[key] = finish(expert.plan(finish(self.memory.beliefs(view))))
        return self._plans[key]

    def _gist(self, event: e.Event) -> object:
        if isinstance(event, e.Looked):
            return tuple(map(self._kind, event.hand))
        return (type(event), event.seat, event.place, self._kind(event.card)) if isinstance(event, e.Exposed) else event

    def _kind(self, card: Card) -> object:
        return card.rank, card in self.rules.deniers, card in self.rules.doublers

    def choose(self, state: State) -> Move:
        plan = self.plan(state)
        return self.dice.choices(list(plan), list(plan.values()))[0]

    def make(self, state: State, move: Move) -> State:
        while move.kind == "cut" and (not move.card or any(move.card in hand for hand in state.hands)):
            move = move._replace(card=self.dice.choice(self.deck))
        return advance(state, move)

    def loses(self, state: State, move: Move) -> bool:
        state = self.make(state, move)
        while state.turn is not None:
            state = self.make(state, self.choose(state))
        return move.seat in state.events[-2].losers

    def position(self) -> tuple[list[Card], list[Move], State]:
        """A decision drawn at random from play: the deal, the moves before it, and the state."""
        while True:
            cards = self.dice.sample(self.deck, self.seats * self.rules.cards)
            state, moves, decisions = self.deal(cards), [], []
            while state.turn is not None:
                move = self.choose(state)
                if len(expert.choices(view_for(state, move.seat))) > 1:
                    decisions.append((cards, list(moves), state))
                state = self.make(state, move)
                moves.append(move)
            if decisions:
                return self.dice.choice(decisions)

    def replay(self, cards: list[Card], moves: list[Move], seat: int) -> tuple[float, State]:
        """How likely the other Experts are to make these moves after this deal."""
        state, chance = self.deal(cards), 1.0
        for move in moves:
            if state.turn is None:
                return 0.0, state
            plan = self.plan(state)
            if move.kind in ("give", "accept"):  # the table cannot tell these apart
                move = next((each for each in plan if each.kind in ("give", "accept")), move)
            if not (chance := chance * plan.get(move, 0.0)):
                return 0.0, state
            state = self.make(state, move)
        return chance * (state.mover == seat), state

    def check(self, samples: int) -> list[Check]:
        """Draw a position, then wander among the deals that its mover cannot tell apart, by Metropolis's rule."""
        cards, moves, state = self.position()
        view = view_for(state, state.mover)
        advice = finish(advise(finish(self.memory.beliefs(view))))
        known = [card for history in seat_histories(self.rules, view.events).values() for card in history.dealt]
        hidden = [at for at, card in enumerate(known) if card is None]
        # With several cards, the best move of each kind stands for the rest.
        ranked = sorted(advice.odds, key=lambda move: -advice.odds[move].cost)
        lost = {move: [] for move in {move.kind: move for move in ranked}.values()}
        chance = self.replay(cards, moves, view.seat)[0]
        for _ in range(samples):
            for count in (len(hidden), 3, 2, 2):
                other = self._redealt(cards, self.dice.sample(hidden, min(count, len(hidden))))
                other_chance, other_state = self.replay(other, moves, view.seat)
                if self.dice.random() * chance < other_chance and view_for(other_state, view.seat) == view:
                    cards, chance, state = other, other_chance, other_state
                    if count == len(hidden):
                        break
            for move, results in lost.items():
                results.append(self.loses(state, move))
        return [Check(move, advice.odds[move].lose, fmean(results), _noise(results)) for move, results in lost.items()]

    def _redealt(self, cards: list[Card], places: list[int]) -> list[Card]:
        staying = {card for at, card in enumerate(cards) if at not in places}
        fresh = self.dice.sample([card for card in self._may_be_hidden if card not in staying], len(places))
        return [fresh.pop() if at in places else card for at, card in enumerate(cards)]


def _noise(results: list[bool]) -> float:
    size = len(results) // BATCHES
    return stdev(fmean(results[at : at + size]) for at in range(0, size * BATCHES, size)) / BATCHES**0.5
