"""Bad input, in words."""

from game.rules.facts import Fact
from game.storage.errors import BadInput, printable
from game.words import file_errors, record_errors
from game.words.facts import Sentences, tell
from game.words.translator import Sense, Translator

_COLON = Sense("a place, and what is wrong there", "{first}: {last}")
_SENTENCES: Sentences = {**file_errors.SENTENCES, **record_errors.SENTENCES}


def cause(t: Translator, error: BadInput) -> str:
    """What is wrong and what would be right, without the file and line."""
    parts = (*error.about, error.problem)
    colon = t(_COLON, first="", last="")
    return printable(colon.join(tell(t, part, _SENTENCES) if isinstance(part, Fact) else part for part in parts))


def in_full(t: Translator, error: BadInput) -> str:
    """One line: `FILE:LINE: what is wrong and what would be right`."""
    place = f"{error.file}:{error.line}" if error.line else error.file
    return f"{printable(str(place))}: {cause(t, error)}" if error.file else cause(t, error)
