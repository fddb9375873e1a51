"""Why the coach advises a move."""

from collections.abc import Sequence

from game.opponents.coach import Advice
from game.words.translator import Translator


def why(t: Translator, advice: Advice, names: Sequence[str]) -> str:
    """One sentence, addressed to the player who asked. `names` is by seat."""
    return advice.why
