"""The end of the tour: all the regulars turn out."""

import math

from pygame import Rect, Vector2

from game.solo.tour import Star, tour
from game.storage.cast import cast
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.paint import palette
from game.ui.paint.art import art
from game.ui.paint.portraits import draw_portrait
from game.ui.paint.room import Oval, room
from game.ui.paint.text import NAME, Style
from game.ui.screen import Screen
from game.ui.solo import parts
from game.ui.table.layout.ring import along
from game.ui.widgets.blocks import Drawn, Line, Stack, Words, place
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import around
from game.words.screens import common
from game.words.solo import tour as words
from game.words.translator import Text

ARRIVES, APART = 0.4, 0.22  # seconds for one regular, and between two
_TABLE = Oval(960, 510, 830, 430)
_MIDDLE, _YOU = around((960, 470), 1160, 560), Vector2(960, 900)


class Ending(Screen):
    """The last pub's table, with everyone round it and the player in the chair of honour."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.person = parts.current_player(context)
        self.progress = context.solo.progress(self.person.player)
        self._guests = [each.player for each in cast() if each.player.name != tour().pubs[-1].host.name]
        self._lasts = ARRIVES + APART * len(self._guests)
        self.age = self._lasts if context.settings.reduced_motion else 0.0
        context.sounds.play("win")

    def tick(self, seconds: float) -> bool:
        before, self.age = self.age, self.age + seconds
        if before < self._lasts - ARRIVES and before // APART != self.age // APART:
            self.context.sounds.play("coin")
        return before < self._lasts

    def draw(self, frame: Frame) -> None:
        t, last = frame.t, tour().pubs[-1]
        frame.cover(room(_TABLE, _TABLE.inset(90), last.id))
        for slot, guest in enumerate(self._guests):
            left = min(1.0, max(0.0, 1 - (self.age - slot * APART) / ARRIVES))
            at = along(_TABLE.inset(4), 0.1 + 0.8 * slot / (len(self._guests) - 1))
            at.y -= 40 * math.sin(left * math.pi)
            draw_portrait(frame, guest.portrait, at, 132, "calm" if left == 1 else "pleased")
        draw_portrait(frame, self.person.face, _YOU, 190, "pleased", palette.BRASS)
        frame.put(art("laurel", 300), _YOU + Vector2(0, 4))
        stars = t(words.SO_MANY_OF, number=self.progress.tallies["stars"], total=len(Star) * len(tour().pubs))
        took = t(words.TOUR_TOOK, count=self.progress.tour_length, stars=stars)
        middle = [
            Line(t(words.TOUR_ENDS), Style("serif", 84), 0.5),
            Words(took, NAME.inked(palette.BRASS_LIGHT), 0.5),
            parts.speech(last.host, t(Text(tour().ending)), 130, 27, "pleased"),
            Drawn(0, 132, self._draw_signs),
        ]
        place(frame, Stack(middle, 14), _MIDDLE)
        button(frame, "done", Rect(1600, 984, 296, 76), t(common.DONE), self.context.nav.back, "enter", primary=True)
        frame.shortcut("escape", self.context.nav.back)

    def _draw_signs(self, frame: Frame, rect: Rect) -> None:
        pubs = tour().pubs
        for slot, pub in enumerate(pubs):
            x = rect.centerx + (slot - (len(pubs) - 1) / 2) * 122
            frame.put(art(f"tour/signs/{pub.id}", 104), (x, rect.top + 52))
            parts.draw_stars(frame, (x, rect.bottom - 12), self.progress.stars(pub), 28)
