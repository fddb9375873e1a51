"""Announces keepsakes and trophies."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.rules.players import Player
from game.solo.progress import Prize
from game.solo.tour import Keepsake
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.input.control import Control
from game.ui.paint import palette
from game.ui.paint.text import NAME
from game.ui.solo import parts
from game.ui.widgets.blocks import Block, Box, Flow, Row, Stack, Words
from game.ui.widgets.page import caption
from game.ui.widgets.panels import panel
from game.words.solo import trophies as words
from game.words.translator import Text

DROPS, STAYS = 0.35, 4.5  # seconds
ONE_BY_ONE = 3  # more prizes than this for one person are shown together


class Award(NamedTuple):
    """One panel's worth of someone's prizes."""

    player: Player
    prizes: Sequence[Prize]
    block: Block


class Awards:
    """They drop in over a screen, one at a time. Those that it has no time for are shown by the next."""

    def __init__(self, context: Context, last_stays: bool = True) -> None:
        self._context, self._last_stays = context, last_stays
        self._waiting: list[Award] = []
        self._age, self._begun = 0.0, False  # of the first that waits

    def collect(self) -> None:
        self._show(unannounced(self._context))

    def tick(self, seconds: float) -> bool:
        if not self._waiting:
            return False
        if not self._begun:
            self._begun = True
            self._context.sounds.play("trophy")
            self._context.solo.announced(self._waiting[0].player, self._waiting[0].prizes)
        moving, self._age = self._age < DROPS, self._age + seconds
        has_been_read = self._age > STAYS * min(2, len(self._waiting[0].prizes))
        if has_been_read and (self._waiting[1:] or not self._last_stays):
            self._next()
            return True
        return moving

    def draw(self, frame: Frame, area: Rect) -> None:
        if not self._waiting:
            return
        block = Box(self._waiting[0].block, 20, 12, partial(panel, edge=palette.BRASS))
        rect = Rect(area.topleft, (area.width, block.height(frame, area.width)))
        to_go = 0 if self._context.settings.reduced_motion else max(0, 1 - self._age / DROPS)
        frame.control(Control("award", rect, self._next, focusable=False))
        block.draw(frame, rect.move(0, -rect.bottom * to_go**3))

    def _next(self) -> None:
        self._show(self._waiting[1:])

    def _show(self, awards: list[Award]) -> None:
        self._waiting, self._age, self._begun = awards, 0.0, False


def unannounced(context: Context) -> list[Award]:
    return [
        Award(player, group, _block(context, player, group))
        for player, prizes in context.solo.unannounced()
        for group in ([prizes] if len(prizes) > ONE_BY_ONE else [[prize] for prize in prizes])
    ]


def pictured(art: str, kind: str, title: str, detail: str) -> Block:
    return Row([parts.picture(art, 96), Stack([caption(kind), Words(title, NAME), Words(detail, parts.QUIET)])])


def _block(context: Context, player: Player, prizes: Sequence[Prize]) -> Block:
    t, first = context.t, prizes[0]
    kind = t(words.TITLE if prizes[1:] else words.KEEPSAKE if isinstance(first, Keepsake) else words.TROPHY)
    if [person.id for person in context.host.people.known()] != [player.id]:
        kind = words.whose(t, player.name, kind)
    if prizes[1:]:
        pictures = Flow([parts.picture(_art(prize), 64) for prize in prizes], 6)
        return Stack([caption(kind), pictures, Words(t.listed(t(Text(it.name)) for it in prizes), parts.QUIET)], 6)
    story = words.quoted(t, first.story) if isinstance(first, Keepsake) else t(Text(first.story))
    return pictured(_art(first), kind, t(Text(first.name)), story)


def _art(prize: Prize) -> str:
    return f"tour/keepsakes/{prize.regular.portrait}" if isinstance(prize, Keepsake) else f"trophies/{prize.id}"
