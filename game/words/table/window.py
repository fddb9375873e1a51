"""The labels and notices round the table in the window."""

from game.words.table.voice import OfOne
from game.words.translator import Sense, Text

# Translators: {key} is drawn as a key of the keyboard or a button of the gamepad.
HOLD_TO_LOOK, PRESS_TO_LOOK = Text("{name}: hold {key} to look"), Text("{name}: press {key} to look")
HAND_OVER = Text("{name}: look again, or {key} to pass on")
HOLD_AGAIN, PRESS_AGAIN = Text("Hold {key} to look."), Text("Press {key} to look.")
OR_BY_MOUSE = Text("Or click and hold your card.")
LOOK_AWAY = Text("Everyone else, look away.")
ALL_LOOK = Text("Everyone, look at the table")
ALL_HAVE_PLAYED = Text("The round is over, and the cards are ready to be turned over.")
# Translators: a heading, followed by more sentences.
AS_SENTENCE = Sense("a headline as a sentence", "{headline}.")
ON_PHONE = Text("{name} is playing on a phone.")
ONLY = OfOne(Text("Hold to look"), Text("{name} only: hold to look"))
WHOSE = OfOne(Text("Your card"), Text("{name}’s card"))
WHOSE_CARDS = OfOne(Text("Your cards"), Text("{name}’s cards"))
LOOK_OUT_OF_TURN = Text("Look out of turn")
WHO_LOOKS, ROOM_IS_TOLD = Text("Who wants to look at their card?"), Text("The log will tell everyone that they looked.")
NOBODY_TO_LOOK = Text("Nobody else has a card to look at just now.")
PICK_THEIRS = Text("Click one, or press its number.")
THROW_FOR = Text("{name}: throw {rank}")
NOBODY_NAMED = Text("Choose “Look out of turn” first, so that the table knows who you are.")
SEEN_ALREADY = Text("The table has seen it already.")
CANNOT_SHOW = Text("You can show a face-down card whenever the table is waiting for someone.")
SHOW_YOURS = Text("Show your card to everyone?")
SHOW = OfOne(SHOW_YOURS, Text("Show {name}’s card to everyone?"))
STAYS_IN_PLAY = Text("It stays in play, and everyone can follow where it goes.")
NO_HINT_NOW = Text("The coach gives a hint when it is your turn.")
NO_HINT_IN_CORNER = Text("With only a corner shown, others can see the screen, so there are no hints.")
COACH_THINKS = Text("The coach is thinking…")

SKIP, GO_ON, BACK = Sense("button", "Skip"), Sense("button", "Go on"), Sense("button", "Back")
WATCH, SKIP_TO_RESULT, REMATCH = Sense("button", "Watch"), Text("Skip to result"), Text("Rematch")
MENU, HINT, RULES, SHOW_TO_ALL = Text("Menu"), Text("Hint"), Text("Rules"), Text("Show your card to all")
FASTER, NORMAL_SPEED, SOUND_ON, SOUND_OFF = (
    Text("Play faster"),
    Text("Normal speed"),
    Text("Sound on"),
    Text("Sound off"),
)
ROUND = Text("Round {round} · {status}")
LOG, WHOLE_LOG = Text("The game so far"), Text("The whole log")

OUT, GONE, ON_GRACE = Sense("plate", "Out"), Sense("plate", "Left"), Sense("plate", "On grace")
# Translators: the chance of losing after a move, on its button. Keep it short.
ODDS = Text("Risk {percent}")
TIMES = Sense("a number of lives", "× {count}")
POT, POOL = Text("Pot {pot} · play money"), Text("Pool {count}")

MOVE_OF = Text("Round {round} · move {move} of {moves}")
STOP_WATCHING, EARLIER_ROUND, LATER_ROUND = Text("Stop watching"), Text("Earlier round"), Text("Later round")
STEP_BACK, STEP_FORWARD = Sense("replay", "Back"), Sense("replay", "Forward")
PAUSE, PLAY = Sense("replay", "Pause"), Sense("replay", "Play")
