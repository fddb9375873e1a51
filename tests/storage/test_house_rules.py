"""The user's folder of rules: finding, adding and saving files."""

import shutil
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings

from game.rules.options import CLASSIC, Rules
from game.storage.errors import BadInput
from game.storage.folders import rules_folder
from game.storage.house_rules import find_rules, rule_files, rules_stamp
from game.storage.rule_file import PRESETS
from game.storage.rule_saving import ChangedOutside, NameTaken, add_rule_file, save_rules, with_outside_changes
from game.words import errors
from game.words.translator import ENGLISH
from tests.bad_input import refused
from tests.rules.random_games import random_rules, seeds

FRIDAY = """\
# How Grandad played.
name: Friday night  # or Saturday
description: 'Rule #1: no peeking.'
extends: scottish

lives: 4  # he insisted
king_stop: true  # since 1974
opponents:
  # the usual crowd
  - Mabel  # of course
  - name: Uncle Bob
    skill: regular  # on a good day
    tells: 0.8
# The end.
"""


def own(name, text=""):
    rules_folder().mkdir(exist_ok=True)
    (rules_folder() / name).write_text(text, encoding="utf-8")
    return rules_folder() / name


def text_of(file):
    return file.path.read_text(encoding="utf-8")


def test_a_broken_file_is_listed_with_its_error_after_the_presets():
    own("a.yaml", "lives: many"), own("b.YML", "lives: 4"), own("notes.txt"), own("._b.yaml", "\0")
    broken, good = rule_files()[len(PRESETS) :]
    assert (broken.name, broken.rules, broken.error.line) == ("a", None, 1)
    assert (good.rules.lives, good.preset, good.error) == (4, False, None)
    assert find_rules(good.key) == good


@pytest.mark.parametrize("r", ["friday", "FRIDAY", "friday.yaml", "Friday Night"])
def test_the_users_file_is_found_by_name(r):
    path = own("friday.yaml", FRIDAY)
    assert find_rules(r).path == path


def test_a_name_that_fits_a_preset_and_a_users_file_hides_neither():
    path = own("cuckoo.yaml", "lives: 4")
    with refused("preset:cuckoo or ") as caught:
        find_rules("cuckoo")
    assert str(path) in errors.in_full(ENGLISH, caught.value)
    assert (find_rules("preset:cuckoo").rules.jokers, find_rules(str(path)).rules.lives) == (1, 4)


def test_a_users_file_keeps_its_name_from_a_preset_that_came_later():
    own("coucou.yaml", "lives: 4")
    own("ours.yaml", "extends: coucou")
    own("cucu.yaml", "extends: cucu\nlives: 5")
    assert [(rules.lives, rules.pack) for rules in (find_rules(r).rules for r in ("coucou", "ours", "cucu"))] == [
        *((4, 52), (4, 52), (5, 40))
    ]
    preset = find_rules("preset:coucou")
    assert save_rules(replace(preset.rules, name="French", lives=2), preset).rules == replace(preset.rules, lives=2)


@pytest.mark.parametrize("r", ["", "nowhere/x.yaml", "x" * 5000, "~nobody-at-all/x", "a\0b", ".", "preset:x"], ids=len)
def test_rules_that_are_not_there(r):
    with pytest.raises(BadInput):
        find_rules(r)


def test_the_stamp_changes_when_a_file_is_added_edited_or_removed():
    empty = rules_stamp()
    path = own("a.yaml")
    added = rules_stamp()
    own("a.yaml", "lives: 4")
    assert len({empty, added, rules_stamp(), rules_stamp()}) == 3
    path.unlink()
    assert rules_stamp() == empty


def test_a_dropped_file_is_copied_once_and_overwrites_nothing(tmp_path):
    first = own("friday.yaml", "lives: 9")
    (tmp_path / "friday.yaml").write_text(FRIDAY)
    added = add_rule_file(tmp_path / "friday.yaml")
    assert (text_of(added), added.path.parent, first.read_text()) == (FRIDAY, rules_folder(), "lives: 9")
    assert add_rule_file(tmp_path / "friday.yaml") == add_rule_file(added.path) == added


def test_a_dropped_file_brings_what_it_extends(tmp_path):
    own("base.yaml", "lives: 9")
    (tmp_path / "sub").mkdir()
    (tmp_path / "base.yaml").write_text("extends: cuckoo\nlives: 4")
    (tmp_path / "sub" / "top.txt").write_text("extends: ../base.yaml  # Gran's\ncards: 2")
    key = add_rule_file(tmp_path / "sub" / "top.txt").key
    shutil.rmtree(tmp_path)
    assert find_rules(key).rules == Rules(lives=4, cards=2, jokers=1, call="Cuckoo")
    assert "# Gran's" in text_of(find_rules(key))


def test_a_broken_file_is_not_added(tmp_path):
    (tmp_path / "photo.yaml").write_bytes(b"\x89PNG")
    with pytest.raises(BadInput):
        add_rule_file(tmp_path / "photo.yaml")
    assert not rules_folder().exists()


def test_only_the_differences_are_saved():
    scottish = find_rules("scottish")
    saved = save_rules(replace(scottish.rules, name="Gran's", lives=4, block_with=()), scottish)
    assert (saved.path.name, text_of(saved)) == (
        "grans.yaml",
        "name: Gran's\nextends: scottish\nlives: 4\nblock_with: []\n",
    )
    assert text_of(save_rules(Rules("007", call="No"), find_rules("classic"))) == "name: '007'\ncall: 'No'\n"


