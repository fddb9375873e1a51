"""The menu over a paused game, and its page for gamepads."""

from game.words.translator import Message, Plural, Sense, Text

PAUSED = Text("Paused")
RESUME = Text("Back to the table")

GAMEPADS = Text("Gamepads")
HOW_TO_CLAIM = Text("Move to your name with your own pad, and press A")
PLUGGED = Plural(
    "{count} pad is plugged in. A pad that nobody claims can be passed round.",
    "{count} pads are plugged in. A pad that nobody claims can be passed round.",
)
HAS_PAD, NO_PAD = Text("Has a pad"), Text("No pad")
USE_THE_PAD = Text("Press A on the pad itself, so that the game knows which one it is.")
BUTTONS = Sense("of a gamepad", "Buttons")
USES: dict[str, Message] = {
    "space": Text("Hold to look at your card"),
    "s": Text("Swap, or cut as dealer"),
    "k": Sense("move", "Keep"),
    "b": Text("Block; elsewhere, go back"),
    "t": Text("Throw a King"),
    "enter": Text("Go on, or press what is in focus"),
    "h": Text("Hint"),
    "escape": Text("Menu"),
}
