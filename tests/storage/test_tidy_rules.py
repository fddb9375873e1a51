"""Renaming, deleting and sending rule files."""

import shutil
import subprocess
import sys

import pytest

from game.storage.folders import rules_folder
from game.storage.house_rules import find_rules, own_files
from game.storage.tidy_rules import delete_rules, export_rules, rename_rules, show_folder
from tests.bad_input import refused
from tests.storage.test_house_rules import FRIDAY, own, text_of


@pytest.fixture
def friday():
    own("friday.yaml", FRIDAY)
    return find_rules("friday")


def test_a_rename_changes_the_name_and_the_file_and_nothing_else(friday):
    renamed = rename_rules(friday, "Sunday")
    assert (own_files(), renamed.path.name) == ([renamed], "sunday.yaml")
    assert text_of(renamed) == FRIDAY.replace("Friday night", "Sunday")


def test_a_rename_takes_no_other_files_name(friday):
    own("sunday.yaml")
    with refused("already have"):
        rename_rules(friday, "SUNDAY")


def test_a_file_that_another_extends_keeps_working_when_renamed_and_is_not_deleted(friday):
    own("late.yaml", "extends: friday")
    rename_rules(friday, "Sunday")
    with refused(r"built on these \(late\)"):
        delete_rules(friday)
    assert find_rules("late").rules.lives == 4


def test_a_deletion_is_undone_without_replacing_a_newer_file(friday):
    undo = delete_rules(friday)
    assert own_files() == []
    own("friday.yaml", "lives: 9")
    undo()
    assert sorted(map(text_of, own_files())) == [FRIDAY, "lives: 9"]


def test_a_preset_is_neither_renamed_nor_deleted():
    for change in (delete_rules, lambda file: rename_rules(file, "Ours")):
        with refused("preset"):
            change(find_rules("cuckoo"))


@pytest.mark.parametrize("name", ["friday", "late", "cuckoo", "classic"])
def test_a_copy_to_send_needs_no_other_file(friday, name):
    own("late.yaml", "extends: friday\ncards: 2")
    file = find_rules(name)
    path = export_rules(file)
    assert export_rules(file) == path
    shutil.rmtree(rules_folder())
    sent = find_rules(str(path))
    assert (sent.name, sent.description, sent.rules) == (file.name, file.description, file.rules)
    assert sent.opponents == file.opponents


@pytest.mark.skipif(sys.platform == "win32", reason="Windows opens a folder without another program")
def test_the_folder_is_made_and_shown_or_the_lack_of_a_file_manager_is_told(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with refused("cannot be shown"):
        show_folder()
    commands = []
    monkeypatch.setattr(subprocess, "Popen", lambda command, **_: commands.append(command))
    show_folder()
    assert (commands[0][1:], rules_folder().is_dir()) == ([str(rules_folder())], True)
