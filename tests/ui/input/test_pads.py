"""Gamepads, as SDL reports them."""

import pygame
import pytest

DECK, PEOPLE = "2H KS 9C 5D", "Ann Ben Cy"


def claim(pad, person):
    pad.press("Start")
    for wanted in ("gamepads", ("person", person)):
        for _ in range(8):
            if pad.ui.app.context.input.focus != wanted:
                pad.press("down")
        pad.press("A")
    pad.press("B", "B")


@pytest.fixture
def owned(table, plug):
    """Ann and Ben each have a pad; Cy has none."""
    ui = table(DECK, PEOPLE, options={"king_stop": True}, ask_to_block=True)
    ann, ben = plug(ui), plug(ui)
    claim(ann, 0)
    claim(ben, 1)
    return ui, ann, ben


def last_move(ui):
    return ui.game.record.inputs[-1][:2]


def test_a_claimed_pad_shows_its_owners_card_at_any_time(owned):
    ui, _, ben = owned
    ben.look()
    assert ui.sees() == {"KS"}
    ben.set("LB", False)
    ui.wait(0.1)
    assert not ui.sees()


def test_a_claimed_pad_never_shows_anothers_card(owned):
    ui, _, ben = owned
    for button in ("A", "X", "LB"):
        ben.set(button, True)
        ui.wait(0.5)
        assert "2H" not in ui.sees()
        ben.set(button, False)


def test_nor_once_its_owner_is_out(table, plug):
    ui = table("9H 2S 10C 5D", PEOPLE, options={"lives": 1})
    claim(ben := plug(ui), 1)
    for _ in PEOPLE.split():
        ui.move("k")
    ui.press("enter")
    ui.settle().press("enter")
    assert ui.settle().phase == "move"
    ben.look()
    assert not ui.sees()


def test_nor_once_its_owner_has_another_name(owned):
    ui, ann, ben = owned
    ann.unplug()
    assert ui.host.roster.rename(1, "Benedict")
    ui.settle()
    ben.look()
    assert ui.sees() == {"KS"}


def test_a_claimed_pad_moves_for_its_owner_alone(owned):
    ui, ann, ben = owned
    ann.look()
    ben.press("X", "Y")
    assert ui.game.step == 1
    ann.press("X")
    assert last_move(ui) == ("swap", 0)
    ann.set("LB", False)
    ann.press("A")
    ui.settle()
    ben.look()
    ben.press("B")
    assert last_move(ui) == ("block", 1)


def test_a_claimed_pad_does_not_pick_anothers_cards(table, plug):
    ui = table("9H 2S JC 4D 8C QH 5H", "Ann Ben", "three-card")
    ben = plug(ui)
    claim(ben, 1)
    ui.look()
    ben.press("X")
    assert "Which of" not in ui.words()


def test_a_claimed_pad_throws_out_of_turn(owned):
    ui, ann, ben = owned
    ben.look()
    ann.press("RB")
    assert ui.game.step == 1
    ben.press("RB")
    assert last_move(ui) == ("stop", 1)


def test_a_spare_pad_does_not_play_for_someone_who_has_their_own(owned, plug):
    ui, _, _ = owned
    spare = plug(ui)
    spare.look()
    assert not ui.sees()


def test_one_pad_is_passed_round(table, plug):
    ui = table(DECK, PEOPLE)
    pad = plug(ui)
    for card in DECK.split()[:3]:
        pad.look()
        assert ui.sees() == {card}
        pad.set("LB", False)
        pad.press("Y", "A")
        ui.settle()
    pad.press("A")
    assert ui.settle().phase == "round over"
    pad.press("A")
    assert "Round 2" in ui.settle().words()


def test_unplugging_hides_the_card_at_once_and_anyone_can_go_on(owned, plug):
    ui, ann, _ = owned
    ann.look()
    ann.unplug()
    assert not ui.sees()
    spare = plug(ui)
    spare.look()
    spare.press("Y", "A")
    assert last_move(ui) == ("keep", 0)


def test_a_pad_that_is_gone_before_it_is_opened_is_ignored(ui):
    ui.app.context.pads.start()
    ui.post(pygame.CONTROLLERDEVICEADDED, device_index=7)
    assert not ui.notices


def test_a_click_is_the_mouses_whatever_a_pad_does_meanwhile(owned):
    ui, _, ben = owned
    ui.look()
    ui.hold_mouse("keep")
    ben.press("up")
    ui.mouse("keep", pygame.MOUSEBUTTONUP)
    ui.press("enter")
    assert last_move(ui) == ("keep", 0)


def test_a_name_is_spelt_with_a_pad(ui, plug):
    pad = plug(ui)
    ui.press("n")
    ui.click(("seat", 0))
    ui.click("name")
    pad.press("A", "X", "X", "X", "down", "down", "A", "right", "A", "B", "B")
    ui.click("deal")
    assert ui.game.record.players[0].name == "Ab"


def test_the_stick_steps_once_however_it_trembles_and_follows_a_flick(ui, plug):
    pad = plug(ui)
    ui.click("settings")
    ui.app.context.input.focus = "volume"
    for value in (-30_000, -19_000, -21_000, -15_000, -30_000):
        pad.lean(pygame.CONTROLLER_AXIS_LEFTX, value)
    assert ui.app.context.settings.volume == 6
    pad.lean(pygame.CONTROLLER_AXIS_LEFTX, 30_000)
    ui.wait(1)
    assert ui.app.context.settings.volume >= 6


def test_the_menu_offers_gamepads_only_while_one_is_plugged_in(table, plug):
    ui = table(DECK, PEOPLE)
    ui.press("escape")
    assert not ui.find("gamepads")
    plug(ui)
    assert ui.find("gamepads")
