"""Each person's results."""

from functools import partial
from itertools import pairwise

from pygame import Rect, Surface

from game.analysis.statistics import PersonStats, Statistics
from game.ui import routes
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.paint import palette
from game.ui.paint.canvas import CENTRE, RIGHT, TOP_LEFT
from game.ui.paint.shapes import drawing
from game.ui.paint.stage import grown, stage
from game.ui.paint.text import BODY, HEADING, NAME, SMALL, TITLE
from game.ui.screen import Screen
from game.ui.widgets.blocks import Block, Drawn, Flow, Line, Row, Stack, Words, place, take
from game.ui.widgets.buttons import Button, list_row
from game.ui.widgets.choosers import Segments
from game.ui.widgets.columns import Columns
from game.ui.widgets.faces import PlayerName, named
from game.ui.widgets.page import BODY_AREA, caption, page, sheet, split
from game.ui.widgets.panels import around, divider, meter
from game.ui.widgets.scroller import Scroller
from game.words.names import rules_name
from game.words.screens import common, people
from game.words.screens import statistics as words
from game.words.solo import trophies


class StatisticsPage(Screen):
    """A list of people, and the chosen one's figures: in all, by rules and by opponent."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.chosen, self.view = 0, "moves"
        self.list, self.details = Scroller("people"), Scroller("details")
        self.refresh()

    def refresh(self) -> None:
        self.counted = Statistics(self.context.host.library, self.context.host.solutions)
        self.chores.clear()
        self.chores.append(self.counted.work())

    def draw(self, frame: Frame) -> None:
        t, nav, everyone = frame.t, self.context.nav, self.counted.people
        page(frame, t(words.TITLE), nav.back)
        if not everyone:
            place(frame, Words(t(words.COUNTING if everyone is None else words.EMPTY), HEADING, 0.5), BODY_AREA, 0.42)
            if everyone is None:
                meter(frame, around((960, 610), 600, 16), 0, self.counted.progress, palette.BRASS)
            return
        self.chosen = min(self.chosen, len(everyone) - 1)
        left, right = split(500)
        tidy = Button("people", t(people.TITLE), partial(nav.open, routes.People()))
        won = Button("trophies", t(trophies.TITLE), partial(nav.open, routes.Trophies()))
        room = take(frame, Flow([tidy, won], align=None), sheet(frame, left, 16), foot=True)
        self.list.draw(frame, room, [self._row(*each) for each in enumerate(everyone)], 2)
        stats, labels = everyone[self.chosen], {view: t(label) for view, label in words.VIEWS.items()}
        views = Segments("view", labels, self.view, partial(setattr, self, "view"))
        room = take(frame, Stack([PlayerName(stats.person.name, HEADING), views], 12), sheet(frame, right, 40), 24)
        blocks = {"moves": self._in_all, "rules": self._by_rules, "opponents": self._by_opponent}[self.view](stats)
        self.details.draw(frame, room, blocks, 18)

    def _row(self, index: int, stats: PersonStats) -> Block:
        who = named(stats.person.face, stats.person.name, self.context.t(common.GAMES, count=stats.games))
        return list_row(("person", index), who, partial(setattr, self, "chosen", index), index == self.chosen)

    def _in_all(self, stats: PersonStats) -> list[Block]:
        t, shares = self.context.t, stats.accuracy
        figures = (
            (words.GAMES, t.number(stats.games), t(words.PLAYED)),
            (words.WINS, common.wins(t, stats.wins), t(words.FAIR_SHARE, share=t.number(stats.fair_share, 1))),
            (words.STREAK, t.number(stats.streak), t(words.BEST_STREAK, best=stats.best_streak)),
            (
                words.BEST_MOVES,
                t.percent(sum(shares) / len(shares)) if shares else common.NOTHING,
                t(words.AS_THE_COACH),
            ),
        )
        return [
            Stack(
                [
                    Row([caption(t(label)) for label, _, _ in figures], align=1),
                    Row([Line(figure, TITLE.inked(palette.BRASS_LIGHT)) for _, figure, _ in figures]),
                    Row([Words(note, SMALL) for _, _, note in figures], align=0),
                ]
            ),
            Stack([Drawn(0, 8), caption(t(words.CHART))]),
            Drawn(0, 420, partial(self._draw_chart, shares)),
            Words(t(words.WHAT_COUNTS), SMALL),
        ]

    def _by_rules(self, stats: PersonStats) -> list[Block]:
        t = self.context.t
        columns = Columns(t(words.RULES), [t(words.GAMES), t(words.WINS), t(words.FAIR)], grown(130))
        return [columns.head] + [
            columns.row(
                Line(rules_name(t, each.rules_name), NAME),
                [t.number(each.games), common.wins(t, each.wins), t.number(each.fair_share, 1)],
            )
            for each in stats.by_rules
        ]

    def _by_opponent(self, stats: PersonStats) -> list[Block]:
        t = self.context.t
        columns = Columns(t(words.OPPONENT), [t(words.GAMES), t(words.ABOVE), t(words.BELOW)], grown(130))
        return [columns.head] + [
            columns.row(named(player.portrait, player.name), [t.number(number) for number in counts])
            for player, *counts in stats.by_opponent
        ]

    def _draw_chart(self, shares: tuple[float, ...], frame: Frame, rect: Rect) -> None:
        t, left = frame.t, grown(76)
        chart = Rect(rect.left + left, rect.top + 20, rect.width - left - 10, rect.height - 40 - grown(36))
        for quarter in range(5):
            y = chart.bottom - chart.height * quarter / 4
            divider(frame, chart.left, y, chart.width)
            frame.text(t.percent(quarter / 4), (chart.left - 16, y), SMALL, RIGHT)
        if not shares:
            waiting = t(words.REVIEWING if self.counted.reviewing else words.NO_DECISIONS)
            frame.text(waiting, (chart.centerx, chart.centery - chart.height / 8), BODY, CENTRE)
            return
        frame.put(_curve(shares, *chart.size), (chart.left - 10, chart.top - 10), TOP_LEFT)
        frame.text(t(words.LATEST), (chart.right, rect.bottom - grown(16)), SMALL, RIGHT)
        if len(shares) > 1:
            frame.text(t(words.BEFORE, count=len(shares) - 1), (chart.left, rect.bottom - grown(16)), SMALL)


@stage.cached(1)
def _curve(shares: tuple[float, ...], width: int, height: int) -> Surface:
    step = width / max(1, len(shares) - 1)
    points = [(10 + width - back * step, 10 + height * (1 - share)) for back, share in enumerate(shares[::-1])]
    path = "".join(f"M{a[0]} {a[1]}L{b[0]} {b[1]}" for a, b in pairwise(points))
    dots = "".join(
        f'<circle cx="{x}" cy="{y}" r="{min(7, step / 3)}" fill="{palette.BRASS_LIGHT}"/>' for x, y in points
    )
    return drawing(width + 20, height + 20, f'<path d="{path}" stroke="{palette.BRASS}" stroke-width="2.5"/>{dots}')
