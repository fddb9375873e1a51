"""Tells whoever is playing what has just happened and what to do now."""

from game.rules.players import Seat
from game.rules.words import capital, counted
from game.ui.frame import Frame
from game.ui.input.state import MOUSE
from game.ui.table import hud, narration
from game.ui.table.coach import Coach
from game.ui.table.narration import Voice
from game.ui.table.shared import Shared
from game.ui.table.turn import Turn


class Guide:
    def __init__(self, shared: Shared, coach: Coach) -> None:
        self._shared, self._director, self._coach = shared, shared.director, coach

    @property
    def reader(self) -> Seat | None:
        """Whose secrets may be put into words just now."""
        if not self._shared.in_force:
            return self._director.viewer
        return None if self._shared.context.settings.peek_corner else self._shared.peek.looker

    def voice(self, seat: Seat | None) -> Voice:
        return self._director.voice if seat is None else Voice(self._director.players, seat)

    def status(self) -> str:
        director, beat = self._director, self._director.timeline.beat
        picture, seat = director.picture(None), beat.actor if beat else director.mover
        if picture.showdown:
            return "Showdown"
        if self._is_dealing and seat is None:
            return capital(director.voice.does(picture.dealt.dealer, "deal"))
        seat = director.game.view(None).mover if seat is None else seat
        return "Showdown" if seat is None else capital(f"{director.voice.whose(seat)} turn")

    def draw(self, frame: Frame, turn: Turn | None) -> None:
        director, shared = self._director, self._shared
        hint = self._coach.words(turn) if turn and self.reader == turn.seat else None
        head, detail = hint or self._words(turn)
        if not shared.together or director.picture(None).showdown:
            hud.draw_guide(frame, head, detail, lit=bool(turn), icon="hint" if hint else None)
            return
        looker = shared.peek.looker
        invites = shared.in_force and looker is None and director.mover is not None and not (turn and turn.pointing)
        if invites and not shared.has_looked:
            why = "See what you got. " if not turn else f"{head}. " if turn.view.asked else ""
            by_mouse = "Or click and hold your card. " if frame.input.source[1] == MOUSE else ""
            detail = f"{by_mouse}{why}Everyone else, look away."
        shared.draw_prompt(frame, director.mover if looker is None else looker, head, detail, invites)

    @property
    def _is_dealing(self) -> bool:
        return self._director.timeline.shown in (0, 1) or not self._director.picture(None).events

    def _standing(self) -> str:
        """What a showdown has meant for the people at the table."""
        director, picture = self._director, self._director.picture(None)
        seat, score = director.viewer, picture.score
        if score.winners or not picture.settled:
            return "Showdown"
        if director.people and not director.people_in:
            return "Everyone is out" if self._shared.together else "You are out"
        if seat is None or self._shared.together or picture.settled.last_tie:
            return "Showdown"
        if score.on_grace(seat):
            return "You are on grace"
        lives = counted(score.lives[seat], "life", "lives")
        return f"{lives} left" if score.lives[seat] < picture.dealt.lives[seat] else f"You are safe, with {lives}"

    def _words(self, turn: Turn | None) -> tuple[str, str]:
        director, reader, looker = self._director, self.reader, self._shared.peek.looker
        picture = director.picture(reader)
        if picture.showdown:
            return self._standing(), narration.outcome(director.voice, director.picture(None))
        news = "" if reader is None or self._is_dealing else narration.news(self.voice(reader), picture)
        if turn and looker in (None, turn.seat):
            head, choices = turn.question()
            return head, choices if turn.pointing or turn.view.asked else f"{news} {choices}".strip()
        return self.status() if looker is None else director.players[looker].name, news
