"""Words, numbers and text as people type them."""

import re
import unicodedata
from collections.abc import Collection, Iterable

from game.rules.words import listed
from game.storage.errors import BadInput, is_control, quoted

YES, NO = ("yes", "true", "on", "y"), ("no", "false", "off", "n")
NOTHING = ("", "none", "nothing", "null", "~")
_FEW = 5  # more choices than this are listed only when none is near


def caseless(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().strip()


def squeezed(text: str) -> str:
    """The same for "King Stop", "king-stop" and "king_stop"."""
    return re.sub(r"[\s_\-\u2010-\u2014]+", "", caseless(text))


def suggestion(text: str, choices: Iterable[str]) -> str:
    """Ask after the nearest choice, if one is near."""
    from difflib import get_close_matches  # here, because only mistakes need it

    spelt, typed = {squeezed(choice): choice for choice in choices}, squeezed(text[:80])
    near = get_close_matches(typed, spelt, 1) or [each for each in spelt if typed[2:] and typed in each]
    return f'did you mean "{spelt[near[0]]}"?' if near else ""


def advice(text: str, choices: Collection[str]) -> str:
    """What would be right instead of `text`."""
    near, every = suggestion(text, choices), listed(choices, "or")
    if not near:
        return f"use {every}"
    return near if len(choices) > _FEW else f"{near} The choices are {every}"


def parse_choice(text: str, choices: Collection[str], what: str = "one of the choices") -> str:
    typed = squeezed(text)
    for choice in choices:
        if squeezed(choice) == typed:
            return choice
    raise BadInput(f"{quoted(text)} is not {what}; {advice(text, choices)}")


def parse_switch(text: str) -> bool:
    if caseless(text) not in YES + NO:
        near = suggestion(text, YES[:3] + NO[:3])
        raise BadInput(f"{quoted(text)} is neither yes nor no; {near or 'use yes or no (true or false)'}")
    return caseless(text) in YES


def parse_whole(text: str, least: int | None = None, most: int | None = None) -> int:
    typed = caseless(text).replace("\u2212", "-").removesuffix(".0")
    if re.fullmatch(r"[+-]?([0-9]{1,400}|[1-9][0-9]{0,2}([,_ ][0-9]{3}){1,99})", typed):
        number = int(re.sub("[,_ ]", "", typed))
        if (least is None or number >= least) and (most is None or number <= most):
            return number
    bounds = "" if least is None else f" from {least:,} " + ("up" if most is None else f"to {most:,}")
    raise BadInput(f"found {quoted(text)}; use a whole number{bounds}, in figures")


def parse_share(text: str) -> float:
    typed = caseless(text).replace(",", ".")
    if re.fullmatch(r"([0-9]+\.?[0-9]*|\.[0-9]+)(e-[0-9]+)?", typed) and float(typed) <= 1:
        return float(typed)
    raise BadInput(f"found {quoted(text)}; use a number from 0 to 1, such as 0.5")


def parse_text(text: str, longest: int) -> str:
    """One line of the user's own words."""
    words = unicodedata.normalize("NFC", " ".join(text.split()))
    check_text(words, longest)
    return words


def check_text(text: str, longest: int) -> None:
    if not text.strip() or len(text) > longest:
        raise BadInput(f"found {quoted(text.strip())}; use 1 to {longest:,} characters")
    if any(map(is_control, text)):
        raise BadInput(f"{quoted(text)} holds a character that cannot be shown; leave it out")
