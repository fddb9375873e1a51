"""Settings, applied at once."""

from functools import partial
from typing import Any

from pygame import Rect, Vector2

from game.rules.cards import Card
from game.storage.settings import CHOICES, LOUDEST
from game.ui.frame import Frame
from game.ui.paint import palette
from game.ui.paint.pose import Pose, draw_card
from game.ui.paint.text import NAME, SMALL
from game.ui.screen import Screen
from game.ui.widgets.choosers import ON_OFF, segments, slider
from game.ui.widgets.page import page
from game.ui.widgets.panels import caption, panel, slab

_COLUMNS: tuple[dict[str, dict[str, tuple[str, str]]], ...] = (
    {
        "Play": {
            "speed": ("Speed", "How quickly the cards move"),
            "ask_to_block": ("Ask before blocking", "Otherwise a King blocks for you"),
            "hints": ("Hints", "The coach gives the odds when asked"),
            "table_talk": ("Table talk", "The regulars pass the odd remark"),
        },
        "Several people on one screen": {
            "peek_toggle": ("Press to look", "Press again to hide, in place of holding"),
            "peek_corner": ("Corner only", "Show a small index that a hand can cover"),
        },
        "Sound": {"volume": ("Volume", "Cards, coins and buttons"), "room_volume": ("The room", "A murmur and a fire")},
    },
    {
        "Look": {
            "full_screen": ("Full screen", "Also F11"),
            "reduced_motion": ("Reduced motion", "Cards fade in place of travelling"),
            "four_colour": ("Four-colour deck", "Blue diamonds and green clubs"),
            "large_indices": ("Large indices", "One big rank on every card"),
            "felt": ("Felt", "The colour of the table"),
            "back": ("Card backs", "The colour of the pack"),
        }
    },
)
_SAMPLES = (None, Card(1, "S"), Card(7, "D"), Card(10, "C"), Card(13, "H"))


class SettingsPage(Screen):
    def draw(self, frame: Frame) -> None:
        page(frame, "Settings", self.context.nav.back)
        for left, groups in zip((48, 976), _COLUMNS, strict=True):
            panel(frame, Rect(left, 144, 896, 904))
            y = 140
            for title, rows in groups.items():
                caption(frame, title, (left + 36, y + 44))
                y += 62
                for key, (label, meaning) in rows.items():
                    frame.text(label, (left + 36, y + 28), NAME)
                    frame.text(meaning, (left + 36, y + 58), SMALL)
                    self._chooser(frame, key, Rect(left + 440, y + 14, 420, 56))
                    y += 87
        slab(frame, Rect(1012, 756, 824, 256), 16, palette.FELTS[self.context.settings.felt], palette.BRASS_DARK, 3)
        for slot, card in enumerate(_SAMPLES):
            draw_card(frame, Pose(Vector2(1112 + 156 * slot, 882), 190, card, up=bool(card)))

    def _chooser(self, frame: Frame, key: str, rect: Rect) -> None:
        value: Any = self.context.speed if key == "speed" else getattr(self.context.settings, key)
        change = partial(self._set, key)
        if key in CHOICES:
            segments(frame, key, rect, {choice: choice.title() for choice in CHOICES[key]}, value, change)
        elif isinstance(value, bool):
            segments(frame, key, Rect(rect.centerx, rect.top, rect.width // 2, rect.height), ON_OFF, value, change)
        else:
            slider(frame, key, rect, range(LOUDEST + 1), value, change)

    def _set(self, key: str, value: Any) -> None:
        if key.endswith("volume") and value != getattr(self.context.settings, key):
            self.context.change(muted=False, **{key: value})
            self.context.sounds.play("coin")
        self.context.change(**{key: value})
