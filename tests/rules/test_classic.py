"""The classic game, clause by clause."""

from itertools import pairwise

import pytest

from game.rules import events as e
from game.rules.cards import RANKS
from game.rules.moves import Deal, Move
from game.rules.play import apply
from game.rules.state import legal_moves, view_for
from game.rules.view import Known, follow
from tests.bad_input import refused
from tests.rules.notation import ANN, BEN, CY, DI, card, choices, hands, illegal, losers, play

ONE_LIFE = "{lives: 1}"


def test_ten_can_play():
    state = play("2H, 3H, 4H, 5H, 6H, 7H, 8H, 9H, 10H, AH: " + "keep, " * 10)
    assert state.score.lives == (3,) * 9 + (2,)


def test_the_left_is_the_next_seat_still_in():
    state = play("9H, 2H, 8H: keep, keep, keep", "5C, 6C:", rules=ONE_LIFE)
    assert (state.score.order, state.score.left_of(ANN)) == ((CY, ANN), CY)


@pytest.mark.parametrize(("low", "high"), list(pairwise(RANKS[1:])))
def test_cards_rank_from_ace_to_king(low, high):
    assert losers(play(f"{high}C, {low}S: keep, keep")) == (BEN,)


def test_the_deal_and_the_turns_start_on_the_dealers_left():
    state = play("9H, 2H, 8H: keep, keep, keep", "2C, 3C, 4C:")
    assert (hands(state), state.turn, state.score.dealer) == ("4C, 2C, 3C", BEN, ANN)


def test_only_the_player_whose_turn_it_is_may_keep_or_swap():
    state = play("4H, 9S, 2C:")
    assert [choices(state, seat) for seat in (ANN, BEN, CY)] == [["keep", "swap"], [], []]
    with illegal("not seat 2's turn"):
        apply(state, Move("keep", BEN))


def test_a_swap_is_seen_by_its_two_players_alone():
    state = play("4H, 9S, 2C: swap")
    seen = [[hand[0].card for hand in follow(state.rules, view_for(state, seat).events)] for seat in (ANN, BEN, CY)]
    assert hands(state) == "9S, 4H, 2C"
    assert seen == [[card("9S"), card("4H"), None]] * 2 + [[None, None, card("2C")]]


def test_only_a_king_can_refuse():
    with refused("no swap waits"):
        play("4H, QS, 2C: swap, block")


def test_every_swap_waits_for_an_answer_so_that_waiting_tells_nothing():
    plain, king = (apply(play(f"4H, {held}, 2C:"), Move("swap", ANN))[0] for held in ("9S", "KS"))
    assert view_for(plain, ANN) == view_for(king, ANN)
    assert [move.kind for move in legal_moves(plain, BEN)] == ["give", "show"]
    assert choices(king, BEN) == ["block", "accept"]
    with illegal("cannot block"):
        apply(plain, Move("block", BEN))


def test_a_king_blocks_stays_face_up_and_has_no_turn():
    state = play("4H, KS, 2C: swap, block")
    assert (hands(state), state.face_up, state.turn) == ("4H, KS, 2C", {card("KS")}, CY)
    assert legal_moves(state, BEN) == ()
    assert follow(state.rules, view_for(state, None).events)[BEN] == [Known(card("KS"), card("KS"), face_up=True)]


def test_blocking_is_a_choice():
    state = play("4H, KS, 2C: swap, accept")
    assert (hands(state), state.turn) == ("KS, 4H, 2C", BEN)


def test_a_dealer_who_has_blocked_has_no_turn():
    assert losers(play("4H, KS: swap, block")) == (ANN,)


def test_the_dealer_keeps_or_cuts():
    assert choices(play("4H, 2C: keep"), BEN) == ["keep", "cut"]
    state = play("4H, 2C: keep, cut 9D")
    assert (hands(state), losers(state)) == ("4H, 9D", (ANN,))
    assert e.Looked(BEN, (card("9D"),)) in view_for(state, BEN).events


def test_the_dealer_cannot_cut_a_card_that_was_dealt():
    with refused("twice"):
        play("4H, 2C: keep, cut 4H")


@pytest.mark.parametrize(("cut", "known"), [("KD", card("2C")), ("9D", None)])
def test_the_dealers_shown_card_is_known_until_it_is_discarded(cut, known):
    state = play(f"4H, 2C: show 2, keep, cut {cut}")
    assert follow(state.rules, view_for(state, None).events[:-2])[BEN] == [Known(known, known)]


def test_the_dealers_discard_is_never_seen():
    assert repr(card("2C")) not in repr(view_for(play("4H, 2C: keep, cut 9D"), ANN))


def test_a_cut_king_goes_back_seen_by_the_dealer_alone():
    state = play("4H, 2C: keep, cut KD")
    assert (hands(state), losers(state)) == ("4H, 2C", (BEN,))
    assert e.Glimpsed(BEN, card("KD")) in view_for(state, BEN).events
    assert e.Cut(BEN, 0, returned=True) in view_for(state, ANN).events
    assert repr(card("KD")) not in repr(view_for(state, ANN))


def test_a_cut_needs_its_card():
    with illegal("must name the card"):
        apply(play("4H, 2C: keep"), Move("cut", BEN))


def test_the_lowest_card_pays_a_token_to_the_pool():
    score = play("4H, 9S, 5C: keep, keep, keep").score
    assert (score.lives, score.pool) == ((2, 3, 3), 1)


def test_all_who_tie_for_lowest_lose_whatever_their_suits():
    score = play("4H, 9S, 4S: keep, keep, keep").score
    assert (score.lives, score.pool) == ((2, 3, 2), 2)


def test_the_deal_passes_over_a_player_who_is_out():
    score = play("2H, 9S, 5C, 6D: keep, keep, keep, keep", rules=ONE_LIFE).score
    assert (score.order, score.is_in(ANN)) == ((CY, DI, BEN), False)


def test_the_deal_passes_on_from_a_dealer_who_is_out():
    assert play("9S, 5C, 2H: keep, keep, keep", rules=ONE_LIFE).score.order == (BEN, ANN)


def test_the_last_player_in_wins_at_once():
    state = play("2H, 2S, 9C, 5D: keep, keep, keep, keep", "3H, 9D: keep, keep", rules=ONE_LIFE)
    assert state.score.winners == (CY,)
    assert [state.score.place(seat) for seat in range(4)] == [3, 3, 1, 2]
    with illegal("already over"):
        apply(state, Deal(((card("2H"),),)))


def test_a_shown_card_moves_as_before_and_everyone_follows_it():
    state = play("4H, 9S, 2C: show 1, swap, swap")
    assert (hands(state), state.face_up) == ("9S, 2C, 4H", frozenset())
    assert follow(state.rules, view_for(state, None).events) == [[Known()], [Known()], [Known(card("4H"), card("4H"))]]


def test_a_shown_king_may_still_block_or_be_given():
    assert choices(play("4H, KS, 2C: show 2, swap"), BEN) == ["block", "accept"]


def test_showing_a_card_takes_nobodys_turn():
    state = play("4H, KS, 2C: swap, show 3")
    assert (state.turn, state.mover) == (ANN, BEN)
