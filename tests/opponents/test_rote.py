"""The novice, the book and the regular."""

from collections import Counter

import pytest

from game.rules.moves import Move
from game.rules.options import Rules
from tests.opponents.seats import chosen, finished, game_at, new_game


@pytest.mark.parametrize(
    ("skill", "position", "kind"),
    [
        ("book", "6H, 9S:", "swap"),
        ("book", "7H, 9S:", "keep"),
        ("book", "9H, 5S: keep", "cut"),
        ("book", "9H, 6S: keep", "keep"),
        ("book", "4H, 2S, 9C: swap", "swap"),
        ("regular", "6H, 9S:", "swap"),
        ("regular", "9H, 6S: keep", "cut"),
        ("regular", "4H, 2S, 9C: swap", "keep"),
        ("regular", "4H, 4S, 9C: swap", "swap"),
        ("regular", "7H, 9S, 9C: swap", "keep"),
    ],
)
def test_the_rules_of_thumb(skill, position, kind):
    assert chosen(skill, position).kind == kind


@pytest.mark.parametrize("skill", ["novice", "book", "regular", "expert"])
def test_every_skill_blocks_with_a_king(skill):
    assert chosen(skill, "4H, KS, 9C: swap").kind == "block"


def test_the_book_lets_a_low_card_go_although_it_could_refuse():
    assert chosen("book", "4H, 2C, 9C: swap", "scottish").kind == "accept"


def test_with_aces_high_the_six_lowest_ranks_are_swapped():
    assert [chosen("book", f"{rank}H, 9S:", "{aces: high}").kind for rank in "78A"] == ["swap", "keep", "keep"]


def test_of_several_cards_the_lowest_goes_for_any_of_the_neighbours():
    moves = {chosen("book", "9H 3H JH, 5S 6S 7S:", "three-card", seed=seed) for seed in range(20)}
    assert moves == {Move("swap", 0, 1, theirs) for theirs in range(3)}


@pytest.mark.parametrize(("skill", "limit"), [("book", 6), ("regular", 6), ("expert", 7)])
@pytest.mark.parametrize("nerve", [-2, 0, 3])
def test_nerve_moves_the_limit_by_so_many_ranks(skill, limit, nerve):
    kinds = [chosen(skill, f"{rank}H, QS:", nerve=nerve).kind for rank in (limit - nerve, limit - nerve + 1)]
    assert kinds == ["swap", "keep"]


def test_a_novice_has_a_loose_idea_of_what_is_low():
    swaps = [sum(chosen("novice", f"{rank}H, 9S:", seed=seed).kind == "swap" for seed in range(100)) for rank in "A6Q"]
    assert 100 > swaps[0] > swaps[1] > swaps[2] > 0


def test_only_a_novice_lets_a_card_slip():
    inputs = [each for seed in range(20) for each in finished(new_game("novice", "book", seed=seed)).record.inputs]
    assert Counter(each.seat for each in inputs if isinstance(each, Move) and each.kind == "show").keys() == {0}


@pytest.mark.parametrize("skill", ["novice", "book", "regular", "expert"])
@pytest.mark.parametrize("position", ["4H, KS, 2C: swap, wait", "9H, KS, 2C: keep"])
def test_a_king_is_thrown_when_it_is_asked_for_or_its_turn_comes(skill, position):
    assert chosen(skill, position, "high-stakes") == Move("stop", 1)


@pytest.mark.parametrize("skill", ["book", "expert"])
def test_a_king_is_not_thrown_beside_an_ace(skill):
    assert chosen(skill, "9H 8H, KS AC: keep", "{king_stop: true, cards: 2}").kind == "cut"


@pytest.mark.parametrize("skill", ["novice", "book", "regular", "expert"])
def test_every_skill_passes_a_swap_on_with_a_queen_and_then_goes_to_the_deck(skill):
    game = game_at("4H, QS: swap", skills=(skill, skill), rules="{pass_with: [Q]}")
    assert [game.advance() and game.record.inputs[-1][:2] for _ in range(2)] == [("pass", 1), ("cut", 0)]


@pytest.mark.parametrize(
    ("rules", "last_swapped", "first_kept"),
    [("{pack: 40}", "5", "6"), ("{pack: 36}", "8", "9"), ("{pack: 32}", "9", "10"), ("{loser: highest}", "8", "7")],
)
def test_the_book_counts_its_share_of_the_pack_from_the_losing_end(rules, last_swapped, first_kept):
    assert [chosen("book", f"{rank}H, JS:", rules).kind for rank in (last_swapped, first_kept)] == ["swap", "keep"]


def test_where_the_highest_loses_a_king_is_let_go():
    assert chosen("book", "4H, KS, 9C: swap", "{loser: highest}").kind == "accept"


def test_a_game_ends_where_every_card_can_refuse():
    rules = Rules(refuse_with=Rules().deck, lives=1)
    assert finished(new_game("novice", "book", "regular", "expert", rules=rules)).view(None).score.winners
