"""The running game: one step of the loop."""

from collections import deque
from collections.abc import Iterable

from pygame import Event

from game.storage.notices import take_notices
from game.storage.settings import Settings
from game.ui.context import Chore, Context
from game.ui.events import EventRouter
from game.ui.frame import Frame
from game.ui.navigator import Navigator
from game.ui.paint.room import veil
from game.ui.paint.stage import Theme, stage
from game.ui.screen import Screen
from game.ui.widgets.notices import draw_tip
from game.ui.window import Window
from game.words.translator import ENGLISH, Translator

LONGEST_STEP = 0.1  # seconds; after a stall, or a laptop's sleep, play goes on from where it was seen


class App:
    """The window, the screens in it, and the input that reaches them."""

    def __init__(self, settings: Settings, speed: str | None = None, t: Translator = ENGLISH) -> None:
        self.window = Window(settings.window, settings.full_screen)
        self.nav = Navigator(lambda nav: Context(nav, t, settings, speed))
        self.context = self.nav.context
        self.now = 0.0
        self._router = EventRouter(self.nav, self.window)
        self._chores: deque[Chore] = deque([self._start_devices()])
        self._preloading: tuple[object, Chore] = (None, iter(()))
        self._drawn: Screen | None = None
        self._stale = True

    @property
    def screen(self) -> Screen:
        return self.nav.screen

    def close(self) -> None:
        self.context.change(window=self.window.windowed_size)

    def step(self, events: Iterable[Event], seconds: float) -> bool:
        """Take input, let time pass and draw if anything changed; say whether it did."""
        seconds = min(seconds, LONGEST_STEP)
        self.now += seconds
        self._stale |= self.context.input.tick(self.now)
        for event in events:
            if self._router.changes(event):
                # The next event must meet the controls as this one left them.
                self._compose()
                self._stale = True
        for notice in take_notices():
            self.context.notices.tell(notice)
        self._stale |= self.screen.tick(seconds) | self.context.notices.tick(seconds)
        self.window.set_full_screen(self.context.settings.full_screen)
        self._stale |= self.window.fit(self.now, Theme(*(getattr(self.context.settings, key) for key in Theme._fields)))
        if not self._stale and self.screen is self._drawn:
            return False
        self._stale, self._drawn = False, self.screen
        self.window.show(self._compose().stamps)
        return True

    def work(self) -> bool:
        """Do one small step of whatever is waiting to be done; say whether there was any."""
        for chores in (self._chores, self.screen.chores):
            if chores:
                try:
                    self._stale |= next(chores[0]) is True
                except StopIteration:
                    chores.popleft()
                return True
        if self._preloading[0] != (wanted := (self.screen, self.screen.preload_key(), stage.edition)):
            self._preloading = (wanted, self.screen.preload())
        return any(True for _ in self._preloading[1])

    def _start_devices(self) -> Chore:
        self.window.set_icon()
        yield None
        self.context.pads.start()
        yield from self.context.sounds.load()

    def _compose(self) -> Frame:
        frame = Frame(self.context.input, self.context.t)
        if self.screen.overlay:
            next(screen for screen in reversed(self.nav.screens) if not screen.overlay).draw(frame)
            frame.controls, frame.scroll, frame.tip = [], None, None
            frame.cover(veil())
        self.screen.draw(frame)
        self.context.notices.draw(frame)
        draw_tip(frame)
        self._stale |= self.context.input.offer(frame.controls, frame.scroll)
        self._router.allow_typing()
        return frame
