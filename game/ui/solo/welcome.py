"""The host's lesson, over the table, before the first deal."""

from functools import partial

from game.solo.tour import Star, find_pub
from game.ui import routes
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.screen import Screen
from game.ui.solo import parts
from game.ui.widgets.blocks import Box, Flow, Words
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import popup
from game.ui.widgets.scroller import Scroller
from game.words.solo import tour as words
from game.words.translator import Text


class Welcome(Screen):
    """The lesson, the house rule and the par."""

    overlay = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        pub = find_pub(context.host.pub)
        assert pub
        self.pub, self._list = pub, Scroller(arrows=True)

    def draw(self, frame: Frame) -> None:
        t, pub, nav = frame.t, self.pub, self.context.nav
        body = [
            Box(parts.speech(pub.host, t(Text(pub.lesson)), 170, 29, "pleased"), 4, 8),
            parts.heading(t(words.HOUSE_RULE)),
            Words(t(Text(pub.house_rule))),
            parts.heading(t(words.STAR_NAMES[Star.PAR])),
            Words(words.par_explained(t, pub)),
        ]
        buttons = (
            Button("map", t(words.MAP), partial(nav.go, routes.Tour(pub.id)), "escape", least=240),
            Button("deal", t(words.DEAL), nav.back, "enter", True, least=320),
        )
        popup(frame, self._list, t(Text(pub.name)), body, Flow(buttons, 20, 0.5), 1040)
