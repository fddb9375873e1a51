"""Whole games, and what is offered to someone who is out."""

from dataclasses import replace
from random import Random

import pytest

from game.host.game import Game
from game.rules.players import Player
from game.storage.home import Home
from game.storage.house_rules import find_rules
from game.storage.record import read_game
from game.storage.rule_file import PRESETS

OPPONENTS = [Player("Arthur", "book"), Player("Nell", "novice"), Player("Dev", "regular")]


def only_game():
    (path,) = Home().games.paths()
    return read_game(path)


@pytest.mark.parametrize("people", [["Ann"], ["Ann", "Ben"]], ids=["solo", "shared"])
@pytest.mark.parametrize("preset", PRESETS)
def test_a_whole_game_by_keyboard_is_saved_and_names_its_winner(ui, preset, people):
    ui.deal(preset, people, OPPONENTS[len(people) - 1 :], seed=3).play_out(Random(1))
    record, state = only_game()
    assert ui.where == "Result"
    winners = [record.players[seat].name for seat in state.score.winners]
    assert any(f"{name} win" in ui.words() for name in winners)
    assert ui.host.unfinished() is None


@pytest.mark.parametrize("people", [["Ann"], ["Ann", "Ben"]], ids=["solo", "shared"])
@pytest.mark.parametrize("preset", ["classic", "three-card"])
def test_a_whole_game_by_mouse_alone(ui, preset, people):
    ui.deal(replace(find_rules(preset).rules, lives=2), people, OPPONENTS[:1]).play_out(Random(2), mouse=True)
    assert ui.where == "Result"
    assert only_game()[1].score.winners


def test_an_animated_game_ends_on_the_result_by_itself(table):
    ui = table("9H 2S 3C", options={"lives": 1}, speed="fast")
    ui.press("k")
    assert "Ann wins" in ui.settle().words()


def test_keys_that_hurry_the_last_showdown_leave_the_winner_on_screen(table):
    ui = table("9H 2S 3C", options={"lives": 1}, speed="normal")
    ui.press("k")
    while ui.where != "Result":
        ui.press("enter")
    ui.press("enter", "enter")
    assert ui.where == "Result"
    ui.wait(1)
    ui.press("enter")
    assert ui.where == "Play"


def test_enter_on_the_title_deals_five_seats(ui):
    ui.press("enter")
    assert [player.is_person for player in ui.game.record.players] == [True, False, False, False, False]
    assert ui.game.step


@pytest.fixture
def out(table):
    ui = table("AH 9S 10C JD 2C", options={"lives": 1}, speed="fast")
    ui.press("k")
    assert "You are out" in ui.settle().words()
    return ui


def test_watching_plays_on_to_the_result_with_no_key(out):
    out.click("go on")
    out.heard.clear()
    out.until(lambda: out.where == "Result", each=0.1)
    assert "shuffle" in out.heard


def test_skipping_to_the_result_plays_the_same_game_unseen(out):
    expected = Game(out.game.record)
    while expected.advance():
        pass
    out.click("skip to result")
    out.heard.clear()
    out.work()
    assert out.settle().where == "Result"
    assert "shuffle" not in out.heard
    assert only_game()[0].inputs == expected.record.inputs


def test_a_rematch_finishes_the_lost_game_and_seats_the_same_table(out):
    lost = out.game
    out.press("d", "d")
    out.work()
    out.settle()
    assert out.game is not lost
    assert out.game.record.players == lost.record.players
    assert [bool(read_game(path)[1].score.winners) for path in Home().games.paths()] == [False, True]


def test_whatever_was_pressed_before_it_nothing_of_the_lost_game_follows_a_new_deal(out):
    lost = out.game
    out.press("s", "d")
    out.work()
    assert out.settle().where == "Play" and out.game is not lost


def test_a_key_in_the_instant_after_a_new_deal_does_not_reach_the_lost_games_buttons(out):
    lost = out.game
    out.app.context.change(speed="instant")
    out.click("go on")
    out.until(lambda: out.find("result"))
    assert not out.find("skip to result")
    out.press("d")
    while out.game is lost:
        out.app.work()
    out.hold("enter")
    assert out.settle().where == "Play" and not out.table.is_over


def test_someone_who_joins_while_the_computers_play_on_is_offered_moves_and_no_skipping(out):
    assert out.host.roster.join(Player("Zed"))
    out.click("go on")
    assert out.settle().phase == "move"
    assert not (out.find("skip to result") or out.find("rematch"))


def test_the_menu_pauses_the_game(table):
    ui = table("9H 2S 3C 5D", people="Cy", speed="normal", settle=False)
    ui.press("escape")
    game = ui.game
    ui.wait(20)
    assert game.step == 1
    ui.press("escape")
    assert ui.settle().game.step > 1
