"""The page that explains the rules in force."""

from game.words.translator import Message, Sense, Text

TITLE = Text("Rules: {name}")
A_ROUND = Text("A round")
LOOK, TURNS, DEALER, SHOWDOWN = (
    Sense("step of a round", "Look"),
    Sense("step of a round", "Keep or swap"),
    Sense("step of a round", "The dealer goes last"),
    Sense("step of a round", "Showdown"),
)
AIM = {
    "lowest": Text("Look at what you are dealt, and try not to be left with the lowest card."),
    "highest": Text("Look at what you are dealt, and try not to be left with the highest card."),
}
RANKS = Text("Lowest to highest")
KEYS_TITLE = Sense("of a keyboard", "Keys")
KEYS: dict[str, Message] = {
    "k": Sense("move", "Keep"),
    "s": Sense("move", "Swap"),
    "b": Sense("move", "Block"),
    "h": Text("Hint"),
    "t": Sense("move", "Throw"),
    "enter": Text("Go on"),
}
DIFFERENT = Text("What differs from the classic game")
AS_CLASSIC = Text("As in the classic game")
AT_THIS_TABLE = Text("At this table")
# Translators: an option and its value, as in "Last tie: Styner".
SETTING = Text("{option}: {value}")
SKILLS = Text("The computer players")
