"""The list of presets and of the user's own rules."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Vector2

from game.rules.cards import Card
from game.storage import tidy_rules
from game.storage.house_rules import rule_files, rules_stamp
from game.storage.option_values import LONGEST_TITLE
from game.storage.rule_file import RuleFile
from game.ui import routes
from game.ui.context import Chore, Context
from game.ui.frame import Frame
from game.ui.paint import cards, palette
from game.ui.paint.pose import Pose, draw_card
from game.ui.paint.text import HEADING, SMALL, SUBHEAD
from game.ui.widgets.blocks import Block, Box, Drawn, Flow, Line, Row, Stack, Words, take
from game.ui.widgets.buttons import Button, list_row
from game.ui.widgets.scroller import Scroller
from game.ui.widgets.undo import UndoBar
from game.words import errors
from game.words.names import description, rules_name
from game.words.screens import common
from game.words.screens import setup as words
from game.words.translator import Message

LOOKS_EVERY = 1.0  # seconds between looks for files that were edited outside
_EMBLEM_HEIGHT = 56
_EMBLEMS = (
    *((1, "S"), (5, "H"), (0, "R"), (3, "C"), (2, "C"), (11, "C"), (13, "D"), (13, "S"), (11, "H"), (7, "S")),
    *((7, "D"), (6, "D"), (12, "S"), (1, "H"), (9, "C")),
)


class RuleSets:
    """The rule files as they are on the disk, and which is chosen."""

    def __init__(self, context: Context, chosen: Callable[[RuleFile], None]) -> None:
        self.context, self._chosen = context, chosen
        self.key, self.list = context.settings.last_rules, Scroller("rule sets")
        self.undo = UndoBar(self.refresh, context.refuse)
        self._since_look = 0.0
        self.refresh()
        self.list.reveal(self.files.index(self.file))

    @property
    def file(self) -> RuleFile:
        return next((file for file in self.files if file.key == self.key), self.files[0])

    def refresh(self) -> None:
        self._stamp, self.files = rules_stamp(), rule_files()

    def show(self, file: RuleFile) -> None:
        """Choose a file that has just been made."""
        self.refresh()
        self._choose(file)
        self.list.reveal(self.files.index(self.file))

    def preload(self) -> Chore:
        return (cards.face(Card(*emblem), _EMBLEM_HEIGHT, False) for emblem in _EMBLEMS)

    def tick(self, seconds: float) -> bool:
        self._since_look += seconds
        if self._since_look < LOOKS_EVERY:
            return False
        self._since_look = 0.0
        if changed := rules_stamp() != self._stamp:
            self.refresh()
        return changed

    def draw(self, frame: Frame, room: Rect) -> None:
        t, file, nav = frame.t, self.file, self.context.nav
        edit = partial(nav.open, routes.Editor(file, self.show)) if file.rules else None
        buttons = [Button("change rules", t(words.CHANGE_RULES), edit, "c"), Button("more", t(words.MORE), self._offer)]
        room = take(frame, Box(Words(t(words.HOUSE_RULES), HEADING), 16, 4), room, 10)
        room = take(frame, Flow(buttons, align=None), room, foot=True)
        self.list.draw(
            frame,
            self.undo.draw(frame, room),
            [self._row(index, each, each is file) for index, each in enumerate(self.files)],
            2,
        )

    def _row(self, index: int, file: RuleFile, chosen: bool) -> Block:
        t = self.context.t
        emblem = Card(*_EMBLEMS[index]) if file.preset and index < len(_EMBLEMS) else None
        card = Drawn(
            44,
            _EMBLEM_HEIGHT,
            lambda frame, rect: draw_card(frame, Pose(Vector2(rect.center), _EMBLEM_HEIGHT, emblem, bool(emblem))),
        )
        if file.error:
            about = Words(t(words.FILE_ERROR, cause=errors.cause(t, file.error)), SMALL.inked(palette.LOSS))
        else:
            own = t(words.YOURS, description=file.description or file.path.name)
            about = Words(description(t, file) if file.preset else own, SMALL)
        name = Line(rules_name(t, file.name), SUBHEAD.inked(palette.BRASS_LIGHT if chosen else palette.CREAM))
        return list_row(("rules", file.key), Row([card, Stack([name, about])]), partial(self._choose, file), chosen)

    def _choose(self, file: RuleFile) -> None:
        t = self.context.t
        if file.error:
            title = t(words.CANNOT_BE_USED, file=file.path.name)
            self.context.nav.open(routes.Dialog(title, errors.in_full(t, file.error)))
            return
        self.key = file.key
        self.context.input.focus = None  # so that the next Enter deals
        self._chosen(file)

    def _offer(self) -> None:
        """What else can be done with the chosen rules."""
        t, file = self.context.t, self.file
        actions: list[tuple[str, Message, Callable[[RuleFile], None], object]] = [
            ("rename", common.RENAME, self._ask_name, not file.preset and file.rules),
            ("save a copy", words.SAVE_A_COPY, self._export, file.rules),
            ("open folder", words.OPEN_FOLDER, lambda _: tidy_rules.show_folder(), True),
            ("delete", common.DELETE, self._ask_to_delete, not file.preset),
        ]
        choices = [
            routes.Choice(id, t(label), partial(self._do, action, file)) for id, label, action, can in actions if can
        ]
        about = t(words.ABOUT_PRESET) if file.preset else t(words.ABOUT_OWN, file=file.path.name)
        self.context.nav.open(routes.Dialog(rules_name(t, file.name), about, choices))

    def _do(self, action: Callable[[RuleFile], None], file: RuleFile) -> None:
        with self.context.refusals():
            action(file)

    def _ask_name(self, file: RuleFile) -> None:
        def rename(name: str) -> None:
            renamed = tidy_rules.rename_rules(file, name)
            if self.context.settings.last_rules == file.key:
                self.context.change(last_rules=renamed.key)
            self.show(renamed)

        title = self.context.t(words.NEW_NAME_FOR, name=file.name)
        self.context.nav.open(routes.AskName(title, rename, file.name, longest=LONGEST_TITLE))

    def _export(self, file: RuleFile) -> None:
        t, path = self.context.t, tidy_rules.export_rules(file)
        show = partial(self._do, lambda _: tidy_rules.show_folder(path.parent), file)
        choice = routes.Choice("open folder", t(words.OPEN_FOLDER), show)
        self.context.nav.open(
            routes.Dialog(rules_name(t, file.name), t(words.COPY_SAVED, path=str(path)), [choice], t(common.CLOSE))
        )

    def _ask_to_delete(self, file: RuleFile) -> None:
        t = self.context.t
        delete = partial(self.undo.do, t(words.DELETED, name=file.name), partial(tidy_rules.delete_rules, file))
        choice = routes.Choice("delete", t(common.DELETE), delete)
        self.context.nav.open(routes.Dialog(t(words.DELETE_ASK, name=file.name), t(words.DELETE_MEANS), [choice]))
