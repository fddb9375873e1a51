"""The languages that the game comes in, and which of them a reader wants."""

import os
import sys
from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations

from game.data import data_path
from game.words.translator import ENGLISH, Sense, Translator

ENGLISH_CODE = "en"
# Translators: not a translation, but the name of your language in that language, such as "Français".
_OWN_NAME = Sense("the name of this language", "English")


def codes() -> list[str]:
    return [ENGLISH_CODE, *sorted(path.stem for path in data_path("assets", "languages").glob("*.mo"))]


@cache
def translator(code: str) -> Translator:
    if code == ENGLISH_CODE:
        return ENGLISH
    with data_path("assets", "languages", f"{code}.mo").open("rb") as catalogue:
        return Translator(GNUTranslations(catalogue))


def names() -> dict[str, str]:
    """By code: each language's name for itself."""
    return {code: translator(code)(_OWN_NAME) for code in codes()}


def first_known(wishes: Iterable[str]) -> str:
    """Of locale names such as "fr_CA.UTF-8" or "de-AT", the first whose language we have; or else English."""
    known = codes()
    wanted = (wish.strip().lower().replace("-", "_").partition(".")[0].partition("@")[0] for wish in wishes)
    return next((code for wish in wanted if (code := wish.partition("_")[0]) in known), ENGLISH_CODE)


def system_wishes() -> list[str]:
    """For the commands, which do not load SDL to ask it. Windows sets none of the variables."""
    if (wishes := environment_wishes()) or sys.platform != "win32":
        return wishes
    import ctypes
    import locale

    return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]


def environment_wishes() -> list[str]:
    """As gettext reads them: the first of these variables that is set decides."""
    values = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return next((value.split(":") for value in values if value), [])
