"""Past games, to watch, to deal again or to be rid of. Only the rows in view are read."""

from collections.abc import Callable, Hashable
from datetime import datetime
from functools import partial
from pathlib import Path

from pygame import Rect

from game.storage.outcome import Outcome
from game.storage.undo import Undo
from game.ui import routes
from game.ui.context import Chore, Context
from game.ui.frame import Frame
from game.ui.input.control import Action
from game.ui.paint import palette
from game.ui.paint.canvas import RIGHT
from game.ui.paint.stage import grown
from game.ui.paint.text import BODY, NAME, SMALL
from game.ui.screen import Screen
from game.ui.widgets.blocks import Block, Box, Drawn, Line, Row, Stack, Words, place
from game.ui.widgets.buttons import Button, icon_button
from game.ui.widgets.faces import portrait
from game.ui.widgets.page import BODY_AREA, page, sheet
from game.ui.widgets.panels import divider
from game.ui.widgets.scroller import Scroller
from game.ui.widgets.undo import UndoBar
from game.words.names import player_name, rules_name
from game.words.screens import common, title
from game.words.screens import history as words
from game.words.table.voice import of_players
from game.words.translator import Message

NAMED = 3  # people in a row


class History(Screen):
    """The stored games, newest first."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.library, self.list = context.host.library, Scroller()
        self.undo = UndoBar(self._reread, context.refuse)
        self._reread()

    def tick(self, seconds: float) -> bool:
        if not self.chores and (unread := [path for path in self._near() if path not in self.summaries]):
            self.chores.append(self._read(unread))
        return False

    def draw(self, frame: Frame) -> None:
        t = frame.t
        page(frame, t(words.TITLE), self.context.nav.back)
        frame.text(t(common.GAMES, count=len(self.paths)), (1810, 56), BODY, RIGHT)
        room = sheet(frame, self.undo.draw(frame, BODY_AREA))
        if not self.paths:
            place(frame, Words(t(words.EMPTY), align=0.5), room)
        self.list.draw_rows(frame, room, len(self.paths), grown(90) + 24, partial(self._row, frame))

    def _reread(self) -> None:
        self.paths = self.library.paths()
        self.summaries = {path: self.library.summary(path) for path in self._near()}

    def _near(self) -> list[Path]:
        rows = self.list.in_view
        return self.paths[max(0, rows.start - 1) : rows.stop + 1]

    def _read(self, paths: list[Path]) -> Chore:
        for path in paths:
            self.summaries[path] = self.library.summary(path)
            yield None
        yield True

    def _row(self, frame: Frame, index: int) -> Block:
        t, host, path = frame.t, self.context.host, self.paths[index]
        game = self.summaries.get(path)
        live = bool(game and not game.finished and not game.given_up)
        # The buttons are there before the row is read, so that the focus can run down the list.
        again = Button(("play", path), t(words.DEAL_AGAIN), partial(self._play, host.deal_again, path))
        go_on = Button(("play", path), t(title.CONTINUE), partial(self._play, host.resume, path))
        play = Box(go_on if live else again, across=max(again.width(frame), go_on.width(frame)))
        buttons: list[Block] = [play]
        if game and game.finished:
            buttons.insert(0, Button(("review", path), t(words.REVIEW), partial(self._review, path)))
        tip = t(words.GIVE_UP_OR_DELETE if live else common.DELETE)
        buttons.append(_icon(("watch", path), "play", t(words.WATCH), partial(self._watch, path)))
        buttons.append(_icon(("bin", path), "bin", tip, partial(self._ask, path, live)))
        about = self._about(game) if game else Drawn()
        if not game and path in self.summaries:
            about = Line(t(words.UNREADABLE, file=path.name), BODY.inked(palette.LOSS))
        return Box(Row([about, *buttons]), 8, 0, _divide if index else None)

    def _about(self, game: Outcome) -> Block:
        t, winners = self.context.t, game.winners
        outcome = t(words.GIVEN_UP if game.given_up else words.UNFINISHED)
        if winners:
            outcome = of_players(t, words.WON, winners)
        played = t(common.RULES_AND_ROUNDS, rules=rules_name(t, game.rules_name), count=game.rounds)
        when = t.date(datetime.fromisoformat(game.started), with_time=True) if game.started else ""
        lines = (
            Line(t(words.PRACTICE, outcome=outcome) if game.practice else outcome, NAME),
            Line(self._who(game), SMALL),
            Line(t(words.WHEN, game=played, date=when) if when else played, SMALL),
        )
        face = (winners or [game.seats[0].player])[0].portrait
        return Row([portrait(face, 72, "pleased", grey=not winners), Stack(lines)], 20)

    def _who(self, game: Outcome) -> str:
        """The people, with their places once the game is over."""
        t, seats = self.context.t, [seat for seat in game.seats if seat.player.is_person] or game.seats
        seats = sorted(seats, key=lambda seat: seat.place)
        if game.finished and len(seats) == 1:
            name = player_name(t, seats[0].player.name)
            return t(words.PLACE, name=name, place=seats[0].place, count=len(game.seats))
        names = [player_name(t, seat.player.name) for seat in seats[:NAMED]]
        if game.finished:
            names = [t(words.PLACED, name=name, place=seat.place) for name, seat in zip(names, seats, strict=False)]
        others = len(game.seats) - len(names)
        return t(words.AND_MORE, names=t.series(names), count=others) if others else t.listed(names)

    def _watch(self, path: Path) -> None:
        with self.context.refusals():
            self.context.nav.open(routes.Watch(self.context.host.replay(path)))

    def _review(self, path: Path) -> None:
        with self.context.refusals():
            self.context.nav.open(routes.Review(self.context.host.past_game(path)))

    def _play(self, start: Callable[[Path], None], path: Path) -> None:
        with self.context.refusals():
            start(path)
            self.context.nav.go(routes.Play())
        self._reread()

    def _ask(self, path: Path, live: bool) -> None:
        t = self.context.t

        def choice(id: str, label: Message, done: Message, change: Callable[[Path], Undo]) -> routes.Choice:
            return routes.Choice(id, t(label), partial(self.undo.do, t(done), partial(change, path)))

        choices = [choice("give up", words.GIVE_UP, words.WAS_GIVEN_UP, self.library.give_up)] if live else []
        choices.append(choice("delete", common.DELETE, words.WAS_DELETED, self.library.delete))
        ask, means = (words.END_ASK, words.END_MEANS) if live else (words.DELETE_ASK, words.DELETE_MEANS)
        self.context.nav.open(routes.Dialog(t(ask), t(means), choices))


def _icon(id: Hashable, icon: str, tip: str, press: Action) -> Block:
    return Drawn(56, 56, lambda frame, rect: icon_button(frame, rect.center, icon, tip, press, id=id))


def _divide(frame: Frame, rect: Rect) -> None:
    divider(frame, rect.left, rect.top, rect.width)
