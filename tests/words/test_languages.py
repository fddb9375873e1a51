"""Which language a reader gets, and the names that come with the game."""

from gettext import NullTranslations

import pytest

from game.storage.rule_file import PRESETS, preset
from game.words import languages, names
from game.words.translator import Translator


class Shouting(NullTranslations):
    def gettext(self, message):
        return message.upper() + "!"

    def pgettext(self, context, message):
        return self.gettext(message)


@pytest.fixture
def four(monkeypatch):
    monkeypatch.setattr(languages, "codes", lambda: ["en", "de", "fr", "it"])


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "fr_CA.UTF-8"}, "fr"),
        ({"LANG": "fr_FR", "LC_ALL": "de_AT@euro"}, "de"),
        ({"LANG": "fr_FR", "LC_ALL": "de_DE", "LANGUAGE": "pt_BR:it:de"}, "it"),
        ({"LANG": "fr_FR", "LANGUAGE": "en_GB:fr"}, "en"),
        ({"LANG": "fr_FR", "LC_ALL": "C"}, "en"),
        ({"LANG": "../../fr"}, "en"),
        ({}, "en"),
    ],
)
def test_the_environment_is_read_as_gettext_reads_it(four, monkeypatch, variables, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert languages.first_known(languages.environment_wishes()) == code


def test_every_presets_name_is_translated_and_no_name_of_a_users():
    t = Translator(Shouting())
    assert all(names.rules_name(t, preset(stem).name).endswith("!") for stem in PRESETS)
    assert (names.rules_name(t, "Friday {night}"), names.player_name(t, "Classic")) == ("Friday {night}", "Classic")
    assert names.player_name(t, "The Colonel") == "THE COLONEL!"
