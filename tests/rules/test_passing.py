"""Passing a swap on."""

import pytest

from game.rules import events as e
from game.rules.state import view_for
from game.rules.view import Known, follow
from tests.bad_input import refused
from tests.rules.notation import ANN, BEN, CY, DI, card, choices, hands, losers, play

QUEENS = "{pass_with: Q}"


def queens_and(more):
    return f"{{pass_with: Q, {more}}}"


def test_passing_is_a_choice():
    assert choices(play("4H, QS, 9C: swap", rules=QUEENS), BEN) == ["pass", "accept"]
    assert hands(play("4H, QS, 9C: swap, accept", rules=QUEENS)) == "QS, 4H, 9C"


@pytest.mark.parametrize("also", ["block_with: Q", "refuse_with: Q"])
def test_a_card_passes_whatever_other_list_it_is_in(also):
    state = play("4H, QS, 9C: swap", rules=queens_and(also))
    assert (choices(state, BEN), card("QS") in state.rules.blockers) == (["pass", "accept"], False)


def test_the_card_is_turned_up_the_next_player_is_asked_and_the_passer_has_no_turn():
    state = play("4H, QS, 9C, 2D: swap, pass", rules=QUEENS)
    assert (hands(state), state.turn) == ("9C, QS, 4H, 2D", CY)
    assert e.Passed(BEN, 0, card("QS"), ANN, 0) in state.events
    assert e.Asked(ANN, CY, 0, 0, again=True) in state.events
    assert follow(state.rules, view_for(state, None).events)[BEN] == [Known(card("QS"), card("QS"), face_up=True)]


@pytest.mark.parametrize(
    ("held", "answer", "after", "turn"),
    [
        ("KC", "block", "4H, QS, KC, 9D", DI),
        ("2C", "block", "4H, QS, 2C, 9D", CY),
        ("QC", "pass", "9D, QS, QC, 4H", DI),
        ("KC", "accept", "KC, QS, 4H, 9D", CY),
    ],
)
def test_the_next_player_answers_in_their_turn(held, answer, after, turn):
    state = play(f"4H, QS, {held}, 9D: swap, pass, {answer}", rules=queens_and("refuse_with: 2C"))
    assert (hands(state), state.turn) == (after, turn)


def test_a_passed_swap_skips_a_player_who_is_out():
    first = "9H, 9S, 9D, 2C, 9C: " + "keep, " * 5
    state = play(first, "4H, QS, 8C, 7D: swap, pass", rules=queens_and("lives: 1"))
    assert hands(state) == "7D, 8C, QS, , 4H"


def test_a_face_up_card_passes_by_itself():
    dealt = play("4H, KS, KH, 9D:", rules="{pass_with: K, kings_up: true}")
    state = play("4H, KS, KH, 9D: swap", rules="{pass_with: K, kings_up: true}")
    assert (view_for(dealt, None).neighbour, hands(state)) == (DI, "9D, KS, KH, 4H")
    assert e.Asked(ANN, DI, 0, 0, over=(BEN, CY)) in state.events


def test_past_face_up_cards_to_one_that_stops_it_one_can_only_keep():
    assert choices(play("4H, KS, KH, 9D:", rules="{pass_with: KS, kings_up: true}"), ANN) == ["keep"]


def test_a_passed_swap_that_meets_another_face_up_card_ends_there():
    state = play("4H, QS, KS, KH, 9D: swap, pass", rules="{pass_with: [Q, KS], kings_up: true}")
    assert (hands(state), state.turn, state.events[-1]) == ("4H, QS, KS, KH, 9D", 4, e.Halted(ANN, DI, (CY,)))


def test_past_the_dealer_the_asker_must_take_a_card():
    state = play("4H, QS: swap, pass", rules=QUEENS)
    view = view_for(state, ANN)
    assert (choices(state, ANN), view.at_deck, view.neighbour) == (["cut"], True, None)
    assert state.events[-1] == e.ReachedDeck(ANN, ())
    assert hands(play("4H, QS: swap, pass, cut 9C", rules=QUEENS)) == "9C, QS"


def test_a_swap_may_reach_the_deck_past_face_up_cards_alone():
    assert play("4H, KS, KH: swap", rules="{pass_with: K, kings_up: true}").events[-1] == e.ReachedDeck(ANN, (BEN, CY))


@pytest.mark.parametrize(
    ("fate", "after", "loser"), [("returned", "4H, QS", ANN), ("taken", "KC, QS", BEN), ("loses", "KC, QS", ANN)]
)
def test_the_rule_for_the_dealers_king_applies_to_the_asker(fate, after, loser):
    state = play("4H, QS: swap, pass, cut KC", rules=queens_and(f"dealer_king: {fate}"))
    assert (hands(state), losers(state)) == (after, (loser,))


@pytest.mark.parametrize(
    "moves", ["swap, stop 1", "swap, pass, stop 1", "swap, pass, show 1, pass, show 1, stop 1"], ids=len
)
def test_a_throw_or_a_show_may_come_before_any_answer_or_the_cut(moves):
    assert hands(play(f"KH, QS, QC: {moves}", rules=queens_and("king_stop: true"))) == "KH, QS, QC"


def test_whoever_hands_the_low_card_over_calls_it():
    state = play("9H, QS, 2C, 5D: swap, pass", rules=queens_and("call_low_cards: true"))
    assert state.events[-1] == e.Called(ANN, 0, card("2"), caller=CY)


@pytest.mark.parametrize(
    ("round", "why"),
    [
        ("4H, QS: swap, block", "pass or accept"),
        ("4H, KS: swap, pass", "block or accept"),
        ("4H, 9S: swap, pass", "no swap waits"),
        ("4H, 9S: swap, wait, pass", "the answer is give"),
        ("4H, QS: swap, pass, keep", "must cut"),
    ],
)
def test_wrong_answers(round, why):
    with refused(why):
        play(round, rules=QUEENS)
