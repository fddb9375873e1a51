"""The hint: the advised move, why, and the chance of losing after each."""

from typing import TYPE_CHECKING

from pygame import Rect

from game.rules.moves import Move
from game.ui.frame import Frame
from game.ui.table.director import Director
from game.ui.table.narration import Voice
from game.ui.table.turn import Turn, move_words
from game.ui.widgets.panels import pill
from game.words import hints

if TYPE_CHECKING:
    from game.opponents.coach import Advice


class Coach:
    def __init__(self, director: Director) -> None:
        self._director = director
        self._advice: Advice | None = None

    @property
    def asked(self) -> bool:
        return self._advice is not None and self._director.phase == "move"

    def forget(self) -> None:
        self._advice = None

    def toggle(self, turn: Turn | None) -> None:
        context = self._director.context
        if not turn:
            context.notices.tell("The coach gives a hint when it is your turn.")
        elif self._director.viewer is None and context.settings.peek_corner:
            context.notices.tell("With only a corner shown, others can see the screen, so there are no hints.")
        else:
            self._advice = None if self._advice else self._director.game.advice(turn.seat)
            if self._advice and self._director.viewer is not None and self._advice.best in turn.changes:
                turn.mine = self._advice.best.mine

    @property
    def best(self) -> Move | None:
        return self._advice.best if self._advice else None

    def words(self, turn: Turn) -> tuple[str, str] | None:
        if not self._advice:
            return None
        return move_words(turn.view, Voice(self._director.players, turn.seat), self._advice.best), hints.why(
            self._director.context.t, self._advice, [each.name for each in self._director.players]
        )

    def draw_odds(self, frame: Frame, turn: Turn, buttons: tuple[Rect, Rect]) -> None:
        assert self._advice
        changes = [move for move in turn.changes if move.mine == turn.mine]
        sides = (turn.moves[-1:], turn.moves[:1]) if turn.view.asked else (changes, turn.moves[:1])
        for rect, moves in zip(buttons, () if turn.pointing else sides, strict=False):
            if chances := [self._advice.odds[move].lose for move in moves if move in self._advice.odds]:
                frame.put(pill(f"{min(chances):.0%} chance of losing"), (rect.centerx, rect.top - 6))
