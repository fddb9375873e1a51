"""Words that several screens share."""

from game.words.translator import Plural, Sense, Text, Translator

GAME = Sense("the game’s name", "Chase the Ace")
BACK = Sense("button", "Back")
CANCEL = Sense("button", "Cancel")
CLOSE = Sense("button", "Close")
DONE = Sense("button", "Done")
UNDO = Sense("button", "Undo")
QUIT = Sense("button", "Quit")
MAIN_MENU = Text("Main menu")
RULES = Text("Rules")
SETTINGS = Text("Settings")
PHONES, PLAY_WITH_PHONES = Text("Phones"), Text("Play with phones")
ON_OFF = {False: Sense("switch", "Off"), True: Sense("switch", "On")}
# Translators: the hint beside an icon, and the key that works it.
WITH_KEY = Text("{tip} ({key})")
NOTHING = "–"  # in place of a figure
GAMES = Plural("{count} game", "{count} games")
RULES_AND_ROUNDS = Plural("{rules} · {count} round", "{rules} · {count} rounds")

KEYS = {
    "enter": Sense("key", "Enter"),
    "escape": Sense("key", "Esc"),
    "space": Sense("key", "Space"),
    "backspace": Sense("key", "Backspace"),
    "delete": Sense("key", "Del"),
    "left": Sense("key", "Left"),
    "right": Sense("key", "Right"),
    "up": Sense("key", "Up"),
    "down": Sense("key", "Down"),
}

PERSON = Sense("kind of player", "Person")
COMPUTER = Sense("kind of player", "Computer")
SKILLS = {
    "novice": Sense("skill", "Novice"),
    "book": Sense("skill", "Book"),
    "regular": Sense("skill", "Regular"),
    "expert": Sense("skill", "Expert"),
}
SKILL_MEANINGS = {
    "novice": Text("Goes by feel, and makes mistakes."),
    "book": Text("Plays by the book: keeps a middling or better card, swaps the rest, and notices nothing."),
    "regular": Text("Remembers what it handed over, and watches the swaps before its turn."),
    "expert": Text("Works out the odds from everything that it has seen."),
}
NAME = Sense("of a player or of rules", "Name")
FACE = Sense("a player's portrait", "Face")
EXTRA_LIVES = Text("Extra lives")
EXTRA_LIVES_MEANING = Text("A head start for a child")
RENAME = Sense("button", "Rename")
DELETE = Sense("button", "Delete")
REMOVE = Sense("button", "Remove")
DISCARD = Text("Discard them")
STAY = Sense("button", "Stay")
NOT_SAVED = Text("Your changes have not been saved.")
QUIT_UNSAVED = Text("Quit without saving?")
# Translators: these two are keys on screen, for typing with a gamepad.
RUB_OUT, SPACE = Text("Rub out"), Sense("button", "Space")
# Translators: up to ten more keys for it, in lower case, such as your language's accented letters.
MORE_LETTERS = Sense("more keys for typing with a gamepad", "éèàäöüñçøå")


def wins(t: Translator, count: float) -> str:
    """A joint win is shared, so there may be part of one."""
    return t.number(round(count)) if round(count, 1) == round(count) else t.number(count, 1)
