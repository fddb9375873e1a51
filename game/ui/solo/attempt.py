"""One decision at the real table, and then the coach's verdict: a puzzle, or a slip tried again."""

from functools import partial

from pygame import Rect

from game.analysis.review import Decision
from game.host.host import Finished
from game.host.prompts import Ask
from game.rules.options import CLASSIC
from game.solo.attempt import Attempt, retry
from game.solo.progress import A_DAY
from game.solo.puzzles import Puzzle, puzzles_of
from game.solo.verdicts import Verdict
from game.storage.rule_file import preset
from game.ui import routes
from game.ui.context import Chore, Context
from game.ui.frame import Frame
from game.ui.paint import palette
from game.ui.paint.stage import WIDTH, grown
from game.ui.paint.text import SMALL, Style
from game.ui.solo import parts
from game.ui.solo.odds import explanation
from game.ui.table.controls.turn import Turn
from game.ui.table.drawn import hud
from game.ui.table.guidance import Guidance
from game.ui.table.layout import Layout
from game.ui.table.layout.places import SWITCHES
from game.ui.table.screen import TableScreen
from game.ui.widgets.blocks import Box, Drawn, Flow, Row, Stack, Words, place
from game.ui.widgets.buttons import button, icon_button
from game.ui.widgets.panels import panel
from game.words import names, odds
from game.words.screens import common
from game.words.solo import puzzles as words
from game.words.table.voice import Voice, paragraph
from game.words.translator import Message


class AttemptScreen(TableScreen):
    """The table stops at the move, for the verdict. The rest of the round can then be watched."""

    title = detail = ""
    onward: Message = words.NEXT

    def __init__(self, context: Context, attempt: Attempt) -> None:
        super().__init__(context, attempt.table)
        self.attempt, self.watching, self._sounded = attempt, False, False
        self.chores.append(attempt.think())

    @property
    def verdict(self) -> Verdict | None:
        """While it is on show."""
        return None if self.watching else self.attempt.verdict

    def go_on(self) -> None:
        raise NotImplementedError

    def footnote(self, verdict: Verdict) -> str:
        return ""

    def preload(self) -> Chore:
        return self.context.nav.preload_table(self.table.public.rules, self.table.public.players)

    def tick(self, seconds: float) -> bool:
        if not self.verdict:
            return super().tick(seconds)
        if not self._sounded:
            self._sounded = True
            self.context.sounds.play("right" if self.verdict.right else "wrong")
        return False

    def draw(self, frame: Frame) -> None:
        super().draw(frame)
        if verdict := self.verdict:
            frame.controls = []
            self.draw_corners(frame, Voice(frame.t, ()))
            self._draw_verdict(frame, verdict)

    def guidance(self, frame: Frame, voice: Voice, turn: Turn | None) -> Guidance:
        said = super().guidance(frame, voice, turn)
        return said._replace(head=self.title) if self.verdict else said

    def can_skip(self) -> bool:
        return super().can_skip() and not self.verdict

    def draw_buttons(self, frame: Frame, layout: Layout, turn: Turn | None) -> None:
        prompt = self.table.prompt
        if prompt and prompt.ask in (Ask.NEXT_ROUND, Ask.GAME_OVER):
            button(frame, "onward", layout.buttons[1], frame.t(self.onward), self.go_on, "enter", primary=True)
        elif not self.verdict:
            super().draw_buttons(frame, layout, turn)

    def draw_corners(self, frame: Frame, voice: Voice) -> None:
        t, nav = frame.t, self.context.nav
        hud.draw_heading(frame, self.title, self.detail, "close", t(common.BACK), nav.back, self.layout)
        hud.draw_speed_and_sound(frame, self.context)
        rules = partial(nav.open, routes.RulesPage(self.table.public.rules))
        icon_button(frame, hud.switch_place(0), "help", t(common.RULES), rules, "r")

    def _draw_verdict(self, frame: Frame, verdict: Verdict) -> None:
        t, colour = frame.t, palette.GOOD if verdict.right else palette.LOSS
        mark = Drawn(52, 52, lambda frame, rect: frame.put(parts.mark(verdict.right, 52), rect.center))
        head = Words(t(words.RIGHT if verdict.right else words.WRONG), Style("serif", 42, colour), tight=True)
        lines = [
            Flow([Row([mark, head])], align=0.5),
            explanation(t, verdict),
            Words(self.footnote(verdict), SMALL, 0.5),
        ]
        block = Box(Stack(lines, 12), 32, 20, partial(panel, edge=colour))
        top, bottom = SWITCHES.bottom + 4, self.layout.hand_rect(verdict.made.seat).top - 20
        # It widens until it fits above the card that it is about.
        for width in range(grown(780), WIDTH - 48, 100):
            if block.height(frame, width) <= bottom - top:
                break
        place(frame, block, Rect((WIDTH - width) / 2, top, width, bottom - top), 1)
        left, right = self.layout.buttons
        button(frame, "watch", left, t(words.PLAY_OUT), partial(setattr, self, "watching", True), "w")
        button(frame, "onward", right, t(self.onward), self.go_on, "enter", primary=True)


