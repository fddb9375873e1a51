"""Tidying the people we know."""

import pytest


@pytest.fixture
def page(ui):
    for name in ("Ann", "Anne", "Ben"):
        ui.host.people.add(name)
    ui.click("person")
    return ui


def known(ui):
    return sorted(person.name for person in ui.host.people.known())


def test_a_typo_is_mended_and_the_mending_undone(page):
    page.click("rename")
    page.type("Annie")
    page.press("enter")
    assert known(page) == ["Anne", "Annie", "Ben"]
    page.press("u")
    assert known(page) == ["Ann", "Anne", "Ben"]


def test_a_name_that_someone_has_is_refused(page):
    page.click("rename")
    page.type("ben")
    page.press("enter")
    assert (page.where, known(page)) == ("AskName", ["Ann", "Anne", "Ben"])


@pytest.mark.parametrize("way", [("merge", ("person", "Anne"), "merge"), ("remove", "remove")])
def test_merging_and_removing_ask_first_and_can_be_undone(page, way):
    for control in way:
        assert known(page) == ["Ann", "Anne", "Ben"]
        page.click(control, pause=1.4)
    assert known(page) == ["Anne", "Ben"]
    page.click("undo")
    assert known(page) == ["Ann", "Anne", "Ben"]


def test_a_face_and_extra_lives_are_kept(page):
    page.click(("face", "dinosaur"))
    page.click(("extra lives", "part", 3))
    assert page.host.people.add("Ann")[2:4] == ("dinosaur", 3)


def test_the_title_shows_a_new_name_at_once(ui):
    ui.press("n", "a", "escape")
    ui.click("person")
    ui.click("rename")
    ui.type("Ann")
    ui.press("enter", "escape")
    assert "Ann" in ui.words()
