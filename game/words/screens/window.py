"""What the window says whichever screen is open: of dropped files, gamepads and failures."""

from game.words.translator import Text

RULES_ADDED = Text("“{name}” is now among your house rules.")
RULES_NOT_ADDED = Text("{file} was not added: {cause}")
PAD_READY = Text("A gamepad is ready. To make it one person's own, choose Gamepads in the menu.")
PAD_UNPLUGGED = Text("A gamepad was unplugged. The keyboard and mouse can play for anyone.")

# Translators: a small sign that stays on screen while the disk refuses.
NOT_SAVING_SIGN = Text("Not being saved")

SORRY = Text("Sorry, something went wrong")
GAME_IS_SAFE = Text("A game in play is saved after every move, and Continue goes on with it.")
LOGGED = Text("What happened is written in {path}")
NOT_LOGGED = Text("No log could be written in {folder}. The error was {error}")
