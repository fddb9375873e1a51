"""Settings are applied at once and remembered."""

import pygame
import pytest

from game.storage.home import Home
from game.storage.settings import Settings
from game.ui.table.moving.timeline import Beat, Speech
from game.words.table.lesson import RULES_NAME
from tests.ui.pseudo import PSEUDO

KEPT_BY_THE_GAME = {"room", "maximised", "muted", "window", "taught", "last_rules", "last_table"}


def test_every_setting_can_be_changed_and_is_remembered(start):
    ui, wanted = start(), set(vars(Settings())) - KEPT_BY_THE_GAME
    ui.click("settings")
    for _ in range(len(wanted) + 1):
        ui.press("tab")
        if ui.app.context.input.focus in wanted:
            ui.press("enter")
    assert {key for key, value in vars(Home().settings.current).items() if value != getattr(Settings(), key)} == wanted


@pytest.mark.parametrize("setting", ["four_colour", "large_indices", "felt", "back"])
def test_a_new_look_is_on_the_table_at_once(table, setting):
    ui = table("7D 8S 9C 5D", size=(1280, 720), reduced_motion=True)
    before = ui.digest()
    ui.press("escape")
    ui.click("settings")
    ui.click((setting, "part", 1))
    ui.press("escape", "escape")
    ui.post(pygame.WINDOWLEAVE)
    changed = ui.digest()
    assert changed != before
    assert changed == table("7D 8S 9C 5D", size=(1280, 720), **vars(Home().settings.current)).digest()


def test_nothing_stays_in_the_old_language(start):
    ui = start()
    ui.press("l")
    ui.settle().press("k")
    timeline = ui.screen.director.timeline
    timeline.add([Beat(60, None, speech=Speech(0, "Good evening", 60))])
    ui.until(lambda: timeline.speech and timeline.speech.words == "Good evening", each=0.1)
    ui.press("escape")
    ui.click("settings")
    ui.app.context.t = PSEUDO
    ui.press("escape", "escape")
    assert ui.where == "Lesson" and PSEUDO(RULES_NAME) in ui.words()
    assert not timeline.speech


def test_a_slider_follows_a_drag_past_its_end(ui):
    ui.click("settings")
    ui.wait(0.3)
    ui.hold_mouse(("volume", "knob"))
    ui.post(pygame.MOUSEMOTION, pos=(-50, 0))
    ui.post(pygame.MOUSEBUTTONUP, pos=(-50, 0), button=1)
    ui.post(pygame.MOUSEMOTION, pos=ui.position(("volume", "knob")))
    assert Home().settings.current.volume == 0
