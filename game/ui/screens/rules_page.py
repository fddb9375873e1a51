"""The rules in force, in plain words."""

from game.rules.cards import Card
from game.rules.options import CLASSIC, GROUPS, Rules
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.paint import palette
from game.ui.paint.cards import index
from game.ui.paint.stage import grown
from game.ui.paint.text import BODY, HEADING, SUBHEAD, TAG
from game.ui.screen import Screen
from game.ui.widgets.blocks import Block, Box, Drawn, Flow, Row, Stack, Words
from game.ui.widgets.page import RULE, cap, caption, page, picture, sheet, split
from game.ui.widgets.scroller import Scroller
from game.words import options
from game.words.names import rules_name
from game.words.screens import common
from game.words.screens import rules_page as words
from game.words.translator import Message


class RulesPage(Screen):
    """How a round goes, and the options in play, beginning with those that differ from the classic game."""

    def __init__(self, context: Context, rules: Rules) -> None:
        super().__init__(context)
        self.rules = rules
        self.round, self.list = Scroller("round"), Scroller("options", arrows=True)

    def draw(self, frame: Frame) -> None:
        page(frame, frame.t(words.TITLE, name=rules_name(frame.t, self.rules.name)), self.context.nav.back)
        frame.shortcut("enter", self.context.nav.back)
        left, right = (sheet(frame, each, 36) for each in split(700))
        self.round.draw(frame, left, [*self._steps(), *self._ranks_and_keys(frame)], 16)
        self.list.draw(frame, right, self._options(), 14)

    def _steps(self) -> list[Block]:
        t, rules = self.context.t, self.rules
        turns, showdown = options.basics(t, rules)
        steps: dict[Message, str] = {words.LOOK: t(words.AIM[rules.loser]), words.TURNS: turns}
        steps |= {words.DEALER: options.meaning(t, rules, "dealer_takes"), words.SHOWDOWN: showdown}
        blocks: list[Block] = [Words(t(words.A_ROUND), HEADING)]
        for number, (head, body) in enumerate(steps.items(), 1):
            step = Stack([Words(t(head), SUBHEAD), Words(body, BODY.inked(palette.PARCHMENT))], 2)
            blocks.append(Row([Words(t.number(number), SUBHEAD.inked(palette.BRASS), tight=True), step], align=0))
        return blocks

    def _ranks_and_keys(self, frame: Frame) -> list[Block]:
        t, rules = frame.t, self.rules
        needed = {"b": rules.deniers, "t": rules.king_stop}
        keys = [
            Row([cap(frame.key_label(key) or ""), Words(t(use), tight=True)], 10)
            for key, use in words.KEYS.items()
            if needed.get(key, True)
        ]
        ranks = Flow([picture(index(Card(rank))) for rank in rules.ranks], 5)
        return [RULE, caption(t(words.RANKS)), ranks, caption(t(words.KEYS_TITLE)), Flow(keys, 22)]

    def _options(self) -> list[Block]:
        t, changed = self.context.t, self.rules.differences(CLASSIC)
        blocks: list[Block] = []
        if changed:
            blocks.append(Words(t(words.DIFFERENT), HEADING.inked(palette.BRASS_LIGHT)))
            blocks += [self._difference(key) for keys in GROUPS.values() for key in keys if key in changed]
            blocks.append(Drawn(0, 12))
        blocks.append(Words(t(words.AS_CLASSIC if changed else words.AT_THIS_TABLE), HEADING))
        for group, keys in GROUPS.items():
            if same := [key for key in keys if key not in changed and self._is_in_play(key)]:
                blocks += [RULE, Words(options.group_label(t, group), SUBHEAD)]
                blocks += [_entry(options.label(t, key), options.meaning(t, self.rules, key)) for key in same]
        blocks += [RULE, Words(t(words.SKILLS), SUBHEAD)]
        return blocks + [_entry(t(name), t(common.SKILL_MEANINGS[skill])) for skill, name in common.SKILLS.items()]

    def _is_in_play(self, key: str) -> bool:
        """Of an option left as in the classic game: one that is off, or only adjusts another, is not worth a line."""
        return bool(getattr(self.rules, key)) and key not in ("grace_for", "king_rank")

    def _difference(self, key: str) -> Block:
        t = self.context.t
        value = options.value_label(t, key, getattr(self.rules, key))
        head = Words(t(words.SETTING, option=options.label(t, key), value=value), SUBHEAD.inked(palette.BRASS_LIGHT))
        return Stack([head, Words(options.meaning(t, self.rules, key))])


def _entry(label: str, meaning: str) -> Block:
    return Row([Box(Words(label, TAG.inked(palette.QUIET)), 0, 2, across=grown(200)), Words(meaning)], align=0)
