"""The ground of a full-screen page."""

from game.ui.frame import Frame
from game.ui.input.control import Action
from game.ui.paint.room import backdrop
from game.ui.paint.text import TITLE
from game.ui.widgets.buttons import icon_button


def page(frame: Frame, title: str, back: Action) -> None:
    frame.cover(backdrop())
    frame.text(title, (56, 72), TITLE, width=1700)
    icon_button(frame, (1864, 56), "close", "Back", back, "escape")
