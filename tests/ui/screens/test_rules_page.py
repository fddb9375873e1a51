"""The rules page explains the rules in force."""

import pytest

from game.rules.options import CLASSIC, OPTIONS
from game.words.options import meaning
from game.words.translator import ENGLISH


def read_through(ui):
    pages = [ui.words()]
    for _ in range(6):
        ui.press("page down")
        pages.append(ui.words())
    return " ".join(pages)


@pytest.mark.parametrize("preset", ["classic", "high-stakes", "saltacavallo"])
def test_it_opens_in_mid_deal_and_explains_every_option_that_is_in_play(start, preset):
    ui = start().deal(preset)
    ui.press("r")
    words = read_through(ui)
    rules = ui.game.record.rules
    unsaid = {key for key in OPTIONS if meaning(ENGLISH, rules, key) not in words}
    assert unsaid.isdisjoint(rules.differences(CLASSIC))
    assert {key for key in unsaid if getattr(rules, key)} == {"grace_for", "king_rank"}
    assert "Book Plays by the book" in words
    ui.press("escape")
    assert ui.phase == "busy"


def test_it_leads_with_what_differs_and_explains_its_terms(ui):
    ui.deal("high-stakes").press("r")
    differences = ui.words().partition("What differs from the classic game")[2].partition("As in the classic")[0]
    assert "Last tie: Styner If the last two would go out together" in differences
    assert "Jokers" not in differences


def test_the_arrows_scroll_it(ui):
    ui.press("r")
    before = ui.words()
    ui.press("down", "down", "down")
    assert ui.words() != before
