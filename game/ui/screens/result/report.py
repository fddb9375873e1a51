"""The finishing order, with each player's luck and skill, and the coach's word on one of them."""

from copy import copy
from functools import partial
from typing import NamedTuple

from pygame import Rect, Vector2

from game.analysis.review import Decision, SeatReview, review
from game.host.host import Finished
from game.opponents.solutions import Solutions
from game.rules.players import Seat
from game.ui import routes
from game.ui.context import Chore, Navigation
from game.ui.frame import Frame
from game.ui.paint import palette
from game.ui.paint.pose import Pose, draw_card
from game.ui.paint.stage import grown, stage
from game.ui.paint.text import BODY, Style
from game.ui.widgets.blocks import Block, Box, Drawn, Line, Row, Stack, Still, Words, place, take
from game.ui.widgets.buttons import Button, list_row
from game.ui.widgets.columns import Columns
from game.ui.widgets.page import caption, sheet
from game.ui.widgets.panels import meter, slab
from game.ui.widgets.scroller import BAR, Scroller
from game.ui.widgets.standings import ranked
from game.words import odds
from game.words.screens import common
from game.words.screens import result as words
from game.words.solo import puzzles
from game.words.table.voice import Voice

_NOTE = BODY.inked(palette.QUIET)
_FIGURE = Style("semi", 24)


class _Parts(NamedTuple):
    head: Block
    rows: list[Block]
    notes: Block


class Report:
    """A row for each player, and notes on the chosen one."""

    def __init__(self, game: Finished, voice: Voice, nav: Navigation) -> None:
        self._nav = nav
        self.game, self.voice, self.t = game, voice, voice.t
        self.order = sorted(range(len(game.players)), key=game.score.place)
        self.chosen = next((seat for seat in self.order if game.players[seat].is_person), self.order[0])
        self.reviews: tuple[SeatReview, ...] = ()
        self.list = Scroller("order")
        self._blocks: tuple[object, _Parts] | None = None  # with what they were made for
        self._choose(self.chosen)

    def review(self, solutions: Solutions, unseen: Frame, area: Rect) -> Chore:
        reviewed = copy(self)  # so that no frame shows the figures before their sprites are made
        reviewed.reviews = yield from review(self.game.record, None, solutions)
        yield from reviewed.preload(unseen, area)
        self.reviews = reviewed.reviews
        yield True

    def preload(self, unseen: Frame, area: Rect) -> Chore:
        """Draw it a piece at a time, since all the new sprites at once would hold up the celebration."""
        room = sheet(unseen, area, 16)
        room.width -= BAR
        yield None
        head, rows, notes = self._parts()
        for block in (head, *rows, notes):
            yield None
            place(unseen, block, room)

    def draw(self, frame: Frame, area: Rect) -> None:
        room, (head, rows, notes) = sheet(frame, area, 16), self._parts()
        if Stack([head, *rows, notes], 2).height(frame, room.width) + 20 <= room.height:
            room = take(frame, head, take(frame, notes, room, 14, foot=True), 6)
        else:  # in a list that scrolls, the coach's word stays by its player
            room = take(frame, Row([head, Drawn(BAR)], 0), room, 6)
            after = self.order.index(self.chosen) + 1
            rows = [*rows[:after], notes, *rows[after:]]
        self.list.draw(frame, room, rows, 2)

    def _choose(self, seat: Seat) -> None:
        self.chosen = seat
        self.list.reveal(self.order.index(seat), 2)

    def _parts(self) -> _Parts:
        """Kept between frames, since measuring twenty rows takes most of a frame of the celebration."""
        if not self._blocks or self._blocks[0] != (self.chosen, self.reviews, stage.edition):
            t = self.t
            columns = Columns(t(words.ORDER), [t(words.LUCK), t(words.BEST_MOVES)], grown(70) + 130)
            notes = Row([Drawn(200, 176, self._draw_cards), Stack(self._notes(), 4)], 24, 0)
            well = Box(notes, 24, 16, lambda frame, rect: slab(frame, rect, 14, palette.WELL))
            parts = _Parts(Still(Box(columns.head, 16, 4)), [self._row(columns, seat) for seat in self.order], well)
            self._blocks = (self.chosen, self.reviews, stage.edition), parts
        return self._blocks[1]

    def _row(self, columns: Columns, seat: Seat) -> Block:
        player = self.game.players[seat]
        who = ranked(self.t, self.game.score.place(seat), player.portrait, player.name, self._fate(seat))
        inside = columns.row(who, self._figures(self.reviews[seat]) if self.reviews else ["", ""])
        return list_row(("seat", seat), Still(inside), partial(self._choose, seat), seat == self.chosen)

    def _figures(self, mine: SeatReview) -> list[Block]:
        t, luck, accuracy = self.t, round(mine.luck, 1) + 0.0, mine.accuracy
        most = max(2.0, *(abs(each.luck) for each in self.reviews))
        colour = palette.GOOD if luck >= 0 else palette.LOSS
        return [
            _gauge(t.number(luck, 1, signed=bool(luck)), 0.5, 0.5 + luck / most / 2, colour),
            _gauge(common.NOTHING if accuracy is None else t.percent(accuracy), 0, accuracy or 0, palette.PARCHMENT),
        ]

    def _fate(self, seat: Seat) -> str:
        t, score = self.t, self.game.score
        if score.is_in(seat):
            fate = t(words.LIVES_LEFT, count=score.lives[seat]) if score.lives[seat] else t(words.BY_A_WHISKER)
        else:
            left = score.left_in[seat] == score.out_in[seat]
            fate = t(words.LEFT_BEFORE if left else words.OUT_IN, round=score.out_in[seat])
        return t(words.WITH_MONEY, fate=fate, money=t.number(score.net(seat), signed=True)) if score.pot else fate

    def _notes(self) -> list[Block]:
        t, head = self.t, caption(self.voice.of_one(words.WHOSE_GAME, self.chosen))
        if not self.reviews:
            return [head, Words(t(words.REVIEWING))]
        mine = self.reviews[self.chosen]
        verdict, luck = Words(odds.verdict(t, mine), Style("serif", 30)), Words(odds.luck(t, mine), _NOTE)
        return [head, verdict, luck, *(map(self._slip, mine.slips) if mine.slips else [Words(t(odds.NO_SLIPS), _NOTE)])]

    def _slip(self, slip: Decision) -> Block:
        retry = partial(self._nav.open, routes.Retry(self.game, slip))
        again = Button(("retry", slip.input), self.t(puzzles.TRY_AGAIN), retry, size=22)
        return Box(Row([Words(odds.slip(self.t, slip, self.game.record.rules), _NOTE), again]), 0, 3)

    def _draw_cards(self, frame: Frame, rect: Rect) -> None:
        """The card of the costliest slip, if there was one."""
        at, slips = Vector2(rect.center), self.reviews[self.chosen].slips if self.reviews else ()
        card = self.game.record.rules.counts_as(slips[0].hand) if slips else None
        draw_card(frame, Pose(at + Vector2(-32, -2), 150, angle=7))
        draw_card(frame, Pose(at + Vector2(30, 2), 150, card, up=bool(card), angle=-4))


def _gauge(figure: str, start: float, end: float, colour: str) -> Block:
    def draw(frame: Frame, rect: Rect) -> None:
        meter(frame, rect.inflate(0, -12), start, end, colour)
        if start:
            meter(frame, Rect(rect.left + rect.width * start - 1, rect.top, 2, rect.height), 0, 1, palette.QUIET)

    return Row([Drawn(0, 28, draw), Box(Line(figure, _FIGURE.inked(colour), 1), across=grown(70))], 6)
