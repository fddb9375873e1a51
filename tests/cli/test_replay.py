"""What `replay` tells, what it and Watch hide, and the page on records."""

import json
import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings

from game.cli.main import main
from game.cli.replay import summary
from game.cli.story import story
from game.host.replay import open_views
from game.rules.events import Looked, Showdown
from game.rules.record import states
from game.rules.view import follow, seen_by
from game.words.translator import ENGLISH
from tests.rules.notation import card, parsed, record_text
from tests.rules.random_games import random_game, seeds

LIVE = record_text("7D, 8D, 9D: keep, keep, keep", "4H, KS, 2C: swap, block")
THROUGH = "{shuffle: when_empty, pack: 32, lives: 20}"


def told(text, secret=False):
    return story(parsed(text)[0], ENGLISH, secret)


def watched(text):
    return repr(list(open_views(parsed(text)[0])))


@pytest.mark.parametrize(
    ("rules", "round", "words"),
    [
        ("classic", "4H, 9S: swap", "Ann swapped with Ben: gave 4H, got 9S."),
        ("classic", "4H, KS: swap", "not finished: it waits for Ben."),
        ("classic", "4H, 2S: keep, cut KS", "Ben cut KS, which went back."),
        ("classic", "4H, 2S: hint 1, keep", "Ann took a hint.\n  Ann kept 4H."),
        ("scottish", "4H, 2C: swap, block", "Ben refused with 2C."),
        ("ranter-go-round", "4H, 2C: swap", "called out as a 2."),
        ("ranter-go-round", "4H, 2C: keep, cut KS", "Ben lost by taking a King"),
        ("le-her", "4H, 4C: keep, keep", "Ann lost; the tie spared Ben."),
        ("high-stakes", "4H, KC: swap, wait, stop 2", "Ann asked Ben to swap.\n  Ben threw KC"),
        ("{ties: cancel}", "4H, 4C: keep, keep", "Nobody lost"),
        ("{lives: 1, stake: 5}", "4H, 9C: keep, keep", "The pot was 10 in play money: Ann -5, Ben +5."),
        ("{lives: 1, stake: 5, last_tie: styner}", "4H, 4C: keep, keep", "The pot doubled to 20."),
        ("{pass_with: Q}", "4H, QC: swap, pass", "Ben passed it on with QC.\n  The swap passed the dealer, so Ann"),
        ("{pass_with: K, kings_up: true}", "4H, KC, 9C: swap", "went past Ben, face-up.\n  Ann swapped with Cy"),
        ("{pass_with: Q, kings_up: true}", "4H, QC, KC: swap, pass", "The swap stopped at Cy"),
        ("{double_with: A}", "AH, QC: keep, keep", "The loss was double for Ann."),
        ("{shuffle: when_empty}", "AH, QC:", "shuffled.\n  Dealt: Ann AH, Ben QC.\n  50 cards were left"),
        ("{loser: highest, lives: 1, last_tie: high_card}", "4H, 4C: keep, keep", "the lowest card wins"),
        ("{king_rank: A, dealer_king: loses}", "4H, 2C: keep, cut AS", "by taking an Ace"),
    ],
)
def test_the_story_tells_what_happened(rules, round, words):
    assert words in told(record_text(round, rules=rules))


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ("- {join: Di, after: 1}", "Di joined after Ann, with 2 lives."),
        ("- {leave: 2}", "Ben left the game."),
        ("- {sit: Di, seat: 2}", "Di took over from Ben."),
        ("- {sit: {name: Ben, skill: book}, seat: 2}", "The computer took over for Ben."),
        ("- {sit: {name: Ben, skill: book}, seat: 2}\n- {sit: Ben, seat: 2}", "Ben took the seat back"),
        ("- {sit: {name: Ben, id: b}, seat: 2}\n- {sit: {name: Benny, id: b}, seat: 2}", "Ben was renamed Benny."),
        ("waiting: [{join: Di, after: 1}, {leave: 2}]", "Di is waiting to join.\nBen is waiting to leave."),
        ("given_up: yes", "The game was given up."),
        ("practice: yes", "for practice"),
    ],
)
def test_the_story_tells_who_came_and_went(more, words):
    assert words in told(record_text("2H, 9S, 8C: keep, keep, keep") + more)


def test_a_leaver_does_not_pay_again_so_styner_does_not_double_the_pot():
    text = record_text("2H, 9S, 8C: keep, keep, keep", rules="{lives: 1, stake: 5, last_tie: styner}")
    assert "The pot grew to 25." in told(text + "- {leave: 1}\n- {deal: [4H, 4S], moves: [keep, keep]}")


