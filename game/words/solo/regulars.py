"""The regulars' pages."""

from game.rules.players import Player
from game.words.translator import Plural, Sense, Text, Translator

TITLE = Text("The regulars")
HOSTS = Text("Your host on the tour: {pub}")
PLAY, TELLS, RECORD = Text("At the table"), Text("Tells"), Text("Your record")
MOODS = {
    "pleased": Text("A smile: a good card"),
    "calm": Text("A pause: middling"),
    "worried": Text("A frown: a bad card"),
}
NEVER_MET = Text("You have not finished a game together yet.")
GAMES, AHEAD, BEHIND = Sense("a count", "Games"), Sense("games", "Finished above"), Sense("games", "Finished below")
RUN = Plural(
    "You have finished above this regular for {count} game running.",
    "You have finished above this regular for {count} games running.",
)
TO_GO = Plural(
    "Finish above this regular in {count} more game, and it is yours.",
    "Finish above this regular in {count} more games, and it is yours.",
)

_BOLD, _TIMID = Text("Bold: keeps cards that others would swap."), Text("Jumpy: swaps cards that others would keep.")
_NO_TELLS, _TELLS = Text("None. This face never gives a card away."), Text("Gives the card away in {share} of rounds.")


def nerve(t: Translator, player: Player) -> str:
    return t(_BOLD if player.nerve > 0 else _TIMID) if player.nerve else ""


def tells(t: Translator, player: Player) -> str:
    return t(_TELLS, share=t.percent(player.tells)) if player.tells else t(_NO_TELLS)
