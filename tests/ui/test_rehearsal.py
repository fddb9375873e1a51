"""Idle moments prepare the next screen, and change nothing else."""

from itertools import count

import pytest

from game.storage.games import stored_games
from game.ui import rehearsal
from game.ui.paint import art


@pytest.mark.parametrize(
    "way", [["Deal"], ["Settings"], ["help"], ["Set up a table", "Change rules"], ["Set up a table", "Deal", "menu"]]
)
def test_after_a_rest_the_next_screen_has_no_art_to_load(ui, monkeypatch, way):
    monkeypatch.setattr(rehearsal, "perf_counter", count().__next__)  # the slowest computer: one sprite a slice
    ui.resize((820, 460))  # drops the sprites of other tests
    ui.wait(0.3)
    loaded, art_text = [], art.art_text
    monkeypatch.setattr(art, "art_text", lambda name: (loaded.append(name), art_text(name))[1])
    for control in way:
        ui.rest()
        before, loaded[:] = ui.screen, []
        ui.click(control)
        assert ui.screen is not before
        assert all(name.startswith(("suits/", "ace")) for name in loaded)  # for the one card that was dealt


def test_a_table_made_ready_is_neither_shown_nor_saved(ui):
    ui.press("n")
    ui.click(("seat", 5))
    before = ui.pixels()
    ui.rest()
    assert (ui.pixels(), stored_games()) == (before, [])
