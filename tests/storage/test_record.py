"""Game records, read and written."""

import json
from dataclasses import replace

import pytest
import yaml
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.rules.moves import Join, Leave, Move, Sit
from game.rules.options import CLASSIC, OPTIONS, Rules
from game.rules.players import Player
from game.rules.record import Record
from game.rules.state import view_for
from game.storage.errors import BadInput
from game.storage.player_fields import check_names
from game.storage.record import RecordWriter, read_record
from game.words import errors
from game.words.translator import ENGLISH
from tests.bad_input import refused
from tests.rules.notation import ANN, BEN, CY, parsed, record_text, write_record
from tests.rules.random_games import random_game, seeds

GOOD = record_text("4H, KS, 2C: swap, block, cut 9C")


def text_of(record):
    return RecordWriter(record).write(record).decode()


def after(round, *inputs):
    record, _ = parsed(record_text(round, rules="{king_stop: true}"))
    return replace(record, inputs=record.inputs + inputs)


@settings(max_examples=25)
@given(seeds)
def test_any_game_reads_back_to_the_same_state_at_every_step(seed):
    game = random_game(seed, most_seats=4, interruptions=0.2)
    scribe = RecordWriter(game[0][0])
    for record, state in game[:50] + game[-1:]:
        again, resumed = parsed(scribe.write(record).decode())
        assert (again, resumed) == (record, state)
    assert text_of(again) == text_of(record)


def test_everything_needed_to_carry_on_is_kept(tmp_path):
    players = (Player("Zoë"), Player("No", "expert", -2, 0.25, "reg"), Player("007", portrait="ivy"))
    record = Record(Rules("Friday: #1", lives=4), players, 2, (), 0, "2026-01-31T20:15:00", (30, -30, 0))
    write_record(record, tmp_path / "game.yaml")
    again = read_record(tmp_path / "game.yaml")
    assert (again, again.rules.name) == (record, "Friday: #1")


def test_who_plays_and_what_the_game_belongs_to_are_kept():
    ann, away = Player("Ann", id="007", extra_lives=2), Player("Ben", "book", id="null", extra_lives=1)
    waiting = Join(Player("Di: 2", portrait="ivy", id="d"), BEN), Leave(ANN), Sit(BEN, Player("No"))
    details = {"practice": True, "evening": "2026-01-31", "given_up": True, "pub": "kings-head"}
    record = Record(CLASSIC, (ann, away), ANN, seed=2**128 - 1, waiting=waiting, **details)
    assert parsed(text_of(record))[0] == record


def test_a_computer_has_the_extra_lives_written_among_the_players():
    text = GOOD.replace("[Ann,", "[{name: Ann, extra_lives: 2},") + "opponents: [{name: ann, skill: book}]"
    assert parsed(text)[0].players[ANN] == Player("Ann", "book", extra_lives=2)


@pytest.mark.parametrize(
    ("rules", "round", "kinds"),
    [
        ("high-stakes", "4H, KS, KC: swap, stop 3", ["swap", "give", "stop"]),
        ("classic", "4H, 9S, KC: swap, show 1", ["swap", "give", "show"]),
        ("classic", "4H, 9S, KC: show 1]\n  asked: swap\n#", ["show", "swap"]),
    ],
)
def test_format_1_keeps_its_meaning(rules, round, kinds):
    assert [move.kind for move in parsed(record_text(round, rules=rules))[0].inputs[1:]] == kinds


@pytest.mark.parametrize("moves", ["swap, pass", "swap, pass, wait", "swap, pass, wait, stop 4"])
def test_a_passed_swap_is_given_or_waits_like_any_other(moves):
    record, _ = parsed(record_text(f"4H, QS, 9C, KD: {moves}", rules="{pass_with: Q, king_stop: true}"))
    assert text_of(record).endswith(f"moves: [{moves}]\n")


def test_a_null_sets_nothing_but_empties_a_list_of_cards():
    nulls = "{name: null, extends: null, call: null, lives: ~, king_rank: null}"
    text = GOOD.replace("classic", nulls).replace("[Ann,", "[{name: Ann, skill: null, id: null},")
    assert parsed(text + "started: null\npractice: null\nwaiting: null") == parsed(GOOD)
    rules = parsed(record_text("4H, 9S:", rules="{call: 'null', block_with: null}"))[0].rules
    assert (rules.call, rules.block_with) == ("null", ())


