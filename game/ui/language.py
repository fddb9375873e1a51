"""The window's language."""

from functools import cache

import pygame

from game.words import cards, languages
from game.words.translator import Translator


@cache
def window_translator(chosen: str) -> Translator:
    """For the player's choice or, with none, the system's language."""
    # The environment comes first, since on Linux SDL ignores LC_ALL and ranks LANG above LANGUAGE.
    system = languages.environment_wishes() or [each["language"] for each in pygame.system.get_pref_locales()]
    return languages.translator(languages.first_known([chosen, *system]))


@cache
def card_indices(t: Translator) -> tuple[str, ...]:
    """What is printed in a card's corner, by rank."""
    return tuple(cards.index(t, rank) for rank in range(14))
