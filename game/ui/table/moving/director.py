"""Tells a match at the table's pace: the match goes on only when its last move has been told."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from game.host.clients import TableClient
from game.host.places import Place
from game.host.prompts import Ask, Step
from game.host.told import ToldView
from game.opponents.tells import Manner
from game.rules.events import Asked, Event
from game.rules.players import Seat
from game.ui.table.moving import script
from game.ui.table.moving.scene import Scene
from game.ui.table.moving.timeline import PACES, Beat, Speech, Timeline
from game.words.table.voice import Voice, room_voice
from game.words.translator import Translator

if TYPE_CHECKING:
    from game.solo.remarks import Chatter

WATCHING_PAUSE = Beat(0.7, None)


class Director:
    """Turns the match's public events into beats, and reports how many of them the beats have told."""

    def __init__(
        self, table: TableClient, play_sound: Callable[[str], None], chatter: "Callable[[], Chatter] | None" = None
    ) -> None:
        self._table, self._play_sound, self._make_chatter = table, play_sound, chatter
        self.timeline = Timeline(play_sound)
        self.moods: dict[Seat, str] = {}  # what the characters' faces give away this round
        self.hurried = False  # moves are not animated until a person is needed
        self._scripted: list[Event] = table.tellable[: table.view.told]
        self._gathered = not table.tellable
        self._language: Translator | None = None
        self._waited = 0.0  # seconds for which a computer has been thinking; they come off its usual pause
        self._before: ToldView | None = None  # the table as it was when the cards were last gathered

    @cached_property
    def chatter(self) -> "Chatter | None":
        """Made late, since the first frame has no need of it."""
        return self._make_chatter and self._make_chatter()

    @property
    def actor(self) -> Seat | None:
        """The seat that is seen to move, or is waited for."""
        beat, table = self.timeline.beat, self._table
        if beat and beat.actor is not None:
            return beat.actor
        match table.public.events:
            case [*_, Asked(_, holder)] if not table.waiting:
                return holder
        return table.actor

    def pose(self, scene: Scene) -> None:
        """Show whose turn it is, and what the characters' faces give away."""
        scene.turn = actor = self.actor
        if not scene.view.showdown:
            scene.moods = self.moods
        if self._waited and actor is not None and not scene.players[actor].is_person:
            scene.pondering = actor, self._waited

    def tick(self, seconds: float, speed: str, t: Translator, table_talk: bool) -> bool:
        table, timeline = self._table, self.timeline
        if self._language not in (None, t):  # what is scripted already has the old language's words
            timeline.skip()
        self._language = t
        self._script(t, table_talk)
        moved = timeline.tick(seconds, speed)
        self._report()
        if timeline.beats:
            return True
        if table.dealing and not self._gathered:
            if table.watching and timeline.announcements:
                return True
            self._gathered, self._before = True, table.public
            timeline.end_announcements()
            timeline.add([WATCHING_PAUSE, script.GATHER] if table.watching else [script.GATHER])
            return True
        if not table.advance():
            return moved
        self._waited += seconds * PACES.get(speed, 0)
        self._script(t, table_talk)
        self._report()
        if waiting := table.waiting:
            self._waited = 0.0
            self.hurried &= waiting.ask is Ask.GAME_OVER
            if waiting.is_decision:
                self._play_sound("turn")
        return True

    def hurry(self) -> None:
        """Skip to the next moment that needs a person."""
        self.timeline.skip()
        self._report()
        self.hurried = self._table.may_skip_ahead

    def play_to_end(self) -> Iterator[None]:
        """With every person out, play on unseen to the end, or until one is back in."""
        table = self._table
        self.hurried = True
        while True:
            self.timeline.skip()
            self._scripted = table.tellable
            self._report()
            prompt = table.prompt
            if prompt and prompt.ask is Ask.NEXT_ROUND and not table.view.people_in:
                table.answer(prompt.id, Step.NEXT_ROUND)
            if table.view.people_in or not table.advance():
                break
            yield
        self.hurried, self._gathered, self._before = False, False, None

    def _report(self) -> None:
        shown = self.timeline.shown
        self._table.tell(len(self._scripted) if shown is None else shown)

    def _script(self, t: Translator, table_talk: bool) -> None:
        events, start = self._table.tellable, len(self._scripted)
        if events[:start] != self._scripted:  # a new round, or a thrown King has undone a move
            start = self._table.view.told
            self.timeline.skip()
        if events and not start:
            self._gathered, self.moods = False, {}
        self._scripted, waited = events, self._waited
        if start < len(events):
            self._waited = 0.0
        if start < len(events) and not self.hurried:
            view = self._table.public
            remarks = partial(self._remarks, t) if table_talk else script.silence
            open_seats = [seat for seat in view.dealt.order if self._table.place(seat) is Place.OPEN]
            voice = room_voice(t, view.players)
            written = script.Script(voice, view, events, open_seats, self._before, remarks, self._thought, waited)
            self.timeline.add(written.beats(start))

    def _remarks(self, t: Translator, events: Sequence[Event]) -> list[Speech]:
        from game.words.solo.remarks import spoken

        players = self._table.public.players
        said = self.chatter.remarks(players, events, Voice(t, players).you) if self.chatter else ()
        return [Speech(remark.seat, spoken(t, remark)) for remark in said]

    def _thought(self, seat: Seat, seconds: float) -> float:
        """How long a seat is seen to think. It also sets the face that the character pulls."""
        pause, self.moods[seat] = self._table.manners.get(seat, Manner())
        return 0 if self._table.public.players[seat].is_person else seconds + pause
