"""A person's turn: answering a swap, picking cards, showing one, and the hint."""

import pytest

from game.rules import events as e
from game.rules.moves import Hinted, Move

THREE_CARDS = "9H 2S JC  4D 8C QH  10S 10D 10C  5H"


def happened(ui, kind):
    return [event for event in ui.game.view(None).events if isinstance(event, kind)]


def test_a_king_blocks_by_itself(table):
    ui = table("2H KS 9C 5D", people="Ben")
    assert ui.phase == "round over"
    assert happened(ui, e.Blocked)


@pytest.mark.parametrize(("key", "outcome"), [("b", e.Blocked), ("s", e.Swapped)])
def test_a_setting_asks_before_blocking(table, key, outcome):
    ui = table("2H KS 9C 5D", people="Ben", ask_to_block=True)
    assert "Ann asks for your card" in ui.words()
    ui.press(key)
    assert happened(ui, outcome)


def test_someone_alone_who_cannot_block_is_not_asked(table):
    assert "Your turn" in table("2H QS 9C 5D", people="Ben", ask_to_block=True).words()


@pytest.mark.parametrize(("key", "held"), [("b", "2C"), ("s", "3H")])
def test_the_two_of_clubs_may_refuse_and_still_has_its_turn(table, key, held):
    ui = table("3H 2C 9C 5D", people="Ben", preset="scottish")
    assert "Refuse with the Two of clubs" in ui.words()
    ui.press(key)
    assert ui.settle().sees() == {held}
    ui.press("s")
    assert happened(ui, e.Swapped)[-1].seat == 1


def test_beside_a_face_up_king_one_can_only_keep(table):
    ui = table("2H KS 9C 5D", preset="screw-your-neighbor")
    ui.press("s")
    assert "Your swap would meet a face-up card, so you can only keep." in ui.words()
    ui.press("k")
    assert happened(ui, e.Kept)


def test_three_cards_are_picked_and_pointed_at_by_keys(table):
    ui = table(THREE_CARDS, preset="three-card")
    ui.press("3", "s")
    assert "Which of Ben’s cards?" in ui.words()
    ui.press("2")
    assert ui.game.record.inputs[1] == Move("swap", 0, 2, 1)


def test_three_cards_are_picked_and_pointed_at_by_mouse(table):
    ui = table(THREE_CARDS, preset="three-card")
    for control in (("place", 0, 0), "swap", ("place", 1, 2)):
        ui.click(control)
    assert ui.game.record.inputs[1] == Move("swap", 0, 0, 2)


def test_the_lowest_card_is_picked_at_first_and_pointing_can_be_taken_back(table):
    ui = table(THREE_CARDS, preset="three-card")
    ui.press("s", "escape")
    assert "Your turn" in ui.words()
    ui.press("s", "1")
    assert ui.game.record.inputs[1] == Move("swap", 0, 1, 0)


def test_the_dealer_names_the_card_to_give_up(table):
    ui = table("10S 10D 10C  9H 2S JC  5H", people="Ben", preset="three-card")
    ui.press("3", "s")
    assert happened(ui, e.Cut) == [e.Cut(1, 2, returned=False)]


def test_a_card_is_shown_only_after_a_question_and_the_turn_goes_on(table):
    ui = table("2H 8S 9C 5D")
    ui.press("v", "escape")
    assert not happened(ui, e.Shown)
    ui.press("v")
    ui.click("show")
    assert happened(ui, e.Shown)
    ui.settle().press("v")
    assert ui.where == "Play" and "The table has seen it already." in ui.notices
    ui.press("k")
    assert happened(ui, e.Kept)


@pytest.mark.parametrize(("card", "advice"), [("AH", "Swap with Ben"), ("QH", "Keep ")])
def test_a_hint_advises_and_moves_nothing(table, card, advice):
    ui = table(f"{card} 8S 9C 5D")
    before = ui.words()
    ui.press("h")
    ui.work()
    assert advice in ui.words()
    ui.press("h")
    assert (ui.words(), ui.game.record.inputs[1:]) == (before, (Hinted(0),))


def test_a_hint_does_not_outlast_its_turn(table):
    ui = table("AH 8S 9C 5D")
    ui.press("h", "k")
    ui.settle().press("enter")
    assert "Lowest loses. Keep it" in ui.settle().words()


def test_hints_can_be_turned_off(table):
    ui = table("AH 8S 9C 5D", hints=False)
    before = ui.words()
    ui.press("h")
    assert ui.words() == before
