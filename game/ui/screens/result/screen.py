"""The end of a game: the winner, the finishing order, luck told apart from skill, and tonight's score."""

from functools import cached_property, partial

from pygame import Rect

from game.host.host import Finished
from game.solo.remarks import Remark
from game.ui import routes
from game.ui.context import Chore, Context
from game.ui.frame import Frame
from game.ui.paint import palette
from game.ui.paint.room import backdrop
from game.ui.paint.text import Style
from game.ui.paint.tokens import token_kind
from game.ui.screen import Screen
from game.ui.screens.result import celebration
from game.ui.screens.result.report import Report
from game.ui.solo.awards import Awards
from game.ui.widgets.blocks import Block, Flow, Line, Stack, Words, place, take
from game.ui.widgets.buttons import Button
from game.ui.widgets.choosers import Segments
from game.ui.widgets.page import sheet
from game.ui.widgets.scroller import Scroller
from game.ui.widgets.standings import standings_rows
from game.words.names import rules_name
from game.words.screens import common, tonight
from game.words.screens import result as words
from game.words.solo import tour
from game.words.solo.remarks import spoken
from game.words.table.voice import Voice

STAYS = 1.0  # seconds before the buttons work, so that a key meant to hurry the last showdown does not press one
NAMED_WINNERS = 3
_UNDER_WINNER, _RIGHT = Rect(32, 644, 720, 290), Rect(790, 32, 1098, 1020)


class Result(Screen):
    """The winner on the left; on the right, this game or the whole evening. A past game has only its review."""

    def __init__(self, context: Context, game: Finished, past: bool = False) -> None:
        super().__init__(context)
        self.past = past
        self.game, self.voice = game, Voice(context.t, game.players)
        self.winners = [game.players[seat] for seat in sorted(game.score.winners)]
        self.kind = token_kind(game.record.rules.stake)
        self.report, self.view, self.list = Report(game, self.voice, context.nav), "game", Scroller("tonight")
        self.standings = context.host.standings()
        self.age = celebration.SECONDS if past or context.settings.reduced_motion or context.speed == "instant" else 0.0
        self.awards = Awards(context)
        if not (past or game.record.pub):  # a tour game has its own screen for what it earned
            self.chores.append(self._settle())
        self.chores.append(self.report.review(context.host.solutions, Frame(context.input, context.t), _RIGHT))

    @cached_property
    def remark(self) -> Remark | None:
        """Chosen when first shown, since a screen that is only preloaded must not use one up."""
        talking = self.context.settings.table_talk and not self.past
        return self.context.solo.chatter().on_winning(self.winners[0]) if talking else None

    def close(self) -> None:
        """After a game that people joined or left, the title offers the table as it ended."""
        roster, record = self.context.host.roster, self.game.record
        if roster and not record.pub and (players := roster.next_table()) != record.players:
            self.context.change(last_table=players)

    def preload(self) -> Chore:
        unseen = Frame(self.context.input, self.context.t)
        yield from celebration.sprites(self.winners, self.kind)
        celebration.draw_winners(unseen, self.winners, self.kind, celebration.SECONDS)
        yield from self.report.preload(unseen, _RIGHT)
        self._draw_right(unseen)

    def tick(self, seconds: float) -> bool:
        moving = self.age < celebration.SECONDS
        self.age += seconds
        return moving | self.awards.tick(seconds)

    def draw(self, frame: Frame) -> None:
        frame.cover(backdrop())
        celebration.draw_winners(frame, self.winners, self.kind, self.age)
        place(frame, self._headline(frame), _UNDER_WINNER, 0)
        self._draw_right(frame)
        self.awards.draw(frame, Rect(32, 24, 720, 0))

    def _settle(self) -> Chore:
        yield from self.context.solo.settle(self.game)
        self.awards.collect()

    def _draw_right(self, frame: Frame) -> None:
        if self.past:
            back = Button("back", frame.t(common.BACK), self.context.nav.back, "escape", least=300)
            self.report.draw(frame, take(frame, Flow([back], align=1), _RIGHT, 20, foot=True))
        else:
            self._draw_buttons_and_tabs(frame)

    def _draw_buttons_and_tabs(self, frame: Frame) -> None:
        t, ready, pub = frame.t, self.age >= STAYS, self.game.record.pub
        buttons = (
            Button("main menu", t(common.MAIN_MENU), self._leave if ready else None),
            Button("map", t(tour.MAP), partial(self.context.nav.go, routes.Tour(pub)) if ready else None)
            if pub
            else Button("change table", t(words.CHANGE_TABLE), self._change_table if ready else None),
            Button("rematch", t(words.REMATCH), self._rematch if ready else None, "enter", True, 32, 380),
        )
        room = take(frame, Flow(buttons, 16, None), _RIGHT, 20, foot=True)
        labels = {"game": t(words.THIS_GAME), "tonight": t(tonight.TITLE)}
        room = take(frame, Segments("view", labels, self.view, partial(setattr, self, "view")), room)
        if self.view == "game":
            self.report.draw(frame, room)
        else:
            self.list.draw(frame, sheet(frame, room, 16), standings_rows(t, self.standings))
        frame.shortcut("escape", self._leave)

    def _headline(self, frame: Frame) -> Block:
        t, score, rules = frame.t, self.game.score, self.game.record.rules
        wins = self.voice.of_some(words.WINS, sorted(score.winners))
        if len(self.winners) > NAMED_WINNERS:
            wins = t(words.SHARED_WIN, count=len(self.winners))
        lines = [t(common.RULES_AND_ROUNDS, rules=rules_name(t, rules.name), count=score.round)]
        lines += [t(words.POT, pot=score.pot)] if score.pot else []
        blocks: list[Block] = [Line(wins, Style("serif", 92), 0.5), *(Words(each, align=0.5) for each in lines)]
        if self.remark:
            remark = Words(
                t(words.QUOTED, remark=spoken(t, self.remark)), Style("italic", 30, palette.BRASS_LIGHT), 0.5
            )
            if Stack([*blocks, remark], 4).height(frame, _UNDER_WINNER.width) <= _UNDER_WINNER.height:
                blocks.insert(1, remark)
        return Stack(blocks, 4)

    def _rematch(self) -> None:
        with self.context.refusals():
            self.context.host.rematch()
            self.context.nav.go(routes.Play())

    def _leave(self) -> None:
        self.context.nav.go(routes.Title())

    def _change_table(self) -> None:
        roster = self.context.host.roster
        setup = routes.Setup(roster.next_table() if roster else ())
        self._leave()
        self.context.nav.open(setup)
