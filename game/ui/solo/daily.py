"""Today's five, with the streak, the rating and the calendar."""

from datetime import date
from functools import partial

from pygame import Rect, Vector2

from game.solo.progress import A_DAY
from game.solo.puzzles import Puzzle, puzzles_of
from game.ui import routes
from game.ui.context import Chore, Context
from game.ui.frame import Frame
from game.ui.input.control import Control
from game.ui.paint import palette
from game.ui.paint.canvas import CENTRE
from game.ui.paint.pose import Pose, draw_card
from game.ui.paint.text import NAME, Style
from game.ui.screen import Screen
from game.ui.solo import parts
from game.ui.solo.awards import Awards
from game.ui.solo.calendar import Month
from game.ui.widgets.blocks import Block, Box, Drawn, Flow, Row, Words, place, take
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import RULE, page, sheet, split
from game.ui.widgets.panels import around, focus_ring
from game.ui.widgets.scroller import Scroller
from game.words.solo import puzzles as words

_CARD = 196


class Daily(Screen):
    """One day's five on the left, and its month on the right."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.person = parts.current_player(context)
        self.progress = context.solo.progress(self.person.player)
        self._awards, self._list = Awards(context), Scroller()
        self._month = Month(date.today(), self._choose)
        self._choose(self._month.today)
        self.refresh()

    def refresh(self) -> None:
        context, before, was = self.context, self.progress, self.person
        self.person = parts.current_player(context)
        self.progress = context.solo.progress(self.person.player)
        self._switch, self._rating_change = parts.player_switch(context, self.person), 0
        if self.person.id == was.id:
            self._rating_change = self.progress.rating - before.rating
        self._awards.collect()

    def tick(self, seconds: float) -> bool:
        if date.today() != self._month.today:  # midnight has passed
            self._month = Month(date.today(), self._choose)
            self._choose(self._month.today)
            return True
        return self._awards.tick(seconds)

    def draw(self, frame: Frame) -> None:
        page(frame, frame.t(words.TITLE), self.context.nav.back)
        place(frame, Flow(self._switch, 12, 1), parts.BESIDE_TITLE)
        left, right = split(940)
        room = take(frame, self._buttons(), sheet(frame, left), foot=True)
        self._list.draw(frame, room, self._about(), 20 if parts.large_text() else 36)
        self._month.draw(frame, sheet(frame, right), self.progress, self.day)
        self._awards.draw(frame, Rect(600, 12, 720, 0))

    @property
    def _answers(self) -> dict[int, bool]:
        return self.progress.days.get(self.day, {})

    def _choose(self, day: date) -> None:
        self.day, self.puzzles = day, puzzles_of(day)
        self._cards = [puzzle.card for puzzle in self.puzzles]

    def _about(self) -> list[Block]:
        t, progress, answers = self.context.t, self.progress, self._answers
        done, rating = len(answers) == A_DAY, t(words.RATING)
        note = words.summary(t, sum(answers.values())) if done else t(words.WHAT)
        if self._rating_change:
            rating = t(words.RATING_CHANGE, change=t.number(self._rating_change, signed=True))
        figures = [
            parts.figure(t.number(progress.streak(self._month.today)), t(words.STREAK), palette.BRASS_LIGHT),
            parts.figure(str(progress.rating), rating),
            parts.figure(t.number(sum(each.right for each in progress.answers)), t(words.SOLVED)),
        ]
        return [
            Words(words.day_name(t, self.day), Style("serif", 44), 0.5),
            Drawn(0, _CARD + 64, self._draw_cards),
            Box(Words(note, NAME if done else parts.QUIET, 0.5), 80),
            RULE,
            Box(Row(figures, 8, 0), 0, 8),
        ]

    def _draw_cards(self, frame: Frame, rect: Rect) -> None:
        """An answered puzzle shows the card that it was about, and can be looked at again."""
        for number, puzzle in enumerate(self.puzzles):
            slot, right = number - (A_DAY - 1) / 2, self._answers.get(number)
            at = Vector2(rect.centerx + slot * 166, rect.top + 14 + _CARD / 2 + 4 * slot**2)
            area = around(at, 144, _CARD)
            touch = frame.control(Control(("puzzle", number), area, partial(self._open, puzzle)))
            at.y -= 6 * touch.hover
            card = None if right is None else self._cards[number]
            ring = palette.BRASS if puzzle == self._next else None
            draw_card(frame, Pose(at, _CARD, card, up=bool(card), angle=-3 * slot, ring=ring))
            foot = at + Vector2(0, _CARD / 2 + 4)
            if right is None:
                frame.text(frame.t.number(number + 1), foot + Vector2(0, 24), Style("serif", 28, grows=False), CENTRE)
            else:
                frame.put(parts.mark(right, 52), foot)
            if touch.focus:
                focus_ring(frame, area, 12)

    @property
    def _next(self) -> Puzzle | None:
        return next((each for each in self.puzzles if each.number not in self._answers), None)

    def _buttons(self) -> Block:
        t, puzzle = self.context.t, self._next
        practise = Button("practise", t(words.PRACTISE), self._practise, "p" if puzzle else "enter", not puzzle, 32)
        if not puzzle:
            return practise
        label = t(words.CARRY_ON if self._answers else words.START)
        return Flow([practise, Button("start", label, partial(self._open, puzzle), "enter", True, 32, 400)], 16, None)

    def _open(self, puzzle: Puzzle) -> None:
        self.chores.clear()
        self.context.nav.open(routes.Puzzle(puzzle))

    def _practise(self) -> None:
        def find() -> Chore:
            self.context.nav.open(routes.Puzzle((yield from self.context.solo.practice())))

        if not self.chores:
            self.chores.append(find())
