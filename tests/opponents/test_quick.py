"""The Expert's usual move where a habit cannot describe it."""

from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from game.opponents import expert
from game.opponents.chain.evaluator import ChainEvaluator
from game.opponents.slices import finish
from game.opponents.styles import expert_share
from game.rules.options import Rules
from tests.opponents.positions import played_by_rote, positions
from tests.opponents.seats import chosen, game_at, new_game
from tests.rules.random_games import random_game


def usual(position: str, rules: str) -> str:
    game = game_at(position, skills=(None,) * len(position.split(":")[0].split(",")), rules=rules)
    return finish(expert.usual_move(finish(game.beliefs(game.state.mover)))).kind


@pytest.mark.parametrize(
    ("position", "rules", "kind"),
    [
        ("5H KS, 9C 9D:", "{cards: 2}", "swap"),
        ("5H 5S, 9C 9D:", "{cards: 2}", "keep"),
        ("JH QC 7H, KD 7C QD, 9C 6C QH: swap 3 for 3", "{cards: 3, block_with: [], pack: 36}", "keep"),
        ("4H 4S, 9C 9D:", "{cards: 2, ties: cancel}", "swap"),
        ("4H, 4S, 9C: swap", "{ties: cancel}", "keep"),
        ("4H, 4S: swap", "{ties: first_loses}", "keep"),
        ("4H, 4S: swap", "{ties: last_loses}", "cut"),
        ("2H 9H, 5S KS, 9C 9D: swap 1 for 2", "{cards: 2, king_stop: true}", "stop"),
        ("KH AS, 9C 9D:", "{cards: 2, king_stop: true}", "swap"),
        ("KD QS 10C, 6H 7H 8H:", "{cards: 3, king_stop: true, loser: highest, aces: high, ties: cancel}", "swap"),
        ("4H, AS, 9C: swap", "{pass_with: [A]}", "accept"),
        ("4H, 5S: swap", "{pass_with: [5]}", "accept"),
        ("4H, QS, 9C: swap", "{pass_with: [Q]}", "pass"),
    ],
)
def test_it_weighs_the_whole_hand_under_the_real_rules(position, rules, kind):
    assert usual(position, rules) == kind


def test_it_costs_almost_nothing_beside_the_chain_s_best_move():
    extra = []
    for seed in range(12):
        dice = Random(seed)
        record = played_by_rote(Rules(cards=1 + seed % 3), dice.randint(2, 8), dice, 60)
        for _, beliefs in positions(record, dice, 12):
            forecasts = finish(ChainEvaluator(beliefs).forecasts(beliefs.candidates()))
            move = finish(expert.usual_move(beliefs))
            extra.append(forecasts[move].cost - min(each.cost for each in forecasts.values()))
    assert len(extra) > 100
    assert fmean(extra) < 0.005


def test_the_expert_leaves_it_for_a_plainly_better_move():
    position, rules = "9H 10H, QS KS: show 2 card 1, show 2 card 2", "{cards: 2, block_with: []}"
    assert usual(position, rules) == "keep"
    assert chosen("expert", position, rules).kind == "swap"


@pytest.mark.parametrize("seed", range(30))
def test_it_has_a_move_in_any_position_whoever_has_used_it_before(seed):
    record = replace(random_game(seed, interruptions=0.05)[:150][-1][0], seed=None)
    for _, beliefs in positions(record, Random(seed), 6):
        move = finish(expert.usual_move(beliefs))
        assert move in beliefs.view.moves and finish(expert.usual_move(beliefs.afresh())) == move


def shares_of_expert(skill: str) -> list[float]:
    """After each of twenty rounds, how likely the second of two seats seems to be an Expert."""
    game, shares = new_game("expert", skill, rules=Rules(cards=3, ties="cancel", lives=20), seed=4), []
    while len(shares) < 20:
        if game.state.mover is not None and game.state.score.round > len(shares) + 1:
            shares.append(expert_share(finish(game.beliefs(game.state.mover)).habits[1]))
        game.advance()
    return shares


def test_a_player_who_makes_the_usual_moves_is_still_taken_for_an_expert_and_another_is_not():
    assert min(shares_of_expert("expert")) > 0.2
    assert shares_of_expert("book")[-1] == 0
