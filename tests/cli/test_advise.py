"""`advise`."""

import json
from pathlib import Path

import pytest

from game.cli.main import main
from tests.rules.notation import record_text


@pytest.fixture
def advise(tmp_path, capsys):
    """The exit status and the output, for a file of each position."""

    def advise(*positions, rules="classic", flags=("--json",)):
        paths = [tmp_path / f"{number}.yaml" for number in range(len(positions))]
        for path, position in zip(paths, positions, strict=True):
            path.write_text(record_text(position, rules=rules))
        status, out = main(["advise", *map(str, paths), *flags]), capsys.readouterr().out
        return status, list(map(json.loads, out.splitlines())) if flags else out

    return advise


def test_it_gives_the_odds_of_each_move(advise):
    moves = {"keep": {"lose": 0, "play": 1}, "cut": {"lose": 7 / 50, "play": 0}}
    assert advise("4H, 2S: swap") == (0, [{"player": "Ben", "moves": moves}])


@pytest.mark.parametrize(
    ("position", "rules", "moves"),
    [
        ("4H, KS: swap", "classic", ["block", "accept"]),
        ("KH, 2S:", "high-stakes", ["keep", "swap", "stop 1"]),
        ("4H 5H, 2S 9S: keep", "{cards: 2}", ["keep", "cut for 1", "cut for 2"]),
        ("4H 5H, KS 9S:", "{cards: 2, kings_up: true}", ["keep", "swap 1 for 2", "swap 2 for 2"]),
    ],
)
def test_moves_are_named_as_in_a_record(advise, position, rules, moves):
    assert list(advise(position, rules=rules)[1][0]["moves"]) == moves


def test_the_hidden_cards_in_the_record_make_no_difference(advise):
    _, (first, second) = advise("9H, 6S, 2C: keep", "AH, 6S, KC: keep")
    assert first == second


def test_a_record_with_nobody_to_move_is_an_error_and_the_rest_are_done(advise):
    status, (first, second) = advise("9H, 2S: keep, keep", "9H, 2S:")
    assert (status, second["player"]) == (2, "Ann")
    assert "mid-round" in first["error"]


def test_in_words_it_names_the_move_and_the_reason(advise):
    _, text = advise("4H, 2S: swap", flags=())
    assert text.splitlines()[:2] == ["Ben, holding 4H, should keep.", "You gave Ann a 2, so you are safe with your 4."]
    assert "14.0%" in text


@pytest.mark.parametrize(
    ("players", "status"),
    [
        ("Ann, Ben", 2),
        ("{name: Ann, skill: book}, Ben", 2),
        ("Ann, {name: Ben, skill: book}", 0),
        ("Ann, {name: Ben, skill: regular, id: ben}", 2),
    ],
)
def test_of_a_saved_game_it_gives_away_no_hand_but_its_one_persons(tmp_path, capsys, players, status):
    path = tmp_path / "saved.yaml"
    path.write_text("seed: 4\n" + record_text("4H, 2S:").replace("Ann, Ben", players))
    assert main(["advise", str(path)]) == status
    assert ("4H" in capsys.readouterr().out) == (status == 0)


def test_the_worked_example_in_the_manual(tmp_path, capsys):
    page = (Path(__file__).parents[2] / "docs" / "opponents.md").read_text(encoding="utf-8")
    (tmp_path / "eight.yaml").write_text(page.split("```yaml\n")[1].split("```")[0])
    assert main(["advise", str(tmp_path / "eight.yaml")]) == 0
    assert f"advise eight.yaml\n{capsys.readouterr().out}```" in page
