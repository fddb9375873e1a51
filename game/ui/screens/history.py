"""Past games, to watch or to deal again. Only the rows in view are read."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from pygame import Rect

from game.analysis.statistics import Summary, summarise
from game.host.seating import new_record
from game.rules.record import Record
from game.rules.words import counted, listed
from game.storage.errors import BadInput
from game.storage.games import SavedGame, stored_games
from game.storage.record import read_record
from game.ui import routes
from game.ui.context import Chore, Context
from game.ui.frame import Frame
from game.ui.paint import palette
from game.ui.paint.canvas import CENTRE, RIGHT
from game.ui.paint.portraits import draw_portrait
from game.ui.paint.text import BODY, NAME, SMALL
from game.ui.screen import Screen
from game.ui.widgets.buttons import button
from game.ui.widgets.page import page
from game.ui.widgets.panels import divider, panel
from game.ui.widgets.scroller import Scroller
from game.words import errors


class History(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.paths = stored_games()
        self.summaries: dict[Path, Summary | None] = {}
        self.list = Scroller(Rect(72, 160, 1784, 874), 97)

    def tick(self, seconds: float) -> bool:
        unread = [path for path in self.paths[self.list.first :][: self.list.room + 1] if path not in self.summaries]
        if unread and not self.chores:
            self.chores.append(self._read(unread))
        return False

    def draw(self, frame: Frame) -> None:
        page(frame, "History", self.context.nav.back)
        frame.text(counted(len(self.paths), "game"), (1810, 56), BODY, RIGHT)
        panel(frame, Rect(48, 144, 1824, 904))
        if not self.paths:
            frame.text("Every game that you play is kept here, to watch or to deal again.", (960, 560), BODY, CENTRE)
        self.list.draw(frame, len(self.paths), partial(self._draw_game, frame))

    def _read(self, paths: list[Path]) -> Chore:
        for path in paths:
            self.summaries[path] = yield from summarise(path)
        yield True

    def _draw_game(self, frame: Frame, index: int, rect: Rect) -> None:
        path, (upper, lower) = self.paths[index], (rect.centery - 16, rect.centery + 17)
        game = self.summaries.get(path)
        if index > self.list.first:
            divider(frame, rect.left + 8, rect.top - 1, rect.width - 16)
        if game:
            names = [player.name for player in game.players]
            winners = listed(names[seat] for seat in sorted(game.winners))
            face = game.players[game.winners[0] if game.winners else 0].portrait
            draw_portrait(frame, face, (rect.left + 48, rect.centery), 64, "pleased", grey=not game.winners)
            frame.text(f"{winners} won" if winners else "Unfinished", (rect.left + 104, upper), NAME, width=700)
            frame.text(", ".join(names), (rect.left + 104, lower), SMALL, width=700)
            frame.text(
                f"{game.rules_name} · {counted(game.rounds, 'round')}", (rect.left + 840, upper), BODY, width=400
            )
            frame.text(_when(game.started), (rect.left + 840, lower), SMALL)
        elif path in self.summaries:
            frame.text(
                f"{path.name} cannot be read", (rect.left + 104, rect.centery), BODY.inked(palette.LOSS), width=1000
            )
        # The buttons are there before the row is read, so that the focus can run down the list.
        places = [Rect(rect.right - right, rect.centery - 28, 210, 56) for right in (452, 226)]
        button(frame, ("watch", path), places[0], "Watch", partial(self._open, path, self._watch))
        label, act = ("Continue", self._continue) if game and not game.winners else ("Deal again", self._deal_again)
        button(frame, ("play", path), places[1], label, partial(self._open, path, act))

    def _open(self, path: Path, act: Callable[[Path, Record], None]) -> None:
        try:
            act(path, read_record(path))
        except BadInput as error:
            self.context.notices.tell(errors.in_full(self.context.t, error))

    def _watch(self, _: Path, record: Record) -> None:
        self.context.nav.open(routes.Watch(record))

    def _continue(self, path: Path, record: Record) -> None:
        self.context.nav.go(routes.Play(record, SavedGame(path)))

    def _deal_again(self, path: Path, record: Record) -> None:
        if record.seed is None:
            raise BadInput("this record has no seed, so its deals cannot be made again", path.name)
        self.context.nav.go(routes.Play(new_record(record.rules, record.players, record.seed)))


def _when(started: str) -> str:
    when = datetime.fromisoformat(started) if started else None
    return f"{when.day} {when:%B %Y, %H:%M}" if when else ""
