"""The pub tour: the map, the welcome, and what a game has earned."""

from game.solo.progress import Scorecard
from game.solo.tour import Pub, Star, find_pub
from game.words.translator import Plural, Sense, Text, Translator

TITLE = Text("The Pub Tour")
# Translators: how many of some stars, keepsakes or trophies have been earned.
SO_MANY_OF = Text("{number} of {total}")
WHICH_PUB = Text("Pub {number} of {total} · {setting}")
HOUSE_RULE, STARS, KEEPSAKES = Text("House rule"), Text("Stars"), Text("Keepsakes")
PLAY, PLAY_AGAIN = Sense("button", "Play"), Sense("button", "Play again")
DEAL, MAP, REVIEW = Sense("button", "Deal me in"), Sense("button", "Map"), Sense("button", "Review")
NEXT_PUB = Sense("button", "Next pub")
CONTINUE = Sense("button", "Continue")
STAR_NAMES = {Star.OUTLAST: Text("Outlast the host"), Star.PAR: Text("Play to par"), Star.WIN: Sense("a goal", "Win")}
NEW = Sense("a star", "New!")
LOCKED = Text("To get in, earn two stars at the pub before.")
TO_PASS = Plural("{count} more star opens the next pub.", "{count} more stars open the next pub.")
TO_FINISH = Plural("{count} more star ends the tour.", "{count} more stars end the tour.")
NOW_OPEN = Text("Now open: {pub}")
ROOM_IS_YOURS = Text("You can now choose this room for any game, in Settings.")
WHO_PLAYS = Text("Who is playing?")
OWN_PROGRESS = Text("Everyone has their own stars, puzzles and trophies.")
JUDGING = Text("The coach is going over the game…")
EARNS_NOTHING = Text("This game earns no stars: it was practice, or the table was changed.")
TOUR_ENDS = Text("Last orders!")
TOUR_TOOK = Plural("You finished the pub tour in {count} game.", "You finished the pub tour in {count} games.")
GOAL = Text("Next goal: {goal}")
# Translators: a goal like "Play to par", and the name of a pub.
AT_PUB = Text("{goal} · {pub}")
USUAL_ROOM, ROOM = Sense("room", "The usual"), Text("Room")

# Translators: a slip is a move worse than the coach's. A point is one chance in a hundred of losing a life.
_PAR = Plural(
    "Par is {par}: slips may add that many points of risk per ten choices. It is judged on {count} choice or more, "
    "over several games if need be, and a hint starts the count again.",
    "Par is {par}: slips may add that many points of risk per ten choices. It is judged on {count} choices or more, "
    "over several games if need be, and a hint starts the count again.",
)
_NO_CARD, _HINTED = Text("Par {par}"), Text("You took a hint")
_SO_FAR = Text("Par {par} · you {points}, after {choices} of {needed} choices")
_CARD = Text("Par {par} · you {points}")


def pub_name(t: Translator, id: str) -> str:
    """Nothing if there is no such pub."""
    pub = find_pub(id)
    return t(Text(pub.name)) if pub else ""


def par_explained(t: Translator, pub: Pub) -> str:
    return t(_PAR, par=pub.par, count=pub.choices)


def par_standing(t: Translator, pub: Pub, card: Scorecard, hinted: bool = False) -> str:
    if not card.choices:
        return t(_HINTED if hinted else _NO_CARD, par=pub.par)
    message = _SO_FAR if card.choices < pub.choices else _CARD
    return t(message, par=pub.par, points=t.number(card.points, 1), choices=card.choices, needed=pub.choices)
