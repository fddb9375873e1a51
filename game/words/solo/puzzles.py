"""Today's five, and the coach's verdict on a move."""

from datetime import date, datetime, time

from game.host.told import ToldView
from game.rules.moves import Move
from game.rules.view import View
from game.solo.verdicts import Verdict
from game.words.names import player_name
from game.words.table import questions
from game.words.translator import Plural, Sense, Text, Translator

TITLE = Text("Today’s five")
WHAT = Text("Five close calls at a table of Experts, each harder than the last. Only your first answer counts.")
START, CARRY_ON, PRACTISE = Sense("button", "Start"), Sense("button", "Carry on"), Sense("button", "Practise")
STREAK, RATING, SOLVED = Text("Days in a row"), Sense("a player's strength", "Rating"), Text("Right answers")
RATING_CHANGE, NEW_RATING = Text("Rating ({change})"), Text("Your rating: {rating} ({change})")
FIRST_COUNTS = Text("Only your first answer counted.")
MONTH = Sense("date", "{month} {year}")
WEEKDAYS = (
    *(Sense("weekday", "Mon"), Sense("weekday", "Tue"), Sense("weekday", "Wed"), Sense("weekday", "Thu")),
    *(Sense("weekday", "Fri"), Sense("weekday", "Sat"), Sense("weekday", "Sun")),
)

PUZZLE, PRACTICE = Text("Puzzle {number} of {total}"), Sense("heading", "Practice")
TRY_AGAIN, ROUND = Text("Try it again"), Text("Round {round}, for practice")
RIGHT, WRONG = Text("The best move"), Text("Not the best move")
CHANCE_OF_LOSING = Text("Chance of losing")
PLAY_OUT, NEXT = Sense("button", "Play it out"), Sense("button", "Next")
SHOW_ODDS = Text("Show the odds")

_SOME_RIGHT = Plural("{count} of the five right.", "{count} of the five right.")
_ALL_RIGHT = Text("All five right!")
# Translators: a move like "Swap", and the place of the card in a hand of several.
_WITH_PLACE = Text("{move} (card {number})")
# Translators: {move} is like "Keep".
_SLIP, _SOUND = Text("{name}: {move} was a slip"), Text("{name}: {move} was best")


def day_name(t: Translator, day: date) -> str:
    return t.date(datetime.combine(day, time()))


def summary(t: Translator, right: int) -> str:
    return t(_ALL_RIGHT) if right == 5 else t(_SOME_RIGHT, count=right)


def move_name(t: Translator, view: View, move: Move) -> str:
    """As on its button."""
    label = questions.label(t, ToldView(view.rules, view.players, view.score, view.events, view.seat), move)
    has_place = view.rules.cards > 1 and move.kind in ("swap", "cut")
    return t(_WITH_PLACE, move=label, number=move.mine + 1) if has_place else label


def slip_by(t: Translator, verdict: Verdict) -> str:
    view, made, _ = verdict
    name = player_name(t, view.players[made.seat].name)
    return t(_SOUND if verdict.right else _SLIP, name=name, move=move_name(t, view, made))
