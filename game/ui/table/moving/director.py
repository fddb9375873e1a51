"""Tells a match at the table's pace: the match goes on only when its last move has been told."""

from collections.abc import Callable, Iterator

from game.host.clients import TableClient
from game.host.prompts import Ask, Step
from game.opponents.tells import Manner
from game.rules.events import Event
from game.rules.players import Seat
from game.ui.table.chatter import Chatter
from game.ui.table.moving import script
from game.ui.table.moving.timeline import Beat, Timeline
from game.words.translator import Translator

WATCHING_PAUSE = Beat(1.0, None)


class Director:
    """Turns the match's public events into beats, and reports how many of them the beats have told."""

    def __init__(self, table: TableClient, play_sound: Callable[[str], None]) -> None:
        self._table, self._play_sound = table, play_sound
        self.timeline = Timeline(play_sound)
        self.moods: dict[Seat, str] = {}  # what the characters' faces give away this round
        self.hurried = False  # moves go untold until a person is needed
        self._chatter = Chatter()
        self._scripted: list[Event] = table.tellable[: table.view.told]
        self._gathered = not table.tellable

    @property
    def actor(self) -> Seat | None:
        """The seat that is seen to move, or is waited for."""
        beat, waiting = self.timeline.beat, self._table.waiting
        return beat.actor if beat else waiting.seat if waiting else None

    def tick(self, seconds: float, speed: str, t: Translator, table_talk: bool) -> bool:
        table, timeline = self._table, self.timeline
        self._script(t, table_talk)
        moved = timeline.tick(seconds, speed)
        self._report()
        if timeline.beats:
            return True
        if table.dealing and not self._gathered:
            self._gathered = True
            timeline.add([WATCHING_PAUSE, script.GATHER] if table.watching else [script.GATHER])
            return True
        if not table.advance():
            return moved
        self._script(t, table_talk)
        self._report()
        if waiting := table.waiting:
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
        self.hurried = self._gathered = False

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
        self._scripted = events
        if start < len(events) and not self.hurried:
            view = self._table.public
            remark = self._chatter.remarks_of(view.players) if table_talk else script.silence
            self.timeline.add(script.beats(t, view, events, start, remark, self._thought))

    def _thought(self, seat: Seat, seconds: float) -> float:
        pause, self.moods[seat] = self._table.manners.get(seat, Manner())
        return 0 if self._table.public.players[seat].is_person else seconds + pause
