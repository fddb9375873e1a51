"""The settings page."""

from game.words.translator import Message, Sense, Text

GROUPS: dict[str, Message] = {
    "look": Sense("group of settings", "Look"),
    "play": Sense("group of settings", "Play"),
    "shared": Text("Several people on one screen"),
    "sound": Sense("group of settings", "Sound"),
}
SYSTEM_LANGUAGE = Text("Automatic")
# By setting: its label, and what it does.
SETTINGS: dict[str, tuple[Message, Message]] = {
    "language": (Text("Language"), Text("Each phone has its own")),
    "text_size": (Text("Text size"), Text("Larger, to read from the sofa")),
    "full_screen": (Text("Full screen"), Text("Also F11")),
    "reduced_motion": (Text("Reduced motion"), Text("Cards fade in place of travelling")),
    "four_colour": (Text("Four-colour deck"), Text("Blue diamonds and green clubs")),
    "large_indices": (Text("Large indices"), Text("One big rank on every card")),
    "felt": (Sense("the card table", "Table"), Text("More are earned on the pub tour")),
    "back": (Text("Card backs"), Text("The colour of the pack")),
    "speed": (Text("Speed"), Text("How quickly the cards move")),
    "ask_to_block": (Text("Ask before blocking"), Text("Otherwise a King blocks for you")),
    "hints": (Text("Hints"), Text("The coach gives the odds when asked")),
    "table_talk": (Text("Table talk"), Text("The regulars pass the odd remark")),
    "peek_toggle": (Text("Press to look"), Text("Press again to hide, in place of holding")),
    "peek_corner": (Text("Corner only"), Text("Show a small index that a hand can cover")),
    "volume": (Text("Volume"), Text("Cards, coins and buttons")),
    "room_volume": (Text("The room"), Text("A murmur and a fire")),
}
CHOICES = {
    "slow": Sense("speed", "Slow"),
    "normal": Sense("speed", "Normal"),
    "fast": Sense("speed", "Fast"),
    "instant": Sense("speed", "Instant"),
    "green": Sense("colour", "Green"),
    "blue": Sense("colour", "Blue"),
    "red": Sense("colour", "Red"),
    "slate": Sense("colour", "Slate"),
    "black": Sense("colour", "Black"),
}
