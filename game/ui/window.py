"""The real window: its size, its pixels, and where the pointer is on the stage."""

import os
import sys

import pygame
from pygame import Rect, Surface, Vector2, transform

from game.rules.facts import Fact
from game.storage.errors import BadInput
from game.storage.problems import Problem
from game.storage.settings import Settings
from game.ui import sdl
from game.ui.paint.art import art_at
from game.ui.paint.canvas import Blit, repaint
from game.ui.paint.palette import NIGHT
from game.ui.paint.stage import HEIGHT, WIDTH, Theme, scale_to_fit, stage

SMALLEST = (800, 450)
STILL_FOR = 0.08  # seconds without a change of size before everything is made sharp again


class Window:
    """The system's window, and what was last painted in it."""

    def __init__(self, title: str, settings: Settings) -> None:
        _find_display()
        size = _fitted(settings.window, _desktop())
        self.os = pygame.Window(title, size, maximized=settings.maximised, resizable=True, allow_high_dpi=True)
        self.os.minimum_size = min(SMALLEST[0], size[0]), min(SMALLEST[1], size[1])
        self.windowed_size, self.maximised = size, settings.maximised
        self.full_screen = False
        self.set_full_screen(settings.full_screen)
        self._size = self.os.get_surface().size
        self._resized_at = -STILL_FOR
        self._stand_in: Surface | None = None
        self._painted: list[Blit] = []

    def set_icon(self) -> None:
        self.os.set_icon(art_at("icon", (128, 128)))

    def set_full_screen(self, wanted: bool) -> None:
        if wanted != self.full_screen:
            self.full_screen = wanted
            self.os.set_fullscreen(desktop=True) if wanted else self.os.set_windowed()
            if self.maximised and not wanted:
                self.os.maximize()

    def note_maximised(self, maximised: bool) -> None:
        """Full screen is neither, whatever the system reports."""
        if not self.full_screen:
            self.maximised = maximised

    def keep_awake(self, wanted: bool) -> None:
        if wanted == pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(not wanted)

    def damaged(self) -> None:
        """The system has lost or moved the window's pixels."""
        if not self._stand_in:
            self._painted = []

    def fit(self, now: float, theme: Theme) -> bool:
        """Size the stage to the window once its edge has come to rest; say whether to draw again."""
        size, edition = self.os.get_surface().size, stage.edition
        if size != self._size:
            self._size, self._resized_at = size, now
        if now - self._resized_at < STILL_FOR:
            # Meanwhile frames are drawn at the old size and stretched.
            if not self._stand_in:
                self._stand_in, self._painted = Surface(stage.size), []
            return True
        stage.set(size, theme, size[0] / self.os.size[0])
        if self._stand_in:
            self._stand_in, self._painted = None, []
            if not self.full_screen and not self.maximised:
                self.windowed_size = self.os.size
        return stage.edition != edition or not self._painted

    def show(self, blits: list[Blit]) -> None:
        surface = self.os.get_surface()
        patches, afresh = repaint(self._stand_in or surface, blits, self._painted), not self._painted
        self._painted = blits
        if self._stand_in:
            zoom = scale_to_fit(surface.size) / stage.scale
            stretched = transform.scale_by(self._stand_in, zoom)
            surface.fill(NIGHT)
            surface.blit(stretched, stretched.get_rect(center=surface.get_rect().center))
        if afresh or self._stand_in:
            self.os.flip()
        elif patches:
            sdl.copy_to_screen(self.os, patches)

    def in_points(self, rect: Rect) -> Rect:
        size = self.os.size
        scale = scale_to_fit(size)
        return Rect(
            (Vector2(rect.topleft) - Vector2(WIDTH, HEIGHT) / 2) * scale + Vector2(size) / 2, Vector2(rect.size) * scale
        )

    def on_stage(self, point: tuple[float, float]) -> Vector2:
        """Mouse events come in points, which on a dense screen are not pixels."""
        size = self.os.size
        return (Vector2(point) - Vector2(size) / 2) / scale_to_fit(size) + Vector2(WIDTH, HEIGHT) / 2


def _find_display() -> None:
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or an input method's candidates stay hidden
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0")
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm")  # asked, Wayland would print a complaint of its own
    try:
        pygame.display.init()
    except pygame.error as error:
        raise BadInput(Fact(Problem.NO_DISPLAY_BECAUSE, reason=str(error))) from None
    driver = pygame.display.get_driver()
    # With no display SDL quietly draws to memory, and the game would wait for ever.
    if driver in ("offscreen", "dummy") and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise BadInput(Fact(Problem.NO_DISPLAY))
    if driver == "x11":  # going through OpenGL only adds time and memory
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()


def _desktop() -> tuple[int, int]:
    """In points, as a window's size is."""
    width, height = pygame.display.get_desktop_sizes()[0]
    if pygame.display.get_driver() != "windows":
        return width, height
    # There SDL gives it in pixels, and only a window can tell how many go to a point.
    probe = pygame.Window(size=(400, 400), hidden=True, allow_high_dpi=True)
    density = probe.get_surface().width / probe.size[0]
    probe.destroy()
    return int(width / density), int(height / density)


def _fitted(saved: tuple[int, int], desktop: tuple[int, int]) -> tuple[int, int]:
    """The size it had last time if that fits this screen, or else most of the screen."""
    if all(least <= was <= most for least, was, most in zip(SMALLEST, saved, desktop, strict=True)):
        return saved
    scale = min(scale_to_fit(desktop), max(0.85 * scale_to_fit(desktop), 1024 / WIDTH))
    return round(WIDTH * scale), round(HEIGHT * scale)
