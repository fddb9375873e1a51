"""Choosing the rules and filling the seats."""

import pygame
import pytest

from game.storage.home import Home

FRIDAY = "name: Friday\nlives: 4\nopponents:\n  - Mabel\n  - {name: Uncle Bob, skill: regular}\n"


@pytest.fixture
def setup(ui):
    ui.press("n")
    return ui


def names(ui):
    ui.click("deal")
    return [player.name for player in ui.game.record.players]


def write_rules(home, text):
    (home / "rules").mkdir(exist_ok=True)
    (home / "rules" / "friday.yaml").write_text(text)
    return ("rules", str(home / "rules" / "friday.yaml"))


def to_the_users_files(ui):
    ui.wait(1.1)
    ui.post(pygame.MOUSEWHEEL, y=-20)


def test_a_name_takes_dead_keys_altgr_and_kana_and_no_letter_is_a_shortcut(setup):
    setup.click("name")
    setup.post(pygame.KEYDOWN, key=0xB4, scancode=pygame.KSCAN_EQUALS, mod=0)  # a dead key types nothing itself
    for key, mod, text in (
        ("e", 0, "é"),
        ("r", 0, "r"),
        ("c", pygame.KMOD_RALT | pygame.KMOD_LCTRL, "ć"),
        ("space", 0, " "),
    ):
        setup.key(key, pygame.KEYDOWN, mod)
        setup.type(text)
        setup.release(key)
    setup.type("さくら!")
    setup.press("backspace", "home", "delete")
    setup.type("É")
    assert names(setup)[0] == "Érć さくら"


def test_a_name_is_cut_at_its_longest_and_takes_no_control_characters(setup):
    setup.click("name")
    setup.type("A\0\n" + "b" * 27)
    assert names(setup)[0] == "A" + "b" * 23


@pytest.mark.parametrize("name", [" ", "mabel"])
def test_an_empty_or_repeated_name_stops_the_deal(setup, name):
    setup.click("name")
    setup.type(name)
    setup.press("enter", "enter")
    assert setup.where == "Setup"
    assert not setup.find("deal")


def test_a_table_needs_a_person(setup):
    setup.click(("kind", "part", 1))
    assert not setup.find("deal")
    assert "At least one seat" in setup.words()


def test_seats_are_added_up_to_ten_and_removed_down_to_two(setup):
    for seat in range(5, 10):
        setup.click(("seat", seat))
    assert "10 at the table" in setup.words()
    while setup.find("remove"):
        setup.click("remove")
    assert names(setup) == ["You", "Mabel"]


def test_the_table_is_reordered_changed_and_remembered(setup, start):
    for control in ("later", ("seat", 2), ("kind", "part", 0), ("seat", 3), ("skill", "part", 1), ("rules", "cuckoo")):
        setup.click(control)
    assert names(setup) == ["Mabel", "You", "Player 2", "Dev", "Nell"]
    record = setup.game.record
    assert [player.skill for player in record.players] == ["expert", None, None, "book", "novice"]
    ui = start(**vars(Home().settings.current))
    ui.press("n", "enter")
    assert (ui.game.record.players, ui.game.record.rules.name) == (record.players, "Cuckoo")


def test_a_rule_files_opponents_sit_down(setup, home):
    friday = write_rules(home, FRIDAY)
    to_the_users_files(setup)
    setup.click(friday)
    assert names(setup) == ["You", "Mabel", "Uncle Bob"]
    assert setup.game.record.rules.lives == 4


def test_a_broken_file_is_listed_with_its_error_and_mended_without_a_restart(setup, home):
    friday = write_rules(home, "livs: 4\n")
    to_the_users_files(setup)
    setup.click(friday)
    assert "friday.yaml:1" in setup.words()
    assert "lives" in setup.words()
    setup.press("escape")
    write_rules(home, FRIDAY)
    to_the_users_files(setup)
    setup.click(friday)
    assert "Friday · 4 lives each" in setup.words()


def test_a_chosen_file_that_breaks_stops_the_deal(setup, home):
    friday = write_rules(home, FRIDAY)
    to_the_users_files(setup)
    setup.click(friday)
    write_rules(home, "lives: many\n")
    to_the_users_files(setup)
    assert not setup.find("deal")


def test_remembered_rules_that_are_gone_give_way_to_classic(start, home):
    ui = start(last_rules=str(home / "rules" / "gone.yaml"))
    assert "gone.yaml cannot be used" in ui.notices[0]
    ui.press("enter")
    assert ui.game.record.rules.name == "Classic"


def test_a_dropped_file_is_added_and_chosen(setup, home, tmp_path):
    (tmp_path / "金曜 é.yaml").write_text(FRIDAY)
    setup.post(pygame.DROPFILE, file=str(tmp_path / "金曜 é.yaml"))
    assert names(setup)[-1] == "Uncle Bob"
    assert len(list((home / "rules").iterdir())) == 1


@pytest.mark.parametrize("name", ["picture.png", "missing.yaml", ""])
def test_a_bad_drop_is_refused_with_its_reason(setup, home, tmp_path, name):
    (tmp_path / "picture.png").write_bytes(b"\x89PNG\0\xff")
    setup.post(pygame.DROPFILE, file=str(tmp_path / name))
    assert "was not added" in setup.notices[0]
    assert not list(home.glob("rules/*"))


def test_enter_chooses_the_focused_rules_and_then_deals(ui):
    ui.press("n")
    while ui.app.context.input.focus != ("rules", "cuckoo"):
        ui.press("tab")
    ui.press("enter", "enter")
    assert ui.game.record.rules.name == "Cuckoo"
