"""The commands speak the reader's language, and their JSON does not."""

from types import SimpleNamespace

import pytest

from game.cli.main import main
from game.rules.kinds import Choice
from game.rules.options import OPTIONS
from game.storage.rule_file import PRESETS
from game.storage.settings import CHOICES
from game.words import languages
from game.words.commands import PURPOSES
from tests.languages import CODES, ROOT, stray_english
from tests.ui.pseudo import PSEUDO

EXAMPLES = sorted((ROOT / "tests" / "examples").glob("*.yaml"))
UNFINISHED = "format: 1\nplayers: [You, Ben, Cy]\ndealer: Cy\nrounds:\n- deal: [2H, 9S, 5C]\n  moves: []\n"
# What users type, or records hold, is English in every language.
TYPED = [
    *PRESETS,
    *(f"{key} {key.replace('_', ' ')}" for key in OPTIONS),
    *(choice for option in OPTIONS.values() if isinstance(option, Choice) for choice in option.choices),
    *PURPOSES,
    *CHOICES["speed"],
    "chase the ace help version people opponents phones listen speed seed json watch seats games R O S N",
    "yes no none Swap Cuckoo keep swap cut novice book regular expert",
    *(rank + suit for rank in "AJQKX" for suit in "CDHSBR"),
]


@pytest.fixture
def commands(tmp_path):
    (record := tmp_path / "game.yaml").write_text(UNFINISHED)
    return [
        ["rules"],
        ["rules", "cuckoo"],
        ["replay", *EXAMPLES, record],
        ["advise", record],
        ["simulate", "--seats", "book,novice", "--games", 2, "--seed", 1],
    ]


@pytest.fixture
def said(capsys):
    def said(*argv):
        main(list(map(str, argv)))
        return "".join(capsys.readouterr())

    return said


def test_no_command_has_a_word_left_in_english(commands, said, monkeypatch, home, tmp_path):
    monkeypatch.setattr(languages, "translator", lambda code: PSEUDO)
    helps = [["--help"], *([command, "--help"] for command in PURPOSES)]
    mistakes = [["rulez"], ["simulate"], ["rules", "clasic"], ["replay", "absent.yaml"], ["play", "--speed", "x"]]
    lines = [line for argv in (*commands, *helps, *mistakes) for line in said(*argv).splitlines()]
    assert len(lines) > 400
    names = "Ann Ben Cy Di Ed Eve Flo Book Novice rulez clasic absent game.yaml"
    assert stray_english(lines, *TYPED, *EXAMPLES, names, home, tmp_path) == {}


@pytest.mark.parametrize("code", CODES)
def test_they_follow_the_environment_and_their_json_stays_english(commands, said, monkeypatch, code):
    english = [(said(*argv), said(*argv, "--json")) for argv in commands]
    monkeypatch.setenv("LANGUAGE", code)
    for argv, (words, data) in zip(commands, english, strict=True):
        assert said(*argv) != words
        assert said(*argv, "--json") == data


@pytest.mark.parametrize(
    ("code", "advice", "story"),
    [("en", "You, holding 2H, should", "waits for You."), ("de", "Du hast 2H.", "„Du“ ist dran.")],
)
def test_someone_with_no_name_is_addressed_or_quoted(commands, said, monkeypatch, code, advice, story):
    monkeypatch.setenv("LANGUAGE", code)
    record = commands[3][1]
    assert said("advise", record).startswith(advice) and story in said("replay", record)


@pytest.mark.parametrize(("variable", "code"), [("", "fr"), ("de", "de")])
def test_on_windows_they_follow_the_display_language_unless_a_variable_is_set(monkeypatch, variable, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variable)
    canadian_french = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0C0C)
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(kernel32=canadian_french), raising=False)
    monkeypatch.setattr(languages, "sys", SimpleNamespace(platform="win32"))
    assert languages.first_known(languages.system_wishes()) == code
