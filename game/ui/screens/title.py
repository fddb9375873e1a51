"""The first screen: tonight's table, one key from the deal."""

from functools import partial

from pygame import Rect, Vector2

from game.host.seating import new_record
from game.rules.cards import ACE, Card
from game.rules.moves import Deal
from game.rules.options import CLASSIC, Rules
from game.storage.games import SavedGame, unfinished_game
from game.storage.house_rules import remembered
from game.ui import routes
from game.ui.context import Chore, Context, last_table
from game.ui.frame import Frame
from game.ui.paint import palette
from game.ui.paint.canvas import CENTRE
from game.ui.paint.portraits import draw_portrait
from game.ui.paint.pose import Pose, draw_card
from game.ui.paint.room import room
from game.ui.paint.text import TAG, Style
from game.ui.screen import Screen
from game.ui.table.layout import PORTRAIT, layout_for
from game.ui.widgets.buttons import button, icon_button
from game.ui.widgets.panels import around, pill
from game.ui.widgets.plate import draw_plate, draw_role
from game.words import errors

CARD = 176


class Title(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.unfinished = unfinished_game()
        self.players = self.unfinished[1].players if self.unfinished else last_table(context.settings)
        self.rules = self.unfinished[1].rules if self.unfinished else self._last_rules()
        self.layout = layout_for(self.rules, self.players)

    def draw(self, frame: Frame) -> None:
        context = self.context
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
        button(frame, "play", around((960, 632), 400, 84), first, self._play, "enter", primary=True)
        button(frame, "setup", around((812, 724), 280, 60), second, partial(self._open, routes.Setup()), "n")
        button(frame, "learn", around((1108, 724), 280, 60), "Learn to play", self._learn, "l")
        if not context.settings.taught:
            note = pill(
                "New here? It takes two minutes", TAG.inked(palette.ON_BRASS), palette.CREAM_FILL, palette.CREAM
            )
            frame.put(note, (1108, 780))
        pages = (
            (24, "history", routes.History()),
            (240, "statistics", routes.Statistics()),
            (1480, "settings", routes.Settings()),
        )
        for left, page, route in pages:
            button(frame, page, Rect(left, 996, 200, 60), page.title(), partial(self._open, route))
        button(frame, "quit", Rect(1696, 996, 200, 60), "Quit", context.nav.quit)
        icon_button(frame, (1864, 56), "help", "Rules", partial(self._open, routes.RulesPage(self.rules)), "r")

    def preload(self) -> Chore:
        yield from self.context.nav.preload_table(self.rules, self.players)
        yield from self.context.nav.preload(routes.Settings())

    def _open(self, route: routes.Route) -> None:
        self.context.nav.open(route)

    def _tagline(self) -> str:
        if not self.unfinished:
            return "Don’t be left holding the lowest card" if self.rules == CLASSIC else self.rules.name
        rounds = sum(isinstance(each, Deal) for each in self.unfinished[1].inputs)
        return f"{self.rules.name}, round {max(1, rounds)}, is waiting"

    def _last_rules(self) -> Rules:
        file = remembered(self.context.settings.last_rules)
        if file.error:
            cause = errors.cause(self.context.t, file.error)
            self.context.notices.tell(f"{file.path.name} cannot be used, so the table is set for Classic: {cause}")
        return file.rules or CLASSIC

    def _play(self) -> None:

        if self.unfinished:
            path, record = self.unfinished
            self.context.nav.go(routes.Play(record, SavedGame(path)))
        else:
            self.context.nav.go(routes.Play(new_record(self._last_rules(), self.players)))

    def _learn(self) -> None:

        self.context.nav.go(routes.Lesson())
