"""The first screen: tonight's table, one key from the deal."""

from functools import partial

from pygame import Rect, Vector2

from game.host.seating import Seats
from game.rules.cards import ACE, Card
from game.rules.options import CLASSIC, Rules
from game.storage.house_rules import remembered
from game.ui import routes
from game.ui.context import Chore, Context
from game.ui.frame import Frame
from game.ui.paint import palette
from game.ui.paint.canvas import CENTRE
from game.ui.paint.pose import Pose, draw_card
from game.ui.paint.room import room
from game.ui.paint.text import BODY, Style, line
from game.ui.screen import Screen
from game.ui.table.drawn.seated import draw_seated
from game.ui.table.layout import layout_for
from game.ui.widgets.blocks import Block, Drawn, Flow, Stack, Words, place
from game.ui.widgets.buttons import Button, icon_button
from game.ui.widgets.panels import around
from game.words import errors
from game.words.names import rules_name
from game.words.screens import common, people
from game.words.screens import title as words
from game.words.translator import Message

CARD = 176
_FELT = around((960, 514), 1040, 610)
_CORNERS = Rect(24, 760, 500, 296), Rect(1396, 760, 500, 296)
_LOGO = Style("serif", 108)


class Title(Screen):
    """The main menu, on the table that Enter would deal or continue."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        context.host.leave_table()
        self.refresh()

    def refresh(self) -> None:
        self.unfinished = self.context.host.unfinished()
        self.rules = self.unfinished.rules if self.unfinished else self._last_rules()
        self.players = self.unfinished.players if self.unfinished else self.context.last_table()
        self.layout = layout_for(self.rules, self.players[: self.rules.most_seats])

    def preload_key(self) -> object:
        return self.rules, self.players

    def preload(self) -> Chore:
        yield from self.context.nav.preload_table(self.rules, self.players[: self.rules.most_seats])
        yield from self.context.nav.preload(routes.Settings())

    def draw(self, frame: Frame) -> None:
        t, nav = frame.t, self.context.nav
        frame.cover(room(self.layout.table, self.layout.ring, self.unfinished.pub if self.unfinished else ""))
        draw_seated(frame, self.layout, self.players)
        middle = self._middle()
        if middle.height(frame, _FELT.width) + CARD <= _FELT.height:
            middle = Stack([Drawn(0, CARD + 8, _draw_cards), middle])
        place(frame, middle, _FELT)
        left = (
            self._to("history", words.HISTORY, routes.History()),
            self._to("statistics", words.STATISTICS, routes.Statistics()),
        )
        right = (
            self._to("settings", common.SETTINGS, routes.Settings()),
            Button("quit", t(common.QUIT), nav.quit, least=200),
        )
        for side, buttons in enumerate((left, right)):
            place(frame, Flow(buttons, 16, side), _CORNERS[side], 1)
        icon_button(frame, (1796, 56), "person", t(people.TITLE), partial(nav.open, routes.People()))
        icon_button(frame, (1864, 56), "help", t(common.RULES), partial(nav.open, routes.RulesPage(self.rules)), "r")

    def _middle(self) -> Block:
        t = self.context.t
        play = Button("play", t(words.CONTINUE if self.unfinished else words.DEAL), self._play, "enter", True, 36, 400)
        others = (
            self._to("setup", words.NEW_GAME if self.unfinished else words.SET_UP, routes.Setup(), "n"),
            Button("phones", t(common.PLAY_WITH_PHONES), self._gather, "p"),
            Button("learn", t(words.LEARN), partial(self.context.nav.go, routes.Lesson()), "l"),
        )
        note = "" if self.context.settings.taught else t(words.NEW_HERE)
        head = Stack([Drawn(0, 124, _draw_logo), Words(self._tagline(), Style("italic", 28, palette.BRASS_LIGHT), 0.5)])
        return Stack([head, Flow([play], align=0.5), Flow(others, 16, 0.5), Words(note, BODY, 0.5)], 18)

    def _to(self, id: str, label: Message, route: routes.Route, key: str | None = None) -> Button:
        return Button(id, self.context.t(label), partial(self.context.nav.open, route), key, least=200)

    def _tagline(self) -> str:
        t = self.context.t
        if self.unfinished:
            return t(words.WAITING, rules=rules_name(t, self.rules.name), round=self.unfinished.round)
        return t(words.TAGLINE) if self.rules == CLASSIC else rules_name(t, self.rules.name)

    def _last_rules(self) -> Rules:
        t, file = self.context.t, remembered(self.context.settings.last_rules)
        if file.error:
            self.context.notices.tell(t(words.BROKEN_RULES, file=file.path.name, cause=errors.cause(t, file.error)))
        return file.rules or CLASSIC

    def _gather(self) -> None:
        self.context.nav.open(routes.Phones(self._last_rules()))

    def _play(self) -> None:
        """The disk is read again, since another copy of the program may have changed it."""
        context = self.context
        with context.refusals():
            if self.unfinished:
                context.host.resume(self.unfinished.path)
            else:
                rules = self._last_rules()
                context.host.deal(rules, Seats(context.host.people, self.players, rules).confirm())
            return context.nav.go(routes.Play())
        return self.refresh()


def _draw_cards(frame: Frame, rect: Rect) -> None:
    at = Vector2(rect.center)
    draw_card(frame, Pose(at + Vector2(-64, 8), CARD, angle=16))
    draw_card(frame, Pose(at + Vector2(64, 8), CARD, angle=-16))
    draw_card(frame, Pose(at + Vector2(0, -8), CARD, Card(ACE, "S"), up=1))


def _draw_logo(frame: Frame, rect: Rect) -> None:
    name = frame.t(common.GAME)
    frame.put(line(name, _LOGO.inked("#10301c"), rect.width), (rect.centerx + 2, rect.centery + 5))
    frame.text(name, rect.center, _LOGO, CENTRE, rect.width)
