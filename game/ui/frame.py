"""What a screen draws on: the canvas, and the list of what can be pressed."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeVarTuple

from pygame import Rect

from game.ui.input.control import NOWHERE, Action, Control, Scrollable
from game.ui.input.keys import ARROWS
from game.ui.input.pads import PAD_LABELS
from game.ui.input.state import InputState
from game.ui.paint.canvas import LEFT, Anchor, Blit, Canvas
from game.ui.paint.stage import Point, stage
from game.ui.paint.text import Style, line, wrap
from game.words.screens.common import KEYS
from game.words.translator import Translator

Arguments = TypeVarTuple("Arguments")


class Touch(NamedTuple):
    """How a control is being handled, and so how to draw it."""

    hover: bool = False
    pressed: bool = False
    focus: bool = False


class Frame(Canvas):
    """One drawing of the screen, with its controls and its language."""

    def __init__(self, input: InputState, t: Translator, last: "Frame | None" = None) -> None:
        super().__init__()
        self.input, self.t = input, t
        self.edition = stage.edition
        self.parts: dict[Hashable, list[Blit]] = {}
        self._last_parts = last.parts if last and (last.t, last.edition) == (t, self.edition) else {}
        self.controls: list[Control] = []
        self.scrollables: list[Scrollable] = []
        self.tip: tuple[str, Point] | None = None  # drawn last, over everything

    def part(self, draw: "Callable[[Frame, *Arguments], object]", *arguments: *Arguments) -> None:
        """Draw what has no controls and depends only on its arguments. If the last frame had it, that is reused."""
        key, first = (draw, arguments), len(self.blits)
        if blits := self._last_parts.get(key):
            self.blits += blits
        else:
            draw(self, *arguments)
        self.parts[key] = blits or self.blits[first:]

    def control(self, control: Control) -> Touch:
        self.controls.append(control)
        return self.touch(control.id)

    def touch(self, id: Hashable) -> Touch:
        hover = self.input.hover == id
        return Touch(hover, hover and self.input.pressed == id, self.input.focus == id)

    def shortcut(self, key: str, press: Action, release: Action | None = None) -> None:
        """A key with nothing to click."""
        self.control(Control(("key", key), NOWHERE, press, key, release, focusable=False))

    def key_label(self, key: str) -> str | None:
        """What to print on a key cap, for whichever of keyboard and pad was used last."""
        if self.input.pad is not None and key not in ARROWS:
            return PAD_LABELS.get(key)
        return self.t(KEYS[key]) if key in KEYS else key.upper()

    def text(self, words: str, at: Point, style: Style, anchor: Anchor = LEFT, width: float | None = None) -> float:
        """Write one line, and return its width."""
        sprite = line(words, style, width)
        self.put(sprite, at, anchor)
        return sprite.width / stage.scale

    def paragraph(
        self, words: str, at: Point, style: Style, width: float, most: int | None = None, anchor: Anchor = LEFT
    ) -> float:
        """Write wrapped lines, the first centred on `at`, and return their height. Past `most`, the last shrinks."""
        lines = wrap(words, style, width) if words else ()
        if most and len(lines) > most:
            lines = (*lines[: most - 1], " ".join(lines[most - 1 :]))
        for row, each in enumerate(lines):
            self.text(each, (at[0], at[1] + row * style.pitch), style, anchor, width)
        return len(lines) * style.pitch

    @contextmanager
    def clipped(self, area: Rect) -> Iterator[None]:
        """What is drawn in here shows, and can be clicked, only inside the area."""
        blits, controls = len(self.blits), len(self.controls)
        yield
        self.clip(blits, area)
        for control in self.controls[controls:]:
            control.window = area
