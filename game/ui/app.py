"""The running game: one step of the loop."""

from collections import deque
from collections.abc import Iterable

from pygame import Event

from game.host.host import Host
from game.ui.context import Chore, Context
from game.ui.events import EventRouter
from game.ui.frame import Frame
from game.ui.language import card_indices
from game.ui.navigator import Navigator
from game.ui.paint.room import veil
from game.ui.paint.stage import Theme, stage
from game.ui.screen import Screen
from game.ui.widgets.notices import draw_tip
from game.ui.window import Window
from game.words.notices import NOT_SAVING, notice
from game.words.screens.common import GAME
from game.words.translator import Translator

LONGEST_STEP = 0.1  # seconds; after a stall, or a laptop's sleep, play goes on from where it was seen
PAD_KEEPS_AWAKE = 600.0  # seconds


class App:
    """The window, the screens in it, and the input that reaches them."""

    def __init__(self, host: Host, speed: str | None = None, t: Translator | None = None) -> None:
        self.nav = Navigator(lambda nav: Context(nav, t, host, speed))
        self.context = self.nav.context
        self.window = Window(self.context.t(GAME), self.context.settings)
        self.now = 0.0
        self._router = EventRouter(self.nav, self.window)
        self._chores: deque[Chore] = deque([self._start_devices()])
        self._preloading: tuple[object, Chore] = (None, iter(()))
        self._drawn: Screen | None = None
        self._frame: Frame | None = None
        self._stale = True

    @property
    def screen(self) -> Screen:
        return self.nav.screen

    def close(self) -> None:
        self.context.change(window=self.window.windowed_size, maximised=self.window.maximised)
        if self.context.companion:
            self.context.companion.close()
        self.context.host.close()

    def step(self, events: Iterable[Event], seconds: float, rested: float = 0.0) -> bool:
        """Take input, let time pass and draw if anything changed; say whether it did.

        `rested` is further time, in which nothing moved.
        """
        context, moving = self.context, min(seconds, LONGEST_STEP)
        seconds = moving + rested
        self.now += seconds
        self._stale |= self.context.input.tick(self.now)
        for event in events:
            if self._router.changes(event):
                # The next event must meet the controls as this one left them.
                self._compose(asked=True)
                self._stale = True
        self._stale |= self._tend_files(seconds)
        if context.companion:
            self._stale |= context.companion.tick(seconds)
        self.nav.follow_host()
        # What has only just started must not begin part of the way through.
        self._stale |= self.screen.tick(moving if self._stale or self.screen is not self._drawn else seconds)
        context.sounds.tick(seconds)
        self._stale |= self._tend_window()
        drawing = self._stale or self.screen is not self._drawn
        if drawing:
            self._stale, self._drawn = False, self.screen
            self.window.show(self._compose().blits)
        if context.companion:
            context.companion.shown()
        return drawing

    def work(self) -> bool:
        """Do one small step of whatever is waiting to be done; say whether there was any."""
        screen = self.screen
        for chores in (self._chores, screen.chores):
            if chores:
                try:
                    self._stale |= next(chores[0]) is True
                except StopIteration:
                    chores.popleft()
                if self.screen is not screen:
                    self._compose()  # or the next input would reach the controls of the screen that has gone
                return True
        if self._preloading[0] != (wanted := (self.screen, self.screen.preload_key(), stage.edition)):
            self._preloading = (wanted, self.screen.preload())
        return any(True for _ in self._preloading[1])

    def _tend_window(self) -> bool:
        settings = self.context.settings
        self.window.set_full_screen(settings.full_screen)
        # The system takes neither a pad nor a phone for a sign that someone is there.
        self.window.keep_awake(bool(self.context.companion) or self.now < self._router.pad_used_at + PAD_KEEPS_AWAKE)
        theme = Theme._make([*(getattr(settings, key) for key in Theme._fields[:-1]), card_indices(self.context.t)])
        return self.window.fit(self.now, theme)

    def _tend_files(self, seconds: float) -> bool:
        """Try refused writes again, and pass on what there is to say of them and of damaged files."""
        host, notices = self.context.host, self.context.notices
        host.saving.retry()
        for fact in host.notices.take():
            notices.tell(notice(self.context.t, fact))
        if host.saving.failing and not notices.not_saving:
            notices.tell(self.context.t(NOT_SAVING))
        return notices.tick(seconds, host.saving.failing)

    def _start_devices(self) -> Chore:
        self.window.set_icon()
        yield None
        self.context.pads.start()
        yield from self.context.sounds.load()

    def _compose(self, asked: bool = False) -> Frame:
        frame = self._frame = Frame(self.context.input, self.context.t, self._frame)
        if self.screen.overlay:
            next(screen for screen in reversed(self.nav.screens) if not screen.overlay).draw(frame)
            frame.controls, frame.scrollables, frame.tip = [], [], None
            frame.cover(veil())
        self.screen.draw(frame)
        if self.context.companion:
            self.context.companion.draw(frame)
        self.context.notices.draw(frame)
        draw_tip(frame)
        self._stale |= self.context.input.offer(frame.controls, frame.scrollables, asked)
        self._router.allow_typing()
        return frame
