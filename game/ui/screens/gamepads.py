"""Where a person makes a gamepad their own."""

from collections.abc import Sequence
from functools import partial

from game.rules.players import Player
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.input.pads import PAD_LABELS
from game.ui.paint import palette
from game.ui.paint.stage import grown
from game.ui.paint.text import BODY, HEADING, SMALL
from game.ui.screen import Screen
from game.ui.widgets.blocks import Block, Box, Row, Stack, Words, take
from game.ui.widgets.buttons import list_row
from game.ui.widgets.faces import named
from game.ui.widgets.page import cap, page, sheet, split
from game.ui.widgets.scroller import Scroller
from game.words.screens import menu


class Gamepads(Screen):
    """The people at the table, each with or without a pad, and what the buttons do."""

    def __init__(self, context: Context, players: Sequence[Player]) -> None:
        super().__init__(context)
        self.people = [player for player in players if player.is_person]
        self.list, self.uses = Scroller("people"), Scroller("uses")

    def draw(self, frame: Frame) -> None:
        t = frame.t
        page(frame, t(menu.GAMEPADS), self.context.nav.back)
        left, right = (sheet(frame, each) for each in split(1000))
        plugged = Words(t(menu.PLUGGED, count=len(self.context.pads.plugged)), SMALL)
        room = take(frame, Stack([Words(t(menu.HOW_TO_CLAIM), HEADING), plugged], 6), left)
        self.list.draw(frame, room, [self._person(*each) for each in enumerate(self.people)], 2)
        uses = [Row([Box(cap(PAD_LABELS[key]), across=grown(72)), Words(t(use))]) for key, use in menu.USES.items()]
        self.uses.draw(frame, take(frame, Words(t(menu.BUTTONS), HEADING), right, 28), uses, 24)

    def _person(self, index: int, person: Player) -> Block:
        t, claimed = self.context.t, person.id in self.context.pads.claims.values()
        label, style = (menu.HAS_PAD, BODY.inked(palette.GOOD)) if claimed else (menu.NO_PAD, SMALL)
        inside = Row([named(person.portrait, person.name), Words(t(label), style, tight=True)])
        return list_row(("person", index), inside, partial(self._claim, person.id), claimed)

    def _claim(self, person: str) -> None:
        pad, pads = self.context.input.pad, self.context.pads
        if pad is not None:
            pads.claim(pad, None if pads.claims.get(pad) == person else person)
        elif person in pads.claims.values():
            pads.claim(next(pad for pad, owner in pads.claims.items() if owner == person), None)
        else:
            self.context.notices.tell(self.context.t(menu.USE_THE_PAD))
