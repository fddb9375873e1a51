"""The guide, the log, the buttons and the plates."""

from datetime import date
from random import Random
from unittest.mock import patch

import pytest

from game.rules.players import Player
from game.solo.puzzles import puzzles_of
from game.ui import routes
from game.ui.table.drawn import seats


def pictured(ui):
    return " ".join(map(str, ui.exchange()))


def test_the_guide_shows_the_card_that_went_and_the_one_that_came(table):
    ui = table("3H 7S 9C 5D", "Ben")
    assert "Ann took your 7 and gave you a 3." in ui.words()
    assert pictured(ui) == "7S 3H"


@pytest.mark.parametrize("corner", [False, True])
def test_on_a_shared_screen_only_during_a_look_and_never_with_only_a_corner(table, corner):
    ui = table("3H 7S 9C 5D", "Ben Cy", peek_corner=corner, options={"block_with": ()})
    assert pictured(ui) == ""
    ui.look()
    assert pictured(ui) == ("" if corner else "7S 3H")
    ui.release("space")
    ui.wait(0.3)
    assert pictured(ui) == ""


def test_the_log_opens_by_a_click_a_key_or_a_pad(table, plug):
    ui = table("9H 7S 9C 5D")
    for way in (lambda: ui.click("log"), lambda: ui.press("g")):
        way()
        assert ui.where == "LogPage"
        ui.press("escape")
    pad = plug(ui)
    pad.press("down", "right", "right")
    assert ui.app.context.input.focus == "log"
    pad.press("A")
    assert ui.where == "LogPage"


def test_a_puzzle_has_a_log_of_its_own(ui):
    ui.app.nav.open(routes.Puzzle(puzzles_of(date(2027, 3, 1))[0]))
    ui.settle().press("g")
    assert ui.where == "LogPage"
    assert "Round 1:" in ui.words()


def test_the_log_opens_at_the_latest_round_and_scrolls_back_to_the_first(table):
    ui, dice = table("3H 7S 9C 5D", "Ben", options={"lives": 20}), Random(1)
    while ui.settle().table.public.dealt.round < 8:
        ui.take_turn(dice)
    ui.press("g")
    assert "Round 8" in ui.words() and "Round 1:" not in ui.words()
    ui.press(*["up"] * 40)
    assert "Round 1:" in ui.words() and "Ann took your 7 and gave you a 3." in ui.words()
    assert {"7S", "3H"} <= ui.sees()


def test_the_log_of_a_shared_screen_has_no_secret_even_if_opened_during_a_look(table):
    ui = table("3H 7S 9C 5D", "Ben Cy", options={"block_with": ()})
    ui.look()
    ui.press("g")
    assert ui.where == "LogPage"
    assert "Ann swaps with Ben." in ui.words()
    assert not ui.sees()


@pytest.mark.parametrize("text_size", [100, 150])
@pytest.mark.parametrize("seats", [3, 16])
@pytest.mark.parametrize("people", [["Ann"], ["Ann", "Ben"]], ids=["solo", "shared"])
def test_skip_is_never_where_a_move_or_a_seat_is(start, people, seats, text_size):
    ui = start(text_size=text_size)
    for preset in ("classic", "high-stakes", "saltacavallo"):
        layout = ui.deal(preset, people, seats - len(people)).screen.layout
        skip, moves = ui.find("skip").rect, [*layout.foot.grid, *layout.buttons, layout.foot.throw, layout.foot.third]
        assert layout.is_long or seats == 3
        assert skip.collidelist(moves) < 0 and ui.find("felt").rect.collidelist(moves) < 0
        assert skip.collidelist([rect for seat in layout.chairs for rect in layout.seat_rects(seat)]) < 0


def test_throw_keep_and_swap_each_show_their_own_odds(table):
    ui = table("KH 7S 9C 5D", options={"king_stop": True})
    ui.press("h")
    while not ui.table.hint:
        assert ui.app.work()
    ui.step()
    risks = {move.kind: f"Risk {ui.app.context.t.percent(it.lose)}" for move, it in ui.table.hint.odds.items()}
    for kind, label in (("stop", "Throw King"), ("keep", "Keep"), ("swap", "Swap")):
        assert f"{label} {risks[kind]}" in ui.words()
    assert not ui.find("throw").rect.colliderect(ui.find("keep").rect)


def test_a_round_that_a_king_stopped_says_so_in_the_guide(table):
    ui = table("KH 7S 9C 5D", options={"king_stop": True})
    ui.press("t")
    assert "You stopped the round You throw a King: the round stops." in ui.settle().words()


def test_a_stand_in_has_the_computers_face(table):
    ui = table("9H 7S 9C 5D", "Ann Ben")
    for count in (0, 1):
        with patch.object(seats, "art", wraps=seats.art) as art:
            ui.words()
        assert [call.args[0] for call in art.call_args_list].count("stand-in") == count
        ui.host.roster.hand_to_computer(1)
        ui.settle()


def test_the_table_grows_and_shrinks_between_rounds(ui):
    ui.deal(opponents=9).settle()
    assert not ui.screen.layout.is_long
    assert ui.host.roster.join(Player("Zed", "book"), after=4) and ui.host.roster.join(Player("Yan", "book"))
    assert ui.host.roster.leave(2)
    while ui.settle().table.public.dealt.round < 2:
        ui.take_turn(Random(1))
    assert ui.screen.layout.is_long
    assert list(ui.screen.layout.chairs) == [0, 1, 3, 4, 10, 5, 6, 7, 8, 9, 11]
    assert "Zed" in ui.words()


def test_many_lives_are_given_as_a_number(table):
    assert "× 12" in table("9H 7S 9C 5D", options={"lives": 12}).words()