@settings(max_examples=30)
@given(seeds)
def test_any_rules_are_saved_faithfully_over_any_others(seed):
    dice = Random(seed)
    rules = replace(random_rules(dice), name="Ours")
    assert save_rules(rules, dice.choice(rule_files()), replace=True).rules == rules


@pytest.mark.parametrize("name", ["Friday night", "FRIDAY NIGHT", "friday"])
def test_a_file_is_never_silently_replaced(name):
    path = own("friday.yaml", FRIDAY)
    with pytest.raises(NameTaken):
        save_rules(Rules(name), find_rules("friday"))
    assert path.read_text() == FRIDAY


def test_replacing_a_file_changes_only_what_was_changed():
    path, file = own("friday.yaml", FRIDAY), find_rules("friday")
    save_rules(replace(file.rules, lives=5, king_stop=False, jokers=1), file, replace=True)
    assert path.read_text() == FRIDAY.replace("lives: 4", "lives: 5").replace(
        "king_stop: true  # since 1974\n", "jokers: 1\n# since 1974\n"
    )


def test_what_was_changed_in_the_file_while_it_was_being_edited_is_not_saved_over():
    path, file = own("friday.yaml", FRIDAY), find_rules("friday")
    edited = replace(file.rules, jokers=1)
    own("friday.yaml", outside := FRIDAY.replace("lives: 4", "lives: 7") + "# More.\n")
    with refused(r"while you were editing it \(lives\)") as caught:
        save_rules(edited, file, replace=True)
    assert (caught.type, path.read_text()) == (ChangedOutside, outside)
    both = save_rules(*with_outside_changes(edited, file), replace=True)
    assert (both.rules.lives, both.rules.jokers, "# More." in text_of(both)) == (7, 1, True)


def test_a_null_stays_unsaid_and_the_word_stays_a_word_when_saved():
    own("ours.yaml", "description: 'null'\nextends: null")
    saved = save_rules(Rules("Ours", call="null"), find_rules("ours"), replace=True)
    assert (saved.description, saved.rules.call) == ("null", "null")


def test_a_copy_under_a_new_name_keeps_all_that_the_user_wrote():
    path, file = own("friday.yaml", FRIDAY), find_rules("friday")
    copy = save_rules(replace(file.rules, name="Sunday"), file)
    assert (text_of(copy), path.read_text()) == (FRIDAY.replace("Friday night", "Sunday"), FRIDAY)


def test_replacing_a_file_with_other_rules_keeps_its_comments_and_opponents():
    own("friday.yaml", FRIDAY)
    saved = save_rules(Rules("Friday night"), find_rules("classic"), replace=True)
    assert (saved.rules, len(saved.opponents), text_of(saved).count("#")) == (CLASSIC, 2, FRIDAY.count("#"))


@pytest.mark.parametrize(
    "text",
    [
        '{"description": "Two #words", "opponents": ["Mabel"], # note\r\n "Lives": 9}',
        "  Description: >  # note\n    Two\n    #words\n  opponents: Mabel\n...\n",
        'description: "Two\n  #words"\nblock_with:\n- K  # note\n- J\nopponents: [{name: Mabel}]',
    ],
)
def test_any_layout_survives_saving(text):
    own("ours.yaml", text)
    saved = save_rules(Rules("Ours", lives=4), find_rules("ours"), replace=True)
    assert (saved.rules, saved.description, len(saved.opponents)) == (Rules(lives=4), "Two #words", 1)
    assert (text_of(saved).count("# note"), text_of(saved).count("#words")) == (1, 1)


def test_a_copy_of_a_file_from_elsewhere_still_extends_its_base(tmp_path):
    (tmp_path / "base.yaml").write_text("lives: 4")
    (tmp_path / "top.yaml").write_text("extends: base.yaml")
    assert save_rules(Rules("Ours", lives=4), find_rules(str(tmp_path / "top.yaml"))).rules.lives == 4


def test_a_broken_file_is_kept_when_it_is_replaced():
    own("ours.yaml", "lives: [  # unfinished")
    save_rules(Rules("Ours"), None, replace=True)
    assert [path.read_text() for path in rules_folder().glob("*.bak")] == ["lives: [  # unfinished"]


@pytest.mark.parametrize(
    "name", ["../../x", "/etc/x", "C:\\x", "..", "CON", "com1", "nul.yaml", "金" * 200, "😀", "a:b*?"], ids=len
)
def test_a_name_cannot_write_outside_the_folder(home, name):
    saved = save_rules(Rules(name), None)
    assert (saved.name, [path for path in home.rglob("*") if path.is_file()]) == (name, [saved.path])
    assert saved.path.parent == rules_folder()
    assert saved.path.stem.replace("-", "").isalnum() and saved.path.stem not in ("con", "com1", "nul")


@pytest.mark.parametrize("rules", [Rules(" "), Rules("Ours", kings_up=True, king_stop=True)])
def test_rules_that_could_not_be_read_again_are_not_saved(rules):
    with pytest.raises(BadInput):
        save_rules(rules, None)
    assert not rules_folder().exists()


def test_a_failing_disk_leaves_the_old_file(failing_disk):
    path = own("friday.yaml", FRIDAY)
    with failing_disk(), refused("cannot be saved"):
        save_rules(Rules("Friday night"), None, replace=True)
    assert (path.read_text(), list(rules_folder().iterdir())) == (FRIDAY, [path])
