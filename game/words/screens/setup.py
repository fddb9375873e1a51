"""Setting up a table."""

from game.words.translator import Plural, Sense, Text

HOUSE_RULES = Text("House rules")
YOURS = Text("Yours · {description}")
FILE_ERROR = Text("Error: {cause}")
CANNOT_BE_USED = Text("{file} cannot be used")
CHANGE_RULES = Text("Change rules")
SUMMARY = Plural("{rules} · {count} life each", "{rules} · {count} lives each")
LEAVE = Text("Leave without this table?")
INVITED = Text("“{name}” brings its own opponents.")

AT_THE_TABLE = Plural("{count} at the table", "{count} at the table")
PEOPLE = Plural("{count} person", "{count} people")
COMPUTERS = Plural("{count} computer player", "{count} computer players")
ADD_PERSON, ADD_COMPUTER = Text("Add a person"), Text("Add a computer")
CHOOSE_A_SEAT = Text("Choose a seat to change it")

# Translators: {name} is "You", the name of a player who has given none.
NAME_THE_SEAT = Text("Choose “{name}” to give that seat a name")
SEAT = Text("Seat {number}")
# Translators: the name first offered for a new person.
NEW_NAME = Text("Player {number}")
SKILL = Text("Skill")
EARLIER, LATER = Sense("in the order of play", "Sit earlier"), Sense("in the order of play", "Sit later")
CANNOT_KEEP = Text("{trouble}, so your changes cannot be kept.")

MORE = Text("More…")
SAVE_A_COPY, OPEN_FOLDER = Text("Save a copy"), Text("Open the folder")
ABOUT_PRESET = Text("This preset comes with the game. Change its rules to make it your own.")
ABOUT_OWN = Text("These rules are in {file}. To send them to someone, save a copy.")
NEW_NAME_FOR = Text("A new name for “{name}”")
COPY_SAVED = Text("A copy is saved as {path}. Whoever drops it on their game’s window has your rules.")
DELETE_ASK, DELETE_MEANS = Text("Delete “{name}”?"), Text("Games played under these rules stay. You can undo it.")
DELETED = Text("“{name}” was deleted.")
