"""The list of stored games."""

from game.words.table.voice import OfSome
from game.words.translator import Plural, Sense, Text

TITLE = Text("History")
EMPTY = Text("Every game that you play is kept here, to watch or to deal again.")
WON = OfSome(Text("You won"), Text("{name} won"), Text("{names} and you won"), Text("{names} won"))
UNFINISHED, GIVEN_UP = Text("Unfinished"), Text("Given up")
PRACTICE = Text("{outcome} · practice")
UNREADABLE = Text("{file} cannot be read")
WATCH, DEAL_AGAIN = Sense("button", "Watch"), Text("Deal again")
GIVE_UP_OR_DELETE = Text("Give up or delete")
GIVE_UP = Sense("button", "Give up")
END_ASK, DELETE_ASK = Text("Give up this game, or delete it?"), Text("Delete this game?")
END_MEANS = Text(
    "Either way the title stops offering it. A game that is given up stays here to watch, and is a loss unless several "
    "people were still in. You can undo both."
)
DELETE_MEANS = Text("It leaves this list and the statistics. You can undo it.")
WAS_GIVEN_UP, WAS_DELETED = Text("The game was given up."), Text("The game was deleted.")
AND_MORE = Plural("{names} and {count} other", "{names} and {count} others")
# Translators: {game} is the rules and the number of rounds.
WHEN = Text("{game} · {date}")
PLACE = Text("{name}: place {place} of {count}")
# Translators: a name and a finishing place, in a list of them.
PLACED = Text("{name} ({place})")
REVIEW = Sense("button", "Review")
