"""Setting up: choose the rules, and who sits where."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect, Vector2

from game.host.seating import new_record
from game.rules.cards import Card
from game.rules.words import counted
from game.storage.house_rules import RuleFile, rule_files, rules_stamp
from game.ui.frame import Frame
from game.ui.input.control import Control
from game.ui.paint import palette
from game.ui.paint.art import art
from game.ui.paint.pose import Pose, draw_card
from game.ui.paint.room import side_room
from game.ui.paint.text import BODY, HEADING, SMALL, SUBHEAD, TITLE
from game.ui.rehearsal import rehearse
from game.ui.screen import Chore, Screen
from game.ui.screens.dialog import Dialog
from game.ui.screens.editor import Editor
from game.ui.screens.play import Play, table_ahead
from game.ui.screens.rules_page import RulesPage
from game.ui.screens.seating import TABLE, Seating
from game.ui.screens.title import tonight
from game.ui.widgets.buttons import button, icon_button, row
from game.ui.widgets.panels import panel
from game.ui.widgets.scroller import Scroller
from game.words import errors
from game.words.translator import ENGLISH

if TYPE_CHECKING:
    from game.ui.app import App

LOOKS_EVERY = 1.0  # seconds between looks for files that were edited outside
EMBLEM_HEIGHT = 56
_EMBLEMS = ((1, "S"), (5, "H"), (0, "R"), (3, "C"), (2, "C"), (11, "C"), (13, "D"), (13, "S"), (11, "H"), (7, "S"))


class Setup(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.seating = Seating(app, tonight(app))
        self.list = Scroller(Rect(62, 222, 556, 814), 74)
        self._stamp, self.files = rules_stamp(), rule_files()
        self._since_look = 0.0
        self.key = app.settings.last_rules
        self.list.reveal(self.files.index(self.file))

    @property
    def file(self) -> RuleFile:
        return next((file for file in self.files if file.key == self.key), self.files[0])

    def rules_added(self, file: RuleFile) -> None:
        self._stamp, self.files = rules_stamp(), rule_files()
        self._choose(file)
        self.list.reveal(self.files.index(self.file))

    def outlook(self) -> object:
        return self.file.rules, [(player.portrait, player.is_person) for player in self.seating.players]

    def sprites(self) -> Chore:
        if self.file.rules:
            yield from table_ahead(self.app, self.file.rules, self.seating.seated())
            yield from rehearse(Editor(self.app, self.file, self.rules_added))

    def tick(self, seconds: float) -> bool:
        self._since_look += seconds
        if self._since_look < LOOKS_EVERY:
            return False
        self._since_look, before, self._stamp = 0.0, self._stamp, rules_stamp()
        if self._stamp != before:
            self.files = rule_files()
        return self._stamp != before

    def draw(self, frame: Frame) -> None:
        app, rules = self.app, self.file.rules
        frame.cover(side_room(TABLE))
        frame.put(art("icon", 84), (88, 78))
        frame.text("Chase the Ace", (144, 76), TITLE)
        panel(frame, Rect(48, 144, 580, 904))
        frame.text("House rules", (80, 188), HEADING)
        self.list.draw(frame, len(self.files), partial(self._draw_file, frame))
        self.seating.draw(frame)
        trouble = f"{self.file.path.name} cannot be used" if self.file.error else self.seating.trouble()
        button(frame, Rect(660, 970, 290, 76), "Change rules", self._edit if rules else None, "c")
        if rules and not trouble:
            summary = f"{rules.name} · {counted(rules.lives, 'life', 'lives')} each"
            frame.text(summary, (976, 1008), BODY, width=510)
        else:
            frame.paragraph(trouble, (976, 994), SMALL.inked(palette.LOSS), 510, 2)
        button(frame, Rect(1512, 968, 360, 80), "Deal", None if trouble else self._deal, "enter", primary=True)
        if rules:
            icon_button(frame, (1796, 56), "help", "Rules", lambda: app.open(RulesPage(app, rules)), "r")
        icon_button(frame, (1864, 56), "close", "Back", app.back, "escape")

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
                f"Error: {errors.cause(ENGLISH, file.error)}",
                (left, rect.centery + 17),
                SMALL.inked(palette.LOSS),
                width=room,
            )
        else:
            about = file.description if file.preset else f"Yours · {file.description or file.path.name}"
            frame.text(about, (left, rect.centery + 17), SMALL, width=room)

    def _choose(self, file: RuleFile) -> None:
        if file.error:
            self.app.open(
                Dialog(self.app, f"{file.path.name} cannot be used", errors.in_full(ENGLISH, file.error), {}, "Close")
            )
            return
        self.key = file.key
        self.app.hands.focus = None  # so that the next Enter deals
        if file.opponents:
            self.seating.invite(file.opponents)

    def _edit(self) -> None:
        self.app.open(Editor(self.app, self.file, self.rules_added))

    def _deal(self) -> None:
        assert self.file.rules
        players = self.seating.seated()
        self.app.change(last_rules=self.file.key, last_table=players)
        self.app.go(Play(self.app, new_record(self.file.rules, players)))
