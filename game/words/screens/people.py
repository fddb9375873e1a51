"""The people we know: choosing one, and the page that keeps them tidy."""

from game.words.translator import Sense, Text

TITLE = Text("People")
NOBODY = Text("Everyone who sits down to a game is remembered here.")
SOMEONE_NEW, TYPE_A_NAME = Text("Someone new"), Text("Type a name")
ADD = Sense("button", "Add")
RENAME = Text("A new name for {name}")
RENAMED = Text("{old} is now called {name}.")
MERGE = Text("Merge with someone")
MERGE_WHO = Text("Who is the same person as {name}?")
MERGE_ASK = Text("Merge {name} into {other}?")
MERGE_MEANS = Text("All the games of both will count for {other}. Nothing is lost, and you can undo it.")
MERGE_YES = Sense("button", "Merge")
MERGED = Text("{name} was merged into {other}.")
REMOVE_ASK = Text("Remove {name}?")
REMOVE_MEANS = Text("The name leaves the lists and the statistics. The games stay in History, and you can undo it.")
REMOVED = Text("{name} was removed.")
