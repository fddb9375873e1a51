"""What the table says has happened."""

import pytest

from game.words.table.log import news
from game.words.table.voice import Voice
from game.words.translator import ENGLISH


@pytest.mark.parametrize(
    ("deck", "seats", "keys", "sentence"),
    [
        ("9H 8S 10C 5D", {}, "", "You were dealt a 9."),
        ("3H 9S 10C 5D", {"people": "Ben"}, "", "Ann took your 9 and gave you a 3."),
        ("3H 8S 10C 5D", {}, "s", "You gave Ben your 3 and got an 8."),
        ("3H KS 10C 5D", {}, "s", "Ben blocks you with a King."),
        ("9H 2S 2C 2D", {}, "k", "Twos are lowest. Ben and Cy each lose a life."),
        ("3H 8S 10C 5D", {}, "k", "The Three is lowest. You lose a life."),
        ("9H 3S KD", {"people": "Ben"}, "s", "You cut a King, so it goes back."),
        ("9H 3S JD", {"people": "Ben"}, "s", "You cut a Jack."),
        ("9H 3S JD", {"preset": "card-room"}, "k", "Ben draws a new card."),
        ("9H 3S KD", {"preset": "ranter-go-round"}, "k", "King from the deck. Ben loses a life."),
        ("9H 2S JC 5D", {"preset": "ranter-go-round"}, "s", "you have a 2 now."),
        ("XB 8S 10C 5D", {"preset": "cuckoo"}, "k", "The Joker is lowest. You lose a life."),
        ("9H 9S 5D", {"preset": "le-her"}, "k", "Ben is safe. The dealer wins ties."),
        ("9H 9S JC 5D", {"options": {"ties": "cancel"}}, "k", "Ben and you are safe. Matching ranks cancel."),
        ("8H 9S 5D", {"options": {"lives": 1, "grace": True}}, "k", "You are on grace: one last chance."),
        ("9H 9S 5D", {"options": {"lives": 1}}, "k", "Nobody loses a life; the round is played again."),
        ("9H 9S 5D", {"preset": "card-room", "options": {"lives": 1}}, "k", "share the pot of 20."),
        ("9H 9S 5D", {"options": {"lives": 1, "last_tie": "high_card"}}, "k", "suits break ties. Ben wins."),
        (
            "9H 9S 5D",
            {"preset": "high-stakes", "options": {"lives": 1, "grace": False}},
            "k",
            "everyone comes back with full lives. The pot doubles to 40.",
        ),
    ],
)
def test_the_table_says(table, deck, seats, keys, sentence):
    ui = table(deck, **seats)
    ui.press(*keys)
    assert sentence in ui.settle().words()


@pytest.mark.parametrize(
    ("deck", "person", "keys", "got"),
    [
        ("9H 2S 6C 10D JS 5D", "Cy", "", "Ben took your 6 and gave you a 2."),
        ("3H 8S 10C JD QS 5D", "Ann", "s", "You gave Ben your 3 and got an 8."),
    ],
)
def test_a_card_that_came_by_a_swap_is_never_said_to_have_been_dealt(table, deck, person, keys, got):
    ui = table(deck, people=person)
    ui.press(*keys)
    view = ui.table.view
    assert news(Voice(ENGLISH, view.players, view.seat), view).text == got


@pytest.mark.parametrize(
    ("deck", "options", "heading"),
    [
        ("9H 8S 10C 5D", {}, "You are safe, with 3 lives"),
        ("7H 8S 10C 5D", {}, "You have 2 lives left"),
        ("7H 8S 10C 5D", {"lives": 1, "grace": True}, "You are on grace The"),
    ],
)
def test_after_a_showdown_the_guide_says_how_the_person_stands(table, deck, options, heading):
    ui = table(deck, options=options)
    ui.press("k")
    assert heading in ui.settle().words()
