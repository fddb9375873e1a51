"""The rule editor."""

import pygame
import pytest

from game.storage.house_rules import find_rules


@pytest.fixture
def editor(ui):
    ui.press("n", "c")
    return ui


def reach(ui, option):
    ui.post(pygame.MOUSEMOTION, pos=ui.position(pygame.Vector2(300, 500)))
    ui.post(pygame.MOUSEWHEEL, y=99)
    while not ((control := ui.find(option)) and control.holds(pygame.Vector2(control.rect.center))):
        ui.post(pygame.MOUSEWHEEL, y=-3)


def choose(ui, option, part):
    reach(ui, option)
    ui.click((option, "part", part))


def write(ui, field, text):
    reach(ui, field)
    ui.click(field)
    ui.type(text)
    ui.press("enter")


def test_only_the_differences_are_saved_and_the_new_rules_are_dealt(editor, home):
    choose(editor, "jokers", 2)
    assert "The deck has 2 Jokers" in editor.words()
    write(editor, "block_with", "queens, 2c")
    write(editor, "name", "Sunday")
    editor.press("enter", "enter")
    (path,) = (home / "rules").iterdir()
    assert [line.partition(":")[0] for line in path.read_text().splitlines()] == ["name", "jokers", "block_with"]
    assert editor.game.record.rules == find_rules("Sunday").rules


def test_a_contradiction_is_told_at_once_and_cannot_be_saved(editor):
    choose(editor, "kings_up", 1)
    choose(editor, "king_stop", 1)
    assert "Contradicts" in editor.words()
    assert not editor.find("save")
    choose(editor, "kings_up", 0)
    assert editor.find("save")


@pytest.mark.parametrize(("option", "text"), [("block_with", "kng"), ("stake", "-1"), ("call", " "), ("name", " ")])
def test_a_mistyped_value_cannot_be_saved(editor, option, text):
    write(editor, option, text)
    assert not editor.find("save")


def test_a_file_is_replaced_only_when_asked_and_keeps_its_comments_and_opponents(ui, home, tmp_path):
    text = "# Grandad's\nlives: 4  # always\nopponents: [Mabel]\n"
    (tmp_path / "ours.yaml").write_text(text)
    ui.press("n")
    ui.post(pygame.DROPFILE, file=str(tmp_path / "ours.yaml"))
    ui.press("c")
    choose(ui, "grace", 1)
    ui.press("enter", "enter")
    assert (home / "rules" / "ours.yaml").read_text() == text
    ui.click("replace")
    assert all(kept in (home / "rules" / "ours.yaml").read_text() for kept in ("# Grandad's", "# always", "Mabel"))
    assert find_rules("ours").rules.grace


def test_a_name_cannot_write_outside_the_folder(editor, home):
    write(editor, "name", "../../x")
    editor.press("enter")
    assert [path.parent.name for path in home.rglob("*x*.yaml")] == ["rules"]


@pytest.mark.parametrize(
    "edit",
    [lambda ui: choose(ui, "grace", 1), lambda ui: write(ui, "name", "Sunday"), lambda ui: write(ui, "stake", "x")],
)
def test_changes_are_not_dropped_unasked(editor, edit):
    edit(editor)
    editor.press("escape", "escape")
    assert editor.where == "Editor"
    editor.click_close()
    assert (editor.app.nav.running, editor.where) == (True, "Dialog")
    editor.press("escape", "escape")
    editor.click("discard")
    assert editor.where == "Setup"


@pytest.mark.parametrize(("pause", "running"), [(0.5, True), (1, False)])
def test_closing_the_window_again_is_a_yes_unless_it_is_a_double_click(editor, pause, running):
    choose(editor, "grace", 1)
    editor.click_close()
    editor.wait(pause)
    editor.click_close()
    assert editor.app.nav.running == running
    assert [type(screen).__name__ for screen in editor.app.nav.screens[-2:]] == ["Editor", "Dialog"]


def test_with_no_change_it_is_left_at_once(editor):
    editor.press("escape")
    assert editor.where == "Setup"


@pytest.mark.parametrize(("choice", "lives"), [("keep both", 7), ("use mine", 4)])
def test_a_change_made_outside_meanwhile_is_asked_about(ui, home, tmp_path, choice, lives):
    (tmp_path / "ours.yaml").write_text("lives: 4\n")
    ui.press("n")
    ui.post(pygame.DROPFILE, file=str(tmp_path / "ours.yaml"))
    ui.press("c")
    choose(ui, "grace", 1)
    (home / "rules" / "ours.yaml").write_text("lives: 7\n")
    ui.press("enter")
    for control in ("replace", choice):
        if ui.find(control):
            ui.click(control)
    assert (ui.where, find_rules("ours").rules.lives, find_rules("ours").rules.grace) == ("Setup", lives, True)


def test_a_disk_that_takes_nothing_is_told_and_the_changes_stay(editor, home):
    (home / "rules").write_text("in the way")
    editor.press("enter")
    assert "The rules were not saved" in editor.words()
    editor.press("escape")
    assert editor.where == "Editor"
