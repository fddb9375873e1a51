"""The rules in force, in plain words."""

from pygame import Rect, Vector2

from game.rules.cards import Card
from game.rules.options import CLASSIC, OPTIONS, Rules
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.paint import palette
from game.ui.paint.canvas import RIGHT
from game.ui.paint.cards import index
from game.ui.paint.stage import stage
from game.ui.paint.text import BODY, HEADING, SMALL, SUBHEAD, Style, wrap
from game.ui.screen import Screen
from game.ui.table.narration import take_word
from game.ui.widgets.page import page
from game.ui.widgets.panels import caption, key_cap, panel


def steps(rules: Rules) -> dict[str, str]:
    card = "one card" if rules.cards > 1 else "it"
    return {
        "Look": f"You are dealt {'your cards' if rules.cards > 1 else 'a card'}. Try not to be left with the lowest.",
        "Keep or swap": f"From the dealer’s left, each player keeps, or calls “{rules.call}” and swaps {card} "
        "face-down with the player on their left.",
        "The dealer goes last": f"The dealer keeps, or {take_word(rules)}s a new card from the deck.",
        "Showdown": "All cards turn up and the lowest loses a life. The last player in wins.",
    }


class RulesPage(Screen):
    def __init__(self, context: Context, rules: Rules) -> None:
        super().__init__(context)
        self.rules = rules

    def draw(self, frame: Frame) -> None:
        page(frame, f"Rules: {self.rules.name}", self.context.nav.back)
        frame.shortcut("enter", self.context.nav.back)
        self._draw_round(frame)
        panel(frame, Rect(740, 144, 1132, 904))
        frame.text("At this table", (776, 194), HEADING)
        changed = self.rules.differences(CLASSIC)
        if changed:
            frame.text("* differs from the classic game", (1836, 198), SMALL.inked(palette.BRASS_LIGHT), RIGHT)
        styles = {key: Style("semi" if key in changed else "sans", 23) for key in OPTIONS}
        rows = sum(min(2, len(wrap(self.rules.meaning(key), styles[key], 864))) for key in OPTIONS)
        y, gap = 250.0, min(18, (800 - 29 * rows) / len(OPTIONS))
        for key, option in OPTIONS.items():
            ink = palette.BRASS_LIGHT if key in changed else palette.QUIET
            frame.text(option.label + " *" * (key in changed), (776, y), Style("bold", 22, ink), width=190)
            y += frame.paragraph(self.rules.meaning(key), (976, y), styles[key], 864, 2) + gap

    def _draw_round(self, frame: Frame) -> None:
        rules = self.rules
        panel(frame, Rect(48, 144, 660, 904))
        frame.text("A round", (84, 194), HEADING)
        y = 256.0
        for number, (head, words) in enumerate(steps(rules).items(), 1):
            frame.text(str(number), (86, y), SUBHEAD.inked(palette.BRASS))
            frame.text(head, (120, y), SUBHEAD)
            y += frame.paragraph(words, (120, y + 36), BODY.inked(palette.PARCHMENT), 556, 3) + 54
        caption(frame, "Lowest to highest", (84, 752))
        at = Vector2(84, 796)
        for rank in rules.ranks:
            label = index(Card(rank))
            if at.x + label.width / stage.scale > 690:
                at = Vector2(84, at.y + 44)
            frame.put(label, at, (0, 0.5))
            at.x += label.width / stage.scale + 5
        keys = {"k": "Keep", "s": "Swap", "b": "Block", "h": "Hint", "t": "Throw", "enter": "Go on"}
        shown = [key for key in keys if {"b": rules.deniers, "t": rules.king_stop}.get(key, True)]
        for slot, key in enumerate(shown):
            x, y = 84 + slot % 3 * 200, 936 + slot // 3 * 56
            cap = key_cap(frame.key_label(key) or "", palette.CREAM)
            frame.put(cap, (x, y), (0, 0.5))
            frame.text(keys[key], (x + cap.width / stage.scale + 12, y), BODY)
