"""A made-up language in which every word is 40% longer, and none can be taken for English."""

import re
from gettext import NullTranslations

from game.words.translator import Translator


def lengthened(message):
    def word(match):
        text = match[0]
        return text if text.startswith("{") else text + ("énü" * 9)[: max(1, round(0.4 * len(text)))]

    return re.sub(r"\{\w+\}|[A-Za-z]+", word, message)


class Catalogue(NullTranslations):
    def gettext(self, message):
        return lengthened(message)

    def pgettext(self, context, message):
        return message if context == "index" else lengthened(message)

    def ngettext(self, one, many, count):
        return lengthened(one if count == 1 else many)


PSEUDO = Translator(Catalogue())


def english_runs(text):
    """Each stretch of words that has not been through the catalogue."""
    return re.findall(r"(?<!\w)[A-Za-z]{2,}(?: [A-Za-z]+)*(?!\w)", text)
