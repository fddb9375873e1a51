"""The coach's sentence."""

import pytest

from tests.opponents.seats import advice


@pytest.mark.parametrize(
    ("position", "rules", "why"),
    [
        ("4H, 2S, 9C: swap", "classic", "You gave Ann a 2, so your 4 is safe."),
        ("4H, 9S, 9C: swap", "classic", "You gave Ann a 9, which beats your 4, so try for better."),
        ("5H, 2S, 4C: swap, keep", "ranter-go-round", "Ann holds a 2, so your 4 is safe."),
        ("4H, 4S: swap", "le-her", "You gave Ann a 4 too, and a tie spares you."),
        ("3H, KS, 7C: swap, block", "classic", "Ann is stuck with an unwanted card, so your 7 should do."),
        ("9H, 9S, 6C: keep, keep", "classic", "Nobody before you has swapped, so your 6 is less safe than it looks."),
        ("9H, QS: show 2", "classic", "You know that Ben holds a Queen, which beats your 9."),
        ("QH, 9S, 9C, 9D:", "classic", "Your Queen is hardly ever the loser here."),
        ("3H, KS, 7C: swap", "classic", "Ann wants rid of a card, so hold on to your King."),
        ("3H, KS, 7C:", "screw-your-neighbor", "Ben has no face-down card, so you can only keep."),
        ("KH, 2S:", "high-stakes", "Throw your King, and the round stops while you are well placed."),
    ],
)
def test_it_gives_the_reason_that_a_player_would(position, rules, why):
    assert advice(position, rules=rules).why == why


def test_with_no_plainer_reason_it_gives_the_odds():
    _, odds, why = advice("3H, 9S, 9C:")
    keep, swap = odds.values()
    assert why == f"With a 3, swapping loses {swap.lose:.0%} of the time and keeping {keep.lose:.0%}."


def test_it_says_why_the_riskier_move_can_be_better():
    assert "ties more" in advice("2H, 9S: keep, keep", "9H, 2S: keep, keep", "5H, 5S: swap").why


def test_a_lower_card_is_not_called_safe_where_ties_cancel():
    assert "is safe" not in advice("4H, 2S, 9C: swap", rules="{ties: cancel}").why