def test_the_rules_are_written_in_full():
    assert list(yaml.safe_load(text_of(parsed(GOOD)[0]))["rules"]) == ["name", *OPTIONS]


@given(st.text(min_size=1, max_size=24))
@example("null")
@example("a, b")
@example("*x")
@example("1e3")
@example(" é🂡\ufeff")
def test_a_name_stays_text_for_us_and_for_other_readers(name):
    try:
        check_names([name, "Ben"])
    except BadInput:
        return
    record = Record(CLASSIC, (Player(name, "book"), Player("Ben")), 0)
    assert parsed(text_of(record))[0] == record
    assert yaml.safe_load(text_of(record))["players"] == [name, "Ben"]


def test_the_forced_give_is_left_out_and_supplied_again():
    record = after("4H, 9S, KC:", Move("swap", ANN), Move("give", BEN))
    assert text_of(record).endswith("moves: [swap]\n")
    assert parsed(text_of(record))[0] == record


def test_a_resumed_swap_still_waits_whatever_card_was_asked_for():
    plain, king = (text_of(after(f"4H, {held}, 2C:", Move("swap", ANN))) for held in ("9S", "KS"))
    assert plain.endswith("moves: [swap, wait]\n")
    assert king.endswith("moves: [swap]\n")
    assert view_for(parsed(plain)[1], None) == view_for(parsed(king)[1], None)


@pytest.mark.parametrize(
    ("held", "then", "moves"),
    [
        ("9S", [Move("stop", CY)], "[swap, wait, stop 3]"),
        ("KS", [Move("stop", CY)], "[swap, stop 3]"),
        ("9S", [Move("show", BEN), Move("give", BEN)], "[swap, wait, show 2, give]"),
        ("9S", [Move("show", BEN), Move("stop", CY)], "[swap, wait, show 2, stop 3]"),
        ("KS", [Move("show", BEN), Move("accept", BEN)], "[swap, show 2, accept]"),
    ],
)
def test_what_happens_while_a_swap_waits(held, then, moves):
    record = after(f"4H, {held}, KC:", Move("swap", ANN), *then)
    assert text_of(record).endswith(f"moves: {moves}\n")
    assert parsed(text_of(record))[0] == record


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("4H, KS, 2C", "4h, King of spades, 2♣"),
        ("[4H, KS, 2C]", "4H KS 2C"),
        ("[4H, KS, 2C]", "[[4H], [KS], [2C]]"),
        ("[ swap, block, cut 9C]", "Swap, BLOCK, cut  9♣"),
        ("[ swap, block, cut 9C]", "[swap 1 for 1, block, cut 9C for 1]"),
        ("[Ann, Ben, Cy]", "Ann, Ben, Cy"),
        ("dealer: Cy", "Dealer: CY"),
        ("format: 1", "format: '01'"),
        ("rules: classic", "rules: Classic"),
        ("rules: classic", "rules: {}"),
        ("rules: classic\n", ""),
        ("\n", "\r\n"),
    ],
)
def test_other_ways_to_type_a_record(old, new):
    assert old in GOOD
    assert parsed(GOOD.replace(old, new)) == parsed(GOOD)


