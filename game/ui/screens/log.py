"""The log of the whole game."""

from functools import partial

from pygame import Rect

from game.host.clients import TableClient
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.paint import palette
from game.ui.paint.stage import HEIGHT, WIDTH, grown, stage
from game.ui.paint.text import BODY, HEADING, SUBHEAD
from game.ui.screen import Screen
from game.ui.table import history
from game.ui.table.drawn.exchange import draw_exchange, exchange_size
from game.ui.table.drawn.log_panel import LOG_KEY
from game.ui.widgets.blocks import Block, Box, Drawn, Row, Stack, Words, take
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import RULE, sheet
from game.ui.widgets.panels import around
from game.ui.widgets.scroller import BAR, Scroller
from game.words.screens import common
from game.words.table import log
from game.words.table import window as words


class LogPage(Screen):
    """Every round so far, over the table. It opens at the latest."""

    overlay = True

    def __init__(self, context: Context, table: TableClient) -> None:
        super().__init__(context)
        self.rows = [row for lines in history.rounds(context.t, table) for row in _round(lines)]
        self.list = Scroller(arrows=True)
        self._measured: tuple[int, list[Block]] = (-1, [])  # for this edition of the stage
        self.list.reveal(max(0, len(self.rows) - 1))

    def draw(self, frame: Frame) -> None:
        t, back = frame.t, self.context.nav.back
        room = sheet(frame, around((WIDTH / 2, HEIGHT / 2), grown(1000), HEIGHT - 80), 40)
        room = take(frame, Row([Words(t(words.LOG), HEADING), Button("close", t(common.CLOSE), back, "escape")]), room)
        if self._measured[0] != stage.edition:  # a long game has too many rows to measure in every frame
            rows = [Drawn(0, row.height(frame, room.width - BAR), partial(_draw_row, row, room)) for row in self.rows]
            self._measured = stage.edition, [*rows]
        self.list.draw(frame, room, self._measured[1])
        frame.shortcut(LOG_KEY, back)


def _draw_row(row: Block, room: Rect, frame: Frame, rect: Rect) -> None:
    row.draw(frame, Rect(rect.topleft, (room.width - BAR, rect.height)))


def _round(lines: list[log.Line]) -> list[Block]:
    """The deal is its heading."""
    heading = [Box(Stack([RULE, Words(it.text, SUBHEAD.inked(palette.BRASS_LIGHT))], 12), 0, 8) for it in lines[:1]]
    return [*heading, *(Box(_line(line), 0, 3) for line in lines[1:])]


def _line(line: log.Line) -> Block:
    if not line.exchange:
        return Words(line.text, BODY.inked(palette.PARCHMENT))
    cards = Drawn(*exchange_size(), partial(draw_exchange, line.exchange))
    return Row([cards, Words(line.text, BODY._replace(face="semi"))], 20)
