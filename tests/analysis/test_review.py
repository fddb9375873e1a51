"""Luck and skill after a game."""

import pytest

from game.analysis.review import review
from game.opponents.slices import finish
from game.rules.moves import Move
from tests.opponents.seats import finished, new_game
from tests.rules.notation import card, parsed, record_text


def test_a_slip_names_the_better_move_and_its_cost():
    ann, ben = finish(review(parsed(record_text("4H, 2S: swap, cut AC", "QH, 3S: keep, keep"))[0]))
    assert (ann.lost, ben.lost, ben.accuracy) == (1, 1, 0.5)
    (slip,) = ben.slips
    assert slip[:4] == (1, (card("4H"),), Move("cut", 1), Move("keep", 1))
    assert slip.cost == pytest.approx(4 / 50 + 3 / 50 / 2)
    assert ann.slips[0].cost > slip.cost
    assert ann.expected > ben.expected


def test_experts_make_no_slips_and_the_tables_luck_adds_up_to_nothing():
    seats = finish(review(finished(new_game("expert", "novice", "expert", "book", seed=3)).record))
    assert [(seat.accuracy, seat.slips) for seat in seats[::2]] == [(1, ())] * 2
    assert seats[1].accuracy < 1
    assert sum(seat.luck for seat in seats) == pytest.approx(0)
    assert all(seat.luck == seat.expected - seat.lost for seat in seats)


def test_a_move_that_was_forced_is_no_decision():
    ann, ben = finish(review(parsed(record_text("2H, KS: keep", rules="screw-your-neighbor"))[0]))
    assert (ann.lost, ann.accuracy, ben.accuracy) == (1, None, None)
