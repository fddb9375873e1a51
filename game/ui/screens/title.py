"""The first screen: tonight's table, one key from the deal."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect, Vector2

from game.host.seating import new_record, seat_players
from game.rules.cards import ACE, Card
from game.rules.moves import Deal
from game.rules.options import CLASSIC, Rules
from game.rules.players import FEWEST_SEATS, Player
from game.storage.games import SavedGame, unfinished_game
from game.storage.house_rules import remembered
from game.ui.frame import Frame
from game.ui.paint import palette
from game.ui.paint.canvas import CENTRE
from game.ui.paint.portraits import draw_portrait
from game.ui.paint.pose import Pose, draw_card
from game.ui.paint.room import room
from game.ui.paint.text import TAG, Style
from game.ui.rehearsal import rehearse
from game.ui.screen import Chore, Screen
from game.ui.table.layout import PORTRAIT, layout_for
from game.ui.widgets.buttons import button, icon_button
from game.ui.widgets.panels import around, pill
from game.ui.widgets.plate import draw_plate, draw_role
from game.words import errors
from game.words.translator import ENGLISH

if TYPE_CHECKING:
    from game.ui.app import App

CARD = 176


def tonight(app: "App") -> tuple[Player, ...]:
    last = app.settings.last_table
    return last if len(last) >= FEWEST_SEATS else seat_players(["You"])


class Title(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.unfinished = unfinished_game()
        self.players = self.unfinished[1].players if self.unfinished else tonight(app)
        self.rules = self.unfinished[1].rules if self.unfinished else self._last_rules()
        self.layout = layout_for(self.rules, self.players)

    def draw(self, frame: Frame) -> None:
        app = self.app
        frame.cover(room(self.layout.table, self.layout.ring))
        for spot, player in zip(self.layout.spots, self.players, strict=True):
            draw_portrait(frame, player.portrait, spot.seat + Vector2(0, -28), PORTRAIT)
            draw_plate(frame, spot.seat + Vector2(0, 56), player.name)
            draw_role(frame, spot.seat + Vector2(0, 56), player)
        draw_card(frame, Pose(Vector2(896, 318), CARD, angle=16))
        draw_card(frame, Pose(Vector2(1024, 318), CARD, angle=-16))
        draw_card(frame, Pose(Vector2(960, 302), CARD, Card(ACE, "S"), up=1))
        frame.text("Chase the Ace", (962, 477), Style("serif", 108, "#10301c"), CENTRE)
        frame.text("Chase the Ace", (960, 472), Style("serif", 108), CENTRE)
        frame.text(self._tagline(), (960, 552), Style("italic", 28, palette.BRASS_LIGHT), CENTRE, 700)

        first, second = ("Continue", "New game") if self.unfinished else ("Deal", "Set up a table")
        button(frame, around((960, 632), 400, 84), first, self._play, "enter", primary=True)
        button(frame, around((812, 724), 280, 60), second, partial(self._open, "setup"), "n")
        button(frame, around((1108, 724), 280, 60), "Learn to play", self._learn, "l")
        if not app.settings.taught:
            note = pill(
                "New here? It takes two minutes", TAG.inked(palette.ON_BRASS), palette.CREAM_FILL, palette.CREAM
            )
            frame.put(note, (1108, 780))
        for left, page in ((24, "history"), (240, "statistics"), (1480, "settings")):
            button(frame, Rect(left, 996, 200, 60), page.title(), partial(self._open, page))
        button(frame, Rect(1696, 996, 200, 60), "Quit", app.quit)
        icon_button(frame, (1864, 56), "help", "Rules", partial(self._open, "rules"), "r")

    def sprites(self) -> Chore:
        from game.ui.screens.play import table_ahead

        yield None
        pages = self._pages()
        yield from table_ahead(self.app, self.rules, self.players)
        for name in ("setup", "settings", "rules"):
            yield from rehearse(pages[name]())

    def _pages(self) -> dict[str, Callable[[], Screen]]:
        # The other screens lead back to this one, and its first frame has no need of them.
        from game.ui.screens import history, rules_page, settings, setup, statistics

        return {
            "setup": partial(setup.Setup, self.app),
            "history": partial(history.History, self.app),
            "statistics": partial(statistics.Statistics, self.app),
            "settings": partial(settings.SettingsPage, self.app),
            "rules": partial(rules_page.RulesPage, self.app, self.rules),
        }

    def _open(self, page: str) -> None:
        self.app.open(self._pages()[page]())

    def _tagline(self) -> str:
        if not self.unfinished:
            return "Don’t be left holding the lowest card" if self.rules == CLASSIC else self.rules.name
        rounds = sum(isinstance(each, Deal) for each in self.unfinished[1].inputs)
        return f"{self.rules.name}, round {max(1, rounds)}, is waiting"

    def _last_rules(self) -> Rules:
        file = remembered(self.app.settings.last_rules)
        if file.error:
            self.app.notices.tell(
                f"{file.path.name} cannot be used, so the table is set for Classic: {errors.cause(ENGLISH, file.error)}"
            )
        return file.rules or CLASSIC

    def _play(self) -> None:
        from game.ui.screens.play import Play

        if self.unfinished:
            path, record = self.unfinished
            self.app.go(Play(self.app, record, SavedGame(path)))
        else:
            self.app.go(Play(self.app, new_record(self._last_rules(), self.players)))

    def _learn(self) -> None:
        from game.ui.screens.lesson import Lesson

        self.app.go(Lesson(self.app))
