"""The end of a game."""

from game.words.table.voice import OfOne, OfSome
from game.words.translator import Plural, Text

WINS = OfSome(Text("You win"), Text("{name} wins"), Text("{names} and you win"), Text("{names} win"))
SHARED_WIN = Plural("{count} shares the win", "{count} share the win")
QUOTED = Text("“{remark}”")
POT = Text("A pot of {pot} in play money")
CHANGE_TABLE, REMATCH = Text("Change table"), Text("Rematch")

THIS_GAME = Text("This game")
ORDER, LUCK, BEST_MOVES = Text("Finishing order"), Text("Luck, in lives"), Text("Best moves")
LIVES_LEFT = Plural("{count} life left", "{count} lives left")
BY_A_WHISKER = Text("By a whisker")
OUT_IN = Text("Out in round {round}")
LEFT_BEFORE = Text("Left before round {round}")
# Translators: how a player finished, and the play money won or lost.
WITH_MONEY = Text("{fate} · {money}")

WHOSE_GAME = OfOne(Text("Your game"), Text("{name}’s game"))
REVIEWING = Text("The coach is going over the game…")
