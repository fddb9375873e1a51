"""Setting up: choose the rules, and who sits where."""

from functools import partial

from pygame import Rect, Vector2

from game.host.seating import new_record
from game.rules.cards import Card
from game.rules.words import counted
from game.storage.house_rules import RuleFile, rule_files, rules_stamp
from game.ui import routes
from game.ui.context import Chore, Context, last_table
from game.ui.frame import Frame
from game.ui.input.control import Control
from game.ui.paint import palette
from game.ui.paint.art import art
from game.ui.paint.pose import Pose, draw_card
from game.ui.paint.room import side_room
from game.ui.paint.text import BODY, HEADING, SMALL, SUBHEAD, TITLE
from game.ui.screen import Screen
from game.ui.screens.setup.seats import TABLE, Seating
from game.ui.widgets.buttons import button, icon_button, row
from game.ui.widgets.panels import panel
from game.ui.widgets.scroller import Scroller
from game.words import errors

LOOKS_EVERY = 1.0  # seconds between looks for files that were edited outside
EMBLEM_HEIGHT = 56
_EMBLEMS = ((1, "S"), (5, "H"), (0, "R"), (3, "C"), (2, "C"), (11, "C"), (13, "D"), (13, "S"), (11, "H"), (7, "S"))


class Setup(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.seating = Seating(context, last_table(context.settings))
        self.list = Scroller(Rect(62, 222, 556, 814), 74)
        self._stamp, self.files = rules_stamp(), rule_files()
        self._since_look = 0.0
        self.key = context.settings.last_rules
        self.list.reveal(self.files.index(self.file))

    @property
    def file(self) -> RuleFile:
        return next((file for file in self.files if file.key == self.key), self.files[0])

    def rules_added(self, file: RuleFile) -> None:
        self._stamp, self.files = rules_stamp(), rule_files()
        self._choose(file)
        self.list.reveal(self.files.index(self.file))

    def preload_key(self) -> object:
        return self.file.rules, [(player.portrait, player.is_person) for player in self.seating.players]

    def preload(self) -> Chore:
        if self.file.rules:
            yield from self.context.nav.preload_table(self.file.rules, self.seating.seated())
            yield from self.context.nav.preload(routes.Editor(self.file, self.rules_added))

    def tick(self, seconds: float) -> bool:
        self._since_look += seconds
        if self._since_look < LOOKS_EVERY:
            return False
        self._since_look, before, self._stamp = 0.0, self._stamp, rules_stamp()
        if self._stamp != before:
            self.files = rule_files()
        return self._stamp != before

    def draw(self, frame: Frame) -> None:
        context, rules = self.context, self.file.rules
        frame.cover(side_room(TABLE))
        frame.put(art("icon", 84), (88, 78))
        frame.text("Chase the Ace", (144, 76), TITLE)
        panel(frame, Rect(48, 144, 580, 904))
        frame.text("House rules", (80, 188), HEADING)
        self.list.draw(frame, len(self.files), partial(self._draw_file, frame))
        self.seating.draw(frame)
        trouble = f"{self.file.path.name} cannot be used" if self.file.error else self.seating.trouble()
        button(frame, "change rules", Rect(660, 970, 290, 76), "Change rules", self._edit if rules else None, "c")
        if rules and not trouble:
            summary = f"{rules.name} · {counted(rules.lives, 'life', 'lives')} each"
            frame.text(summary, (976, 1008), BODY, width=510)
        else:
            frame.paragraph(trouble, (976, 994), SMALL.inked(palette.LOSS), 510, 2)
        button(frame, "deal", Rect(1512, 968, 360, 80), "Deal", None if trouble else self._deal, "enter", primary=True)
        if rules:
            icon_button(frame, (1796, 56), "help", "Rules", lambda: context.nav.open(routes.RulesPage(rules)), "r")
        icon_button(frame, (1864, 56), "close", "Back", context.nav.back, "escape")

    def _draw_file(self, frame: Frame, index: int, rect: Rect) -> None:
        file = self.files[index]
        chosen = file is self.file
        row(frame, Control(("rules", file.key), rect, partial(self._choose, file)), chosen)
        emblem = Card(*_EMBLEMS[index]) if file.preset and index < len(_EMBLEMS) else None
        draw_card(frame, Pose(Vector2(rect.left + 40, rect.centery), EMBLEM_HEIGHT, emblem, up=bool(emblem)))
        left, room = rect.left + 80, rect.width - 100
        style = SUBHEAD.inked(palette.BRASS_LIGHT if chosen else palette.CREAM)
        frame.text(file.name, (left, rect.centery - 14), style, width=room)
        if file.error:
            frame.text(
                f"Error: {errors.cause(self.context.t, file.error)}",
                (left, rect.centery + 17),
                SMALL.inked(palette.LOSS),
                width=room,
            )
        else:
            about = file.description if file.preset else f"Yours · {file.description or file.path.name}"
            frame.text(about, (left, rect.centery + 17), SMALL, width=room)

    def _choose(self, file: RuleFile) -> None:
        if file.error:
            self.context.nav.open(
                routes.Dialog(f"{file.path.name} cannot be used", errors.in_full(self.context.t, file.error))
            )
            return
        self.key = file.key
        self.context.input.focus = None  # so that the next Enter deals
        if file.opponents:
            self.seating.invite(file.opponents)

    def _edit(self) -> None:
        self.context.nav.open(routes.Editor(self.file, self.rules_added))

    def _deal(self) -> None:
        assert self.file.rules
        players = self.seating.seated()
        self.context.change(last_rules=self.file.key, last_table=players)
        self.context.nav.go(routes.Play(new_record(self.file.rules, players)))
