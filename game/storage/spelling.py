"""Words, numbers and text as people type them."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from enum import Enum

from game.rules.facts import Fact
from game.storage.errors import BadInput, is_control, quote
from game.storage.problems import Part, Problem

YES, NO = ("yes", "true", "on", "y"), ("no", "false", "off", "n")
NOTHING = ("", "none", "nothing", "null", "~")
_FEW = 5  # more choices than this are listed only when none is near


def caseless(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().strip()


def squeezed(text: str) -> str:
    """The same for "King Stop", "king-stop" and "king_stop"."""
    return re.sub(r"[\s_\-\u2010-\u2014]+", "", caseless(text))


def _nearest(text: str, choices: Iterable[str]) -> str | None:
    from difflib import get_close_matches  # here, because only mistakes need it

    spelt, typed = {squeezed(choice): choice for choice in choices}, squeezed(text[:80])
    near = get_close_matches(typed, spelt, 1) or [each for each in spelt if typed[2:] and typed in each]
    return spelt[near[0]] if near else None


def did_you_mean(text: str, choices: Iterable[str]) -> Fact | None:
    """Suggest the nearest choice, if one is near."""
    near = _nearest(text, choices)
    return Fact(Part.DID_YOU_MEAN, near=near) if near else None


def what_fits(text: str, choices: Collection[str]) -> Fact:
    """What would be right instead of `text`."""
    if not (near := _nearest(text, choices)):
        return Fact(Part.USE_ONE_OF, items=tuple(choices))
    if len(choices) > _FEW:
        return Fact(Part.DID_YOU_MEAN, near=near)
    return Fact(Part.DID_YOU_MEAN_ONE_OF, near=near, items=tuple(choices))


def parse_choice(text: str, choices: Collection[str], otherwise: Enum = Problem.NOT_A_CHOICE) -> str:
    """The choice that is meant. The sentence for `otherwise` has the blanks `found` and `advice`."""
    typed = squeezed(text)
    for choice in choices:
        if squeezed(choice) == typed:
            return choice
    raise BadInput(Fact(otherwise, found=quote(text), advice=what_fits(text, choices)))


def parse_switch(text: str) -> bool:
    if caseless(text) not in YES + NO:
        if near := did_you_mean(text, YES[:3] + NO[:3]):
            raise BadInput(Fact(Problem.NEARLY_A_SWITCH, found=quote(text), advice=near))
        raise BadInput(Fact(Problem.NOT_A_SWITCH, found=quote(text)))
    return caseless(text) in YES


def parse_whole(text: str, least: int | None = None, most: int | None = None) -> int:
    typed = caseless(text).replace("\u2212", "-").removesuffix(".0")
    if re.fullmatch(r"[+-]?([0-9]{1,400}|[1-9][0-9]{0,2}([,_ ][0-9]{3}){1,99})", typed):
        number = int(re.sub("[,_ ]", "", typed))
        if (least is None or number >= least) and (most is None or number <= most):
            return number
    if least is None:
        raise BadInput(Fact(Problem.NOT_WHOLE, found=quote(text)))
    if most is None:
        raise BadInput(Fact(Problem.NOT_WHOLE_FROM, found=quote(text), least=least))
    raise BadInput(Fact(Problem.NOT_WHOLE_BETWEEN, found=quote(text), least=least, most=most))


def parse_share(text: str) -> float:
    typed = caseless(text).replace(",", ".")
    if re.fullmatch(r"([0-9]+\.?[0-9]*|\.[0-9]+)(e-[0-9]+)?", typed) and float(typed) <= 1:
        return float(typed)
    raise BadInput(Fact(Problem.NOT_A_SHARE, found=quote(text)))


def parse_text(text: str, longest: int) -> str:
    """One line of the user's own words."""
    words = unicodedata.normalize("NFC", " ".join(text.split()))
    check_text(words, longest)
    return words


def check_text(text: str, longest: int) -> None:
    if not text.strip() or len(text) > longest:
        raise BadInput(Fact(Problem.WRONG_LENGTH, found=quote(text.strip()), most=longest))
    if any(map(is_control, text)):
        raise BadInput(Fact(Problem.UNPRINTABLE, found=quote(text)))
