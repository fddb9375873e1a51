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
from game.ui.paint.stage import grown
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

CARD = 156
_FELT = around((960, 520), 1060, 620)
_BELOW_SEATS = Rect(_FELT.left, 290, _FELT.width, 546)  # only the cards are narrow enough to go between the top seats
_CORNERS = Rect(24, 760, 500, 296), Rect(1396, 760, 500, 296)
_LOGO = Style("serif", 108)


class Title(Screen):
    """The main menu, on the table that Enter would deal or continue."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        context.host.leave_table()
        self.goal: Block | None = None
        self.refresh()

    def refresh(self) -> None:
        self.chores.clear()
        self.chores.append(self._find_goal())
        self.unfinished = self.context.host.unfinished()
        self.rules = self.unfinished.rules if self.unfinished else self._last_rules()
        self.players = self.unfinished.players if self.unfinished else self.context.last_table()
        self.layout = layout_for(self.rules, self.players[: self.rules.most_seats])

    def preload_key(self) -> object:
        return self.rules, self.players

    def preload(self) -> Chore:
        yield from self.context.nav.preload_table(self.rules, self.players[: self.rules.most_seats])
        for route in (routes.Setup(), routes.Settings()):
            yield from self.context.nav.preload(route)

    def draw(self, frame: Frame) -> None:
        t, nav = frame.t, self.context.nav
        frame.cover(room(self.layout.table, self.layout.ring, self.unfinished.pub if self.unfinished else ""))
        draw_seated(frame, self.layout, self.players)
        place(frame, *self._middle(frame))
        if self.goal:
            place(frame, self.goal, Rect(24, 24, grown(340) + 40, 0), 0)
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

    def _middle(self, frame: Frame) -> tuple[Block, Rect]:
        """As much as there is room for: first the cards go, then the note, then the game's name."""
        t = frame.t
        play = Button("play", t(words.CONTINUE if self.unfinished else words.DEAL), self._play, "enter", True, 36, 400)
        others = (
            self._to("setup", words.NEW_GAME if self.unfinished else words.SET_UP, routes.Setup(), "n"),
            Button("phones", t(common.PLAY_WITH_PHONES), self._gather, "p"),
            self._to("tour", words.TOUR, routes.Tour(), "t"),
            self._to("daily", words.DAILY, routes.Daily(), "d"),
            Button("learn", t(words.LEARN), partial(self.context.nav.go, routes.Lesson()), "l"),
        )
        rows = Stack([Flow(others[:2], 14, 0.5), Flow(others[2:], 14, 0.5)], 14)
        if Flow(others, 14).height(frame, _FELT.width) < rows.height(frame, _FELT.width):
            rows = Stack([Flow(others, 14, 0.5)])
        tagline = Words(self._tagline(), Style("italic", 28, palette.BRASS_LIGHT), 0.5)
        menu, logo = Stack([tagline, Flow([play], align=0.5), rows], 16), Drawn(0, 116, _draw_logo)
        note = Stack([menu] if self.context.settings.taught else [menu, Words(t(words.NEW_HERE), BODY, 0.5)], 10)
        with_cards = Stack([Drawn(0, CARD + 8, _draw_cards), logo, note])
        choices = (with_cards, _FELT), (Stack([logo, note]), _BELOW_SEATS), (Stack([logo, menu]), _BELOW_SEATS)
        fitting = ((block, area) for block, area in choices if block.height(frame, area.width) <= area.height)
        return next(fitting, (menu, _BELOW_SEATS))

    def _find_goal(self) -> Chore:
        yield None
        from game.ui.solo.goal import next_goal  # it loads solo play, which the first frame has no need of

        self.goal = next_goal(self.context)
        yield True
        yield from self.context.solo.catch_up()  # games that ended unseen, and those from before there were trophies
        self.goal = next_goal(self.context)
        yield True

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
    draw_card(frame, Pose(at + Vector2(-58, 8), CARD, angle=16))
    draw_card(frame, Pose(at + Vector2(58, 8), CARD, angle=-16))
    draw_card(frame, Pose(at + Vector2(0, -8), CARD, Card(ACE, "S"), up=1))


def _draw_logo(frame: Frame, rect: Rect) -> None:
    name = frame.t(common.GAME)
    frame.put(line(name, _LOGO.inked("#10301c"), rect.width), (rect.centerx + 2, rect.centery + 5))
    frame.text(name, rect.center, _LOGO, CENTRE, rect.width)
