"""What people may do at any moment: throw a King, or show a card."""

from collections.abc import Iterable, Iterator, Sequence

from game.host.game import Game
from game.host.prompts import Answer, Ask, Prompt
from game.host.telling import Telling
from game.rules import events as e
from game.rules.moves import Move
from game.rules.players import Seat
from game.rules.state import State, legal_moves

_SHOWS_NO_CARD = (e.Kept, e.Exchange, e.ReachedDeck, e.Cut)


class Asides:
    """Each person's standing prompt. It gets a new id when it is used, and when their hand is seen to change."""

    def __init__(self, game: Game, telling: Telling, ids: Iterator[int]) -> None:
        self._game, self._telling, self._next_ids = game, telling, ids
        self._ids: dict[Seat, int] = {}
        self._unseen: tuple[State, int] | None = None  # the state and the count of told events before a computer's move

    def renew(self, seats: Iterable[Seat]) -> None:
        self._ids |= {seat: next(self._next_ids) for seat in sorted(seats)}

    def told(self, news: Sequence[e.Event], people: Iterable[Seat]) -> None:
        self.renew(seat for seat in people if any(_changes_hand(event, seat) for event in news))

    def moved(self, before_computer: State | None) -> None:
        """Call after every move. For a computer's, give the state before it, which a thrown King may bring back."""
        self._unseen = None
        if before_computer and before_computer.rules.king_stop and isinstance(self._telling.untold[0], _SHOWS_NO_CARD):
            self._unseen = before_computer, self._telling.told

    @property
    def can_undo(self) -> bool:
        """Whether a thrown King would undo the last move, which is a computer's that has not been told."""
        return self._unseen is not None and self._unseen[1] == self._telling.told

    def prompt(self, seat: Seat) -> Prompt | None:
        """Under King Stop it offers a throw, King or no King. A card that everyone knows cannot be shown again."""
        view = self._telling.view(None)
        if seat not in self._ids or not view.players[seat].is_person or not view.face_down(seat):
            return None
        throw = [Move("stop", seat)] if view.rules.king_stop else []
        known = {place: view.hands[seat][place].public for place in view.face_down(seat)}
        shows = [Move("show", seat, place) for place, card in known.items() if not (card and card.suit)]
        return Prompt(self._ids[seat], seat, Ask.ASIDE, (*throw, *shows)) if throw or shows else None

    def allows(self, move: Move) -> bool:
        """Whether it can be made at the point that has been told."""
        if any(_changes_hand(event, move.seat) or _repeats(move, event) for event in self._telling.untold):
            return False
        return move in legal_moves(self._before_unseen_move(move) or self._game.state, move.seat)

    def accept(self, seat: Seat, id: int, move: Answer) -> Move | None:
        """If the seat's prompt takes the move, use the prompt up and bring the game to the point where it is made."""
        prompt = self.prompt(seat)
        if not (prompt and prompt.takes(id, move) and isinstance(move, Move) and self.allows(move)):
            return None
        self.renew([seat])
        if self._before_unseen_move(move):
            self._game.take_back()
        return move

    def _before_unseen_move(self, move: Move) -> State | None:
        """The state to go back to for a throw, which comes before any computer's move that is not yet told."""
        return self._unseen[0] if self._unseen and move.kind == "stop" and self.can_undo else None


def _repeats(move: Move, event: e.Event) -> bool:
    return isinstance(event, e.Shown) and move == Move("show", event.seat, event.place)


def _changes_hand(event: e.Event, seat: Seat) -> bool:
    match event:
        case e.Swapped(asker, holder):
            return seat in (asker, holder)
        case e.Cut(taker):
            return seat == taker
    return isinstance(event, e.Dealt)
