"""One game in progress: the true state, the dice, and the computer seats."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import TYPE_CHECKING

from game.host.chance import cut_card, deal, dice_for
from game.opponents import rote, tells
from game.opponents.advice import Advice
from game.opponents.slices import Sliced, finish
from game.opponents.solutions import Solutions
from game.rules.cards import Card
from game.rules.events import Event
from game.rules.moves import Deal, Input, Move
from game.rules.play import advance
from game.rules.players import Player, Seat
from game.rules.record import Record, opening
from game.rules.referee import verify
from game.rules.state import State, view_for
from game.rules.view import View

if TYPE_CHECKING:
    from game.opponents.beliefs import Beliefs
    from game.opponents.reasoning import Reasoning

NOT_STACKED: Mapping[int, Sequence[Card]] = MappingProxyType({})


class Game:
    """Goes on from the end of a record. `stacked` gives the top cards of the deck for some rounds, by number."""

    def __init__(
        self, record: Record, stacked: Mapping[int, Sequence[Card]] = NOT_STACKED, solutions: Solutions | None = None
    ) -> None:
        self._opening = record
        self._seed = record.seed or 0
        self._stacked = stacked
        self._solutions = solutions or Solutions()
        self._loaded: Reasoning | None = None
        self._unwatched: list[tuple[tuple[Event, ...], tuple[Player, ...]]] = []  # finished rounds
        self._inputs: list[Input] = []
        self._state = self._before = opening(record)
        self._novices = self._find_novices()
        self._decided: tuple[State, Move] | None = None  # a computer's move, thought out ahead for that state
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
        """By seat, as they are now."""
        return self._state.players

    def view(self, seat: Seat | None) -> View:
        return view_for(self._state, seat)

    def manner(self, seat: Seat) -> tells.Manner:
        return tells.manner(*self._sitting(seat))

    def get_ready(self) -> Iterator[None]:
        """Do in short slices the thinking that the next `advance` would otherwise do all at once."""
        state, mover = self._state, self._state.mover
        if mover is not None and state.players[mover].skill == "expert":
            self._decided = state, (yield from self._reasoning().choose(*self._sitting(mover)))

    def prepare(self) -> Iterator[None]:
        """Solve in short slices each size of table that the game can still come down to."""
        for players in range(len(self._state.score.order), 1, -1):
            yield from self._reasoning().prepare(players)

    def beliefs(self, seat: Seat) -> "Sliced[Beliefs]":
        """What a seat whose turn is not yet over knows and expects."""
        return self._reasoning().memory.beliefs(self.view(seat))

    def advising(self, seat: Seat) -> Sliced[Advice]:
        """The coach's advice to the seat that is to move or answer."""
        return (yield from self._reasoning().advise(self.view(seat)))

    def advice(self, seat: Seat) -> Advice:
        return finish(self.advising(seat))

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
        if mover is None:
            self._apply(self._deal())
        elif shown := self._shown_by_accident():
            self._apply(shown)
        elif self._state.players[mover].skill:
            self._computer_move(mover)
        else:
            return False
        return True

    def _apply(self, input: Input, offered: Sequence[Move] = ()) -> None:
        before = self._state
        if input not in offered:  # listing the legal moves twice would take a tenth of a simulated game
            verify(before, input)
        self._before, self._state = before, advance(before, input)
        self._inputs.append(input)
        if isinstance(input, Deal):
            # A round is remembered only now, when none of it can be taken back.
            self._unwatched.append((before.events, before.players))
        elif self._state.players is not before.players:
            self._novices = self._find_novices()

    def _reasoning(self) -> "Reasoning":
        """Up to date with the finished rounds."""
        if not self._loaded:
            from game.opponents.reasoning import Reasoning  # the table is on screen 6 ms sooner without it

            self._loaded = Reasoning(self._state.rules, self._solutions)
        while self._unwatched:
            self._loaded.memory.watch(*self._unwatched.pop(0))
        return self._loaded

    def _find_novices(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.players) if player.skill == "novice"]

    def _sitting(self, seat: Seat) -> tuple[View, Player, rote.Dice]:
        """All that a computer seat is given."""
        state = self._state
        return view_for(state, seat), state.players[seat], dice_for(self._seed, state.score, seat)

    def _shown_by_accident(self) -> Move | None:
        for seat in self._novices:
            if self._state.hands[seat]:
                view, _, dice = self._sitting(seat)
                if move := rote.slip(view, dice):
                    return move
        return None

    def _computer_move(self, seat: Seat) -> None:
        view, player, dice = self._sitting(seat)
        if player.skill != "expert":
            move = rote.choose(view, player, dice)
        elif self._decided and self._decided[0] is self._state:
            move = self._decided[1]
        else:
            move = finish(self._reasoning().choose(view, player, dice))
        self._apply(self._with_cut_card(move), view.moves)

    def _deal(self) -> Deal:
        return deal(self._seed, self._state, self._stacked.get(self._state.score.round, ()))

    def _with_cut_card(self, move: Move) -> Move:
        if move.kind != "cut":
            return move
        return move._replace(card=cut_card(self._seed, self._state, self._stacked.get(self._state.score.round, ())))
