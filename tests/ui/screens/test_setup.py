"""Choosing the rules and filling the seats."""

import pygame
import pytest

from game.rules.players import MOST_SEATS
from game.storage import tidy_rules
from game.storage.home import Home
from game.storage.house_rules import find_rules, own_files

FRIDAY = "name: Friday\nlives: 4\nopponents:\n  - Mabel\n  - {name: Uncle Bob, skill: regular}\n"


@pytest.fixture
def setup(ui):
    ui.press("n")
    return ui


def click(ui, *controls):
    for control in controls:
        ui.click(control)


def names(ui):
    if ui.where == "SeatEditor":
        ui.click("done")
    ui.click("deal")
    return [player.name for player in ui.game.record.players]


def edit_name(ui, seat=0):
    ui.click(("seat", seat))
    ui.click("name")


def write_rules(home, text):
    (home / "rules").mkdir(exist_ok=True)
    (home / "rules" / "friday.yaml").write_text(text)
    return ("rules", str(home / "rules" / "friday.yaml"))


def to_the_users_files(ui):
    ui.wait(1.1)
    ui.post(pygame.MOUSEWHEEL, y=-20)


def test_a_name_takes_dead_keys_altgr_and_kana_and_no_letter_is_a_shortcut(setup):
    edit_name(setup)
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
    edit_name(setup)
    setup.type("A\0\n" + "b" * 27)
    assert names(setup)[0] == "A" + "b" * 23


@pytest.mark.parametrize("name", [" ", "mabel"])
def test_an_empty_or_repeated_name_stops_the_deal(setup, name):
    edit_name(setup)
    setup.type(name)
    setup.press("enter", "enter")
    assert setup.where == "Setup"
    assert not setup.find("deal")


def test_a_table_needs_a_person(setup):
    click(setup, ("seat", 0), ("kind", "part", 1), "done")
    assert not setup.find("deal")
    assert "At least one seat" in setup.words()


def test_seats_are_added_until_the_table_is_full_and_removed_down_to_two(setup):
    while setup.find("add computer"):
        setup.press("a", pause=0)
    assert f"{MOST_SEATS} at the table" in setup.words()
    setup.click(("seat", 2))
    while setup.find("remove"):
        setup.find("remove").press()
        setup.step()
        setup.find(("seat", 1)).press()
        setup.step()
    assert len(names(setup)) == 2


def test_someone_new_is_typed_and_is_offered_in_one_click_ever_after(setup, start):
    setup.press("p")
    setup.type("Lily")
    setup.press("enter")
    click(setup, ("seat", 5), ("extra lives", "part", 2), ("face", "puffs"))
    assert names(setup)[-1] == "Lily"
    ui = start()
    ui.press("n", "p")
    click(ui, ("person", "Lily"), "deal")
    lily = ui.game.record.players[-1]
    assert (lily.name, lily.portrait, lily.extra_lives) == ("Lily", "puffs", 2)


def test_a_name_that_is_at_the_table_is_refused_and_stays_to_be_mended(setup):
    setup.press("p")
    setup.type("mabel")
    setup.press("enter")
    assert (setup.where, setup.screen.field.text, bool(setup.screen.trouble)) == ("AskName", "mabel", True)


@pytest.mark.parametrize("leave", [lambda ui: ui.press("escape"), lambda ui: ui.post(pygame.QUIT)])
def test_a_table_that_is_left_undealt_is_kept(setup, leave):
    setup.press("p")
    setup.type("Lily")
    setup.press("enter")
    leave(setup)
    assert Home().settings.current.last_table[-1].name == "Lily"
    assert "Lily" in setup.words()


def test_a_table_that_cannot_be_kept_is_asked_about(setup):
    edit_name(setup)
    setup.type("mabel")
    setup.press("escape", "escape")
    assert "cannot be kept" in setup.words()


def test_a_typed_name_outlasts_a_change_of_kind_and_back(setup):
    edit_name(setup, 4)
    setup.type("Uncle Bob")
    click(setup, ("kind", "part", 0), ("kind", "part", 1), ("kind", "part", 0))
    assert names(setup)[4] == "Uncle Bob"
    assert setup.game.record.players[4].is_person


def test_the_table_is_reordered_changed_and_remembered(setup, start):
    click(setup, ("seat", 0), "later", "done", ("seat", 2), ("kind", "part", 0), "done")
    click(setup, ("seat", 3), ("skill", "part", 1), "done", ("rules", "cuckoo"))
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


def test_opponents_who_gave_way_to_a_files_come_back_on_undo(setup, tmp_path):
    (tmp_path / "friday.yaml").write_text(FRIDAY)
    setup.post(pygame.DROPFILE, file=str(tmp_path / "friday.yaml"))
    setup.press("u")
    assert len(names(setup)) == 5


def test_rules_are_made_ones_own_renamed_deleted_and_brought_back(setup):
    click(setup, ("rules", "cuckoo"), "more")
    assert not setup.find("delete")
    click(setup, "cancel", "change rules", "save", "more", "rename")
    setup.type("Sunday")
    setup.press("enter")
    click(setup, "more", "delete")
    assert [file.name for file in own_files()] == ["Sunday"]
    setup.click("delete")
    assert not own_files()
    setup.click("undo")
    assert find_rules("Sunday").rules == find_rules("cuckoo").rules


def test_a_copy_is_saved_to_send_and_its_folder_opened(setup, monkeypatch):
    opened = []
    monkeypatch.setattr(tidy_rules, "show_folder", opened.append)
    click(setup, ("rules", "cuckoo"), "more", "save a copy", "open folder")
    assert find_rules(str(opened[0] / "cuckoo.yaml")).rules == find_rules("cuckoo").rules


def test_among_several_people_the_one_with_no_name_is_asked_for_it(setup):
    assert "give that seat a name" not in setup.words()
    setup.press("p")
    setup.type("Ben")
    setup.press("enter")
    assert "Choose “You” to give that seat a name" in setup.words()
    setup.click(("seat", 0))
    setup.type("Ann")
    setup.press("enter", "enter")
    assert names(setup)[0] == "Ann" and "give that seat a name" not in setup.words()
