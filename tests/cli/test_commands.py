"""`rules`, `replay` and `play`, and what is said of a wrong command."""

import json
import re
import sys
from gettext import NullTranslations
from pathlib import Path
from types import SimpleNamespace

import pytest

from game import __version__
from game.cli import arguments
from game.cli.main import main
from game.cli.output import complain
from game.rules.facts import Fact
from game.rules.options import OPTIONS
from game.rules.players import MOST_SEATS
from game.storage.errors import BadInput
from game.storage.problems import Problem
from game.storage.rule_file import PRESETS
from game.storage.settings import CHOICES
from game.words.commands import PURPOSES
from game.words.translator import Translator
from tests.storing import stored

CROWD = [f"P{number}" for number in range(MOST_SEATS + 1)]  # one too many
EXAMPLES = sorted((Path(__file__).parents[1] / "examples").glob("*.yaml"))


@pytest.fixture
def run(capsys):
    """The exit status, the output and the errors."""
    return lambda *argv: (main(list(map(str, argv))), *capsys.readouterr())


@pytest.fixture
def window(monkeypatch):
    """What the window was asked to show."""
    asked = {}

    def open_window(host, first=None, speed=None):
        asked.update(opened=True, first=first, speed=speed)
        if host.table:
            asked["play"] = host._match.game.record
        return 0

    launch = SimpleNamespace(open_window=open_window)
    monkeypatch.setitem(sys.modules, "game.ui.launch", launch)
    return asked


def write_own(home, name, text):
    (home / "rules").mkdir(exist_ok=True)
    (home / "rules" / name).write_text(text)


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_every_example_replays_to_the_json_beside_it(run, path):
    assert run("replay", path, "--json") == (0, path.with_suffix(".json").read_text(), "")


def test_a_bad_file_does_not_stop_the_others(run, tmp_path):
    status, out, err = run("replay", EXAMPLES[0], tmp_path / "gone.yaml", "--json", EXAMPLES[1])
    first, bad, last = map(json.loads, out.splitlines())
    assert (status, bad, "rounds" in first, "rounds" in last) == (2, {"error": err.strip()}, True, True)
    assert err.startswith(f"{tmp_path / 'gone.yaml'}: there is no such file")


def test_several_stories_are_headed_by_their_files(run):
    status, out, _ = run("replay", *EXAMPLES)
    assert (status, [line for line in out.splitlines() if line.endswith(".yaml")]) == (0, list(map(str, EXAMPLES)))


def test_rules_lists_the_presets_and_the_users_files(run, home):
    write_own(home, "cuckoo.yaml", "description: Ours.")
    write_own(home, "broken.yaml", "livs: 4")
    status, out, _ = run("rules")
    assert (status, out.count("  cuckoo  ")) == (0, 3)
    assert all(words in out for words in (str(home / "rules"), "card-room", "Ours.", "broken.yaml:1: "))
    assert len(json.loads(run("rules", "--json")[1])["rules"]) == len(PRESETS) + 2


def test_rules_explains_a_set(run, home):
    write_own(home, "ours.yaml", "lives: 4\nopponents: [Mabel]")
    out = run("rules", "ours")[1]
    assert all(words in out for words in ("* lives: 4", "starts with 4 lives", "Opponents: Mabel"))


def test_rules_as_json_has_the_name_and_every_option(run):
    rules = json.loads(run("rules", "Scottish", "--json")[1])
    assert list(rules) == ["name", *OPTIONS]
    assert [rules[key] for key in ("name", "lives", "grace", "refuse_with")] == ["Scottish Chase", 3, False, ["2C"]]


def test_the_bare_command_opens_the_window(run, window):
    assert (run(), window) == ((0, "", ""), {"opened": True, "first": None, "speed": None})


def test_play_seats_you_among_five(run, window):
    run("play")
    assert [player.name for player in window["play"].players if player.is_person] == ["You"]
    assert (len(window["play"].players), window["speed"]) == (5, None)


def test_play_takes_rules_people_opponents_seed_and_speed(run, window):
    run("play", "--rules=le her", "--people=Ann, Zoë", "--opponents=mabel,expert", "--seed=007", "--speed=Fast")
    record = window["play"]
    assert (record.rules.name, record.seed, window["speed"], len(record.players)) == ("Le Her", 7, "fast", 4)
    assert {"Ann", "Zoë", "Mabel"} < {player.name for player in record.players}


