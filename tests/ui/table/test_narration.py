"""What the table says has happened."""

import pytest


@pytest.mark.parametrize(
    ("deck", "seats", "keys", "sentence"),
    [
        ("9H 8S 10C 5D", {}, "", "You were dealt a 9."),
        ("3H 9S 10C 5D", {"people": "Ben"}, "", "Ann took your 9 and gave you a 3."),
        ("3H 8S 10C 5D", {}, "s", "You gave Ben your 3 and got an 8."),
        ("3H KS 10C 5D", {}, "s", "Ben blocks you with a King."),
        ("9H 2S 2C 2D", {}, "k", "Twos are lowest: Ben and Cy each lose a life."),
        ("3H 8S 10C 5D", {}, "k", "The Three is lowest: you lose a life."),
        ("9H 3S KD", {"people": "Ben"}, "s", "You cut a King, so it goes back."),
        ("9H 3S JD", {"people": "Ben"}, "s", "You cut a Jack."),
        ("9H 3S JD", {"preset": "card-room"}, "k", "Ben draws a new card."),
        ("9H 3S KD", {"preset": "ranter-go-round"}, "k", "a King: Ben loses a life."),
        ("9H 2S JC 5D", {"preset": "ranter-go-round"}, "s", "you have a 2 now."),
        ("XB 8S 10C 5D", {"preset": "cuckoo"}, "k", "The Joker is lowest: you lose a life."),
        ("9H 9S 5D", {"preset": "le-her"}, "k", "Ben is safe, as the dealer wins ties."),
        ("9H 9S JC 5D", {"options": {"ties": "cancel"}}, "k", "Ben and you are safe, as matching ranks cancel."),
        ("8H 9S 5D", {"options": {"lives": 1, "grace": True}}, "k", "You are on grace: one last chance."),
        ("9H 9S 5D", {"options": {"lives": 1}}, "k", "Nobody loses a life; the round is played again."),
        ("9H 9S 5D", {"preset": "card-room", "options": {"lives": 1}}, "k", "share the pot of 20."),
        ("9H 9S 5D", {"options": {"lives": 1, "last_tie": "high_card"}}, "k", "Ben wins with the highest card"),
        (
            "9H 9S 5D",
            {"preset": "high-stakes", "options": {"lives": 1, "grace": False}},
            "k",
            "everyone comes back with 1 life, and the pot doubles to 40.",
        ),
    ],
)
def test_the_table_says(table, deck, seats, keys, sentence):
    ui = table(deck, **seats)
    ui.press(*keys)
    assert sentence in ui.settle().words()
