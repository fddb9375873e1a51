"""The coach's odds, against rounds played out on the real state machine."""

from random import Random
from statistics import fmean

import pytest

from game.opponents.coach import advise
from game.opponents.expert import choices
from game.opponents.memory import Memory
from game.rules.moves import Deal
from game.rules.options import Rules
from game.rules.state import view_for
from game.rules.view import seen_by
from game.storage.rule_file import PRESETS, preset
from tests.opponents.seats import SOLUTIONS, advice, losing
from tests.opponents.truth import Experts
from tests.rules.random_games import random_game, random_rules


def error_beyond_noise(rules: Rules, seats: int, seed: int) -> float:
    experts = Experts(rules, seats, Random(seed))
    checks = [check for _ in range(4) for check in experts.check(300 // rules.cards)]
    return fmean(max(abs(check.said - check.found) - 2 * check.noise, 0) for check in checks)


@pytest.mark.parametrize("stem", PRESETS)
def test_the_odds_hold_under_every_preset(stem):
    assert error_beyond_noise(preset(stem).rules, 4, PRESETS.index(stem)) < 0.015


def test_the_odds_hold_under_random_rules():
    assert fmean(error_beyond_noise(random_rules(Random(seed)), 2 + seed % 3, seed) for seed in range(6)) < 0.015


@pytest.mark.parametrize(
    ("position", "rules", "kind", "chance"),
    [
        ("4H, 9S: swap", "classic", "keep", 1),
        ("4H, 9S: swap", "classic", "cut", (4 * 9 - 2 + 4) / 50),
        ("4H, 9S: swap", "card-room", "cut", (4 * 9 - 2) / 50),
        ("4H, 2S: swap", "ranter-go-round", "cut", (4 + 3 + 4) / 50),
        ("KH, 9S:", "high-stakes", "stop", 0),
        ("KH, 9S: ", "{king_stop: true, aces: high}", "stop", 4 / 48),
    ],
)
def test_odds_that_can_be_counted_by_hand(position, rules, kind, chance):
    assert losing(advice(position, rules=rules))[kind] == pytest.approx(chance, abs=1e-6)


def test_where_ties_cancel_a_player_may_have_passed_on_one_of_two_equal_cards():
    given_a_four = "4H 9H, 6S QS: swap 1 for 1"
    assert losing(advice(given_a_four, rules="{cards: 2, ties: cancel}"))["keep"] == pytest.approx(0.92, abs=0.02)


def test_where_ties_cancel_passing_on_one_of_two_aces_may_pair_them():
    two_aces = "9H 9S, 9D 9C, 10H 10S, AD 5C, JH AS, 8H 8S: keep, keep, keep, swap 1 for 1"
    assert losing(advice(two_aces, rules="{cards: 2, ties: cancel}"))["swap"] < 0.95


def test_there_are_odds_after_a_move_that_no_expert_would_make():
    ace_for_ace = "AH, AS, 9C: show 1, show 2, swap, swap"
    assert 0 <= losing(advice(ace_for_ace, rules="{ties: cancel}"))["cut"] < 1


@pytest.mark.parametrize("seed", range(10))
def test_any_position_has_odds_and_a_short_reason_however_oddly_it_was_played(seed):
    game = random_game(seed, most_seats=5)[:40]
    memory, before = Memory(game[0][1].rules, SOLUTIONS), ()
    for record, state in game:
        if isinstance(record.inputs[-1], Deal) and before:
            memory.watch(seen_by(before, None))
        before = state.events
        if state.mover is not None:
            view = view_for(state, state.mover)
            best, odds, why = advise(view, memory, [player.name for player in record.players])
            assert list(odds) == choices(view)
            assert all(0 <= each.lose <= 1 + 1e-9 for each in odds.values())
            assert sum(each.play for each in odds.values()) == pytest.approx(1)
            assert odds[best].play == max(each.play for each in odds.values())
            assert len(why) <= 85
