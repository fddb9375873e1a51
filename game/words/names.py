"""The names that come with the game. They are stored in English, and shown in the reader's language."""

from functools import lru_cache
from typing import TYPE_CHECKING

from game.words.translator import Message, Sense, Text, Translator, capital

if TYPE_CHECKING:  # it needs libyaml, whose absence must still be told in words
    from game.storage.rule_file import RuleFile

# Translators: the name of a player who has given none. It stands on their name plate.
UNNAMED = Sense("name", "You")
_PLAYERS = {name.english: name for name in (UNNAMED, Sense("name", "The Colonel"))}
_IN_MID_SENTENCE = {"The Colonel": Sense("a name in mid-sentence", "the Colonel")}
# Translators: the name "You" in a sentence that was written for other names, and whose verb is in the third person.
_QUOTED = Sense("a name that is a pronoun", "“{name}”")
_CALLS = {call.english: call for call in (Sense("a call", "Swap"), Sense("a call", "Cuckoo"))}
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


def is_unnamed(t: Translator, name: str) -> bool:
    return name.casefold() in _words_for_you(t)


@lru_cache(16)
def _words_for_you(t: Translator) -> tuple[str, str]:
    return UNNAMED.english.casefold(), t(UNNAMED).casefold()


def in_sentence(t: Translator, name: str) -> str:
    """A name that fits any place in a sentence about someone other than the reader."""
    if is_unnamed(t, name):
        return t(_QUOTED, name=player_name(t, name))
    return t(_IN_MID_SENTENCE[name]) if name in _IN_MID_SENTENCE else name


def naming(t: Translator, message: Message, /, **names: str) -> str:
    """A sentence whose blanks are players' names. One that opens it keeps the small letter it was typed with."""
    text = t(message, **{blank: in_sentence(t, name) for blank, name in names.items()})
    return text if text.startswith(tuple(names.values())) else capital(text)


def call_name(t: Translator, call: str) -> str:
    """The word that is called when swapping."""
    return t(_CALLS[call]) if call in _CALLS else call


def stored_call(t: Translator, typed: str) -> str:
    """The reverse of `call_name`, so that a file made in one language can be read in another."""
    return next((call for call, message in _CALLS.items() if t(message) == typed), typed)


def rules_name(t: Translator, name: str) -> str:
    return t(_RULES[name]) if name in _RULES else name


def description(t: Translator, file: "RuleFile") -> str:
    return t(Text(file.description)) if file.preset else file.description
