"""The true odds of a position, found by playing it out among real Experts on the state machine.

It shares nothing with the evaluators but the rules: every seat makes the move that the Expert would really make.
"""

from collections.abc import Sequence
from math import inf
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
from game.rules.view import View, seen_by
from tests.opponents.seats import SOLUTIONS, seated

BATCHES, FEWEST = 10, 100
DISCARD_EVERY = 4  # samples between two tries at another unseen discard, which means replaying earlier rounds


class Check(NamedTuple):
    move: Move
    said: float
    found: float
    noise: float  # the standard error of `found`


class Round(NamedTuple):
    cards: list[Card]
    moves: list[Move]


class World(NamedTuple):
    """One way for the hidden cards to lie, and how likely the moves would then have been."""

    rounds: Sequence[Round]  # since the shuffle; the last is unfinished
    before: State  # that round's deal
    state: State
    chance_before: float
    chance: float  # of the last round's moves
    seen_before: list[tuple[e.Event, ...]]  # by the seat that is to move


class Experts:
    """One round at a table of Experts: the first, or the next after they have played some."""

    def __init__(self, rules: Rules, seats: int, dice: Random, played: int = 0) -> None:
        self.rules, self.dice = rules, dice
        self._plans: dict[object, dict[Move, float]] = {}
        self._memories = {1: Memory(rules, SOLUTIONS)}  # by round
        self._before = self._shuffled = start(rules, seats, seats - 1, seated(*["expert"] * seats))
        self._earlier: list[Round] = []
        watched = []
        for _ in range(played):
            round, states = self._play()
            if states[-1].score.winners:
                break
            self._before, self._earlier = states[-1], [*self._earlier, round]
            if not discards_at_deal(self._before).cards:
                self._shuffled, self._earlier = self._before, []
            watched.append(self._before)
            memory = self._memories[self._before.score.round] = Memory(rules, SOLUTIONS)
            for each in watched:
                memory.watch(each.events, each.players)

    @property
    def seats(self) -> int:
        return len(self._before.score.order)

    def check(self, samples: int, most_plans: float = inf) -> list[Check]:
        """Draw a position, then wander among the deals that its mover cannot tell apart, by Metropolis's rule.

        It stops early, with more noise, once the Experts have had to think in `most_plans` different positions.
        """
        round, state = self.position()
        view = view_for(state, state.mover)
        advice = finish(advise(self._beliefs(view)))
        known = [card for history in seat_histories(self.rules, view.events).values() for card in history.dealt]
        hidden = [at for at, card in enumerate(known) if card is None]
        # With several cards, the best move of each kind stands for the rest.
        ranked = sorted(advice.odds, key=lambda move: -advice.odds[move].cost)
        lost = {move: [] for move in {move.kind: move for move in ranked}.values()}
        world = self._world([*self._earlier, round], view)
        for sample in range(samples):
            if sample >= FEWEST and not sample % BATCHES and len(self._plans) > most_plans:
                break
            if not sample % DISCARD_EVERY:
                world = self._another_discard(world, view)
            world = self._other_hands(world, view, hidden)
            for move, results in lost.items():
                results.append(self._loses(world.before, world.state, move))
        return [Check(move, advice.odds[move].lose, fmean(results), _noise(results)) for move, results in lost.items()]

    def saved_by(self, other: "Experts") -> float:
        """In one round, the losses that an average seat would save by making the other's moves on the same cards."""
        (_, moves), states = self._play()
        saved = 0
        for move, state in zip(moves, states, strict=False):
            if other.plan(state) != self.plan(state):
                lost = move.seat in states[-1].events[-2].losers
                saved += lost - self._loses(self._before, state, other._choose(state))
        return saved / self.seats

    def position(self) -> tuple[Round, State]:
        """A decision drawn at random from play: the round up to it, and the state."""
        while True:
            (cards, moves), states = self._play()
            decisions = [
                (Round(cards, moves[:at]), state)
                for at, state in enumerate(states[:-1])
                if len(expert.choices(view_for(state, state.mover))) > 1
            ]
            if decisions:
                return self.dice.choice(decisions)

    def plan(self, state: State) -> dict[Move, float]:
        view = view_for(state, state.mover)
        if len(moves := expert.choices(view)) == 1:
            return {moves[0]: 1.0}
        counted = sorted(map(self._kind, view.counted - state.discards.shown))
        key = view.score.round, view.seat, *counted, *map(self._gist, view.events[1:])
        if key not in self._plans:
            self._plans[key] = finish(expert.plan(self._beliefs(view)))
        return self._plans[key]

    def _beliefs(self, view: View):
        return finish(self._memories[view.score.round].beliefs(view))

    def _gist(self, event: e.Event) -> object:
        if isinstance(event, e.Looked):
            return tuple(map(self._kind, event.hand))
        return (type(event), event.seat, event.place, self._kind(event.card)) if isinstance(event, e.Exposed) else event

    def _kind(self, card: Card) -> tuple[int, ...]:
        rules = self.rules
        return card.rank, *[card in each for each in (rules.deniers, rules.blockers, rules.passers, rules.doublers)]

    def _deck(self, before: State) -> list[Card]:
        gone = discards_at_deal(before).cards
        return [card for card in self.rules.deck if card not in gone]

    def _deal(self, before: State, cards: list[Card]) -> State:
        size = self.rules.cards
        return advance(before, Deal(tuple(tuple(cards[at : at + size]) for at in range(0, len(cards), size))))

    def _choose(self, state: State) -> Move:
        plan = self.plan(state)
        return self.dice.choices(list(plan), list(plan.values()))[0]

    def _with_card(self, move: Move, state: State, before: State) -> Move:
        if move.kind != "cut":
            return move
        dealt = {card for hand in state.hands for card in hand}
        return move._replace(card=self.dice.choice([card for card in self._deck(before) if card not in dealt]))

    def _play(self) -> tuple[Round, list[State]]:
        round = Round(self.dice.sample(self._deck(self._before), self.seats * self.rules.cards), [])
        states = [self._deal(self._before, round.cards)]
        while states[-1].turn is not None:
            round.moves.append(self._with_card(self._choose(states[-1]), states[-1], self._before))
            states.append(advance(states[-1], round.moves[-1]))
        return round, states

    def _loses(self, before: State, state: State, move: Move) -> bool:
        state = advance(state, self._with_card(move, state, before))
        while state.turn is not None:
            state = advance(state, self._with_card(self._choose(state), state, before))
        return move.seat in state.events[-2].losers

    def _replay(self, before: State, round: Round) -> tuple[float, State]:
        """How likely the Experts are to make these moves after this deal."""
        state, chance = self._deal(before, round.cards), 1.0
        for move in round.moves:
            if state.turn is None or move.card in round.cards:
                return 0.0, state
            plan = self.plan(state)
            if move.kind in ("give", "accept"):  # the table cannot tell these apart
                move = next((each for each in plan if each.kind in ("give", "accept")), move)
            if not (chance := chance * plan.get(move._replace(card=None), 0.0)):
                return 0.0, state
            state = advance(state, move)
        return chance, state

    def _world(self, rounds: Sequence[Round], view: View) -> World | None:
        """None if the seat would have seen something else."""
        before, chance_before, seen = self._shuffled, 1.0, []
        for round in rounds[:-1]:
            chance, before = self._replay(before, round)
            if not chance or before.turn is not None:
                return None
            chance_before *= chance
            seen.append(seen_by(before.events, view.seat))
        chance, state = self._replay(before, rounds[-1])
        fits = view_for(state, view.seat) == view
        return World(rounds, before, state, chance_before, chance, seen) if fits else None

    def _other_hands(self, world: World, view: View, hidden: list[int]) -> World:
        # A King that was dealt would be lying face-up.
        deck = [card for card in self._deck(world.before) if not (self.rules.kings_up and card.rank == self.rules.king)]
        for count in (len(hidden), 3, 2, 2):
            (cards, moves), places = world.rounds[-1], self.dice.sample(hidden, min(count, len(hidden)))
            staying = {card for at, card in enumerate(cards) if at not in places}
            fresh = self.dice.sample([card for card in deck if card not in staying], len(places))
            round = Round([fresh.pop() if at in places else card for at, card in enumerate(cards)], moves)
            chance, state = self._replay(world.before, round)
            if self.dice.random() * world.chance < chance and view_for(state, view.seat) == view:
                world = world._replace(rounds=[*world.rounds[:-1], round], state=state, chance=chance)
                if count == len(hidden):
                    break
        return world

    def _another_discard(self, world: World, view: View) -> World:
        """A card that went out unseen changes places with any other that the seat has not seen."""
        discards = sorted(discards_at_deal(world.before).cards - view.counted)
        if not discards:
            return world
        one, other = self.dice.choice(discards), self.dice.choice(sorted(self.rules.deck_set - view.counted))
        becomes = {one: other, other: one}
        rounds = [Round([becomes.get(card, card) for card in cards], moves) for cards, moves in world.rounds]
        new = self._world(rounds, view)
        if not new or new.seen_before != world.seen_before:
            return world
        likelier = self.dice.random() * world.chance_before * world.chance < new.chance_before * new.chance
        return new if likelier else world


def _noise(results: list[bool]) -> float:
    size = len(results) // BATCHES
    return stdev(fmean(results[at : at + size]) for at in range(0, size * BATCHES, size)) / BATCHES**0.5
