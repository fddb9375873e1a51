"""The rule editor: one row for each option in the table of options."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import Rect

from game.rules.kinds import Choice, Number, Switch, Text
from game.rules.options import CLASSIC, OPTIONS
from game.rules.words import capital
from game.storage.errors import BadInput
from game.storage.house_rules import NameTaken, RuleFile, option_text, parse_option, save_rules
from game.ui import routes
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.paint import palette
from game.ui.paint.canvas import RIGHT
from game.ui.paint.text import BODY, NAME, SMALL
from game.ui.screen import Screen
from game.ui.widgets.buttons import button
from game.ui.widgets.choosers import ON_OFF, segments, slider
from game.ui.widgets.field import Field
from game.ui.widgets.page import page
from game.ui.widgets.panels import caption, divider, panel
from game.ui.widgets.scroller import Scroller
from game.words import errors

LONGEST_NAME, LONGEST_VALUE = 40, 240
MOST_SEGMENTS, MOST_NOTCHES = 4, 30  # a number with more values than these is slid, or else typed


class Editor(Screen):
    def __init__(self, context: Context, file: RuleFile, saved: Callable[[RuleFile], None]) -> None:
        super().__init__(context)
        assert file.rules
        self.file, self.saved = file, saved
        self.rules = replace(file.rules, name=f"Our {file.name}" if file.preset else file.name)
        self.name = Field(self.rules.name, LONGEST_NAME, partial(self._set, "name"))
        self.fields = {key: self._field(key) for key in OPTIONS}
        self.mistyped: dict[str, str] = {}
        self.list = Scroller(Rect(72, 160, 1296, 874), 97)

    def troubles(self) -> dict[str, str]:
        """By option: why the rules cannot be saved."""
        found = dict(self.mistyped)
        for pair, why in self.rules.contradictions().items():
            for key, other in (pair, pair[::-1]):
                found[key] = f"Contradicts {OPTIONS[other].label}: {why}."
        return found

    def draw(self, frame: Frame) -> None:
        page(frame, "Change the rules", self._leave)
        panel(frame, Rect(48, 144, 1332, 904))
        troubles = self.troubles()
        self.list.draw(frame, len(OPTIONS), partial(self._draw_option, frame, troubles))
        panel(frame, Rect(1404, 144, 468, 904))
        caption(frame, "Name", (1436, 184))
        self.name.draw(
            frame,
            "name",
            Rect(1432, 210, 412, 56),
            lambda field: self.context.nav.open(routes.Letters(field)),
            bad=not self.rules.name.strip(),
        )
        changes = self.rules.differences(CLASSIC)
        caption(frame, "Differs from Classic in" if changes else "The same as Classic", (1436, 312))
        for slot, (key, value) in enumerate(changes.items()):
            y, ink = 350 + 32 * slot, palette.LOSS if key in troubles else palette.CREAM
            frame.text(OPTIONS[key].label, (1436, y), SMALL)
            frame.text(option_text(key, value).replace("_", " "), (1840, y), BODY.inked(ink), RIGHT, 220)
        if troubles:
            labels = ", ".join(OPTIONS[key].label for key in troubles)
            frame.paragraph(f"Mend first: {labels}.", (1436, 904), SMALL.inked(palette.LOSS), 404, 2)
        ready = not troubles and self.rules.name.strip()
        button(frame, "save", Rect(1432, 956, 412, 72), "Save", self._save if ready else None, "enter", primary=True)

    def _draw_option(self, frame: Frame, troubles: dict[str, str], index: int, rect: Rect) -> None:
        key, option = list(OPTIONS.items())[index]
        value, change = getattr(self.rules, key), partial(self._set, key)
        if index > self.list.first:
            divider(frame, rect.left + 8, rect.top - 1, rect.width - 16)
        frame.text(option.label, (rect.left + 12, rect.top + 19), NAME)
        style = SMALL.inked(palette.LOSS if key in troubles else palette.QUIET)
        frame.paragraph(troubles.get(key) or self.rules.meaning(key), (rect.left + 12, rect.top + 49), style, 700, 2)
        place = Rect(rect.right - 540, rect.centery - 28, 524, 56)
        match option:
            case Switch():
                segments(frame, key, place, ON_OFF, value, change)
            case Choice(choices=choices):
                segments(frame, key, place, {each: capital(each.replace("_", " ")) for each in choices}, value, change)
            case Number(least=least, most=most) if most - least < MOST_SEGMENTS:
                segments(frame, key, place, {each: str(each) for each in range(least, most + 1)}, value, change)
            case Number(least=least, most=most) if most - least < MOST_NOTCHES:
                slider(frame, key, place, range(least, most + 1), value, change)
            case _:
                self.fields[key].draw(
                    frame, key, place, lambda field: self.context.nav.open(routes.Letters(field)), bad=key in troubles
                )

    def _field(self, key: str) -> Field:
        option = OPTIONS[key]
        longest = option.longest if isinstance(option, Text) else LONGEST_VALUE
        return Field(option_text(key, getattr(self.rules, key)), longest, partial(self._typed, key))

    def _set(self, key: str, value: Any) -> None:
        self.rules = replace(self.rules, **{key: value})

    def _typed(self, key: str, text: str) -> None:
        try:
            self._set(key, parse_option(key, text))
            self.mistyped.pop(key, None)
        except BadInput as error:
            self.mistyped[key] = capital(errors.cause(self.context.t, error))

    def _save(self, replacing: bool = False) -> None:
        try:
            file = save_rules(self.rules, self.file, replacing)
        except NameTaken as taken:
            words = f"{capital(errors.cause(self.context.t, taken))}. The comments and opponents in that file are kept."
            self.context.nav.open(
                routes.Dialog(
                    "Replace those rules?", words, [routes.Choice("replace", "Replace", partial(self._save, True))]
                )
            )
        except BadInput as error:
            self.context.nav.open(routes.Dialog("The rules were not saved", errors.in_full(self.context.t, error)))
        else:
            self.context.nav.back()
            self.saved(file)

    def _leave(self) -> None:
        if self.rules == self.file.rules:
            self.context.nav.back()
        else:
            words = "Your changes have not been saved."
            self.context.nav.open(
                routes.Dialog(
                    "Leave the editor?",
                    words,
                    [routes.Choice("discard", "Discard them", self.context.nav.back)],
                    "Stay",
                )
            )
