"""Animation only tells: however it is played, it ends on the same picture and then stops."""

from random import Random

import pygame
import pytest

from game.rules.players import Player
from game.rules.view import follow
from game.storage.rule_file import PRESETS

OPPONENTS = [Player("Cy", "book"), Player("Di", "regular")]
STILL = {"table_talk": False}


def rests(ui, preset, hurry=lambda ui: None):
    """The picture at each of the first stops of a game."""
    dice, pictures = Random(4), []
    ui.deal(preset, ["Ann"], OPPONENTS, seed=8)
    while len(pictures) < 3 and ui.phase:
        while ui.phase == "busy":
            hurry(ui)
            ui.step(0.1)
        if ui.phase in ("move", "round over"):
            ui.wait(3.5)
            speed = ui.app.context.speed
            ui.app.context.change(speed="normal")  # the corner's buttons show the speed
            ui.post(pygame.WINDOWLEAVE)
            pictures.append(ui.digest())
            ui.app.context.change(speed=speed)
            view = ui.game.view(0)
            known = follow(view.rules, view.events)
            open_cards = {*view.hand, *(each.public for hand in known for each in hand if each.public)}
            assert ui.faces() == open_cards
        ui.take_turn(dice) if ui.phase else None
    return pictures


@pytest.mark.parametrize("preset", PRESETS)
def test_a_finished_timeline_shows_exactly_the_view(start, preset):
    assert rests(start(speed="fast", **STILL), preset) == rests(start(speed="instant", **STILL), preset)


def test_skipping_ends_on_the_same_pictures(start):
    skipped = rests(start(**STILL), "classic", lambda ui: ui.press("enter"))
    assert skipped == rests(start(speed="instant", **STILL), "classic")


@pytest.mark.parametrize("size", [(2400, 450), (800, 1400), (1024, 600)])
def test_resizing_in_mid_animation_leaves_no_trace(table, size):
    pictures = []
    for sizes in ([size], [(900, 700), (1100, 500), size]):
        ui = table("2H 8S 9C 5D", speed="normal", **STILL)
        ui.press("s")
        for each in sizes:
            ui.resize(each)
            ui.wait(0.3)
        ui.settle().wait(1)
        pictures.append(ui.digest())
    assert ui.app.window.os.get_surface().size == size
    assert pictures[0] == pictures[1]


def test_painting_only_the_changes_gives_the_whole_picture(table):
    films = []
    for damaged in (False, True):
        ui = table("2H 3S KC 4D 5D", speed="fast")
        ui.press("s")
        films.append([])
        while ui.phase == "busy":
            if damaged:
                ui.app.window.os.get_surface().fill("magenta")
                pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))
            ui.step(0.05)
            films[-1].append(ui.digest())
    assert films[0] == films[1]


def test_a_click_skips_the_animation(table):
    ui = table("2H 8S 9C 5D", speed="slow", settle=False)
    ui.click(pygame.Vector2(960, 300))
    ui.wait(0.2)
    assert ui.phase == "move"


@pytest.mark.parametrize("people", ["Ann", "Ann Ben"])
def test_nothing_is_drawn_while_the_table_waits(table, people):
    ui = table("2H 8S 9C 5D", people=people, speed="normal")
    ui.wait(5)
    assert not any(ui.step() for _ in range(100))


def test_a_long_sleep_skips_nothing(table):
    ui = table("2H 8S 9C 5D", people="Cy", speed="normal", settle=False)
    ui.step(8 * 3600)
    assert (ui.phase, ui.game.step) == ("busy", 1)
    assert "deal" not in ui.heard
