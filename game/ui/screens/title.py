"""The first screen: tonight's table, one key from the deal."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect, Vector2

from game.host.seats import Seats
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
from game.ui.paint.stage import HEIGHT, WIDTH, grown
from game.ui.paint.text import Style, line
from game.ui.screen import Screen
from game.ui.table.drawn.seated import draw_seated
from game.ui.table.layout import Layout, layout_for
from game.ui.widgets.blocks import Block, Box, Drawn, Flow, Row, Stack, Words, place
from game.ui.widgets.buttons import Button, icon_button
from game.ui.widgets.panels import around
from game.words import errors
from game.words.names import rules_name
from game.words.screens import common, people
from game.words.screens import title as words
from game.words.translator import Message

if TYPE_CHECKING:
    from game.ui.solo.awards import Awards

CARD = 156
_FELT_PLACES = [(width, y) for width in (700, 650, 840, 560) for y in (610, 570, 530)]  # the best first
_CORNERS = Rect(24, 760, 500, 296), Rect(1396, 760, 500, 296)
_AWARD = Rect(560, 12, 800, 0)
_GOAL = 410  # its width
_LOGO = Style("serif", 108)


class Title(Screen):
    """The main menu, on the table that Enter would deal or continue."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        context.host.leave_table()
        self.goal: Block | None = None
        self._awards: Awards | None = None
        self.refresh()

    def refresh(self) -> None:
        self.chores.clear()
        self.chores.append(self._catch_up())
        self.unfinished = self.context.host.unfinished()
        self.rules = self.unfinished.rules if self.unfinished else self._last_rules()
        self.players = self.unfinished.players if self.unfinished else self.context.last_table()

    def preload_key(self) -> object:
        return self.rules, self.players

    def preload(self) -> Chore:
        yield from self.context.nav.preload_table(self.rules, self.players[: self.rules.most_seats])
        for route in (routes.Setup(), routes.Settings()):
            yield from self.context.nav.preload(route)

    def tick(self, seconds: float) -> bool:
        return bool(self._awards and self._awards.tick(seconds))

    def draw(self, frame: Frame) -> None:
        t, nav = frame.t, self.context.nav
        layout = layout_for(self.rules, self.players[: self.rules.most_seats])
        frame.cover(room(layout.table, layout.ring, self.unfinished.pub if self.unfinished else ""))
        draw_seated(frame, layout, self.players)
        if layout.is_long:
            self._draw_long(frame, layout)
        else:
            self._draw_oval(frame, layout)
        icon_button(frame, (1796, 56), "person", t(people.TITLE), partial(nav.open, routes.People()))
        icon_button(frame, (1864, 56), "help", t(common.RULES), partial(nav.open, routes.RulesPage(self.rules)), "r")
        if self._awards:
            self._awards.draw(frame, _AWARD)

    def _draw_oval(self, frame: Frame, layout: Layout) -> None:
        """Every way to play is on the felt, and the rest is in the corners."""
        menu, pages = self._menu(Flow(self._other_games(), 14, 0.5)), self._pages()
        logo = Drawn(0, 120, _draw_logo)
        seats = [rect for seat in layout.chairs for rect in layout.seat_rects(seat)]
        whole = Stack([logo, menu])
        for width, y in _FELT_PLACES:
            rect = around((WIDTH / 2, y), width, whole.height(frame, width))
            if rect.collidelist(seats) < 0:
                break
        cards = Rect(rect.centerx - CARD, rect.top - CARD - 4, 2 * CARD, CARD)
        if cards.collidelist(seats) < 0:
            _draw_cards(frame, cards)
        whole.draw(frame, rect)
        for side, buttons in enumerate((pages[:2], pages[2:])):
            place(frame, Flow(buttons, 16, side), _CORNERS[side], 1)
        if self.goal:
            place(frame, self.goal, Rect(24, 24, _GOAL, 0), 0)

    def _draw_long(self, frame: Frame, layout: Layout) -> None:
        """The felt has room only for this table's game. The rest goes below it, with the goal if that fits too."""
        menu, felt = self._menu(), layout.clear
        named = Stack([Drawn(0, 120, _draw_logo), menu])
        place(frame, named if named.height(frame, felt.width) <= felt.height else menu, felt)
        foot = Rect(24, layout.foot.top, WIDTH - 48, HEIGHT - 20 - layout.foot.top)
        rows = Stack([Flow(self._other_games(), 14, None), Flow(self._pages(), 14, None)], 14)
        beside = Row([Box(self.goal or Drawn(), across=grown(_GOAL)), rows], 24, 1)
        place(frame, beside if beside.height(frame, foot.width) <= foot.height else rows, foot, 1)

    def _menu(self, *more: Block) -> Block:
        t = self.context.t
        play = Button("play", t(words.CONTINUE if self.unfinished else words.DEAL), self._play, "enter", True, 36, 400)
        setup = self._to("setup", words.NEW_GAME if self.unfinished else words.SET_UP, routes.Setup(), "n")
        others = Flow([setup, Button("phones", t(common.PLAY_WITH_PHONES), self._gather, "p")], 14, 0.5)
        tagline = Words(self._tagline(), Style("italic", 28, palette.BRASS_LIGHT), 0.5)
        return Stack([tagline, Flow([play], align=0.5), others, *more], 16)

    def _other_games(self) -> list[Button]:
        learn = self.context.t(words.LEARN if self.context.settings.taught else words.NEW_HERE)
        return [
            self._to("tour", words.TOUR, routes.Tour(), "t"),
            self._to("daily", words.DAILY, routes.Daily(), "d"),
            Button("learn", learn, partial(self.context.nav.go, routes.Lesson()), "l"),
        ]

    def _pages(self) -> list[Button]:
        return [
            self._to("history", words.HISTORY, routes.History()),
            self._to("statistics", words.STATISTICS, routes.Statistics()),
            self._to("settings", common.SETTINGS, routes.Settings()),
            Button("quit", self.context.t(common.QUIT), self.context.nav.quit, least=200),
        ]

    def _catch_up(self) -> Chore:
        yield None
        # These load solo play, which the first frame has no need of.
        from game.ui.solo.awards import Awards
        from game.ui.solo.goal import next_goal

        self.goal = next_goal(self.context)
        yield True
        yield from self.context.solo.catch_up()  # games that ended unseen, and those from before there were trophies
        self.goal, self._awards = next_goal(self.context), Awards(self.context, last_stays=False)
        self._awards.collect()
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
