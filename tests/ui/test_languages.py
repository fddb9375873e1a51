"""The window in the languages that it comes in."""

from random import Random

import pytest

from game.storage.home import Home
from game.storage.house_rules import find_rules
from game.ui import routes
from game.ui.paint.stage import stage
from game.ui.paint.text import BODY, measure, wrap
from game.words import languages
from game.words.screens import history
from tests.languages import CODES
from tests.ui.scenes import press
from tests.ui.test_reading import faults_of


@pytest.mark.parametrize("code", CODES)
def test_a_whole_game_is_played_and_can_be_read(start, code):
    ui, t, dice = start(size=(1024, 600), speed="instant", language=code), languages.translator(code), Random(1)
    ui.deal("cuckoo", opponents=2)
    faults, read = set(), ""
    while ui.settle().phase:
        faults, read = faults | faults_of(ui), read + ui.words()
        ui.take_turn(dice)
    assert (ui.where, faults | faults_of(ui)) == ("Result", set())
    assert "Round" not in read and "{" not in read and len(read) > 500
    ui.app.nav.go(routes.History())
    ui.work()
    assert t(history.TITLE) in ui.words()


def test_the_setting_changes_the_open_screen_and_the_cards_at_once(ui):
    ui.click("settings")
    english = ui.words(), stage.theme.indices[11:]
    press(ui, ("language", "part", 1 + languages.codes().index("fr")))
    assert "Settings" in english[0] and "Réglages" in ui.words()
    assert (english[1], stage.theme.indices[11:]) == (("J", "Q", "K"), ("V", "D", "R"))
    assert Home().settings.current.language == "fr"


def test_the_editor_shows_its_own_words_for_the_call_and_for_no_cards_and_stores_english(start):
    ui = start(language="de")
    ui.app.nav.open(routes.Editor(find_rules("cuckoo"), print))
    editor = ui.screen
    assert [editor.fields[key].text for key in ("call", "pass_with")] == ["Kuckuck", "Keine"]
    editor._typed("call", "Tausch"), editor._typed("block_with", "keine")
    assert (editor.rules.call, editor.rules.block_with, editor.mistyped) == ("Swap", (), {})


def test_a_line_is_never_broken_at_a_no_break_space(ui):
    assert wrap("On échange\xa0!", BODY, measure("On échange", BODY) + 1) == ("On", "échange\xa0!")
