"""With or without a sound device."""

from random import Random

import pygame
import pytest

from game.data import data_path
from game.ui import sound


@pytest.fixture(autouse=True)
def no_mixer_yet():
    pygame.mixer.quit()  # another test's sounds may still be playing
    yield
    pygame.mixer.quit()


def playing():
    return sum(pygame.mixer.Channel(channel).get_busy() for channel in range(pygame.mixer.get_num_channels()))


def test_every_sound_of_a_game_has_its_file(start):
    ui = start(speed="fast").deal("le-her", ["Ann", "Ben"], 0).play_out(Random(1))
    assert {"shuffle", "deal", "flip", "win"} <= set(ui.heard)
    assert set(ui.heard) <= {path.stem for path in data_path("assets", "sounds").iterdir()}


def test_the_room_is_heard_only_in_front(table):
    ui = table("2H 8S 9C 5D", volume=0)
    ui.rest()
    heard = [playing()]
    for change in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
        ui.post(change)
        heard.append(playing())
    assert heard == [1, 0, 1]


def test_the_device_is_closed_while_muted_or_long_idle_so_that_the_computer_can_sleep(table, monkeypatch):
    ui = table("2H 8S 9C 5D")
    ui.rest()
    assert pygame.mixer.get_init() == (22_050, -16, 1)
    ui.press("m")
    assert not pygame.mixer.get_init()
    ui.press("m")
    assert playing()
    monkeypatch.setattr(sound, "CLOSES_AFTER", 1)
    ui.wait(2)
    assert not pygame.mixer.get_init()
    ui.press("k")
    assert playing()


def test_behind_another_window_the_device_is_closed_sooner_and_the_room_comes_back_with_the_focus(table):
    ui = table("2H 8S 9C 5D")
    ui.rest()
    ui.app.step([], 0, rested=sound.CLOSES_BEHIND + 1)
    assert pygame.mixer.get_init()
    ui.post(pygame.WINDOWFOCUSLOST)
    assert not pygame.mixer.get_init()
    ui.post(pygame.WINDOWFOCUSGAINED)
    assert playing() == 1


@pytest.mark.parametrize("vanishes", [False, True])
def test_play_goes_on_in_silence_with_no_device(table, monkeypatch, vanishes):
    ui = table("9H 2S 3C", options={"lives": 1}, speed="fast")
    if not vanishes:
        monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    ui.rest()
    assert bool(pygame.mixer.get_init()) == vanishes
    pygame.mixer.quit()
    ui.press("m", "m", "k")
    assert ui.settle().where == "Result"
