"""The log's lines, for the room."""

from collections.abc import Iterator
from itertools import islice

from game.host.clients import Client, TableClient
from game.ui.table.drawn.log_panel import MOST_LOG_LINES
from game.words.table import log
from game.words.table.voice import room_voice
from game.words.translator import Translator


def rounds(t: Translator, table: TableClient) -> Iterator[list[log.Line]]:
    """This round, after all of those before it."""
    reader = _reader(table)
    for view in (*reader.earlier_rounds(), reader.view):
        yield log.lines(room_voice(t, view.players), view)


def latest(t: Translator, table: TableClient) -> tuple[str, ...]:
    reader = _reader(table)
    views = (reader.view, *reader.earlier_rounds(1))
    lines = (line.text for view in views for line in log.backwards(room_voice(t, view.players), view))
    return tuple(islice(lines, MOST_LOG_LINES))[::-1]


def _reader(table: TableClient) -> Client:
    """Only someone who plays alone has secrets in the log."""
    people = [player for player in table.public.players if player.belongs_to_person]
    return table if len(people) == 1 else table.onlooker
