"""The Expert's play, its equilibrium and its learning."""

import subprocess
import sys
from fractions import Fraction

import pytest

from game.opponents.equilibrium import solve
from game.opponents.habit import Situation
from game.opponents.slices import finish
from game.rules.cards import RANKS
from game.rules.moves import Move
from game.rules.options import CLASSIC, Rules
from tests.opponents.seats import SOLUTIONS, advice, chosen, losing


def equilibrium(rules, players):
    return finish(solve(SOLUTIONS, rules, players))


def share(of: str, *rounds: str, rules: str) -> float:
    return sum(odds.play for move, odds in advice(*rounds, rules=rules).odds.items() if move.kind == of)


def test_le_her_is_played_as_waldegrave_found():
    swaps = [share("swap", f"{rank}H, QS:", rules="le-her") for rank in RANKS[1:]]
    draws = [share("cut", f"QH, {rank}S: keep", rules="le-her") for rank in RANKS[1:]]
    assert swaps == pytest.approx([1] * 6 + [3 / 8] + [0] * 6)
    assert draws == pytest.approx([1] * 7 + [5 / 8] + [0] * 5)


def test_the_first_player_wins_le_her_11327_times_in_22100():
    losses = [min(losing(advice(f"{rank}H, QS:", rules="le-her")).values()) for rank in RANKS[1:]]
    assert 1 - sum(losses) / 13 == pytest.approx(Fraction(11327, 22100), abs=1e-7)


def test_a_mixed_move_is_made_some_of_the_time():
    assert 25 < sum(chosen("expert", "7H, QS:", "le-her", seed=seed).kind == "swap" for seed in range(100)) < 50


@pytest.mark.parametrize("known", [[6, 7, 8], [5, 6, 6, 7], [4, 4, 5, 6, 6, 6], [3, 3, 3, 4, 4, 4, 4, 5, 5, 5]])
def test_the_classic_limits_are_the_known_ones_but_for_close_calls(known):
    limits = [sum(habit[Situation.FRESH][1:]) for habit in equilibrium(CLASSIC, len(known))]
    assert limits == pytest.approx(known, abs=1.01)
    assert sum(abs(limit - each) for limit, each in zip(limits, known, strict=True)) < 0.21 * len(known)


def test_with_jokers_and_aces_high_others_are_expected_to_play_as_it_does():
    dealer = equilibrium(Rules(jokers=1, aces="high"), 3)[-1][Situation.FRESH]
    cuts = [share("cut", f"QH, QD, {rank}S: keep, keep", rules="{jokers: 1, aces: high}") for rank in RANKS[2:]]
    assert cuts == pytest.approx(dealer[2:-1], abs=1e-6)


@pytest.mark.parametrize(
    ("position", "rules", "kind"),
    [
        ("3H, 2S, 9C: swap", "classic", "keep"),
        ("3H, 8S, 9C: swap", "classic", "swap"),
        ("9H, 9S, 9D, 6C: keep, keep, keep", "classic", "cut"),
        ("3H, KS, 9D, 6C: swap, block, keep", "classic", "keep"),
        ("3H, 2S, 9D, 4C: swap, keep, keep", "ranter-go-round", "keep"),
        ("2H, 9S, 3D, 9C: keep, show 1, keep", "classic", "keep"),
        ("9H, QS: show 2", "classic", "swap"),
        ("5H, 2S, 9C: show 2", "classic", "keep"),
        ("4H, 4S, 9C: swap", "{ties: cancel}", "keep"),
        ("4H, 4S: swap", "le-her", "keep"),
        ("5H, 2C: show 1, swap", "scottish", "accept"),
        ("AH, 2C, 9D: show 1, swap", "scottish", "block"),
        ("KH, 2C, 9D:", "high-stakes", "stop"),
    ],
)
def test_it_reasons_from_all_that_it_has_seen(position, rules, kind):
    assert chosen("expert", position, rules).kind == kind


def test_it_gives_its_lowest_card_and_points_at_one_that_it_knows_to_be_good():
    assert chosen("expert", "9H 3H JH, 5S 6S QS: show 2 card 3", "three-card") == Move("swap", 0, 1, 2)
    assert chosen("expert", "9H 3H JH, 2S 2D QS: show 2 card 1, show 2 card 2", "three-card").kind == "keep"


def test_of_the_last_two_it_takes_a_tie_that_wins_the_game():
    ann_loses_twice = ["2H, 9S: keep, keep", "9H, 2S: keep, keep"]
    assert advice("5H, 5S: swap").best.kind == "cut"
    assert advice(*ann_loses_twice, "5H, 5S: swap").best.kind == "keep"


def test_it_learns_that_a_neighbour_keeps_low_cards_and_exploits_it():
    rules = "{lives: 20}"
    timid = ["4H, 9S: keep, keep", "9H, 5S: keep, keep"] * 4  # Ann keeps a 4, then as dealer a 5
    assert advice("9H, 8S: keep", rules=rules).best.kind == "cut"
    assert advice(*timid, "9H, 8S: keep", rules=rules).best.kind == "keep"


def test_it_learns_that_a_neighbour_forgets_the_card_taken_from_them():
    rules = "{lives: 20}"
    pair = ["4H, 2S: swap, cut 9C", "9H, 9S: keep, keep"]  # Ben cuts a 4 that was safe
    first, later = (losing(advice(*rounds, "4H, QS:", rules=rules))["swap"] for rounds in ([], pair * 4))
    assert later < first


@pytest.mark.parametrize("rules", ["three-card", "{cards: 3, lives: 1}", "{cards: 3, king_stop: true}"])
def test_when_its_own_loss_is_certain_it_passes_an_ace_on(rules):
    assert chosen("expert", "AH 9C AS, 5H 6H 7H, 5S 6S 7S:", rules)[:3] == ("swap", 0, 0)


@pytest.mark.parametrize(("doubles", "kind"), [("[]", "keep"), ("[8]", "swap"), ("[8H]", "swap"), ("[8S]", "keep")])
def test_it_parts_with_a_card_that_would_lose_double(doubles, kind):
    assert chosen("expert", "8H, 9S:", f"{{double_with: {doubles}}}").kind == kind


def test_a_double_loss_costs_nothing_more_on_the_last_life():
    assert chosen("expert", "9H, 9S:", "{double_with: [9], lives: 1}").kind == "keep"


def test_it_counts_cards_through_the_pack():
    low_cards_go = [f"{rank}H, {rank}S: keep, keep" for rank in "A234"] + [
        f"{rank}D, {rank}C: keep, keep" for rank in "A234"
    ]
    best = [
        advice(*low_cards_go, "8H, QS:", rules=f"{{lives: 20, shuffle: {each}}}").best.kind
        for each in ("every_round", "when_empty")
    ]
    assert best == ["keep", "swap"]


def test_a_game_is_dealt_before_the_expert_is_loaded():
    program = (
        "import sys; from game.host.game import *; from game.rules.options import CLASSIC\n"
        "game = Game(Record(CLASSIC, (Player('Ann', 'expert'), Player('Ben', 'expert')), 1)); game.advance()\n"
        "dealt = 'game.opponents.expert' in sys.modules; game.advance()\n"
        "print(dealt, 'game.opponents.expert' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True, timeout=60).split() == ["False", "True"]
