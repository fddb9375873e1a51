"""The help of the commands."""

from game.words.translator import Sense, Text

USAGE = Text("usage:")
COMMANDS, ARGUMENTS = Sense("heading", "commands:"), Sense("heading", "arguments:")
# Translators: each stands for something that the user types.
COMMAND, FILE, NAMES = Sense("usage", "COMMAND"), Sense("usage", "FILE"), Sense("usage", "NAMES")
SEAT_LIST, ADDRESS = Sense("usage", "SEATS"), Sense("usage", "ADDRESS[:PORT]")
ABOUT = Text("Chase the Ace, the card game. With no command, it opens the game.")

PURPOSES = {
    "play": Text("open the game with the first round being dealt"),
    "rules": Text("list the sets of rules, or check and explain one"),
    "replay": Text("referee game records and tell what happened"),
    "advise": Text("give the odds of each move where a record stops"),
    "simulate": Text("play computer seats against each other"),
}

HELP = Text("show this help")
VERSION = Text("show the version")
RULES = Text("a preset, one of your own rule files, or a path")
RULES_OR_CLASSIC = Text("a preset, one of your own rule files, or a path (default: classic)")
PEOPLE = Text("who plays at this screen, like Ann,Ben")
# Translators: "Mabel,expert", "expert,book,book" and the speeds are typed as they stand.
OPPONENTS = Text("a count, or characters and skills, like Mabel,expert")
SEATS = Text("skills or characters, like expert,book,book")
SPEED = Text("slow, normal, fast or instant")
RECORD = Text("a game record")
WATCH = Text("show one record at the table")
GAMES = Text("how many games (default: {games})")
PHONES = Text("let people join with their phones, and print the address")
LISTEN = Text("serve the phones at this address of this computer; port 0 means any")
SEED = Text("the same seed gives the same deals")
JSON = Text("print JSON only")
