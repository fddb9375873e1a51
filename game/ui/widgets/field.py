"""A line of text that can be typed in."""

from collections.abc import Callable, Hashable

from pygame import Rect

from game.ui.frame import Frame
from game.ui.input.control import Action, Control
from game.ui.paint import palette
from game.ui.paint.stage import grown, stage
from game.ui.paint.text import JOINING, NAME, line, measure
from game.ui.widgets.blocks import Block, Drawn
from game.ui.widgets.choosers import chooser_height
from game.ui.widgets.panels import around, focus_ring, slab


class Field:
    """A line to type in. Its text starts out selected, so typing replaces it; an arrow or a backspace keeps it."""

    def __init__(self, text: str, longest: int, changed: Callable[[str], None]) -> None:
        self.text, self.longest, self.changed = text, longest, changed
        self.caret: int | None = None

    def block(
        self, id: Hashable, spell: Callable[["Field"], None], bad: bool = False, enter: Action | None = None
    ) -> Block:
        """`spell` opens the on-screen letters, for a pad. Enter leaves the field, unless it has something to do."""
        return Drawn(0, chooser_height(), lambda frame, rect: self._draw(frame, id, rect, spell, bad, enter))

    def _draw(
        self, frame: Frame, id: Hashable, rect: Rect, spell: Callable[["Field"], None], bad: bool, enter: Action | None
    ) -> None:
        input = frame.input

        def press() -> None:
            if input.pad is not None:
                spell(self)
            elif input.source[1] == "enter":
                enter() if enter else setattr(input, "focus", None)

        def steer(key: str) -> bool:
            return input.pad is None and self.edit(key)

        touch = frame.control(Control(id, rect, press, steer=steer, write=self.write))
        edge = palette.LOSS if bad else palette.BRASS if touch.hover or touch.focus else palette.EDGE
        slab(frame, rect, 12, palette.WELL, edge)
        left, room = rect.left + 16, rect.width - 32
        shown, caret = self.text, self.caret
        if not touch.focus:
            self.caret = None
        else:
            focus_ring(frame, rect, 12)
            before, after = self._sides()
            if input.composing:
                shown, caret = before + input.composing + after, len(before + input.composing)
            width = line(shown, NAME, room).width / stage.scale
            start, end = (
                left + width * measure(shown[:to], NAME) / max(1, measure(shown, NAME)) for to in (len(before), caret)
            )
            if caret is None and shown:
                slab(frame, around((left + width / 2, rect.centery), width + 8, grown(36)), 4, "#6b4c17")
            else:
                slab(frame, around((end, rect.centery), 2, grown(32)), 0, palette.BRASS_LIGHT)
            if input.composing:
                slab(frame, Rect(start, rect.centery + grown(16), max(2, end - start), 3), 0, palette.BRASS_LIGHT)
        frame.text(shown, (left, rect.centery - 1), NAME, width=room)

    def _sides(self) -> tuple[str, str]:
        """What typing leaves before and after itself."""
        return ("", "") if self.caret is None else (self.text[: self.caret], self.text[self.caret :])

    def write(self, typed: str) -> None:
        before, after = self._sides()
        typed = "".join(it for it in typed if it.isprintable() or it in JOINING)[
            : max(0, self.longest - len(before + after))
        ]
        self._set(before + typed, after)

    def edit(self, key: str) -> bool:
        """Act on an editing key. Letters are claimed too, since they arrive as typing and are no shortcuts here."""
        caret = len(self.text) if self.caret is None else self.caret
        moves = {"left": caret - 1, "right": caret + (self.caret is not None), "home": 0, "end": len(self.text)}
        if key == "backspace":
            self._set(self.text[: max(0, caret - 1)], self.text[caret:])
        elif key == "delete":
            self._set("" if self.caret is None else self.text[:caret], self.text[caret + 1 :])
        elif key in moves and 0 <= moves[key] <= len(self.text):
            self.caret = moves[key]
        else:
            return len(key) == 1 or key == "space"
        return True

    def _set(self, before: str, after: str) -> None:
        self.text, self.caret = before + after, len(before)
        self.changed(self.text)
