"""Tonight's score, as the rows of a list."""

from collections.abc import Sequence

from game.host.evening import Standing
from game.ui.paint import palette
from game.ui.paint.stage import grown
from game.ui.paint.text import HEADING, NAME
from game.ui.widgets.blocks import Block, Box, Line, Row, Words
from game.ui.widgets.columns import Columns
from game.ui.widgets.faces import named
from game.words.screens import common, tonight
from game.words.translator import Translator

LATEST = 12  # games whose places are listed


def ranked(t: Translator, rank: int, who: str, name: str, detail: str) -> Block:
    number = Words(t.number(rank), HEADING.inked(palette.BRASS if rank == 1 else palette.QUIET), 0.5)
    return Row([Box(number, across=grown(42)), named(who, name, detail, "pleased" if rank == 1 else "calm")], 12)


def standings_rows(t: Translator, standings: Sequence[Standing]) -> list[Block]:
    if not standings:
        return [Box(Words(t(tonight.EMPTY), align=0.5), 0, 120)]
    with_money = any(each.net for each in standings)
    headings = [t(tonight.WINS), t(tonight.MONEY)][: 1 + with_money]
    columns = Columns(t(tonight.PLAYED, count=len(standings[0].places)), headings, grown(150))
    rows = [columns.head]
    for each in standings:
        places = t.series(t.number(place) if place else common.NOTHING for place in each.places[-LATEST:])
        who = ranked(t, each.rank, each.player.portrait, each.player.name, t(tonight.PLACES, places=places))
        ink = palette.LOSS if each.net < 0 else palette.GOOD if each.net else palette.QUIET
        figures = (
            Words(common.wins(t, each.wins), HEADING, 1),
            Line(t.number(each.net, signed=bool(each.net)), NAME.inked(ink), 1),
        )
        rows.append(columns.row(who, figures[: len(headings)]))
    return [Box(row, 16, 8) for row in rows]
