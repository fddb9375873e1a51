"""A month of puzzles."""

from calendar import Calendar
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from pygame import Rect

from game.solo.progress import A_DAY, Progress
from game.ui.frame import Frame, Touch
from game.ui.input.control import Control
from game.ui.paint import palette
from game.ui.paint.art import art
from game.ui.paint.canvas import CENTRE
from game.ui.paint.shapes import disc
from game.ui.paint.text import HEADING, Style
from game.ui.widgets.blocks import Row, Words, take
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import caption
from game.ui.widgets.panels import focus_ring, slab
from game.words.solo import puzzles as words

_DOTS = {True: palette.GOOD, False: palette.LOSS, None: palette.RULE}


class Month:
    """Any day up to today can be chosen, so one that was missed can be made up."""

    def __init__(self, today: date, choose: Callable[[date], object]) -> None:
        self.today, self.first, self._choose = today, today.replace(day=1), choose

    def draw(self, frame: Frame, area: Rect, progress: Progress, chosen: date) -> None:
        t, later = frame.t, partial(self._turn, 31) if self.first < self.today.replace(day=1) else None
        title = Words(t(words.MONTH, month=t.month(self.first.month), year=str(self.first.year)), HEADING, 0.5)
        earlier = Button("earlier month", "‹", partial(self._turn, -1), rapid=True)
        area = take(frame, Row([earlier, title, Button("later month", "›", later, rapid=True)]), area)
        area = take(frame, Row([caption(t(day), 0.5) for day in words.WEEKDAYS], 0), area, 8)
        days = list(Calendar().itermonthdates(self.first.year, self.first.month))
        across, down = area.width / 7, area.height / (len(days) // 7)
        for slot, day in enumerate(days):
            if day.month == self.first.month:
                cell = Rect(area.left + across * (slot % 7), area.top + down * (slot // 7), across, down)
                self._draw_day(frame, cell.inflate(-8, -8), day, progress.days.get(day, {}), day == chosen)

    def _turn(self, days: int) -> None:
        self.first = (self.first + timedelta(days)).replace(day=1)

    def _draw_day(self, frame: Frame, rect: Rect, day: date, answers: dict[int, bool], chosen: bool) -> None:
        come, done = day <= self.today, len(answers) == A_DAY
        touch = frame.control(Control(("day", day), rect, partial(self._choose, day))) if come else Touch()
        fill = palette.CHOSEN_FILL if done else palette.RAISED if touch.hover else palette.WELL if come else None
        slab(frame, rect, 12, fill, palette.BRASS if chosen else palette.RULE, 3 if chosen else 1.6)
        ink = palette.BRASS_LIGHT if day == self.today else palette.CREAM if come else palette.FADED
        frame.text(frame.t.number(day.day), (rect.centerx, rect.centery - 12), Style("serif", 30, ink), CENTRE)
        for number in range(A_DAY) if answers else ():
            frame.put(disc(13, _DOTS[answers.get(number)]), (rect.centerx + 17 * (number - 2), rect.bottom - 20))
        if sum(answers.values()) == A_DAY:
            frame.put(art("tour/star", 30), (rect.right - 14, rect.top + 14))
        if touch.focus:
            focus_ring(frame, rect.inflate(-6, -6), 9)