class PuzzleScreen(AttemptScreen):
    """One of a day's five, or one for practice."""

    def __init__(self, context: Context, puzzle: Puzzle) -> None:
        t, self.puzzle, self.person = context.t, puzzle, parts.current_player(context)
        super().__init__(context, context.solo.attempt(puzzle, self.person))
        self._before, self._note = context.solo.progress(self.person.player), ""
        self._rules = preset(puzzle.position.preset)
        self.title = t(words.PUZZLE, number=puzzle.number + 1, total=A_DAY) if puzzle.day else t(words.PRACTICE)
        self.detail = names.rules_name(t, self._rules.name)
        answered = self._before.days.get(puzzle.day, {}) if puzzle.day else {}
        others = puzzles_of(puzzle.day) if puzzle.day else []
        self._next = next((each for each in others if each != puzzle and each.number not in answered), None)
        self.onward = words.NEXT if self._next or not puzzle.day else common.DONE

    def go_on(self) -> None:
        if not self.puzzle.day:
            self.chores.appendleft(self._practise())
        elif self._next:
            self._turn_to(self._next)
        else:
            self.context.nav.back()

    def footnote(self, verdict: Verdict) -> str:
        if not self._note:
            t, before, after = self.context.t, self._before, self.context.solo.progress(self.person.player)
            note = words.FIRST_COUNTS if after.answers == before.answers else words.NEW_RATING
            self._note = t(note, rating=str(after.rating), change=t.number(after.rating - before.rating, signed=True))
        return self._note

    def guidance(self, frame: Frame, voice: Voice, turn: Turn | None) -> Guidance:
        said = super().guidance(frame, voice, turn)
        if self._rules.rules == CLASSIC or not turn:
            return said
        return said._replace(detail=paragraph(said.detail, names.description(frame.t, self._rules)))

    def _practise(self) -> Chore:
        self._turn_to((yield from self.context.solo.practice()))

    def _turn_to(self, puzzle: Puzzle) -> None:
        self.context.nav.replace(routes.Puzzle(puzzle))


class RetryScreen(AttemptScreen):
    """The moment of a slip, as it was."""

    onward = common.DONE

    def __init__(self, context: Context, game: Finished, slip: Decision) -> None:
        super().__init__(context, retry(game, slip, context.host.solutions))
        self.title, self.detail = context.t(words.TRY_AGAIN), context.t(words.ROUND, round=slip.round)
        self.pub = game.record.pub
        self._then = odds.slip(context.t, slip, game.record.rules)

    def go_on(self) -> None:
        self.context.nav.back()

    def footnote(self, verdict: Verdict) -> str:
        return self._then
