"""The rule editor: one row for each option in the table of options."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.rules.cards import RANKS
from game.rules.kinds import Cards, Choice, Number, Numbers, Rank, Switch, Text
from game.rules.options import CLASSIC, GROUPS, OPTIONS, Rules
from game.storage.errors import BadInput
from game.storage.option_values import parse_option
from game.storage.rule_file import RuleFile
from game.storage.rule_saving import ChangedOutside, NameTaken, save_rules, with_outside_changes
from game.ui import routes
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.paint import palette
from game.ui.paint.stage import grown
from game.ui.paint.text import BODY, HEADING, SMALL
from game.ui.screen import Screen
from game.ui.widgets.blocks import Block, Box, Stack, Words, take
from game.ui.widgets.buttons import Button
from game.ui.widgets.choosers import Labelled, Segments, Slider, switch
from game.ui.widgets.field import Field
from game.ui.widgets.page import RULE, caption, page, sheet, split
from game.ui.widgets.scroller import Scroller
from game.words import cards, errors, options
from game.words.names import rules_name
from game.words.screens import common
from game.words.screens import editor as words
from game.words.screens.rules_page import SETTING
from game.words.translator import capital

LONGEST_NAME, LONGEST_VALUE = 40, 240
EXAMPLE = "K, Q, 2C"
MOST_SEGMENTS, MOST_NOTCHES = 4, 30  # a number with more values than these is slid, or else typed


class Editor(Screen):
    """A rule file, and the edits that have been made to it here."""

    def __init__(self, context: Context, file: RuleFile, saved: Callable[[RuleFile], None]) -> None:
        super().__init__(context)
        assert file.rules
        self.file, self.saved = file, saved
        self.mistyped: dict[str, str] = {}
        self.list, self.summary = Scroller("options"), Scroller("summary")
        self._at_first = replace(
            file.rules, name=context.t(words.OURS, name=rules_name(context.t, file.name)) if file.preset else file.name
        )
        self._load(self._at_first)

    @property
    def unsaved(self) -> bool:
        return bool(self.mistyped) or (self.rules, self.rules.name) != (self._at_first, self._at_first.name)

    def draw(self, frame: Frame) -> None:
        t, rules, troubles = frame.t, self.rules, self._troubles()
        page(frame, t(words.TITLE), self._leave)
        left, right = split(1300)
        blocks: list[Block] = []
        for group, keys in GROUPS.items():
            blocks.append(Box(Words(options.group_label(t, group), HEADING.inked(palette.BRASS_LIGHT)), 0, 8))
            blocks += [Stack([RULE, self._option(rules, key, troubles.get(key))], 12) for key in keys]
        self.list.draw(frame, sheet(frame, left), blocks, 14)

        if (field := frame.input.focused) and isinstance(OPTIONS.get(str(field.id)), Cards):
            frame.tip = t(words.HOW_TO_TYPE, example=EXAMPLE), (field.rect.centerx, field.rect.top - grown(30))

        name = self.fields["name"].block("name", self.context.spell, not rules.name.strip())
        room = take(frame, Stack([caption(t(common.NAME)), name], 8), sheet(frame, right), 24)
        mend = t(words.MEND, options=t.series(options.label(t, key) for key in troubles)) if troubles else ""
        ready = not troubles and rules.name.strip()
        save = Button("save", t(words.SAVE), self._save if ready else None, "enter", primary=True, size=32)
        room = take(frame, Stack([Words(mend, SMALL.inked(palette.LOSS)), save], 10), room, foot=True)
        self.summary.draw(frame, room, self._differences(rules, troubles), 8)

    def _load(self, rules: Rules) -> None:
        self.rules, self.fields = rules, {"name": Field(rules.name, LONGEST_NAME, partial(self._set, "name"))}
        for key, option in OPTIONS.items():
            longest = option.longest if isinstance(option, Text) else LONGEST_VALUE
            text = options.field_text(self.context.t, key, getattr(rules, key))
            self.fields[key] = Field(text, longest, partial(self._typed, key))

    def _troubles(self) -> dict[str, str]:
        """By option: why the rules cannot be saved."""
        t, found = self.context.t, dict(self.mistyped)
        for pair, why in self.rules.conflicts().items():
            for key, other in (pair, pair[::-1]):
                found[key] = t(words.CONTRADICTS, option=options.label(t, other), why=options.conflict(t, why))
        return found

    def _differences(self, rules: Rules, troubles: dict[str, str]) -> list[Block]:
        t, changes = self.context.t, rules.differences(CLASSIC)
        blocks = [caption(t(words.DIFFERS if changes else words.SAME))]
        for key, value in changes.items():
            setting = t(SETTING, option=options.label(t, key), value=options.value_label(t, key, value))
            blocks.append(Words(setting, BODY.inked(palette.LOSS) if key in troubles else BODY))
        return blocks

    def _option(self, rules: Rules, key: str, trouble: str | None) -> Block:
        t, chooser = self.context.t, self._chooser(key, getattr(rules, key), bool(trouble))
        meaning = trouble or options.meaning(t, rules, key)
        return Labelled(options.label(t, key), meaning, chooser, 480, palette.LOSS if trouble else palette.QUIET)

    def _chooser(self, key: str, value: Any, bad: bool) -> Block:
        t, change = self.context.t, partial(self._set, key)
        match OPTIONS[key]:
            case Switch():
                return switch(t, key, value, change)
            case Choice(choices=choices) | Numbers(choices=choices):
                return Segments(key, {each: options.value_label(t, key, each) for each in choices}, value, change)
            case Rank():
                return Segments(
                    key, {RANKS[rank]: cards.index(t, rank) for rank in range(1, len(RANKS))}, value, change
                )
            case Number(least=least, most=most) if most - least < MOST_SEGMENTS:
                return Segments(key, {each: t.number(each) for each in range(least, most + 1)}, value, change)
            case Number(least=least, most=most) if most - least < MOST_NOTCHES:
                return Slider(key, range(least, most + 1), value, change)
        return self.fields[key].block(key, self.context.spell, bad)

    def _set(self, key: str, value: Any) -> None:
        self.rules = replace(self.rules, **{key: value})

    def _typed(self, key: str, text: str) -> None:
        try:
            self._set(key, parse_option(key, options.file_text(self.context.t, key, text)))
            self.mistyped.pop(key, None)
        except BadInput as error:
            self.mistyped[key] = capital(errors.cause(self.context.t, error))

    def _save(self, replacing: bool = False) -> None:
        t, nav = self.context.t, self.context.nav
        try:
            file = save_rules(self.rules, self.file, replacing)
        except ChangedOutside as change:
            choices = [
                routes.Choice("keep both", t(words.KEEP_BOTH), partial(self._reconcile, keeping=True)),
                routes.Choice("use mine", t(words.USE_MINE), partial(self._reconcile, keeping=False)),
            ]
            nav.open(routes.Dialog(t(words.CHANGED_OUTSIDE), capital(errors.cause(t, change)), choices))
        except NameTaken as taken:
            choice = routes.Choice("replace", t(words.REPLACE), partial(self._save, True))
            kept = t(words.KEPT, cause=capital(errors.cause(t, taken)))
            nav.open(routes.Dialog(t(words.REPLACE_THEM), kept, [choice]))
        except BadInput as error:
            nav.open(routes.Dialog(t(words.NOT_SAVED), errors.in_full(t, error)))
        else:
            nav.back()
            self.saved(file)

    def _reconcile(self, keeping: bool) -> None:
        """The file was changed outside: keep those changes or drop them, and save if nothing contradicts."""
        with self.context.refusals():
            both, self.file = with_outside_changes(self.rules, self.file)
            self._load(both if keeping else self.rules)
            if not self._troubles():
                self._save(replacing=True)

    def _leave(self) -> None:
        t, nav = self.context.t, self.context.nav
        if self.unsaved:
            choice = routes.Choice("discard", t(common.DISCARD), nav.back)
            nav.open(routes.Dialog(t(words.LEAVE), t(common.NOT_SAVED), [choice], t(common.STAY)))
        else:
            nav.back()
