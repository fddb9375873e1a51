"""What stands round the table: its heading and its switches."""

from functools import partial

from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.input.control import Action
from game.ui.paint import palette
from game.ui.paint.shapes import box
from game.ui.paint.text import SMALL, Style, measure
from game.ui.table.layout import Layout
from game.ui.widgets.buttons import icon_button
from game.words.table import window as words

_TITLE = Style("serif", 32)


def draw_heading(frame: Frame, title: str, detail: str, icon: str, tip: str, press: Action, layout: Layout) -> None:
    """Over the long table it is one line; beside the round one, two."""
    icon_button(frame, (56, 56), icon, tip, press, "escape")
    room = layout.heading
    if layout.is_long:
        used = frame.text(title, room.midleft, _TITLE, width=max(400, room.width - measure(detail, SMALL) - 24)) + 24
        frame.text(detail, (room.left + used, room.centery + 3), SMALL, width=room.width - used)
    else:
        frame.text(title, (room.left, room.top + room.height * 0.3), _TITLE, width=room.width)
        frame.paragraph(detail, (room.left + 1, room.top + room.height * 0.74), SMALL, room.width, 2)


def switch_place(number: int) -> tuple[int, int]:
    """Counted from the right."""
    return 1864 - 68 * number, 56


def draw_speed_and_sound(frame: Frame, context: Context) -> None:
    t, fast, muted = frame.t, context.speed in ("fast", "instant"), context.settings.muted
    speed, sound = partial(context.change, speed="normal" if fast else "fast"), partial(context.change, muted=not muted)
    icon_button(
        frame, switch_place(2), "fast-forward", t(words.NORMAL_SPEED if fast else words.FASTER), speed, "f", fast
    )
    icon, tip = ("sound-off", words.SOUND_ON) if muted else ("sound", words.SOUND_OFF)
    icon_button(frame, switch_place(1), icon, t(tip), sound, "m")


def draw_button_places(frame: Frame, layout: Layout) -> None:
    """In the bar, the places of the buttons stay marked while there is nothing to press."""
    for rect in layout.buttons if layout.foot.is_bar else ():
        frame.put(box(*rect.size, 16, palette.WELL, palette.EDGE), rect.center, alpha=0.6)
