"""What the `rules` command says."""

from game.words.translator import Sense, Text

PRESETS = Text("Presets")
YOUR_OWN = Text("Your own, in {folder}")
NONE_YET = Text("None yet. Put a .yaml file there to add one.")
CANNOT_BE_USED = Text("Cannot be used: {error}")
DIFFERS = Text("* differs from the classic game")
OPPONENTS = Text("Opponents: {opponents}.")
OPPONENT = Sense("an opponent and their skill, as files write it", "{name} ({skill})")
