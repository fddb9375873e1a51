"""The pub tour: the map, the welcome, and what a game has earned."""

from game.solo.progress import Scorecard
from game.solo.tour import Pub, Star, find_pub
from game.words.table.moments import ordinal
from game.words.translator import Message, Plural, Sense, Text, Translator

TITLE = Text("The Pub Tour")
# Translators: how many of some stars, keepsakes or trophies have been earned.
SO_MANY_OF = Text("{number} of {total}")
WHICH_PUB = Text("Pub {number} of {total} · {setting}")
HOUSE_RULE, STARS, KEEPSAKES = Text("House rule"), Text("Stars"), Text("Keepsakes")
PLAY, PLAY_AGAIN = Sense("button", "Play"), Sense("button", "Play again")
DEAL, MAP, REVIEW = Sense("button", "Deal me in"), Sense("button", "Map"), Sense("button", "Review")
NEXT_PUB = Sense("button", "Next pub")
CONTINUE = Sense("button", "Continue")
STAR_NAMES: dict[Star, Message] = {
    Star.OUTLAST: Text("Outlast the host"),
    Star.PAR: Text("Play to par"),
    Star.WIN: Sense("a goal", "Win"),
}
NEW, AGAIN = Sense("a star", "New!"), Sense("a star", "Again!")
LOCKED = Text("Stars at the pub before will open this door.")
_TO_PASS = Plural(
    "To move on, make par or earn {count} more star here. Stars count each time.",
    "To move on, make par or earn {count} more stars here. Stars count each time.",
)
YOUR_HOST = Text("Your host: {name}")
NOW_OPEN = Text("Now open")
ROOM_IS_YOURS = Text("You can now choose this room for any game, in Settings.")
WHO_PLAYS = Text("Who is playing?")
EARNED_BEFORE = Text("Earned before")
EARNS_NOTHING = Text("This game earns no stars: it was practice, or the table was changed.")
TOUR_ENDS = Text("Last orders!")
# Translators: {stars} is like "18 of 24".
TOUR_TOOK = Plural(
    "The tour took you {count} game. Stars: {stars}.", "The tour took you {count} games. Stars: {stars}."
)
_WON = Text("You win!")
# Translators: {place} is like "2nd".
_CAME = Text("You came {place} of {total}")
GOAL = Text("Next goal")

# Translators: a slip is a move worse than the coach's. A point is one chance in a hundred of losing a life.
_PAR = Plural(
    "A move worse than the coach’s costs a point for each 1% of extra risk. Make {count} choice here, over as many "
    "games as it takes, at an average cost of {par} or less for every ten. A hint starts the count again.",
    "A move worse than the coach’s costs a point for each 1% of extra risk. Make {count} choices here, over as many "
    "games as it takes, at an average cost of {par} or less for every ten. A hint starts the count again.",
)
_NO_CARD, _HINTED = Text("Par is {par}"), Text("You took a hint")
_SO_FAR = Text("{choices} of {needed} choices · cost {points}, par {par}")
_CARD = Text("Slips cost {points}, and par is {par}")


def pub_name(t: Translator, id: str) -> str:
    """Nothing if there is no such pub."""
    pub = find_pub(id)
    return t(Text(pub.name)) if pub else ""


def came(t: Translator, place: int, total: int) -> str:
    return t(_WON if place == 1 else _CAME, place=ordinal(t, place), total=total)


def still_needed(t: Translator, stars: int) -> str:
    return t(_TO_PASS, count=stars) if stars else ""


def par_explained(t: Translator, pub: Pub) -> str:
    return t(_PAR, par=pub.par, count=pub.choices)


def par_standing(t: Translator, pub: Pub, card: Scorecard, hinted: bool = False) -> str:
    if not card.choices:
        return t(_HINTED if hinted else _NO_CARD, par=pub.par)
    message = _SO_FAR if card.choices < pub.choices else _CARD
    return t(message, par=pub.par, points=t.number(card.points, 1), choices=card.choices, needed=pub.choices)
