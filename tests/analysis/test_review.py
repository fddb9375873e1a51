"""Luck and skill after a game."""

import pytest

from game.analysis.review import SeatReview, review
from game.opponents.sampling import evaluator
from game.opponents.slices import finish
from game.rules.moves import Hinted, Move, Sit
from game.rules.players import Player
from game.storage.rule_file import preset
from game.words import odds
from game.words.translator import ENGLISH
from tests.opponents.seats import SOLUTIONS, finished, game_at, new_game
from tests.rules.notation import card, parsed, record_text
from tests.rules.random_games import random_game


def test_a_slip_names_the_better_move_and_its_cost():
    ann, ben = finish(review(parsed(record_text("4H, 2S: swap, cut AC", "QH, 3S: keep, keep"))[0]))
    assert (ann.lost, ben.lost, ben.accuracy) == (1, 1, 0.5)
    (slip,) = ben.slips
    assert slip[:4] == (1, (card("4H"),), Move("cut", 1), Move("keep", 1))
    assert slip.cost == pytest.approx(4 / 50 + 3 / 50 / 2)
    assert ann.slips[0].cost > slip.cost
    assert ann.luck > ben.luck


def test_experts_make_no_slips_and_the_tables_luck_adds_up_to_nothing():
    seats = finish(review(finished(new_game("expert", "novice", "expert", "book", seed=3)).record))
    assert [(seat.accuracy, seat.slips) for seat in seats[::2]] == [(1, ())] * 2
    assert seats[1].accuracy < 1
    assert sum(seat.luck for seat in seats) == pytest.approx(0)


def test_a_move_that_was_forced_is_no_decision():
    ann, ben = finish(review(parsed(record_text("2H, KS: keep", rules="screw-your-neighbor"))[0]))
    assert (ann.lost, ann.accuracy, ben.accuracy) == (1, None, None)


def reviewed(*rounds, rules="classic"):
    return finish(review(parsed(record_text(*rounds, rules=rules))[0], None, SOLUTIONS))


def test_handing_over_a_king_that_could_be_thrown_is_a_slip():
    _, ben, _ = reviewed("2H, KS, 9C: swap, swap, keep", rules="high-stakes")
    assert (ben.slips[0].made.kind, ben.slips[0].better.kind) == ("give", "stop")


def test_a_double_loss_counts_as_two_lives():
    assert [seat.lost for seat in reviewed("AH, 9S: keep, keep", rules="{double_with: [A]}")] == [2, 0]


def test_each_decision_says_who_made_it_where_and_whether_with_a_hint():
    game = game_at("QH, 2S:", skills=(None, None))
    ann, stand_in = game.players[0], Player("Mabel", "book")
    for input in (Hinted(0), Move("swap", 0), Move("give", 1), Sit(1, stand_in), Move("keep", 1)):
        game.apply(input)
    first, second = finish(review(game.record, None, SOLUTIONS))
    (hinted,), (taken_over,) = first.decisions, second.decisions
    assert (hinted.player, hinted.hinted, hinted.is_slip, first.accuracy) == (ann, True, True, None)
    assert (taken_over.player, taken_over.hinted, second.accuracy) == (stand_in, False, 1)
    assert game.record.inputs[hinted.input] == Move("swap", 0)


@pytest.mark.parametrize("rules", ["three-card", "saltacavallo"])
def test_following_the_coach_is_never_a_slip(rules, monkeypatch):
    monkeypatch.setattr(evaluator, "STEPS_FOR_A_HINT", 20_000)
    game = new_game(None, "book", "book", rules=preset(rules).rules, seed=2)
    while not game.state.score.winners:
        if not game.advance():
            game.apply(Hinted(0))
            game.apply(game.advice(0).best)
    assert finish(review(game.record, [0], SOLUTIONS))[0].slips == ()


@pytest.mark.parametrize("seed", range(6))
def test_any_game_can_be_reviewed_and_told_while_people_come_and_go(seed, monkeypatch):
    monkeypatch.setattr(evaluator, "STEPS_FOR_A_HINT", 1000)
    monkeypatch.setattr(evaluator, "STEPS_FOR_A_MOVE", 1000)
    record, state = random_game(seed, most_seats=4, interruptions=0.2)[:120][-1]
    seats = finish(review(record, None, SOLUTIONS))
    assert len(seats) == len(state.players)
    for seat in seats:
        assert -seat.luck <= seat.lost
        assert all(record.inputs[each.input]._replace(card=None) == each.made for each in seat.decisions)
        said = [odds.verdict(ENGLISH, seat), odds.luck(ENGLISH, seat)]
        said += [odds.slip(ENGLISH, each, record.rules) for each in seat.slips]
        assert all(sentence.endswith(".") for sentence in said)


def test_luck_is_told_as_lives_saved_or_cost():
    assert odds.luck(ENGLISH, SeatReview(3, 0.14, ())) == "Lives lost: 3. Good luck saved about 0.1."
    assert odds.luck(ENGLISH, SeatReview(3, -1.4, ())) == "Lives lost: 3. Bad luck cost about 1.4 of that."
