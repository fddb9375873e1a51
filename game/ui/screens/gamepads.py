"""Where a person makes a gamepad their own."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.rules.players import Player
from game.rules.words import counted
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.input.control import Control
from game.ui.input.pads import PAD_LABELS
from game.ui.paint import palette
from game.ui.paint.canvas import RIGHT
from game.ui.paint.portraits import draw_portrait
from game.ui.paint.text import BODY, HEADING, NAME, SMALL
from game.ui.screen import Screen
from game.ui.widgets.buttons import row
from game.ui.widgets.page import page
from game.ui.widgets.panels import key_cap, panel

_USES = {
    "space": "Hold to look at your card",
    "s": "Swap, or cut as dealer",
    "k": "Keep",
    "b": "Block; elsewhere, go back",
    "t": "Throw a King",
    "enter": "Go on, or press what is in focus",
    "h": "Hint",
    "escape": "Menu",
}


class Gamepads(Screen):
    def __init__(self, context: Context, players: Sequence[Player]) -> None:
        super().__init__(context)
        self.people = [player for player in players if player.is_person]

    def draw(self, frame: Frame) -> None:
        pads = self.context.pads
        page(frame, "Gamepads", self.context.nav.back)
        panel(frame, Rect(48, 144, 1000, 904))
        frame.text("Move to your name with your own pad, and press A", (84, 196), HEADING)
        frame.text(
            f"{counted(len(pads.plugged), 'pad')} plugged in. A pad that nobody claims can be passed round.",
            (84, 242),
            SMALL,
        )
        for index, person in enumerate(self.people):
            rect, claimed = Rect(68, 280 + 75 * index, 960, 73), person.name in pads.claims.values()
            row(frame, Control(("person", index), rect, partial(self._claim, person.name)), claimed)
            draw_portrait(frame, person.portrait, (rect.left + 48, rect.centery), 56)
            frame.text(person.name, (rect.left + 96, rect.centery), NAME, width=560)
            status = BODY.inked(palette.GOOD) if claimed else SMALL
            frame.text("Has a pad" if claimed else "No pad", (rect.right - 28, rect.centery), status, RIGHT)
        panel(frame, Rect(1080, 144, 792, 904))
        frame.text("Buttons", (1116, 196), HEADING)
        for index, (key, use) in enumerate(_USES.items()):
            frame.put(key_cap(PAD_LABELS[key], palette.CREAM), (1160, 280 + 64 * index))
            frame.text(use, (1224, 280 + 64 * index), BODY)

    def _claim(self, name: str) -> None:
        pad, pads = self.context.input.pad, self.context.pads
        if pad is not None:
            pads.claim(pad, None if pads.claims.get(pad) == name else name)
        elif name in pads.claims.values():
            pads.claim(next(pad for pad, owner in pads.claims.items() if owner == name), None)
        else:
            self.context.notices.tell("Press A on the pad itself, so that the game knows which one it is.")
