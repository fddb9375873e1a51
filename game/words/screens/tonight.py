"""Tonight's score."""

from game.words.translator import Plural, Sense, Text

TITLE = Text("Tonight’s score")
EMPTY = Text("No game has been finished yet tonight.")
PLAYED = Plural("{count} game tonight", "{count} games tonight")
WINS, MONEY = Text("Wins"), Text("Play money")
# Translators: {places} are a player's finishing places, game by game.
PLACES = Text("Places: {places}")
NEW_EVENING = Text("New evening")
NEW_ASK = Text("Start a new evening?")
NEW_MEANS = Text(
    "Wins, places and play money start again from nothing. The games stay in History, and you can undo it."
)
START = Sense("button", "Start")
CARRY_ON = Text("Carry on the last evening")
