"""People join, leave and change seats."""

import pytest
from hypothesis import given, settings

from game.rules import events as e
from game.rules.moves import Deal, Hinted, Join, Leave, Move, Sit
from game.rules.play import apply
from game.rules.players import MOST_SEATS_EVER, Player
from game.rules.record import final_state, hinted
from game.rules.state import view_for
from game.rules.view import follow
from tests.rules.notation import ANN, BEN, CY, DI, card, illegal, parsed, play, record_text
from tests.rules.random_games import random_game, seeds

ANN_LOSES = "2H, 9S, 8C: keep, keep, keep"  # and deals next
GUEST = Player("Di")


def after(state, *inputs):
    """A text is a round, like "4H 9S", in which everyone keeps."""
    for input in inputs:
        dealt = isinstance(input, str)
        state, _ = apply(state, Deal(tuple((card(each),) for each in input.split())) if dealt else input)
        while dealt and state.turn is not None:
            state, _ = apply(state, Move("keep", state.turn))
    return state


@pytest.mark.parametrize(
    ("place", "circle", "order"),
    [
        (ANN, (ANN, DI, BEN, CY), (DI, BEN, CY, ANN)),
        (BEN, (ANN, BEN, DI, CY), (BEN, DI, CY, ANN)),
        (CY, (ANN, BEN, CY, DI), (BEN, CY, DI, ANN)),
    ],
)
def test_a_newcomer_takes_the_chosen_place_and_the_same_player_deals(place, circle, order):
    state = after(play(ANN_LOSES), Join(GUEST, place))
    view = view_for(state, DI)
    assert (view.score.circle, view.score.order, view.players[DI]) == (circle, order, GUEST)
    assert (view.events[-1], follow(view.rules, view.events)[DI]) == (e.Joined(DI, GUEST, state.score), [])


@pytest.mark.parametrize(
    ("rules", "lives"), [("lives: 3", 2), ("lives: 1, grace: true", 1), ("lives: 2, double_with: 2", 2)]
)
def test_a_newcomer_has_as_many_lives_as_the_poorest_player_in_and_at_least_one(rules, lives):
    assert after(play(ANN_LOSES, rules=f"{{{rules}}}"), Join(GUEST, ANN)).score.lives[DI] == lives


def test_a_newcomer_pays_what_the_others_have_paid():
    state = after(play(ANN_LOSES, rules="{lives: 1, stake: 5, last_tie: styner}"), Leave(ANN), "4H 4S", Join(GUEST, CY))
    assert (state.score.paid, state.score.pot) == ((5, 10, 10, 10), 35)


def test_styner_brings_back_everyone_who_has_not_left():
    state = play(ANN_LOSES, rules="{lives: 1, last_tie: styner}")
    state = after(state, Join(Player("Di", extra_lives=2), ANN), Leave(CY), "4H 4S")
    assert (state.score.lives, state.score.order) == ((1, 1, 0, 3), (DI, BEN, ANN))
    assert (state.score.place(CY), state.score.out_in) == (4, (0, 0, 2, 0))


def test_a_leaver_is_out_and_their_stake_and_tokens_stay():
    score = after(play(ANN_LOSES, rules="{stake: 5}"), Leave(BEN)).score
    assert (score.order, score.circle, score.lives, score.pool) == ((CY, ANN), (ANN, CY), (2, 0, 3), 4)
    assert (score.has_left(BEN), score.is_in(BEN), score.pot, score.net(BEN)) == (True, False, 45, -15)


def test_a_leavers_tokens_leave_the_table_where_lost_ones_do():
    assert after(play(ANN_LOSES, rules="{lost_tokens: discard}"), Leave(BEN)).score.pool == 0


def test_the_deal_passes_on_from_a_leaver():
    assert after(play(ANN_LOSES), Leave(ANN)).score.order == (CY, BEN)


def test_the_one_who_is_left_wins():
    score = after(play(ANN_LOSES, rules="{stake: 5}"), Leave(BEN), Leave(CY)).score
    assert (score.winners, score.round, score.net(ANN)) == ((ANN,), 1, 30)


def test_a_leaver_is_placed_between_those_out_before_and_after():
    state = play("2H, 9S, 8C, 7D: keep, keep, keep, keep", rules="{lives: 1}")
    score = after(state, Leave(ANN), Leave(CY), "2C 9C").score
    assert [score.place(seat) for seat in (ANN, BEN, CY, DI)] == [4, 1, 3, 2]


