"""Each person's results."""

from functools import partial
from itertools import pairwise

from pygame import Rect, Surface

from game.analysis.statistics import PersonStats, statistics
from game.rules.words import counted
from game.storage.games import stored_games
from game.ui.context import Chore, Context
from game.ui.frame import Frame
from game.ui.input.control import Control
from game.ui.paint import palette
from game.ui.paint.canvas import CENTRE, RIGHT, TOP_LEFT
from game.ui.paint.portraits import draw_portrait
from game.ui.paint.shapes import drawing
from game.ui.paint.stage import stage
from game.ui.paint.text import BODY, HEADING, NAME, SMALL, TITLE
from game.ui.screen import Screen
from game.ui.widgets.buttons import row
from game.ui.widgets.page import page
from game.ui.widgets.panels import around, caption, divider, meter, panel
from game.ui.widgets.scroller import Scroller

CHART = Rect(700, 560, 1130, 400)
CHARTED = 100  # games


class Statistics(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.people: tuple[PersonStats, ...] | None = None
        self.progress, self.chosen = 0.0, 0
        self.list = Scroller(Rect(62, 160, 476, 874), 87)
        self.chores.append(self._count())

    def draw(self, frame: Frame) -> None:
        page(frame, "Statistics", self.context.nav.back)
        if not self.people:
            words = (
                "Going through the games…" if self.people is None else "Finish a game, and your results appear here."
            )
            frame.text(words, (960, 520), HEADING, CENTRE)
            if self.people is None:
                meter(frame, around((960, 580), 600, 16), 0, self.progress, palette.BRASS)
            return
        panel(frame, Rect(48, 144, 500, 904))
        self.list.draw(frame, len(self.people), partial(self._draw_person, frame, self.people))
        person = self.people[self.chosen]
        panel(frame, Rect(580, 144, 1292, 904))
        frame.text(person.name, (620, 200), HEADING, width=1200)
        figures = (
            ("Games", f"{person.games:,}", "finished"),
            ("Wins", f"{person.wins:,.1f}".removesuffix(".0"), f"a fair share is {person.fair_share:,.1f}"),
            ("Winning streak", str(person.streak), f"the best was {person.best_streak}"),
            ("Best moves", _mean(person.accuracy[-CHARTED:]), "as the coach would play"),
        )
        for slot, (label, figure, note) in enumerate(figures):
            caption(frame, label, (620 + 310 * slot, 284))
            frame.text(figure, (620 + 310 * slot, 344), TITLE.inked(palette.BRASS_LIGHT), width=280)
            frame.text(note, (620 + 310 * slot, 400), SMALL)
        self._draw_chart(frame, person.accuracy[-CHARTED:])

    def _count(self) -> Chore:
        work = statistics(stored_games())
        try:
            while True:
                before, self.progress = self.progress, round(next(work), 2)
                yield self.progress != before
        except StopIteration as done:
            self.people = done.value
        yield True

    def _draw_person(self, frame: Frame, people: tuple[PersonStats, ...], index: int, rect: Rect) -> None:
        person = people[index]
        row(frame, Control(("person", index), rect, partial(setattr, self, "chosen", index)), index == self.chosen)
        draw_portrait(frame, person.portrait, (rect.left + 48, rect.centery), 60)
        frame.text(person.name, (rect.left + 96, rect.centery - 14), NAME, width=rect.width - 112)
        frame.text(counted(person.games, "game"), (rect.left + 96, rect.centery + 17), SMALL)

    def _draw_chart(self, frame: Frame, accuracy: tuple[float, ...]) -> None:
        caption(frame, "Best moves made, game by game", (620, 500))
        for quarter in range(5):
            y = CHART.bottom - CHART.height * quarter / 4
            divider(frame, CHART.left, y, CHART.width)
            frame.text(f"{25 * quarter}%", (CHART.left - 20, y), SMALL, RIGHT)
        if not accuracy:
            frame.text("No decisions to judge yet.", CHART.center, BODY, CENTRE)
            return
        frame.put(_curve(accuracy), (CHART.left - 10, CHART.top - 10), TOP_LEFT)
        frame.text("Latest", (CHART.right, CHART.bottom + 34), SMALL, RIGHT)
        if len(accuracy) > 1:
            frame.text(f"{counted(len(accuracy) - 1, 'game')} before", (CHART.left, CHART.bottom + 34), SMALL)


def _mean(shares: tuple[float, ...]) -> str:
    return f"{sum(shares) / len(shares):.0%}" if shares else "–"


@stage.cached(1)
def _curve(shares: tuple[float, ...]) -> Surface:
    step = CHART.width / max(1, len(shares) - 1)
    points = [
        (10 + CHART.width - back * step, 10 + CHART.height * (1 - share)) for back, share in enumerate(shares[::-1])
    ]
    path = "".join(f"M{a[0]} {a[1]}L{b[0]} {b[1]}" for a, b in pairwise(points))
    dots = "".join(
        f'<circle cx="{x}" cy="{y}" r="{min(7, step / 3)}" fill="{palette.BRASS_LIGHT}"/>' for x, y in points
    )
    return drawing(
        CHART.width + 20, CHART.height + 20, f'<path d="{path}" stroke="{palette.BRASS}" stroke-width="2.5"/>{dots}'
    )