@pytest.mark.parametrize("layout", [{}, {"indent": "\t"}, {"separators": ",:"}])
def test_json_is_read_too(layout):
    text = GOOD.replace("Ann", "Zoë 😀")
    assert parsed(json.dumps(yaml.safe_load(text), **layout)) == parsed(text)


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("format: 1", "format: 3\nhologram: yes", 1, "later version"),
        ("format: 1\n", "", 1, '"format" is missing'),
        ("dealer: Cy\n", "", 1, '"dealer" is missing'),
        ("dealer: Cy", "dealer: Cyd", 4, 'did you mean "Cy"'),
        ("dealer: Cy", "deeler: Cy", 4, 'did you mean "dealer"'),
        ("classic", "clasic", 2, 'did you mean "classic"'),
        ("classic", "{lives: 0}", 2, "from 1 to 20"),
        ("classic", "{kings_up: yes, king_stop: yes}", 2, "contradicts"),
        ("Ann, Ben, Cy", "Cy", 3, "2 to 20"),
        ("Ann, Ben, Cy", "A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, Cy", 3, "2 to 20"),
        ("Ann, Ben", "Ann, ANN", 3, "letter case"),
        ("Ann", "A" * 25, 3, "1 to 24"),
        ("Ann", '"A\\e[0m"', 3, "cannot be shown"),
        ("classic", "{pack: 48}", 2, "52, 40, 36 or 32"),
        ("classic", "{king_rank: joker}", 2, "one rank from A to K"),
        ("classic", "{king_rank: KS}", 2, "with no suit"),
        ("[Ann,", "[{name: Ann, extra_lives: 6},", 3, "from 0 to 5"),
        ("Ann, Ben", "{name: Ann, id: a}, {name: Ben, id: a}", 3, 'have the id "a"'),
        ("rounds:", "waiting: [{stay: 1}]\nrounds:", 5, "{leave: 3}"),
        ("9C]", "9C]\n- {join: Di}", 8, 'before round 2: "after" is missing'),
        ("9C]", "9C]\n- {join: '', after: 1}", 8, "1 to 24"),
        ("9C]", "9C]\n- {leave: 4}", 8, "before round 2: there is no seat 4"),
        ("cut 9C", "{leave: 1}", 7, "not finished"),
        ("cut 9C", "wait", 7, "only for a swap that waits"),
        ("cut 9C", "wait 2", 7, 'like "wait"'),
        ("cut 9C", "hint", 7, "the seat's number"),
        ("rounds:", "seed: many\nrounds:", 5, "whole number"),
        ("rounds:", "started: Tuesday\nrounds:", 5, "a time like"),
        ("rounds:", "balance: [1]\nrounds:", 5, "each of the 3"),
        ("rounds:", "opponents: [Ben]\nrounds:", 5, "no skill"),
        ("rounds:", "opponents: [{name: Di, skill: book}]\nrounds:", 5, "not one of the players"),
        ("deal: [4H, KS, 2C]\n  ", "", 6, 'round 1: "deal" is missing'),
        ("4H, KS", "4H", 6, "round 1, deal: 2 hands dealt, but 3"),
        ("4H", "4H 5H", 6, "these rules deal 1"),
        ("4H", "2C", 6, "2C comes from the deck twice"),
        ("4H", "14H", 6, '"14h" is not a card'),
        ("4H", "4", 6, "no suit"),
        ("moves", "move", 7, 'did you mean "moves"'),
        ("swap", "swop", 7, 'did you mean "swap"'),
        ("swap", "give", 7, "no swap waits"),
        ("block, ", "", 7, 'round 1, move 2 ("cut 9C"): the swap waits'),
        ("cut 9C", "cut 4H", 7, "4H comes from the deck twice"),
        ("cut 9C", "cut XB", 7, "not in the deck"),
        ("cut 9C", "cut", 7, 'like "cut 9C"'),
        ("cut 9C", "swap", 7, "dealer cannot swap"),
        ("swap", "cut 5D", 7, "only the dealer cuts"),
        ("swap", "show 4", 7, "no seat 4"),
        ("swap", "show 0", 7, "no seat 0"),
        ("swap", "swap 2 for 1", 7, "no card 2"),
        ("cut 9C", "show 2", 7, "face-up"),
        ("cut 9C", "keep, keep", 7, 'move 4 ("keep"): the round is over'),
        (", cut 9C]", "]\n- deal: [2H, 3H, 4H]", 8, "round 2, deal: the round before is not finished"),
        (", cut 9C]", "]\n  asked: keep", 8, "only for a swap that waits"),
    ],
)
def test_a_bad_record_is_refused_with_its_line_and_cause(tmp_path, old, new, line, words):
    path = tmp_path / "game.yaml"
    path.write_text(GOOD.replace(old, new))
    with pytest.raises(BadInput) as caught:
        read_record(path)
    assert errors.in_full(ENGLISH, caught.value).startswith(f"{path}:{line}: ")
    assert words in errors.cause(ENGLISH, caught.value)


def test_play_cannot_go_on_after_the_end():
    with refused("round 2, deal: the game is already over"):
        parsed(record_text("2H, 9S: keep, keep", "2H, 9S:", rules="le-her"))


def test_a_record_may_hold_four_megabytes(tmp_path):
    path = tmp_path / "game.yaml"
    path.write_bytes(GOOD.encode().ljust(4 * 1024 * 1024, b"#"))
    assert read_record(path).inputs
    path.write_bytes(path.read_bytes() + b"#")
    with refused("4 MB"):
        read_record(path)