def test_a_seat_changes_hands_in_mid_swap_and_keeps_all_it_has():
    state, computer = play("4H, KS: swap"), Player("Ben", "book")
    sat = after(state, Sit(BEN, computer))
    assert view_for(sat, None).events[-1] == e.Sat(BEN, computer, Player("Ben"))
    assert sat == state._replace(players=(Player("Ann"), computer), events=sat.events)


@pytest.mark.parametrize(
    ("inputs", "why"),
    [
        ([Join(Player("ANN"), BEN)], "Ann already has seat 1"),
        ([Sit(ANN, Player("Anne", id="a")), Join(Player("Annie", id="a"), BEN)], "Anne already has seat 1"),
        ([Sit(BEN, Player("Ann"))], "Ann already has seat 1"),
        ([Leave(ANN), Leave(ANN)], "seat 1 has left"),
        ([Leave(ANN), Join(GUEST, ANN)], "seat 1 has left"),
        ([Leave(3)], "no seat 4"),
        ([Sit(-1, GUEST)], "no seat 0"),
        ([Hinted(BEN)], "round is over"),
        ([Deal(((card("2H"),), (card("3H"),))), Hinted(ANN)], "seat 1 is out"),
        ([Deal(((card("2H"),), (card("3H"),))), Leave(BEN)], "not finished"),
        ([Deal(((card("2H"),), (card("3H"),))), Join(GUEST, BEN)], "not finished"),
        ([Leave(BEN), Join(GUEST, CY)], "already over"),
    ],
)
def test_changes_that_are_refused(inputs, why):
    state = after(play(ANN_LOSES, rules="{lives: 1}"), *inputs[:-1])
    with illegal(why):
        apply(state, inputs[-1])


def test_those_who_are_out_count_towards_a_full_table_and_leavers_do_not():
    state = play("7H 8H 9H, 8S 9S JS, 8C 9C JC: keep, keep, keep", rules="{lives: 1, pack: 32, cards: 3}")
    state = after(state, *(Join(Player(str(number)), BEN) for number in range(7)))
    with illegal("these rules seat 10"):
        apply(state, Join(GUEST, BEN))
    assert after(state, Leave(ANN), Join(GUEST, BEN)).players[10] == GUEST


def test_comings_and_goings_have_a_limit():
    state = play(ANN_LOSES)
    for seat in range(3, MOST_SEATS_EVER):
        state = after(state, Join(Player(str(seat)), BEN), Leave(seat))
    with illegal("no more can join"):
        apply(state, Join(GUEST, BEN))


def test_a_hint_changes_nothing_that_anyone_sees():
    state = play("4H, 9S:")
    assert apply(state, Hinted(ANN)) == (state, ())


def test_a_hint_marks_the_next_move_of_its_seat_in_that_round():
    record, _ = parsed(
        record_text("4H, 9S, KC: hint 2, keep, show 2, swap, hint 3, hint 1, block", "4H, KS, 2C: keep, swap, keep")
    )
    assert [record.inputs[index] for index in sorted(hinted(record))] == [Move("swap", BEN), Move("block", CY)]
    record, _ = parsed(record_text("4H, KS: swap, hint 2, accept, keep"))
    assert [record.inputs[index] for index in hinted(record)] == [Move("accept", BEN)]


@settings(max_examples=60)
@given(seeds)
def test_with_any_comings_and_goings_a_game_ends_and_money_is_conserved(seed):
    game = random_game(seed, interruptions=0.25)
    for _, state in game:
        score = state.score
        assert tuple(seat for seat in score.circle * 2 if seat in score.order) in _twice_round(score.order)
        assert sorted(score.circle) == [seat for seat in range(len(state.players)) if not score.has_left(seat)]
        assert len({score.paid[seat] for seat in score.circle}) == 1
        assert len(score.circle) * state.rules.cards < len(state.rules.deck)
    record, seats = game[-1][0], range(len(state.players))
    assert sum(map(score.net, seats)) == 0
    assert {seat for seat in seats if score.place(seat) == 1} == set(score.winners)
    assert final_state(record) == state


def _twice_round(order):
    return [(order[first:] + order[:first]) * 2 for first in range(len(order))]
