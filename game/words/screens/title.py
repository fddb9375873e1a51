"""The title screen."""

from game.words.translator import Sense, Text

TAGLINE = Text("Don’t be left holding the lowest card")
WAITING = Text("{rules}, round {round}, is waiting")
DEAL, CONTINUE = Sense("button", "Deal"), Sense("button", "Continue")
SET_UP, NEW_GAME = Text("Set up a table"), Text("New game")
LEARN = Text("Learn to play")
NEW_HERE = Text("New here? Learn to play")
BROKEN_RULES = Text("{file} cannot be used, so the table is set for Classic: {cause}")
HISTORY, STATISTICS = Text("History"), Text("Statistics")
TOUR, DAILY = Text("The Pub Tour"), Text("Today’s five")