def test_json_lists_the_changes_and_gives_money_for_everyone():
    text = record_text("2H, 9S: keep, keep", rules="{stake: 1}") + "- {join: Di, after: 1}\n- {leave: 1}\n- {leave: 2}"
    result = summary(parsed(text)[0])
    assert (result["winners"], result["net"]) == (["Di"], {"Ann": -3, "Ben": -3, "Di": 6})
    assert result["changes"][0] == {"round": 2, "seat": 3, "change": "join", "name": "Di", "computer": False}


def test_any_game_has_a_story_and_a_summary():
    for seed in range(20):
        record, state = random_game(seed, interruptions=0.1)[-1]
        assert re.search(" won (together )?after ", story(record, ENGLISH, secret=True))
        assert len(json.loads(json.dumps(summary(record)))["net"]) == len(state.players)


@pytest.mark.parametrize(
    ("folder", "more", "hidden"),
    [
        ("elsewhere", "", False),
        ("elsewhere", "seed: 0", True),
        ("elsewhere", "started: 2026-01-31T20:15:00", True),
        ("games", "", True),
        ("unfinished", "", True),
    ],
)
def test_replay_hides_the_round_that_a_saved_game_is_in(home, capsys, folder, more, hidden):
    (home / folder).mkdir()
    (home / folder / "game.yaml").write_text(LIVE + more)
    main(["replay", str(home / folder / "game.yaml")])
    out = capsys.readouterr().out
    assert [each in out for each in ("4H", "2C", "KS", "7D")] == [not hidden, not hidden, True, True]


def test_watch_hides_the_round_in_play_even_with_no_seed():
    assert [repr(card(each)) in watched(LIVE) for each in ("4H", "2C", "KS", "7D")] == [False, False, True, True]


@pytest.mark.parametrize(("cut", "secret"), [("9C", "7S"), ("KD", "KD")])
def test_what_only_the_dealer_saw_stays_hidden_until_the_shuffle(cut, secret):
    first = f"AH, 7S: keep, cut {cut}"
    rest = [str(each) for each in parsed(record_text(first, rules=THROUGH))[0].rules.deck]
    rest = [each for each in rest if each not in ("AH", "7S", "9C", "KD")]
    later = [f"{one}, {other}: keep, keep" for one, other in zip(rest[::2], rest[1::2], strict=True)]
    for rules, rounds, shown in [
        (THROUGH, [first], False),
        (THROUGH, [first, *later], False),
        (THROUGH, [first, *later, "AH, AS:"], True),
        (THROUGH.replace("20", "1"), [first], True),
        ("classic", [first], True),
    ]:
        text = record_text(*rounds, rules=rules)
        assert (secret in told(text, secret=True), repr(card(secret)) in watched(text)) == (shown, shown)
        assert ("??" in told(text, secret=True), secret in told(text)) == (not shown, True)


@settings(max_examples=40)
@given(seeds)
def test_since_the_last_shuffle_an_unfinished_game_shows_only_what_the_table_saw(seed):
    record, state = Random(seed).choice(random_game(seed, most_seats=5, interruptions=0.1))
    views = list(open_views(replace(record, seed=seed)))[1:]
    for view, (true, _) in reversed(list(zip(views, states(record), strict=True))):
        for known, hand in zip(follow(view.rules, view.events), true.hands, strict=False):
            assert all(each.card is None or each.card.covers(card) for each, card in zip(known, hand, strict=True))
        if true.discards != state.discards or state.score.winners or not true.events:
            break
        looked = {card for event in view.events if isinstance(event, Looked) for card in event.hand}
        assert looked.isdisjoint(state.discards.unseen)
    if not any(isinstance(event, Showdown) for event in state.events):
        assert views[-1].events == seen_by(state.events, None)


def test_the_page_on_records_is_true(tmp_path, monkeypatch, capsys):
    page = (Path(__file__).parents[2] / "docs" / "records.md").read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    for text in re.findall(r"```yaml\n(.*?)```", page, re.DOTALL):
        Path(text.split()[1]).write_text(text, encoding="utf-8")
        assert main(["replay", text.split()[1]]) == 0
    examples = re.findall(r"```console\n\$ chase-the-ace (.*?)\n(.*?)```", page, re.DOTALL)
    assert examples
    for command, shown in examples:
        capsys.readouterr()
        main(command.split())
        assert capsys.readouterr().out == shown
