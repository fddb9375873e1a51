"""A reader's language. Each window, command and phone has a translator of its own."""

from collections.abc import Iterable
from datetime import datetime
from gettext import NullTranslations
from typing import NamedTuple
from unicodedata import bidirectional


class Text(NamedTuple):
    """A whole sentence or label, with named blanks."""

    english: str


class Sense(NamedTuple):
    """A text whose English has more than one meaning, and which of them is meant."""

    context: str
    english: str


class Plural(NamedTuple):
    """A text that depends on the blank named `count`."""

    one: str
    many: str


Message = Text | Sense | Plural

_LEFT_TO_RIGHT = "\u200e"
_PAIR = {False: Sense("list", "{first} and {last}"), True: Sense("list", "{first} or {last}")}
# Translators: if "and" changes before some sounds, as Spanish "y" does to "e", list the letters that begin such words,
# in lower case and with spaces between. Otherwise leave the dash.
_CHANGING_SOUNDS = Sense("list: beginnings that change the word for and", "-")
_CHANGED_PAIR = Sense("list: before one of those beginnings", "{first} and {last}")
_COMMA = Sense("list", "{first}, {last}")
_THOUSANDS, _POINT = Sense("thousands separator", ","), Sense("decimal point", ".")
_PERCENT = Sense("percentage", "{number}%")
_DATE, _DATE_AND_TIME = Sense("date", "{day} {month} {year}"), Sense("date", "{date}, {time}")
_FIRST_OF_MONTH = Sense("date: the first of a month", "{day} {month} {year}")
_MONTHS = (
    *(Sense("month", "January"), Sense("month", "February"), Sense("month", "March"), Sense("month", "April")),
    *(Sense("month", "May"), Sense("month", "June"), Sense("month", "July"), Sense("month", "August")),
    *(Sense("month", "September"), Sense("month", "October"), Sense("month", "November"), Sense("month", "December")),
)


class Translator:
    """Turns messages, numbers, lists and dates into one language."""

    def __init__(self, catalogue: NullTranslations | None = None) -> None:
        self._catalogue = catalogue or NullTranslations()

    def __call__(self, message: Message, /, **blanks: str | int) -> str:
        """The message with its blanks filled. Whole numbers get the language's separators."""
        match message:
            case Text(english):
                text = self._catalogue.gettext(english)
            case Sense(context, english):
                text = self._catalogue.pgettext(context, english)
            case Plural(one, many):
                text = self._catalogue.ngettext(one, many, abs(int(blanks["count"])))
        return text.format_map(
            {key: self.number(it) if isinstance(it, int) else _apart(it) for key, it in blanks.items()}
        )

    def number(self, value: float, decimals: int = 0, signed: bool = False) -> str:
        """With a true minus sign and, if `signed`, a plus sign."""
        text = format(value, ("+," if signed else ",") + ("d" if isinstance(value, int) else f".{decimals}f"))
        if len(text) > 3 or decimals:
            text = text.translate({ord(","): self(_THOUSANDS), ord("."): self(_POINT)})
        return text.replace("-", "−")

    def percent(self, share: float, decimals: int = 0) -> str:
        return self(_PERCENT, number=self.number(100.0 * share, decimals))

    def listed(self, items: Iterable[str], either: bool = False) -> str:
        """Joined as in "Ann, Ben and Cy" or, with `either`, "Ann, Ben or Cy"."""
        *first, last = list(items) or [""]
        changes = not either and last.casefold().startswith(tuple(self(_CHANGING_SOUNDS).split()))
        return self(_CHANGED_PAIR if changes else _PAIR[either], first=self.series(first), last=last) if first else last

    def series(self, items: Iterable[str]) -> str:
        """Joined by commas alone."""
        return self(_COMMA, first="", last="").join(map(_apart, items))

    def month(self, number: int) -> str:
        return self(_MONTHS[number - 1])

    def date(self, when: datetime, with_time: bool = False) -> str:
        form = _FIRST_OF_MONTH if when.day == 1 else _DATE
        date = self(form, day=when.day, month=self.month(when.month), year=str(when.year))
        return self(_DATE_AND_TIME, date=date, time=f"{when:%H:%M}") if with_time else date


def _apart(text: str) -> str:
    """A mark after a name in Hebrew or Arabic keeps the next name or number from changing places with it."""
    if text.isascii() or text.endswith(_LEFT_TO_RIGHT):
        return text
    return text + _LEFT_TO_RIGHT if any(bidirectional(letter) in ("R", "AL") for letter in text) else text


ENGLISH = Translator()


def capital(text: str) -> str:
    """Unlike str.capitalize, leave the names inside alone."""
    return text[:1].upper() + text[1:]
