"""The rule editor."""

from game.words.translator import Sense, Text

TITLE = Text("Change the rules")
# Translators: the name first offered for a changed preset.
OURS = Text("Our {name}")
DIFFERS, SAME = Text("Differs from Classic in"), Text("The same as Classic")
CONTRADICTS = Text("Contradicts {option}: {why}.")
MEND = Text("Mend first: {options}.")
SAVE = Sense("button", "Save")
REPLACE_THEM, REPLACE = Text("Replace those rules?"), Sense("button", "Replace")
# Translators: {cause} says that rules of that name exist.
KEPT = Text("{cause}. The comments and opponents in that file are kept.")
NOT_SAVED = Text("The rules were not saved")
LEAVE = Text("Leave the editor?")
CHANGED_OUTSIDE = Text("The file was changed outside the game")
KEEP_BOTH, USE_MINE = Text("Keep both"), Text("Use mine")
# Translators: {example} is typed the same way in every language.
HOW_TO_TYPE = Text("Type ranks or cards, as in {example}")
