"""Paces a game: lets the host go on only when the last move has been told, and stops where a person is needed."""

from collections.abc import Callable, Mapping
from itertools import islice
from typing import Literal

from game.host.game import Game
from game.opponents.tells import Manner
from game.rules import events as e
from game.rules.cards import KING
from game.rules.moves import ASIDES, Move
from game.rules.players import Seat
from game.rules.record import Record
from game.ui.context import Chore, Context
from game.ui.table import script
from game.ui.table.chatter import Chatter
from game.ui.table.narration import Voice, lines
from game.ui.table.picture import Picture, told, told_by
from game.ui.table.timeline import Beat, Timeline

# "receive": on a shared screen, someone who swapped is given the chance to see what they got.
Phase = Literal["busy", "move", "receive", "round over", "game over"]
LOG_LINES = 4


class Director:
    def __init__(self, context: Context, game: Game, save: Callable[[Record], bool]) -> None:
        self.context, self.game, self._save = context, game, save
        self.players = game.record.players
        self.people = [seat for seat, player in enumerate(self.players) if player.is_person]
        self._sole_person = self.people[0] if len(self.people) == 1 else None
        self.voice = Voice(self.players, self._sole_person)
        self.timeline = Timeline(context.sounds.play)
        self.phase: Phase = "busy"
        self.receiver: Seat | None = None
        self.moods: dict[Seat, str] = {}  # what the characters' faces give away this round
        self.watching = False  # every person is out, and rounds follow by themselves
        self.hurried = False  # moves go untold until a person is needed
        self.always_asks = False
        self.preparing, self._ready = self._prepare(), False
        self._racing = False
        self._dealing = not game.step
        self._earlier: list[str] = []
        self._chatter = Chatter(self.players, game.record.seed)
        self._pictures: dict[tuple[Seat | None, int | None], Picture] = {}

    @property
    def viewer(self) -> Seat | None:
        """The person whose cards may simply lie open, because no other person is in."""
        left = [seat for seat in self.people if self.picture(None).dealt.is_in(seat)]
        return left[0] if len(left) == 1 else None

    @property
    def people_in(self) -> list[Seat]:
        return [seat for seat in self.people if self.picture(None).score.is_in(seat)]

    @property
    def mover(self) -> Seat | None:
        """The person that the table is waiting for."""
        return {"move": self.game.view(None).mover, "receive": self.receiver}.get(self.phase)

    def picture(self, seat: Seat | None) -> Picture:
        key = (seat, self.timeline.shown)
        if key not in self._pictures:
            self._pictures[key] = Picture(self.game.view(seat), key[1])
        return self._pictures[key]

    def log(self) -> list[str]:
        return (self._earlier + lines(self.voice, self.picture(self._sole_person)))[-LOG_LINES:]

    def tick(self, seconds: float) -> bool:
        moved = self.timeline.tick(seconds, self.context.speed)
        if self.timeline.beats or self.phase != "busy" or self._racing:
            return moved
        self._next()
        return True

    def hurry(self) -> None:
        """Skip to the next moment that needs a person."""
        self.timeline.skip()
        # With a King to throw at any moment, only the one move is skipped.
        self.hurried = not (self.picture(None).rules.king_stop and self.people_in)

    def play(self, move: Move, step: int) -> None:
        self.hurried = False
        self._tell(lambda: self.game.play(move, step))

    def can_throw(self, seat: Seat) -> bool:
        picture, beat = self.picture(seat), self.timeline.beat
        has_king = any(known.card and known.card.rank == KING and not known.face_up for known in picture.hands[seat])
        in_time = bool(beat and beat.undoable) or Move("stop", seat) in self.game.view(seat).moves
        return picture.rules.king_stop and has_king and in_time

    def throw(self, seat: Seat) -> None:
        """Stop the round at the point that has been seen."""
        if not self.can_throw(seat):
            return
        beat = self.timeline.beat
        if self.game.throw(seat, self.game.step - bool(beat and beat.undoable)):
            self.timeline.skip()
            self.receiver, self.hurried = None, False
            self._moved()
            view = self.game.view(None)
            self.timeline.add(script.beats(view, len(told(view.events)) - 3))  # the throw, the showdown, its settling

    def go_on(self) -> None:
        """After a showdown, or after a look at a card received."""
        if self.phase == "round over":
            self._dealing = True
            self.timeline.add([script.GATHER])
        self.phase, self.receiver, self.hurried = "busy", None, False

    def watch(self) -> None:
        self.watching = True
        self.go_on()

    def race(self) -> Chore:
        """Play on unseen to the end, or until a person is back in."""
        self.timeline.skip()
        self.phase, self._racing, self._dealing = "busy", True, False
        while not any(map(self.game.view(None).score.is_in, self.people)) and self.game.advance():
            self._pictures.clear()
            yield None
        self._racing, self._earlier, self.hurried = False, [], False
        self._moved()

    def _prepare(self) -> Chore:
        yield from self.game.get_ready()
        self._ready = True
        yield from self.game.prepare()

    def _next(self) -> None:
        view = self.game.view(None)
        if view.score.winners:
            self.phase = "game over"
        elif view.mover is None and not self._dealing:
            self.phase = "round over"
            self.watching &= not self.people_in
            if self.watching:
                self.timeline.add([Beat(1.0, None)])
                self.go_on()
        elif view.mover is None:
            self._deal()
        elif self.receiver is not None:
            self.phase = "receive"
        elif not self._ready and self.players[view.mover].skill == "expert":
            # New rules are solved a few slices at a time, so that no frame waits for all of it.
            list(islice(self.preparing, 4))
        elif not self._computer(view.mover) and not self._answer_for(view.mover):
            self.phase, self.hurried = "move", False
            self.context.sounds.play("turn")

    def _deal(self) -> None:
        self._earlier, self._dealing, self.moods = self.log(), False, {}
        self._tell(self.game.advance)

    def _computer(self, mover: Seat) -> bool:
        """Let a computer seat move, or throw or show a card out of turn."""
        score = self.game.view(None).score
        # Tells would let one person read a card that is about to become another's.
        telling = [] if len(self.people_in) > 1 else [mover, score.left_of(mover)]
        manners = {seat: self.game.manner(seat) for seat in telling if seat not in self.people}
        return self._tell(self.game.advance, manners)

    def _answer_for(self, seat: Seat) -> bool:
        """Block with a King, or hand over a card, for a person who need not be asked."""
        view = self.game.view(seat)
        if not view.asked:
            return False
        asks_first = self.always_asks or self.context.settings.ask_to_block
        choices = {
            card for card in view.rules.deniers if asks_first or card.rank != KING or card not in view.rules.blockers
        }
        # On a shared screen everyone is asked or nobody is, since being asked would give the card away.
        if choices if self.viewer is None else view.hand[view.asked.theirs] in choices:
            return False
        answer = next(move for move in view.moves if move.kind not in ASIDES)
        return self._tell(lambda: self.game.play(answer, self.game.step))

    def _tell(self, act: Callable[[], bool], manners: Mapping[Seat, Manner] = {}) -> bool:
        """Make a move, save it and queue its beats; False if there was none to make."""

        def thought(seat: Seat, seconds: float) -> float:
            pause, self.moods[seat] = manners.get(seat, Manner())
            return 0 if seat in self.people else seconds + pause

        before = self.game.view(None)
        if not act():
            return False
        self._moved()
        view, start = self.game.view(None), told_by(before)
        for event in told(view.events)[start:]:
            if isinstance(event, e.Swapped) and event.seat in self.people and self.viewer is None:
                self.receiver = event.seat if view.mover is not None else None
        if not self.hurried:
            remark = self._chatter.remark if self.context.settings.table_talk else script.silence
            self.timeline.add(script.beats(view, start, remark, thought))
        return True

    def _moved(self) -> None:
        self.phase = "busy"
        self._pictures.clear()
        self.context.saved(self._save(self.game.record))
