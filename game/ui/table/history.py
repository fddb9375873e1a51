"""The log's lines, for the room."""

from collections.abc import Iterator

from game.host.clients import Client, TableClient
from game.ui.table.drawn.log_panel import MOST_LOG_LINES
from game.words.table import log
from game.words.table.voice import room_voice
from game.words.translator import Translator


def rounds(t: Translator, table: TableClient, earlier: int | None = None) -> Iterator[list[log.Line]]:
    """This round, after all or the last few of those before it. Only someone who plays alone has secrets in it."""
    people = [player for player in table.public.players if player.is_person or player.id]
    client: Client = table if len(people) == 1 else table.onlooker
    for view in (*client.earlier_rounds(earlier), client.view):
        yield log.lines(room_voice(t, view.players), view)


def latest(t: Translator, table: TableClient) -> tuple[str, ...]:
    return tuple(line.text for lines in rounds(t, table, 1) for line in lines)[-MOST_LOG_LINES:]
