"""The coach's odds: against rounds played out among Experts, against counting by hand, and between the evaluators."""

from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from game.opponents.chain.evaluator import ChainEvaluator, chain_is_accurate, nearest_chain_rules
from game.opponents.sampling import evaluator
from game.opponents.sampling.evaluator import SamplingEvaluator
from game.opponents.slices import finish
from game.rules.cards import ACE, QUEEN
from game.rules.options import Rules
from game.storage.rule_file import PRESETS, preset
from tests.opponents.positions import played_by_rote, positions
from tests.opponents.seats import advice, game_at, losing
from tests.opponents.truth import Experts
from tests.rules.random_games import random_rules


def error_beyond_noise(rules: Rules, seats: int, seed: int, checks: int = 3) -> float:
    experts = Experts(rules, seats, Random(seed))
    found = [check for _ in range(checks) for check in experts.check(200 // rules.cards)]
    return fmean(max(abs(check.said - check.found) - 2 * check.noise, 0) for check in found)


@pytest.mark.parametrize("stem", PRESETS)
def test_the_odds_hold_under_every_preset(stem):
    rules = preset(stem).rules
    seats, checks = (3, 1) if rules.king_stop or rules.pass_with else (4, 3)  # sampling Experts are slow to play out
    assert error_beyond_noise(rules, seats, PRESETS.index(stem), checks) < 0.015


def test_where_the_chain_is_accurate_the_sampler_agrees_with_it(monkeypatch):
    monkeypatch.setattr(evaluator, "STEPS_FOR_A_HINT", 60_000)
    gaps = []
    for seed in range(12):
        dice = Random(seed)
        record = played_by_rote(
            replace(nearest_chain_rules(random_rules(dice)), cards=1, call_low_cards=False),
            dice.randint(2, 5),
            dice,
            60,
        )
        for _, beliefs in positions(record, dice, 3):
            if chain_is_accurate(beliefs) and not beliefs.view.asked:
                summed, sampled = (
                    finish(each(beliefs).forecasts(beliefs.candidates()))
                    for each in (ChainEvaluator, SamplingEvaluator)
                )
                gaps += [abs(summed[move].lose - sampled[move].lose) for move in summed]
    assert len(gaps) > 20
    assert fmean(gaps) < 0.02


@pytest.mark.parametrize(
    ("position", "rules", "kind", "chance"),
    [
        ("4H, 9S: swap", "classic", "keep", 1),
        ("4H, 9S: swap", "classic", "cut", (4 * 9 - 2 + 4) / 50),
        ("4H, 9S: swap", "card-room", "cut", (4 * 9 - 2) / 50),
        ("4H, 2S: swap", "ranter-go-round", "cut", (4 + 3 + 4) / 50),
        ("KH, 9S: show 2", "high-stakes", "stop", 0),
        ("7H, 9S: swap", "{pack: 32}", "cut", (4 * 4 - 2 + 4) / 30),
        ("JH, 9S: swap", "{loser: highest}", "cut", (4 * 5 - 2) / 50),
        ("4H, 9S: swap", "{king_rank: 2}", "cut", (4 * 9 - 2) / 50),
        ("4H, 9S: swap", "{ties: first_loses}", "cut", (4 * 8 - 1 + 4) / 50),
        ("4H, 9S: swap", "{ties: last_loses}", "cut", (4 * 9 - 2 + 4) / 50),
        ("4H, 6S, 2C: show 1, show 2, keep, keep", "{ties: cancel}", "cut", (4 * 3 - 1 + 4) / 49),
        ("4H, 4S, 2C: show 1, show 2, keep, keep", "{ties: cancel}", "cut", 1 - 2 / 49),
        ("4H, QS: swap, pass", "{pass_with: [Q]}", "cut", (4 * 12 - 2 + 4) / 50),
        ("2H 9H, 6S QS: show 1 card 1, show 1 card 2, keep", "{cards: 2}", "keep", 0),
    ],
)
def test_where_every_other_card_is_known_the_odds_are_exact(position, rules, kind, chance):
    assert losing(advice(position, rules=rules))[kind] == pytest.approx(chance, abs=1e-6)


def test_it_counts_the_cards_that_have_gone_since_the_shuffle():
    rounds = "AH, AS: keep, keep", "AD, AC: keep, keep", "4H, 2S: swap"
    assert losing(advice(*rounds, rules="{lives: 9}"))["cut"] == pytest.approx(7 / 50)
    assert losing(advice(*rounds, rules="{lives: 9, shuffle: when_empty}"))["cut"] == pytest.approx(3 / 46)


def test_an_unseen_discard_is_known_only_to_those_who_held_it_and_is_taken_to_be_low_by_the_rest():
    rules = "{lives: 9, shuffle: when_empty}"
    assert losing(advice("AH, 9S: swap, cut JC", "4H, 2S: swap", rules=rules))["cut"] == pytest.approx(6 / 47)
    game = game_at("9S, AH: keep, cut JC", "4H, 2S: swap", skills=(None, None), rules=rules)
    (discard,) = finish(game.beliefs(game.state.mover)).discards
    assert discard[ACE] > 10 * discard[QUEEN]


def test_a_sampled_hint_is_the_same_however_it_is_sliced_or_interrupted(few_samples):
    game = game_at("9H, 6S, 2C, QD: keep", skills=(None,) * 4, rules="{pass_with: [Q]}")
    whole, first, second = game.advice(1), game.advising(1), game.advising(1)
    next(first), next(second), next(first)
    first.close()
    assert finish(second) == whole


def test_there_are_odds_after_a_move_that_no_expert_would_make():
    ace_for_ace = "AH, AS, 9C: show 1, show 2, swap, swap"
    assert 0 <= losing(advice(ace_for_ace, rules="{ties: cancel}"))["cut"] < 1


def test_it_foresees_what_an_expert_further_on_will_read_from_the_swaps_so_far():
    """After two swaps the dealer keeps lower cards than after one, which played out loses Cy 71 times in 100."""
    assert losing(advice("6H, KD, 10D, 6S: swap, swap", rules="card-room"))["keep"] == pytest.approx(0.71, abs=0.03)


def test_it_goes_on_taking_a_seat_for_an_expert_if_that_is_its_skill():
    """Ben has kept, which an Expert does with nothing below an 8, and the book with a 7."""
    rounds = "KH, QS: keep, keep", "9S, 8H: keep"

    def keeping(ben):
        return losing(game_at(*rounds, skills=(None, ben)).advice(0))["keep"]

    assert keeping("expert") == pytest.approx(1, abs=1e-6)
    assert keeping(None) == keeping("book") < 0.95


@pytest.mark.parametrize("seed", [1000, 1003, 1012, 1021, 1025])
def test_the_odds_hold_where_experts_do_not_play_by_a_threshold(seed):
    dice = Random(seed)
    checks = Experts(random_rules(dice), (2, 3, 4, 6)[seed % 4], dice).check(400)
    assert max(abs(check.said - check.found) - 2 * check.noise for check in checks) < 0.03


def test_it_foresees_that_the_last_rival_will_stand_on_a_tie():
    """Ann loses with a lower card; with a 10, which Ben keeps; and with a Jack or Queen that he then cuts to match."""
    swap = (36 + 3 + 4 * (3 + 4) / 50 + 4 * 3 / 50 + 4) / 51  # and with her own 10, if a King blocks
    assert losing(advice("10H, QS:"))["swap"] == pytest.approx(swap, abs=1e-6)


def test_the_odds_hold_late_in_a_pack_from_which_cards_have_gone_unseen():
    experts = Experts(replace(preset("long-memory").rules, lives=9), 4, Random(0), played=8)
    assert fmean(abs(check.said - check.found) - 2 * check.noise for check in experts.check(300)) < 0.015
