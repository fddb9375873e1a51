"""Each phone's own language."""

from collections.abc import Callable, Mapping
from functools import cache

from game.words.translator import ENGLISH, Translator

_MOST_WISHES = 8


class Languages:
    """The languages on offer: each one's own name by its code, and a way to load it. The first is the fallback."""

    def __init__(
        self, names: Mapping[str, str] = {"en": "English"}, load: Callable[[str], Translator] = lambda code: ENGLISH
    ) -> None:
        self.names = dict(names)
        self.translator = cache(load)

    def choose(self, chosen: str, accept_language: str) -> str:
        """The one that the player chose, or else the browser's first wish that is on offer."""
        wishes = (each.partition(";")[0].partition("-")[0] for each in accept_language.split(",")[:_MOST_WISHES])
        offered = (code for wish in (chosen, *wishes) if (code := wish.strip().lower()) in self.names)
        return next(offered, next(iter(self.names)))
