"""What the guided game says in each of its rounds."""

from typing import NamedTuple

from game.words.translator import Sense, Text


class Teaching(NamedTuple):
    """A round's title, its advice before the move, and its moral after the showdown."""

    title: Text
    advice: Text
    moral: Text


RULES_NAME = Sense("the rules of the guided game", "Learning")
TITLE = Text("{number} of {count}: {title}")
ROUNDS = (
    Teaching(
        Text("Keep a high card"),
        Text("Whoever is left with the lowest card loses a life. Aces are low and Kings high, so keep that Queen."),
        Text("That is the showdown: every card turns up, and the lowest pays a token to the pool."),
    ),
    Teaching(
        Text("Swap a low card"),
        Text("An Ace is the lowest card of all. Swap it with the player on your left, who may well pass it on."),
        Text("Arthur passed your Ace on, and Mabel cut the deck to be rid of it. That is the chase."),
    ),
    Teaching(
        Text("The dealer cuts"),
        Text("As dealer you go last, with nobody to swap with. Cut the deck: any card but a King is yours."),
        Text("A better card is not always good enough. Lose your last life, and you are out."),
    ),
    Teaching(
        Text("A King blocks"),
        Text("Nobody may refuse a swap, except with a King. Turn yours face-up, and Mabel is stuck with her card."),
        Text("A tie costs both a life, and the last player in wins. That is the whole game."),
    ),
)
