"""People come and go from the pause menu, and the evening's score is kept."""

from random import Random

import pytest

DECK = "9H 8S 10C 5D"


@pytest.fixture
def players(table):
    ui = table(DECK)
    ui.press("escape", "p")
    return ui


def answer(ui, name):
    ui.type(name)
    ui.press("enter")


def next_round(ui):
    ui.press("escape", "escape")
    while ui.settle().game.state.score.round == 1 or ui.phase == "round over":
        ui.take_turn(Random(1))
    return [(ui.game.players[seat].name, ui.game.players[seat].is_person) for seat in ui.game.state.score.circle]


def test_a_latecomer_joins_in_a_chosen_place_from_the_next_round(players):
    players.click("add person")
    answer(players, "Lily")
    players.click(("after", 0))
    assert "Lily Joins from the next round" in players.words()
    assert next_round(players) == [("Ann", True), ("Lily", True), ("Ben", False), ("Cy", False)]


def test_someone_leaves_unless_it_is_called_off(players):
    for control in (("leave", 1), "cancel", ("leave", 2)):
        players.click(control)
    assert next_round(players) == [("Ann", True), ("Ben", False)]


def test_a_seat_is_taken_over_from_the_next_round(players):
    players.click(("take over", 1))
    answer(players, "Lily")
    assert players.game.players[1].name == "Ben"
    assert next_round(players) == [("Ann", True), ("Lily", True), ("Cy", False)]


def test_a_seat_is_handed_to_the_computer_and_taken_back(players):
    players.click(("to computer", 0))
    assert not players.game.players[0].is_person
    players.click(("take back", 0))
    assert players.game.players[0].is_person


def test_a_person_renamed_at_the_table_is_renamed_for_good(players):
    players.click(("rename", 0))
    answer(players, "ben")
    assert players.where == "AskName"
    answer(players, "Annie")
    assert [players.game.players[0].name] == [person.name for person in players.host.people.known()] == ["Annie"]


def test_tonights_score_outlasts_a_change_of_table_and_a_restart_until_a_new_evening(table, start):
    ui = table("9H 2S 3C", options={"lives": 1, "stake": 10})
    ui.press("k")
    ui.play_out(Random(1))
    ui.click(("view", "part", 1))
    assert "Ann Places: 1 1 +10" in ui.words()
    ui.click("change table")
    assert "2 at the table" in ui.words()
    ui = start(speed="instant").deal()
    ui.press("escape")
    ui.click("tonight")
    assert "Ann Places: 1 1 +10" in ui.words()
    ui.click("new evening")
    ui.click("start")
    assert "No game has been finished" in ui.words()
    ui.click("carry on")
    assert "Ann Places: 1 1 +10" in ui.words()


def test_the_title_then_offers_the_table_as_it_ended(table):
    ui = table("9H 2S 3C", options={"lives": 1})
    ui.press("escape", "p", "a", "escape", "escape")
    ui.play_out(Random(1)).press("escape")
    assert [player.name for player in ui.screen.players] == ["Ann", "Ben", "Mabel"]


def test_tonights_score_does_not_give_away_a_showdown_that_is_still_face_down(table):
    ui = table("9H 2S 3C", people="Ann Ben", options={"lives": 1})

    def tonight():
        ui.press("escape")
        ui.click("tonight")
        shown = ui.words()
        ui.press("escape", "escape")
        return shown

    assert ui.move("k").move("k").phase == "turn over"
    assert "Ann" not in tonight()
    ui.press("enter")
    assert ui.settle().phase == "game over"
    assert "Ann" in tonight()
