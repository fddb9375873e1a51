"""A thrown King stops the round at the point that the player saw."""

from random import Random

import pytest

from game.storage.games import stored_games
from game.storage.notation import hand_text
from game.storage.record import read_game

STOP = {"king_stop": True}


def saved_hands():
    return " ".join(map(hand_text, read_game(stored_games()[0])[1].hands))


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


def test_a_king_that_is_still_on_its_way_cannot_be_thrown(table):
    ui = table("2H KS 4C 9D", options=STOP | {"block_with": ()}, people="Ann Ben", speed="normal")
    ui.look()
    ui.press("s", "t")
    assert ui.game.record.inputs[-1].kind == "swap"


def test_on_a_shared_screen_whoever_looked_throws_out_of_turn(table):
    ui = table("2H 5S KC 9D", people="Ann Cy", options=STOP)
    ui.hold_mouse(("hand", 2))
    ui.press("t")
    assert ui.game.record.inputs[-1][:2] == ("stop", 2)


def test_a_late_throw_is_not_made_for_the_next_person(table):
    ui = table("2H KS 5C 9D", people="Ann Ben", options=STOP, speed="fast")
    ui.look()
    ui.press("k")
    ui.release("space")
    ui.settle().press("t")
    assert ui.game.record.inputs[-1].kind == "keep"


def test_a_look_in_one_round_does_not_throw_in_the_next(table):
    ui = table("9H 8S 10C 5D", people="Ann Cy", options=STOP, speed="fast")
    while ui.phase != "round over":
        ui.take_turn(Random(0))
        ui.settle()
    ui.press("enter")
    ui.until(lambda: "Round 2" in ui.words())
    ui.press("t")
    assert ["Look at your card first" in notice for notice in ui.notices] == [True]
