"""The whole truth of a game, and what may be done next. Only the host holds it."""

from typing import NamedTuple

from game.rules.cards import KING, Card, Hand
from game.rules.events import Asked, Event
from game.rules.moves import Move
from game.rules.options import Rules
from game.rules.players import Seat
from game.rules.score import Score, opening_score
from game.rules.view import View, seen_by


class State(NamedTuple):
    rules: Rules
    score: Score
    hands: tuple[Hand, ...]  # by seat
    turn: Seat | None = None  # None between rounds
    asked: Asked | None = None  # the swap that waits for its answer
    face_up: frozenset[Card] = frozenset()
    events: tuple[Event, ...] = ()  # since the last deal

    @property
    def mover(self) -> Seat | None:
        """The seat that the game is waiting for."""
        return self.asked.holder if self.asked else self.turn


def start(rules: Rules, seats: int, dealer: Seat) -> State:
    return State(rules, opening_score(rules, seats, dealer), ((),) * seats)


def face_down(state: State, seat: Seat) -> list[int]:
    """The places of the seat's cards that can still move."""
    return [place for place, card in enumerate(state.hands[seat]) if card not in state.face_up]


def legal_moves(state: State, seat: Seat) -> tuple[Move, ...]:
    """The moves of the seat's turn or answer, then those that it may make at any moment."""
    if state.turn is None:
        return ()
    places = face_down(state, seat)
    moves = _turn_moves(state, seat, places) if seat == state.mover else []
    if state.rules.king_stop and any(state.hands[seat][place].rank == KING for place in places):
        moves.append(Move("stop", seat))
    return (*moves, *[Move("show", seat, place) for place in places])


def _turn_moves(state: State, seat: Seat, places: list[int]) -> list[Move]:
    if state.asked:
        if state.hands[seat][state.asked.theirs] in state.rules.deniers:
            return [Move("block", seat), Move("accept", seat)]
        return [Move("give", seat)]
    if seat == state.score.dealer:
        return [Move("keep", seat), *[Move("cut", seat, place) for place in places]]
    offered = face_down(state, state.score.left_of(seat))
    return [Move("keep", seat), *[Move("swap", seat, mine, theirs) for mine in places for theirs in offered]]


def view_for(state: State, seat: Seat | None) -> View:
    """Gather what is public and, for a seat, its own hand, secrets and moves."""
    # Naming each field keeps anything later added to State secret by default.
    hand, moves = ((), ()) if seat is None else (state.hands[seat], legal_moves(state, seat))
    return View(seat, state.rules, state.score, state.turn, state.asked, hand, moves, seen_by(state.events, seat))
