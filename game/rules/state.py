"""The whole truth of a game, and what may be done next. Only the host holds it."""

from typing import NamedTuple

from game.rules.cards import Card, Hand
from game.rules.discards import NO_DISCARDS, Discards
from game.rules.events import Asked, Event
from game.rules.moves import Move
from game.rules.options import Rules
from game.rules.players import Player, Seat
from game.rules.score import Score, opening_score
from game.rules.view import View, seen_by


class State(NamedTuple):
    """A game at one moment, with every hidden card."""

    rules: Rules
    score: Score
    hands: tuple[Hand, ...]  # by seat
    turn: Seat | None = None  # None between rounds
    asked: Asked | None = None  # the swap that waits for its answer
    face_up: frozenset[Card] = frozenset()
    events: tuple[Event, ...] = ()  # since the last deal
    players: tuple[Player, ...] = ()  # by seat, as they are now
    discards: Discards = NO_DISCARDS
    deck: int = 0  # how many cards are left in it
    at_deck: bool = False  # the turn's swap has passed the dealer

    @property
    def mover(self) -> Seat | None:
        """The seat that the game is waiting for."""
        return self.asked.holder if self.asked else self.turn


def start(rules: Rules, seats: int, dealer: Seat, players: tuple[Player, ...] = ()) -> State:
    """Before the first deal. A game that is only imagined needs no players."""
    score = opening_score(rules, seats, dealer, [player.extra_lives for player in players])
    return State(rules, score, ((),) * seats, players=players, deck=len(rules.deck))


def discards_at_deal(state: State) -> Discards:
    """The cards that stay out of this round or, between rounds, of the next. None do if the pack must be shuffled."""
    runs_out = state.turn is None and state.deck <= len(state.score.order) * state.rules.cards
    return NO_DISCARDS if runs_out else state.discards


def face_down(state: State, seat: Seat) -> list[int]:
    """The places of the seat's cards that can still move."""
    return [place for place, card in enumerate(state.hands[seat]) if card not in state.face_up]


def reach(state: State, after: Seat) -> tuple[Seat | None, tuple[Seat, ...]]:
    """The player whom a swap reaches next, or None for the deck, and those whose face-up cards pass it on."""
    order = state.score.order
    over: tuple[Seat, ...] = ()
    for seat in order[order.index(after) + 1 :]:
        card = state.hands[seat][0]  # cards pass only where a hand has one
        if card not in state.face_up or card not in state.rules.passers:
            return seat, over
        over += (seat,)
    return None, over


def legal_moves(state: State, seat: Seat) -> tuple[Move, ...]:
    """The moves of the seat's turn or answer, then those that it may make at any moment."""
    if state.turn is None:
        return ()
    rules, places = state.rules, face_down(state, seat)
    moves = _turn_moves(state, seat, places) if seat == state.mover else []
    if rules.king_stop and any(state.hands[seat][place].rank == rules.king for place in places):
        moves.append(Move("stop", seat))
    return (*moves, *[Move("show", seat, place) for place in places])


def forced_give(state: State) -> Move | None:
    """The answer that is awaited, if the card asked for can neither block, refuse nor pass."""
    asked = state.asked
    if asked and state.hands[asked.holder][asked.theirs] not in state.rules.deniers:
        return Move("give", asked.holder)
    return None


def _turn_moves(state: State, seat: Seat, places: list[int]) -> list[Move]:
    if state.asked:
        if give := forced_give(state):
            return [give]
        passes = state.hands[seat][state.asked.theirs] in state.rules.passers
        return [Move("pass" if passes else "block", seat), Move("accept", seat)]
    if state.at_deck:
        return [Move("cut", seat)]
    if seat == state.score.dealer:
        return [Move("keep", seat), *[Move("cut", seat, place) for place in places]]
    holder, _ = reach(state, seat)
    offered = [0] if holder is None else face_down(state, holder)
    return [Move("keep", seat), *[Move("swap", seat, mine, theirs) for mine in places for theirs in offered]]


def view_for(state: State, seat: Seat | None) -> View:
    """Gather what is public and, for a seat, its own hand, secrets and moves."""
    # Naming each field keeps anything later added to State secret by default.
    hand, moves = ((), ()) if seat is None else (state.hands[seat], legal_moves(state, seat))
    return View(
        seat,
        state.rules,
        state.score,
        state.turn,
        state.asked,
        hand,
        moves,
        seen_by(state.events, seat),
        state.players,
        None if state.turn is None else reach(state, state.turn)[0],
        state.at_deck,
        state.deck,
        state.discards.seen_by(seat),
    )