@pytest.mark.parametrize(
    ("argv", "names"),
    [
        ([], ["You", "Mabel", "Ivy"]),
        (["--people=ivy"], ["ivy", "Mabel"]),
        (["--people=Ann,Ben", "--opponents=0"], ["Ann", "Ben"]),
        ([f"--people={','.join(CROWD[2:])}"], [*CROWD[2:], "Mabel"]),
    ],
)
def test_a_rule_files_opponents_sit_down_by_default(run, window, home, argv, names):
    write_own(home, "ours.yaml", "opponents: [Mabel, Ivy]")
    run("play", "--rules=ours", *argv)
    assert {player.name for player in window["play"].players} == set(names)


def test_play_finds_or_makes_its_people(run, window, stores):
    lily = stores.people.add("Lily", "bun")
    stores.people.set_extra_lives(lily, 2)
    run("play", "--people=lily,Ben")
    assert window["play"].players[:2] == tuple(person.player for person in stores.people.known())
    assert window["play"].players[0] == lily.player._replace(extra_lives=2)


def test_a_seed_that_has_been_played_is_practice(run, window, stores):
    run("play", "--seed=5")
    stored(stores, first := window["play"])
    run("play", "--seed=5")
    assert (first.practice, window["play"].practice) == (False, True)


def test_the_help_and_the_complaints_have_no_words_but_the_translators(capsys):
    class Hidden(NullTranslations):
        def gettext(self, message):
            return " ".join(re.findall(r"{\w+}", message)) or "~"

        def pgettext(self, context, message):
            return self.gettext(message)

    t = Translator(Hidden())
    for command in ([], *([name] for name in PURPOSES)):
        arguments.run([*command, "--help"], t)
    for mistake in ("rulez", "replay", "play --seed", "play --speed x", "rules a b"):
        with pytest.raises(BadInput) as caught:
            arguments.run(mistake.split(), t)
        complain(t, caught.value)
    words = re.findall(r"(?<![-\w])[a-z]{2,}(?![-\w])", "".join(capsys.readouterr()))
    assert set(words) == {*PURPOSES, *CHOICES["speed"], "rulez"}


def test_the_default_rules_are_the_preset_even_beside_a_users_classic(run, window, home):
    write_own(home, "classic.yaml", "lives: 9")
    run("play")
    assert window["play"].rules.lives == 3


def test_watch_shows_the_record(run, window):
    assert run("replay", "--watch", EXAMPLES[0])[0] == 0
    assert type(window["first"]).__name__ == "Watch"


@pytest.mark.parametrize(
    ("argv", "words"),
    [
        ("rulez", 'did you mean "rules"'),
        ("--jsn", "--help"),
        ("rules clasic --json", 'did you mean "classic"'),
        ("rules classic extra", '"extra" is not expected'),
        ("replay", "FILE"),
        ("replay .", "cannot be read"),
        ("replay a b --watch", "one file"),
        ("play --speed fats", 'did you mean "fast"'),
        ("play --seed x", "whole number"),
        ("play --people Ann,ann", "letter case"),
        ("play --people Ann,", "1 to 24"),
        (f"play --people {'x' * 25}", "1 to 24"),
        ("play --people A,B,C --opponents -1", f"0 to {MOST_SEATS - 1}"),
        (f"play --people {','.join(CROWD)}", f"not {len(CROWD)}"),
        ("play --opponents 0", f"2 to {MOST_SEATS}"),
        (f"play --opponents {MOST_SEATS}", f"0 to {MOST_SEATS - 1}"),
        ("play --opponents Mable", 'did you mean "Mabel"'),
        ("play --people Mabel --opponents Mabel", "two players"),
        ("simulate", "--seats"),
        ("simulate --seats book,book --games 0", "from 1 to 1,000,000,000"),
        ("simulate --seats book,book --games 999999999999999999999", "from 1 to 1,000,000,000"),
    ],
)
def test_a_mistake_gets_one_line_and_status_2(run, window, argv, words):
    status, out, err = run(*argv.split())
    assert (status, out, err.count("\n"), window) == (2, "", 1, {})
    assert words in err


def test_help_and_version(run):
    assert run("--version") == (0, f"chase-the-ace {__version__}\n", "")
    assert all(command in run("--help")[1] for command in ("play", "rules", "replay", "advise", "simulate"))


@pytest.mark.parametrize(
    ("trouble", "result"),
    [(KeyboardInterrupt(), (130, "", "")), (BadInput(Fact(Problem.CUT_SHORT)), (2, "", "the file is cut short\n"))],
)
def test_what_stops_the_window_leaves_no_traceback(run, window, trouble, result):
    def open_window(host):
        raise trouble

    sys.modules["game.ui.launch"].open_window = open_window
    assert run() == result
