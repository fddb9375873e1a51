"""Clicks and held keys act once at most."""

import pygame
import pytest
from pygame import Vector2

DECK = "9H 8S 10C 5D"


@pytest.mark.parametrize("clicks", [2, 3])
@pytest.mark.parametrize("gap", [0, 0.3])
def test_a_double_or_triple_click_acts_once(table, clicks, gap):
    ui = table(DECK)
    at = Vector2(ui.find("keep").rect.center)
    ui.click(at)
    for _ in range(clicks - 1):
        ui.click(at, pause=gap)
    assert ui.settle().phase == "round over"
    assert ui.keyed("enter")[0].rect.collidepoint(at)


@pytest.mark.parametrize("button", range(2, 8))
def test_only_the_main_button_clicks(table, button):
    ui = table(DECK)
    ui.click("keep", button)
    assert ui.game.step == 1


def test_a_button_that_has_just_appeared_takes_no_click(table):
    ui = table(DECK, speed="normal", settle=False)
    ui.until(lambda: ui.find("keep"))
    ui.click("keep", pause=0)
    assert ui.game.step == 1
    ui.click("keep")
    assert ui.game.step > 1


def test_a_press_on_one_button_is_not_finished_on_the_next(table):
    ui = table(DECK, speed="normal", settle=False)
    ui.hold_mouse("skip")
    ui.settle().wait(1)
    ui.mouse("keep", pygame.MOUSEBUTTONUP)
    assert ui.game.step == 1


def test_a_click_is_called_off_by_sliding_away(table):
    ui = table(DECK)
    ui.hold_mouse("keep")
    ui.mouse("swap", pygame.MOUSEBUTTONUP)
    assert ui.game.step == 1


def test_two_keys_in_one_frame_make_one_move(table):
    ui = table(DECK)
    pygame.event.post(ui.key_event("k", pygame.KEYDOWN))
    ui.hold("s")
    assert [move.kind for move in ui.settle().game.record.inputs[1:] if move.seat == 0] == ["keep"]


def test_a_key_in_the_same_frame_as_the_menu_does_not_reach_the_table(table):
    ui = table(DECK)
    game = ui.game
    pygame.event.post(ui.key_event("escape", pygame.KEYDOWN))
    ui.hold("s")
    assert (ui.where, game.step) == ("Menu", 1)


def test_a_held_key_acts_once(table):
    ui = table(DECK)
    ui.hold("k")
    ui.settle().press("enter")
    step = ui.settle().game.step
    ui.hold("k")
    ui.wait(2)
    assert (ui.phase, ui.game.step) == ("move", step)


@pytest.mark.parametrize("end", [lambda ui: ui.release("backspace"), lambda ui: ui.post(pygame.WINDOWFOCUSLOST)])
def test_a_held_backspace_repeats_until_it_is_let_go(ui, end):
    ui.press("n", "p")
    ui.type("abcdefghijklmnopqrst")
    ui.hold("backspace")
    ui.wait(1)
    end(ui)
    ui.wait(3)
    assert 5 < len(ui.screen.field.text) < 18


def test_a_button_looks_different_at_rest_hovered_pressed_and_focused(ui):
    looks = [ui.digest()]
    ui.post(pygame.MOUSEMOTION, pos=ui.position("play"))
    looks.append(ui.digest())
    ui.hold_mouse("play")
    looks.append(ui.digest())
    ui.mouse(Vector2(), pygame.MOUSEBUTTONUP)
    ui.press("tab")
    assert len({*looks, ui.digest()}) == 4
