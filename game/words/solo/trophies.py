"""Trophies and keepsakes."""

from game.words.names import player_name
from game.words.screens.result import QUOTED
from game.words.translator import Text, Translator

TITLE, COUNTED = Text("Trophies"), Text("Trophies: {number} of {total}")
TROPHY, KEEPSAKE = Text("Trophy"), Text("Keepsake")
# Translators: {kind} is "Trophy" or "Keepsake", and {name} the person who has earned it.
_WHOSE = Text("{kind} · {name}")


def whose(t: Translator, name: str, kind: str) -> str:
    return t(_WHOSE, kind=kind, name=player_name(t, name))


def quoted(t: Translator, english: str) -> str:
    return t(QUOTED, remark=t(Text(english)))
