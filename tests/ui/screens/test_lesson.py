"""The guided game."""

import pytest

from game.storage.home import Home

LESSONS = (("Keep a high card", "k"), ("Swap a low card", "s"), ("The dealer cuts", "s"), ("A King blocks", "b"))


@pytest.mark.parametrize("speed", ["instant", "fast"])
def test_it_teaches_each_move_and_takes_no_other(start, speed):
    ui = start(speed=speed)
    ui.press("l")
    for title, key in LESSONS:
        assert title in ui.settle().words()
        step = ui.game.step
        ui.press(*(other for other in "ksb" if other != key))
        assert ui.game.step == step
        ui.press(key)
        assert ui.settle().phase in ("round over", "game over")
        game = ui.game
        ui.press("enter")
    assert game.view(None).score.winners == (0,)
    assert ui.where == "Title"
    assert Home().settings.current.taught
    assert not Home().games.paths()


def test_the_learner_has_the_face_that_the_title_gave_them(ui):
    you = ui.screen.players[0]
    ui.press("l")
    assert ui.game.players[0].portrait == you.portrait
