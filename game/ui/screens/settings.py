"""Settings, applied at once."""

from functools import partial
from typing import Any

from pygame import Rect, Vector2

from game.rules.cards import Card
from game.storage.settings import CHOICES, LOUDEST
from game.ui.context import Chore, Context
from game.ui.frame import Frame
from game.ui.paint import cards, palette
from game.ui.paint.pose import Pose, draw_card
from game.ui.paint.room import backdrop, decor
from game.ui.screen import Screen
from game.ui.widgets.blocks import Block, Drawn, take
from game.ui.widgets.choosers import Labelled, Segments, Slider, switch
from game.ui.widgets.page import caption, page, sheet, split
from game.ui.widgets.panels import slab
from game.ui.widgets.scroller import Scroller
from game.words import languages
from game.words.screens import common, settings
from game.words.translator import Text

TEXT_SIZES = (100, 125, 150)
_LEFT: dict[str, tuple[str, ...]] = {"look": ("language", "text_size", "felt", "back", "four_colour", "large_indices")}
_RIGHT: dict[str, tuple[str, ...]] = {
    "play": ("speed", "reduced_motion", "full_screen", "ask_to_block", "hints", "table_talk"),
    "shared": ("peek_toggle", "peek_corner"),
    "sound": ("volume", "room_volume"),
}
_SAMPLES, _SAMPLE_HEIGHT = (Card(1, "S"), Card(7, "D"), Card(10, "C"), Card(13, "H")), 176


class SettingsPage(Screen):
    """Every setting, beside a sample of the cards."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.lists = Scroller("left"), Scroller("right")
        self.pubs = context.solo.rooms()

    def preload(self) -> Chore:
        yield backdrop()
        yield cards.back(_SAMPLE_HEIGHT)
        yield from (cards.face(card, _SAMPLE_HEIGHT, False) for card in _SAMPLES)

    def draw(self, frame: Frame) -> None:
        page(frame, frame.t(common.SETTINGS), self.context.nav.back)
        left, right = (sheet(frame, each) for each in split(898))
        left = take(frame, Drawn(0, 212, self._draw_samples), left, 12, foot=True)
        self.lists[0].draw(frame, left, self._blocks(_LEFT), 12)
        self.lists[1].draw(frame, right, self._blocks(_RIGHT), 12)

    def _blocks(self, groups: dict[str, tuple[str, ...]]) -> list[Block]:
        t, blocks = self.context.t, []
        for group, keys in groups.items():
            blocks.append(caption(t(settings.GROUPS[group])))
            for key in keys:
                label, meaning = settings.SETTINGS[key]
                blocks.append(Labelled(t(label), t(meaning), self._chooser(key), 210))
        return blocks

    def _table_chooser(self) -> Block:
        """A colour of felt, or the whole room of a pub that has been passed."""
        t, now, change = self.context.t, self.context.settings, self.context.change
        felts = {each: t(settings.CHOICES[each]) for each in CHOICES["felt"]}
        rooms = {pub.id: t(Text(pub.name)) for pub in self.pubs}
        chosen = now.room if now.room in rooms else now.felt
        return Segments(
            "felt", felts | rooms, chosen, lambda it: change(room=it) if it in rooms else change(felt=it, room="")
        )

    def _chooser(self, key: str) -> Block:
        t, change = self.context.t, partial(self._set, key)
        value: Any = self.context.speed if key == "speed" else getattr(self.context.settings, key)
        if key == "felt":
            return self._table_chooser()
        if key in CHOICES:
            return Segments(key, {each: t(settings.CHOICES[each]) for each in CHOICES[key]}, value, change)
        if key == "language":
            names = {"": t(settings.SYSTEM_LANGUAGE), **languages.names()}
            return Segments(key, names, value if value in names else "", change)
        if key == "text_size":  # the file may hold a size between these
            return Segments(key, {each: t.percent(each / 100) for each in sorted({*TEXT_SIZES, value})}, value, change)
        return (
            switch(t, key, value, change) if isinstance(value, bool) else Slider(key, range(LOUDEST + 1), value, change)
        )

    def _draw_samples(self, frame: Frame, rect: Rect) -> None:
        slab(frame, rect, 16, decor().felt, palette.BRASS_DARK, 3)
        for slot, card in enumerate((None, *_SAMPLES)):
            draw_card(
                frame, Pose(Vector2(rect.center) + Vector2(152 * (slot - 2), 0), _SAMPLE_HEIGHT, card, bool(card))
            )

    def _set(self, key: str, value: Any) -> None:
        if key.endswith("volume") and value != getattr(self.context.settings, key):
            self.context.change(muted=False, **{key: value})
            self.context.sounds.play("coin")
        self.context.change(**{key: value})
