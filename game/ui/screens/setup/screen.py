"""Setting up: choose the rules, and who sits where."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.host.seats import Seats
from game.rules.options import CLASSIC
from game.rules.players import Player
from game.storage.player_fields import check_names
from game.storage.rule_file import RuleFile
from game.ui import routes
from game.ui.context import Chore, Context
from game.ui.frame import Frame
from game.ui.paint import palette
from game.ui.paint.art import art
from game.ui.paint.portraits import face
from game.ui.paint.room import side_room
from game.ui.paint.text import BODY, HEADING, SMALL, TITLE
from game.ui.screen import Screen
from game.ui.screens.setup.rule_sets import RuleSets
from game.ui.screens.setup.seats import MIDDLE, TABLE, draw_chairs, face_width
from game.ui.widgets.blocks import Block, Flow, Row, Stack, Words, place
from game.ui.widgets.buttons import Button, icon_button
from game.ui.widgets.page import sheet
from game.words import errors
from game.words.names import UNNAMED, is_unnamed, rules_name
from game.words.screens import common, title
from game.words.screens import setup as words
from game.words.translator import capital

_RULES, _FOOT = Rect(32, 144, 628, 904), Rect(690, 940, 1190, 124)


class Setup(Screen):
    """The rule sets beside the table. Whatever is set up is kept for the title, dealt or not."""

    def __init__(self, context: Context, players: Sequence[Player]) -> None:
        super().__init__(context)
        self.rule_sets = RuleSets(context, self._rules_chosen)
        self.seats = Seats(context.host.people, players or context.last_table(), self.rule_sets.file.rules or CLASSIC)
        self._at_first = self.seats.players, self.rule_sets.file.key

    @property
    def unsaved(self) -> bool:
        return self._changed() and bool(self._trouble())

    def refresh(self) -> None:
        self.rule_sets.refresh()

    def close(self) -> None:
        gone = self.context.settings.last_rules != self.rule_sets.file.key  # as after deleting them
        if (self._changed() or gone) and not self._trouble():
            self._keep()

    def rules_added(self, file: RuleFile) -> None:
        self.rule_sets.show(file)

    def preload_key(self) -> object:
        return self.seats.rules, [(player.portrait, player.is_person) for player in self.seats.players]

    def preload(self) -> Chore:
        yield side_room(TABLE)
        yield from (face(player.portrait, "calm", face_width(len(self.seats.players))) for player in self.seats.players)
        yield from self.rule_sets.preload()
        if not self._trouble():
            yield from self.context.nav.preload_table(self.seats.rules, self.seats.players)

    def tick(self, seconds: float) -> bool:
        return self.rule_sets.tick(seconds)

    def draw(self, frame: Frame) -> None:
        t, nav, trouble, rules = frame.t, self.context.nav, self._trouble(), self.seats.rules
        frame.cover(side_room(TABLE))
        frame.put(art("icon", 84), (76, 78))
        frame.text(t(common.GAME), (132, 76), TITLE, width=640)
        self.rule_sets.draw(frame, sheet(frame, _RULES, 16))
        clockwise = rules.direction == "clockwise"
        draw_chairs(frame, self.seats.players, clockwise, lambda seat: nav.open(routes.SeatEditor(self.seats, seat)))
        place(frame, self._middle(frame, trouble), MIDDLE)
        summary = Words(t(words.SUMMARY, rules=rules_name(t, rules.name), count=rules.lives))
        deal = Button("deal", t(title.DEAL), None if trouble else self._deal, "enter", True, 36, 340)
        said = Words(trouble, BODY.inked(palette.LOSS)) if trouble else summary
        place(frame, Row([said, deal], 24), _FOOT)
        if self.rule_sets.file.rules:
            icon_button(frame, (1796, 56), "help", t(common.RULES), partial(nav.open, routes.RulesPage(rules)), "r")
        icon_button(frame, (1864, 56), "close", t(common.BACK), self._leave, "escape")

    def _middle(self, frame: Frame, trouble: str) -> Block:
        t, seats = self.context.t, self.seats
        persons = sum(player.is_person for player in seats.players)
        mix = t(words.PEOPLE, count=persons), t(words.COMPUTERS, count=len(seats.players) - persons)
        buttons = (
            Button("add person", t(words.ADD_PERSON), self._ask_who if seats.can_add else None, "p"),
            Button(
                "add computer", t(words.ADD_COMPUTER), seats.add_computer if seats.can_add else None, "a", rapid=True
            ),
            Button("phones", t(common.PLAY_WITH_PHONES), None if trouble else self._gather, "o"),
        )
        head = Words(t(words.AT_THE_TABLE, count=len(seats.players)), HEADING._replace(size=44), 0.5)
        hint = Words(t(words.CHOOSE_A_SEAT), SMALL.inked(palette.PARCHMENT), 0.5)
        if persons > 1 and any(is_unnamed(t, player.name) for player in seats.players):
            hint = Words(t(words.NAME_THE_SEAT, name=t(UNNAMED)), BODY.inked(palette.BRASS_LIGHT), 0.5)
        needed = [Stack([head, Words(t.series(mix), align=0.5)]), Flow(buttons, 12, 0.5)]
        whole = Stack([*needed, hint], 16)
        return whole if whole.height(frame, MIDDLE.width) <= MIDDLE.height else Stack(needed, 16)

    def _trouble(self) -> str:
        t, file = self.context.t, self.rule_sets.file
        if not file.rules:
            return t(words.CANNOT_BE_USED, file=file.path.name)
        self.seats.rules = file.rules
        return capital(errors.cause(t, problem)) if (problem := self.seats.problem()) else ""

    def _changed(self) -> bool:
        return (self.seats.players, self.rule_sets.file.key) != self._at_first

    def _rules_chosen(self, file: RuleFile) -> None:
        seats, before = self.seats, self.seats.players
        seats.rules = file.rules or seats.rules
        seats.invite(file.opponents)
        if seats.players != before:
            self.rule_sets.undo.add(
                self.context.t(words.INVITED, name=rules_name(self.context.t, file.name)),
                partial(setattr, seats, "players", before),
            )

    def _ask_who(self) -> None:
        def add(name: str) -> None:
            check_names([name, *(player.name for player in self.seats.players if player.is_same(Player(name)))])
            self.seats.add_person(name)

        self.context.nav.open(routes.AskName(self.context.t(words.ADD_PERSON), add, "", self.seats.absent()))

    def _keep(self) -> tuple[Player, ...]:
        players = self.seats.confirm()
        self.context.change(last_rules=self.rule_sets.file.key, last_table=players)
        self._at_first = players, self.rule_sets.file.key
        return players

    def _leave(self) -> None:
        t, nav = self.context.t, self.context.nav
        if self.unsaved:
            choice = routes.Choice("discard", t(common.DISCARD), nav.back)
            nav.open(
                routes.Dialog(t(words.LEAVE), t(words.CANNOT_KEEP, trouble=self._trouble()), [choice], t(common.STAY))
            )
        else:
            nav.back()

    def _gather(self) -> None:
        self.context.nav.go(routes.Phones(self.seats.rules, self._keep()))

    def _deal(self) -> None:
        self.context.host.deal(self.seats.rules, self._keep())
        self.context.nav.go(routes.Play())
