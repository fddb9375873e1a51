"""Which language a reader gets, and the names that come with the game."""

from datetime import datetime
from gettext import NullTranslations

import pytest

from game.rules.players import Player
from game.storage.rule_file import PRESETS, preset
from game.words import languages, names
from game.words.screens import history, people
from game.words.table import moments
from game.words.table.voice import of_players
from game.words.translator import ENGLISH, Text, Translator
from tests.languages import CODES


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


def test_lists_and_dates_follow_each_languages_own_rules():
    assert languages.codes() == ["en", *CODES]
    spanish, french = map(languages.translator, ("es", "fr"))
    assert [spanish.listed(["Ann", last]) for last in ("Ivy", "Hilda", "Ben")] == [
        "Ann e Ivy",
        "Ann e Hilda",
        "Ann y Ben",
    ]
    assert [french.date(datetime(2027, 5, day)) for day in (1, 2)] == ["1er mai 2027", "2 mai 2027"]


@pytest.mark.parametrize(
    ("code", "sentences"),
    [
        ("en", ["You leave", "Ann, Ben and you won", "“You” is now called Cy."]),
        ("de", ["Du gehst", "Sieg für Ann, Ben und dich", "„Du“ heißt jetzt Cy."]),
        ("it", ["Te ne vai", "Tu, Ann e Ben avete vinto", "«Tu» ora si chiama Cy."]),
    ],
)
def test_someone_with_no_name_is_addressed_or_quoted(code, sentences):
    t, players = languages.translator(code), [Player("Ann"), Player("You"), Player("Ben")]
    renamed = names.naming(t, people.RENAMED, old="You", name="Cy")
    assert [moments.leaving(t, players[1:2]), of_players(t, history.WON, players), renamed] == sentences


def test_the_colonel_has_a_capital_only_at_the_start_and_a_typed_name_keeps_its_letters():
    message = Text("{name} asks {other}.")
    assert names.naming(ENGLISH, message, name="The Colonel", other="The Colonel") == "The Colonel asks the Colonel."
    assert names.naming(ENGLISH, message, name="bob", other="ann") == "bob asks ann."
