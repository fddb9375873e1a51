"""Phones can start the next game whatever the window has open, unless it is asking something."""

from dataclasses import replace
from datetime import date

import pytest

from game.rules.options import CLASSIC
from game.solo.puzzles import puzzles_of
from game.ui import routes
from tests.phones.rooms import moves
from tests.ui.scenes import press


def opening(*way):
    return lambda ui: press(ui, *way)


OPEN = {
    "Play": opening(),
    "Result": opening("result"),
    "LogPage": opening("log"),
    "Menu": opening("menu"),
    "SettingsPage": opening("menu", "settings"),
    "PuzzleScreen": lambda ui: ui.app.nav.open(routes.Puzzle(puzzles_of(date(2027, 3, 1))[0])),
}


@pytest.fixture
def ended(lobby):
    ui, _, *phones = lobby("Ann Ben", replace(CLASSIC, lives=1))
    phones[0].press("Deal")
    while not ui.table.is_over:
        phone = next(each for each in phones if each.labels)
        phone.press(phone.labels[-1])
    return ui, phones


@pytest.mark.parametrize("where", OPEN)
def test_the_window_follows_to_the_new_table_and_shows_no_card(ended, where):
    ui, phones = ended
    over = ui.table
    OPEN[where](ui)
    assert ui.where == where
    for phone in phones:
        phone.press("Rematch")
    ui.rest()
    assert [screen.table for screen in ui.app.nav.screens] == [ui.table] != [over]
    assert (ui.phase, ui.sees()) == ("phone", set())


def test_a_rematch_waits_for_a_newcomer_whose_name_is_half_typed(ended):
    ui, phones = ended
    rematch = moves(phones[0].view)[0]
    press(ui, "menu", "players", "add person")
    ui.type("Zo")
    for phone in phones:
        phone.send(**rematch)
    ui.type("e"), ui.press("enter")
    ui.wait(1), ui.click("after"), ui.rest()
    assert ui.where == "Play" and "Zoe" in [player.name for player in ui.table.public.players]
