"""Someone's trophies, and those still to be won."""

from functools import partial

from pygame import Rect

from game.solo.trophies import Trophy, trophies
from game.ui import routes
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.paint import palette
from game.ui.paint.art import art
from game.ui.paint.text import NAME, SMALL, SUBHEAD
from game.ui.screen import Screen
from game.ui.solo import parts
from game.ui.widgets.blocks import Block, Drawn, Flow, Row, Stack, Words, place
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import page, sheet
from game.ui.widgets.scroller import Scroller
from game.words.solo import regulars
from game.words.solo import trophies as words
from game.words.solo.tour import SO_MANY_OF
from game.words.translator import Text

_MEDAL = 140


class Trophies(Screen):
    """All of them, in a grid."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._list = Scroller(arrows=True)
        self.refresh()

    def refresh(self) -> None:
        person = parts.current_player(self.context)
        self.progress = self.context.solo.progress(person.player)
        self._switch = parts.player_switch(self.context, person)

    def draw(self, frame: Frame) -> None:
        t, nav, all = frame.t, self.context.nav, trophies()
        page(frame, t(words.COUNTED, number=len(self.progress.trophies), total=len(all)), nav.back)
        to_regulars = Button("regulars", t(regulars.TITLE), partial(nav.open, routes.Regulars()))
        place(frame, Flow([*self._switch, to_regulars], 12, 1), parts.BESIDE_TITLE)
        across = 3 if parts.large_text() else 4
        cells = [*map(self._trophy, all), *[Drawn()] * (-len(all) % across)]
        rows = [Row(cells[start : start + across], 12) for start in range(0, len(cells), across)]
        self._list.draw(frame, sheet(frame), rows, 28)

    def _trophy(self, trophy: Trophy) -> Block:
        t, name = self.context.t, f"trophies/{trophy.id}"
        won, tally = trophy in self.progress.trophies, self.progress.tallies[trophy.counts]

        def medal(frame: Frame, rect: Rect) -> None:
            frame.put(art(name, _MEDAL) if won else parts.faded(name, _MEDAL, 105), rect.center)

        lines: list[Block] = [
            Words(t(Text(trophy.name)), SUBHEAD.inked(palette.BRASS_LIGHT) if won else NAME.inked(palette.QUIET)),
            Words(t(Text(trophy.story)), SMALL.inked(palette.CREAM) if won else SMALL),
        ]
        if not won and trophy.needs > 1:
            count = Words(t(SO_MANY_OF, number=tally, total=trophy.needs), SMALL, tight=True)
            lines.append(Row([parts.bar(tally / trophy.needs), count, Drawn(12)], 10))
        return Row([Drawn(_MEDAL - 12, _MEDAL, medal), Stack(lines, 2)], 10)
