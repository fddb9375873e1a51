"""The window, on screens of any size and on none."""

import os
import subprocess
import sys

import pygame
import pytest

from game.rules.cards import Card
from game.ui.app import PAD_KEEPS_AWAKE
from game.ui.paint import cards, palette
from game.ui.paint.stage import Theme, stage


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_there_is_one_clear_line():
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    env = {name: value for name, value in os.environ.items() if name not in screens}
    done = subprocess.run([sys.executable, "-m", "game"], env=env, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (2, "")
    assert ["no display" in line for line in done.stderr.splitlines()] == [True]


@pytest.mark.parametrize("saved", [(0, 0), (3840, 2160), (900, 5000), (10, 10)])
def test_a_saved_size_that_does_not_suit_this_screen_is_not_used(start, saved):
    width, height = start(size=None, window=saved).app.window.os.size
    desktop = pygame.display.get_desktop_sizes()[0]
    assert 800 <= width <= desktop[0]
    assert 450 <= height <= desktop[1]


def test_a_saved_size_that_fits_is_used(start):
    assert start(size=None, window=(900, 500)).app.window.os.size == (900, 500)


@pytest.mark.parametrize("size", [(3000, 450), (800, 2000)])
def test_in_a_very_wide_or_tall_window_a_button_is_clicked_where_it_is_drawn(table, size):
    ui = table("9H 8S 10C 5D", size=size, reduced_motion=True)
    surface, at = ui.app.window.os.get_surface(), ui.position("keep")
    near = pygame.Rect(0, 0, 60, 20).move_to(center=at)
    before = pygame.transform.average_color(surface, near)
    ui.post(pygame.MOUSEMOTION, pos=at)
    assert pygame.transform.average_color(surface, near) != before
    ui.click("keep")
    assert ui.game.record.inputs[1].kind == "keep"


def test_on_windows_at_150_percent_the_window_fits_the_screen(start, monkeypatch):
    class Dense(pygame.Window):
        def get_surface(self):
            return pygame.Surface(pygame.Vector2(self.size) * 1.5)

    monkeypatch.setattr(pygame, "Window", Dense)
    monkeypatch.setattr(pygame.Window, "flip", lambda self: None)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "windows")
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)])
    assert start(size=None).app.window.os.get_surface().size == (1632, 918)


def test_a_pad_holds_off_the_screensaver_for_a_while(ui, plug):
    plug(ui).press("down")
    assert not pygame.display.get_allow_screensaver()
    ui.app.now += PAD_KEEPS_AWAKE
    ui.step()
    assert pygame.display.get_allow_screensaver()


def test_small_cards_have_large_indices_on_a_dense_screen_too(ui):
    def ink(density):
        stage.set((1920, 1080), Theme(), density)
        return pygame.mask.from_threshold(cards.face(Card(2, "S"), 150), palette.INK, (40, 40, 40)).count()

    assert ink(2) > ink(1)
