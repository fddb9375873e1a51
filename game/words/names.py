"""The names that come with the game. They are stored in English, and shown in the reader's language."""

from game.storage.rule_file import RuleFile
from game.words.translator import Sense, Text, Translator

# Translators: the name of a player who has given none. It stands on their name plate.
UNNAMED = Sense("name", "You")
_PLAYERS = {name.english: name for name in (UNNAMED, Sense("name", "The Colonel"))}
_RULES = {
    name.english: name
    for name in (
        *(Text("Classic"), Text("Five Lives"), Text("Cuckoo"), Text("Three-Card Chase"), Text("Scottish Chase")),
        *(Text("Card Room"), Text("High Stakes"), Text("Screw Your Neighbor"), Text("Ranter-Go-Round")),
        *(Text("Le Her"), Text("Coucou"), Text("Cucù"), Text("Saltacavallo"), Text("Pass the Trash")),
        *(Text("Long Memory"), Text("House rules")),
    )
}


def player_name(t: Translator, name: str) -> str:
    """Whatever a user has typed stays as it is."""
    return t(_PLAYERS[name]) if name in _PLAYERS else name


def rules_name(t: Translator, name: str) -> str:
    return t(_RULES[name]) if name in _RULES else name


def description(t: Translator, file: RuleFile) -> str:
    return t(Text(file.description)) if file.preset else file.description
