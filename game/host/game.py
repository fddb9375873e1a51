"""One game in progress: the true state, the dice, and the computer seats."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType

from game.host.chance import cut_card, deal, dice_for
from game.opponents import skills, tells
from game.opponents.coach import Advice, advise
from game.opponents.equilibrium import Solutions
from game.opponents.memory import Memory
from game.opponents.rote import Dice
from game.rules.cards import Card
from game.rules.moves import Deal, Input, Move
from game.rules.play import apply
from game.rules.players import Player, Seat
from game.rules.record import Record
from game.rules.state import State, legal_moves, start, view_for
from game.rules.view import View, seen_by

NOT_STACKED: Mapping[int, Sequence[Card]] = MappingProxyType({})


class Game:
    """Goes on from the end of a record. `stacked` gives the top cards of the deck for some rounds, by number."""

    def __init__(
        self, record: Record, stacked: Mapping[int, Sequence[Card]] = NOT_STACKED, solutions: Solutions | None = None
    ) -> None:
        self._opening = record
        self._players = record.players
        self._seed = record.seed or 0
        self._stacked = stacked
        self._out_of_turn_seats = [
            seat
            for seat, player in enumerate(record.players)
            if player.skill == "novice" or (player.skill and record.rules.king_stop)
        ]
        self._solutions = solutions or Solutions()
        self._memory = Memory(record.rules, self._solutions)
        self._inputs: list[Input] = []
        self._state = self._before = start(record.rules, len(record.players), record.dealer)
        for input in record.inputs:
            self._apply(input)

    @property
    def record(self) -> Record:
        return replace(self._opening, inputs=tuple(self._inputs))

    @property
    def step(self) -> int:
        return len(self._inputs)

    @property
    def state(self) -> State:
        return self._state

    @property
    def players(self) -> tuple[Player, ...]:
        return self._players

    def view(self, seat: Seat | None) -> View:
        return view_for(self._state, seat)

    def manner(self, seat: Seat) -> tells.Manner:
        return tells.manner(*self._sitting(seat))

    def get_ready(self) -> Iterator[None]:
        """Do in short slices the thinking that the next decision would otherwise do all at once."""
        yield from self._solutions.solve(self._state.rules, len(self._state.score.order))
        yield from self._memory.think()

    def prepare(self) -> Iterator[None]:
        """Likewise for the rest of the game."""
        yield from self.get_ready()
        for players in range(len(self._players), 1, -1):
            yield from self._solutions.solve(self._state.rules, players)

    def advice(self, seat: Seat) -> Advice:
        """The coach's advice to the seat that is to move or answer."""
        return advise(self.view(seat), self._memory, [player.name for player in self._players])

    def advising(self, seat: Seat) -> Generator[None, None, Advice]:
        """The same, in short slices."""
        yield from self.get_ready()
        return self.advice(seat)

    def apply(self, input: Input) -> None:
        """Apply any input, drawing the card of a cut; raise IllegalMove if the rules refuse it."""
        self._apply(self._with_cut_card(input) if isinstance(input, Move) else input)

    def take_back(self) -> None:
        """Undo the last input, which must be a move. Only one can be undone."""
        self._inputs.pop()
        self._state = self._before

    def advance(self) -> bool:
        """Apply one input that needs no person; False if there is none."""
        if self._state.score.winners:
            return False
        mover = self._state.mover
        input = self._deal() if mover is None else self._aside() or self._computer_move(mover)
        if input is None:
            return False
        self._apply(input)
        return True

    def play(self, move: Move, step: int) -> bool:
        """Apply a person's move; False if it answers an earlier step or is not allowed."""
        if step != self.step or not self._is_person(move.seat) or move not in legal_moves(self._state, move.seat):
            return False
        self._apply(self._with_cut_card(move))
        return True

    def throw(self, seat: Seat, step: int) -> bool:
        """Throw a person's King at the step that they saw, taking back one move that they had not yet seen."""
        stop = Move("stop", seat)
        # Before a deal nothing is legal, so a deal is never taken back.
        if step == self.step - 1 and self._is_person(seat) and stop in legal_moves(self._before, seat):
            self._inputs.pop()
            self._state = self._before
        return self.play(stop, step)

    def _apply(self, input: Input) -> None:
        self._before, self._state = self._state, apply(self._state, input)[0]
        # A round is remembered only at the next deal, when none of it can be taken back.
        if isinstance(input, Deal) and self._before.events:
            self._memory.watch(seen_by(self._before.events, None))
        self._inputs.append(input)

    def _is_person(self, seat: Seat) -> bool:
        return 0 <= seat < len(self._players) and self._players[seat].is_person

    def _sitting(self, seat: Seat) -> tuple[View, Player, Dice]:
        """All that a computer seat is given."""
        return view_for(self._state, seat), self._players[seat], dice_for(self._seed, self._state.score, seat)

    def _aside(self) -> Move | None:
        for seat in self._out_of_turn_seats:
            if self._state.hands[seat] and (move := skills.aside(*self._sitting(seat), self._memory)):
                return move
        return None

    def _computer_move(self, seat: Seat) -> Move | None:
        if self._players[seat].is_person:
            return None
        return self._with_cut_card(skills.choose(*self._sitting(seat), self._memory))

    def _deal(self) -> Deal:
        return deal(self._seed, self._state, self._stacked.get(self._state.score.round, ()))

    def _with_cut_card(self, move: Move) -> Move:
        if move.kind != "cut":
            return move
        return move._replace(card=cut_card(self._seed, self._state, self._stacked.get(self._state.score.round, ())))
