"""A thrown King stops the round at the point that the player saw."""

import pytest

from game.storage.home import Home
from game.storage.notation import hand_text
from game.storage.record import read_game

STOP = {"king_stop": True}


def saved_hands():
    return " ".join(map(hand_text, read_game(Home().games.paths()[0])[1].hands))


@pytest.mark.parametrize("blockers", [{}, {"block_with": ()}], ids=["answered", "unanswered"])
def test_at_every_moment_the_round_stops_as_the_log_has_told_it(table, blockers):
    # Ann keeps her King; then Ben swaps with Cy, and Cy cuts.
    stopped = []
    for moment in range(0, 400, 4):
        ui = table("KH 2S 4C 9D", options=STOP | blockers, table_talk=False)
        ui.app.context.change(speed="normal")
        ui.press("k")
        ui.wait(moment / 10)
        told = ui.words()
        ui.press("t")
        hands = saved_hands()
        if "Cy cuts" in told:
            assert ui.game.record.inputs[-1].kind == "cut"
            break
        assert ui.game.record.inputs[-1].kind == "stop"
        assert hands == ("KH 4C 2S" if "Ben swaps with Cy" in told else "KH 2S 4C")
        assert ui.settle().sees() == set(hands.split())
        stopped.append(hands)
    assert set(stopped) == {"KH 2S 4C", "KH 4C 2S"}


def test_skipping_an_animation_does_not_skip_the_chance_to_throw(table):
    ui = table("KH 2S 4C 9D", options=STOP, speed="normal")
    ui.press("k", "enter", "t")
    assert saved_hands() == "KH 2S 4C"


def test_nothing_is_thrown_without_a_king(table):
    ui = table("QH 2S 4C 9D", options=STOP)
    ui.press("t")
    assert ui.game.step == 1


@pytest.mark.parametrize("speed", ["instant", "fast", "slow"])
def test_nobody_loses_a_king_unasked_at_any_speed(table, speed):
    ui = table("2H KS 4C 9D", people="Ben", preset="high-stakes", speed=speed)
    ui.wait(30)
    assert "Throw your King, or hand it over." in ui.words()
    ui.press("t")
    assert saved_hands() == "2H KS 4C"


def test_on_a_shared_screen_the_person_asked_looks_before_answering_and_throws_for_themselves(table):
    ui = table("2H KS 4C 9D", people="Ann Ben", preset="high-stakes").move("s")
    ui.press("s")
    assert "Ben: hold" in ui.words()
    ui.look()
    ui.press("t")
    assert (ui.game.record.inputs[-1][:2], saved_hands()) == (("stop", 1), "2H KS 4C")


def test_someone_who_looks_out_of_turn_can_throw(table):
    ui = table("2H 5S KC 9D", people="Ann Cy", options=STOP)
    ui.look_out_of_turn(2)
    ui.press("t")
    assert ui.game.record.inputs[-1][:2] == ("stop", 2)


def test_a_throw_is_never_made_for_someone_who_looked_earlier(table):
    ui = table("2H 5S KC 9D", people="Ann Cy", options=STOP)
    ui.look_out_of_turn(2)
    ui.press("enter", "t")
    assert ui.game.step == 1


def test_with_nobody_named_the_table_asks_who_is_throwing(table):
    ui = table("KH 8S 10C 5D", people="Ann Cy", options=STOP, speed="normal", settle=False)
    ui.press("t")
    assert ["Look out of turn" in notice for notice in ui.notices] == [True]
