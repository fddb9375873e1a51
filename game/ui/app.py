"""The running game: a stack of screens, the settings, and one step of the loop."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from pygame import Event

from game.storage.notices import take_notices
from game.storage.settings import Settings, save_settings
from game.ui.frame import Frame
from game.ui.input.hands import Hands
from game.ui.input.pads import Pads
from game.ui.input.router import Router
from game.ui.paint.room import veil
from game.ui.paint.stage import Dress, stage
from game.ui.screen import Chore, Screen
from game.ui.sound import Sounds
from game.ui.widgets.notices import Notices, draw_tip
from game.ui.window import Window

LONGEST_STEP = 0.1  # seconds; after a stall, or a laptop's sleep, play goes on from where it was seen


class App:
    def __init__(self, settings: Settings, speed: str | None = None) -> None:
        self.settings = settings
        self.speed = speed or settings.speed  # the command line's speed is for this run only
        self.window = Window(settings.window, settings.full_screen)
        self.sounds = Sounds()
        self.pads = Pads()
        self.hands = Hands(on_press=lambda: self.sounds.play("click"))
        self.notices = Notices()
        self.screens: list[Screen] = []
        self.now = 0.0
        self.running = True
        self.in_front = True
        self._router = Router(self)
        self._chores: deque[Chore] = deque([self._start_devices()])
        self._sprites: tuple[object, Chore] = (None, iter(()))
        self._stale = True
        self._told_unsaved = False

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    def go(self, screen: Screen) -> None:
        """Leave every open screen for this one."""
        self._turn_to([screen])

    def open(self, screen: Screen) -> None:
        self._turn_to([*self.screens, screen])

    def back(self) -> None:
        self._turn_to(self.screens[:-1] or self.screens)

    def abandon(self) -> None:
        """Drop every screen without asking anything of it, since one of them has failed."""
        self.screens = []
        self.hands.forget()

    def quit(self) -> None:
        self.running = False
        if self.window.windowed_size != self.settings.window:
            self.change(window=self.window.windowed_size)

    def change(self, **changes: Any) -> None:
        """Apply settings at once, and remember them."""
        settings = replace(self.settings, **changes)
        self.speed = changes.get("speed", self.speed)
        if settings != self.settings:
            self.settings = settings
            self.window.set_full_screen(settings.full_screen)
            self.set_volumes()
            self.saved(save_settings(settings))

    def saved(self, success: bool) -> None:
        """Say, once, that the disk takes nothing."""
        if not success and not self._told_unsaved:
            self._told_unsaved = True
            self.notices.tell("The disk is full or read-only. You can play on, but nothing is being saved.")

    def set_volumes(self) -> None:
        loud = 0 if self.settings.muted else 0.1
        self.sounds.set_volumes(self.settings.volume * loud, self.settings.room_volume * loud * self.in_front)

    def step(self, events: Iterable[Event], seconds: float) -> bool:
        """Take input, let time pass and draw if anything changed; say whether it did."""
        seconds = min(seconds, LONGEST_STEP)
        self.now += seconds
        self._stale |= self.hands.tick(self.now)
        for event in events:
            if self._router.changes(event):
                # The next event must meet the controls as this one left them.
                self._compose()
                self._stale = True
        for notice in take_notices():
            self.notices.tell(notice)
        self._stale |= self.screen.tick(seconds) | self.notices.tick(seconds)
        self._stale |= self.window.fit(self.now, Dress(*(getattr(self.settings, key) for key in Dress._fields)))
        if not self._stale:
            return False
        self._stale = False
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
        if self._sprites[0] != (wanted := (self.screen, self.screen.outlook(), stage.edition)):
            self._sprites = (wanted, self.screen.sprites())
        return any(True for _ in self._sprites[1])

    def _start_devices(self) -> Chore:
        self.window.set_icon()
        yield None
        self.pads.start()
        self.set_volumes()
        yield from self.sounds.load()

    def _turn_to(self, screens: list[Screen]) -> None:
        self.hands.let_all_go()
        self.hands.focus = None
        if self.screens:
            self.screen.conceal()
        self.screens, self._stale = screens, True

    def _compose(self) -> Frame:
        frame = Frame(self.hands)
        if self.screen.overlay:
            next(screen for screen in reversed(self.screens) if not screen.overlay).draw(frame)
            frame.controls, frame.scroll, frame.tip = [], None, None
            frame.cover(veil())
        self.screen.draw(frame)
        self.notices.draw(frame)
        draw_tip(frame)
        self._stale |= self.hands.offer(frame.controls, frame.scroll)
        self._router.allow_typing()
        return frame
