"""Each house rule."""

from dataclasses import replace

import pytest

from game.rules import events as e
from game.rules.moves import Move
from game.rules.options import CLASSIC
from game.rules.play import apply
from game.rules.state import view_for
from game.rules.view import Known, follow
from tests.bad_input import refused
from tests.rules.notation import ANN, BEN, CY, DI, card, choices, hands, losers, play

TWO_KEEP, THREE_KEEP = "keep, keep", "keep, keep, keep"


@pytest.mark.parametrize(
    ("rules", "round", "expected"),
    [
        ("jokers: 1", f"AH, XB: {TWO_KEEP}", [BEN]),
        ("jokers: 2", f"XR, XB, AH: {THREE_KEEP}", [ANN, BEN]),
        ("jokers: 1, aces: high", f"2H, XB: {TWO_KEEP}", [BEN]),
        ("aces: high", f"AH, KS: {TWO_KEEP}", [BEN]),
        ("aces: high", "9H, 2S: keep, cut AS", [ANN]),
        ("aces: high", "9H, 2S: keep, cut KS", [BEN]),
        ("dealer_king: taken", "9H, 2S: keep, cut KS", [ANN]),
        ("dealer_king: loses", "AH, 2H, 9S: keep, keep, cut KS", [CY]),
        ("dealer_king: loses", "AH, 9S: keep, cut QS", [ANN]),
        ("dealer_king: loses", f"AH, KS: {TWO_KEEP}", [ANN]),
        ("dealer_king: loses, ties: cancel", "KH, 9S: keep, cut KS", [BEN]),
        ("dealer_takes: top", "9H, 2S: keep, cut KS", [BEN]),
        ("kings_up: true", "9H, 2S: keep, cut KS", [BEN]),
        ("ties: dealer_wins", f"4H, 4S, 4C: {THREE_KEEP}", [ANN, BEN]),
        ("ties: dealer_wins", f"4H, 4S, 9C: {THREE_KEEP}", [ANN, BEN]),
        ("ties: dealer_wins", f"5H, 5S, 4C: {THREE_KEEP}", [CY]),
        ("ties: cancel", f"2H, 2S, KC: {THREE_KEEP}", [CY]),
        ("ties: cancel", f"2H, 9S, 9C: {THREE_KEEP}", [ANN]),
        ("ties: cancel", f"2H, 2S, 2C: {THREE_KEEP}", []),
        ("ties: cancel", f"2H, 2S, 5C, 5D, QH, JH: {THREE_KEEP}, {THREE_KEEP}", [5]),
        ("ties: cancel, cards: 2", f"2H 9H, 2S 5S, 5C 9C: {THREE_KEEP}", [CY]),
        ("cards: 3", f"KH KS 2H, 3C 3D 3H: {TWO_KEEP}", [ANN]),
        ("cards: 2", f"2H KS, 2C 3D: {TWO_KEEP}", [ANN, BEN]),
    ],
)
def test_who_loses(rules, round, expected):
    assert list(losers(play(round, rules=f"{{{rules}}}"))) == expected


def test_a_showdown_says_whom_a_tie_spared():
    def spared(ties):
        return play(f"2H, 9S, 2C: {THREE_KEEP}", rules=f"{{ties: {ties}}}").events[-2].spared

    assert [spared(ties) for ties in ("all_lose", "dealer_wins", "cancel")] == [(), (CY,), (ANN, CY)]


def test_lives():
    assert play(f"2H, 9S: {TWO_KEEP}", rules="{lives: 20}").score.lives == (19, 20)


def test_grace_is_one_more_loss_with_no_token():
    first, second = f"2H, 9S: {TWO_KEEP}", f"9S, 2H: {TWO_KEEP}"
    score = play(first, rules="{lives: 1, grace: true}").score
    assert (score.lives, score.on_grace(ANN), score.on_grace(BEN), score.winners) == ((0, 1), True, False, ())
    score = play(first, second, rules="{lives: 1, grace: true}").score
    assert (score.lives, score.pool, score.winners) == ((0, 1), 1, (BEN,))


def test_several_cards_take_each_others_places():
    assert hands(play("2H 3H 4H, 7S 8S 9S: swap 1 for 3", rules="three-card")) == "9S 3H 4H, 7S 8S 2H"


def test_only_the_card_pointed_at_can_block():
    assert hands(play("2H 3H, KS 8S: swap 1 for 2", rules="{cards: 2}")) == "8S 3H, KS 2H"


def test_a_player_who_blocked_has_a_turn_with_their_other_cards():
    state = play("2H 3H, KS 8S, 5C 6C: swap 1 for 1, block", rules="{cards: 2}")
    assert choices(state, BEN) == ["keep", "swap 2 for 1", "swap 2 for 2"]


def test_the_dealer_names_the_card_to_give_up():
    assert hands(play("2H 3H, 7S 8S: keep, cut JD for 2", rules="{cards: 2}")) == "2H 3H, 7S JD"
    assert choices(play("2H 3H, KS 8S: swap 1 for 1, block", rules="{cards: 2}"), BEN) == ["keep", "cut for 2"]


@pytest.mark.parametrize(("jokers", "joker"), [(0, "XB"), (1, "XR")])
def test_only_the_jokers_added_are_in_the_deck(jokers, joker):
    with refused("not in the deck"):
        play(f"{joker}, 2H:", rules=f"{{jokers: {jokers}}}")


@pytest.mark.parametrize(
    ("rules", "held", "can"),
    [
        ("block_with: []", "KS", False),
        ("block_with: [J, 2C]", "JH", True),
        ("block_with: [J, 2C]", "2C", True),
        ("block_with: [J, 2C]", "2D", False),
        ("block_with: [J, 2C]", "KS", False),
        ("block_with: joker, jokers: 2", "XR", True),
        ("aces: high", "AS", False),
        ("aces: high", "KS", True),
        ("block_with: [], refuse_with: [7]", "7D", True),
    ],
)
def test_which_cards_may_turn_a_swap_down(rules, held, can):
    assert ("block" in choices(play(f"4H, {held}, 9C: swap", rules=f"{{{rules}}}"), BEN)) == can


@pytest.mark.parametrize("rules", ["card-room", "screw-your-neighbor"])
def test_where_no_card_could_block_a_swap_waits_for_no_answer(rules):
    assert hands(apply(play("4H, 9S:", rules=rules), Move("swap", ANN))[0]) == "9S, 4H"


@pytest.mark.parametrize(("held", "answers"), [("9S", ["give"]), ("KS", ["give", "stop 2"])])
def test_under_king_stop_every_swap_waits_so_that_the_player_asked_may_throw(held, answers):
    state, _ = apply(play(f"4H, {held}:", rules="high-stakes"), Move("swap", ANN))
    assert (hands(state), choices(state, BEN)) == (f"4H, {held}", answers)


def test_a_denial_says_who_asked_and_with_which_card():
    state = play("2H 3H, 5C 6C, 8S KS: keep, swap 2 for 2, block", rules="{cards: 2}")
    assert state.events[-1] == e.Blocked(CY, 1, card("KS"), asker=BEN, mine=1)


def test_a_refusing_card_is_picked_up_again_and_its_holder_has_a_turn():
    state = play("4H, 2C, 9C: swap, block", rules="scottish")
    assert e.Refused(BEN, 0, card("2C"), asker=ANN, mine=0) in state.events
    assert (hands(state), state.face_up, choices(state, BEN)) == ("4H, 2C, 9C", frozenset(), ["keep", "swap"])


def test_a_card_in_both_lists_blocks():
    assert play("4H, KS, 9C: swap, block", rules="{refuse_with: K}").face_up == {card("KS")}


def test_beside_a_face_up_king_one_can_only_keep_and_its_holder_has_no_turn():
    assert choices(play("4H, KS, 9C:", rules="{kings_up: true}"), ANN) == ["keep"]
    assert play("4H, KS, 9C: keep", rules="{kings_up: true}").turn == CY


def test_a_dealer_beside_a_face_up_king_may_still_cut():
    assert choices(play("KS, 9C:", rules="{kings_up: true}"), BEN) == ["keep", "cut"]


def test_a_round_of_face_up_kings_has_no_moves():
    assert losers(play("KS, KH:", rules="{kings_up: true}")) == (ANN, BEN)


def test_a_face_up_king_among_several_cards_never_moves():
    assert choices(play("KH 4H, 5S KS:", rules="{kings_up: true, cards: 2}"), ANN) == ["keep", "swap 2 for 1"]


def test_a_king_is_thrown_out_of_turn_and_the_showdown_follows():
    state = play("4H, 9S, KC: stop 3", rules="{king_stop: true}")
    assert (e.Thrown(CY, 0, card("KC")) in state.events, losers(state)) == (True, (ANN,))
    assert follow(state.rules, state.events[:-2])[CY][0].face_up


@pytest.mark.parametrize("asked", ["9S", "KS"])
def test_a_thrown_king_stops_a_swap_that_waits(asked):
    waiting, _ = apply(play(f"4H, {asked}, KC:", rules="{king_stop: true}"), Move("swap", ANN))
    assert hands(apply(waiting, Move("stop", CY))[0]) == f"4H, {asked}, KC"


def test_the_king_is_what_is_thrown_from_several_cards():
    assert e.Thrown(BEN, 1, card("KC")) in play("4H 5H, 9S KC: stop 2", rules="{king_stop: true, cards: 2}").events


@pytest.mark.parametrize(
    ("rules", "round", "why"),
    [
        ("classic", "4H, KS: stop 2", "not in play"),
        ("{king_stop: true}", "4H, KS: stop 1", "no face-down King"),
        ("{king_stop: true, aces: high}", "AH, KS: stop 1", "no face-down King"),
        ("{king_stop: true}", "4H, KS, 9C: swap, block, stop 2", "no face-down King"),
        ("{king_stop: true}", "KS, 4H: keep, keep, stop 1", "round is over"),
    ],
)
def test_what_cannot_be_thrown(rules, round, why):
    with refused(why):
        play(round, rules=rules)


@pytest.mark.parametrize(
    ("rules", "deal", "called"),
    [
        ("", "9H, AS", "A"),
        ("", "9H, 2S", "2"),
        ("", "9H, 3S", "3"),
        ("", "9H, 4S", None),
        ("", "2H, 9S", None),
        ("jokers: 1", "9H, XB", "X"),
        ("aces: high", "9H, AS", None),
    ],
)
def test_the_player_asked_calls_the_rank_of_a_low_card(rules, deal, called):
    state = play(f"{deal}: swap", rules=f"{{call_low_cards: true, {rules}}}")
    rank = called and card(called)
    assert follow(state.rules, view_for(state, None).events) == [[Known(rank, rank)], [Known()]]


def test_a_call_does_not_make_the_holder_forget_the_suit():
    state = play("9H, 2S: swap", rules="ranter-go-round")
    assert follow(state.rules, view_for(state, ANN).events)[ANN] == [Known(card("2S"), card("2"))]


def test_a_call_does_not_make_the_table_forget_a_shown_card():
    state = play("9H, 2S: show 2, swap", rules="ranter-go-round")
    assert follow(state.rules, view_for(state, None).events)[ANN] == [Known(card("2S"), card("2S"))]


@pytest.mark.parametrize("last_tie", ["replay", "high_card", "split", "styner"])
def test_the_table_is_told_how_a_last_tie_was_decided(last_tie):
    assert play(f"4H, 4S: {TWO_KEEP}", rules=f"{{lives: 1, last_tie: {last_tie}}}").events[-1].last_tie == last_tie


def test_low_cards_are_not_called_in_the_classic_game():
    assert not any(isinstance(event, e.Called) for event in play("9H, 2S: swap").events)


def test_a_last_tie_is_replayed_with_the_next_dealer():
    score = play(f"4H, 4S: {TWO_KEEP}", rules="{lives: 1}").score
    assert (score.lives, score.pool, score.dealer, score.winners, score.round) == ((1, 1), 0, ANN, (), 2)


def test_a_tie_that_leaves_someone_in_is_no_last_tie():
    assert play(f"2H, 9S: {TWO_KEEP}", f"4H, 4S: {TWO_KEEP}", rules="{lives: 2}").score.winners == (BEN,)


@pytest.mark.parametrize(
    ("rules", "deal", "winner"),
    [
        ("", "4S, 4H", ANN),
        ("", "4D, 4H", BEN),
        ("", "4D, 4C", ANN),
        ("jokers: 2", "XB, XR", BEN),
        ("cards: 2", "4S 9S, 4C JC", BEN),
        ("cards: 2, aces: high", "4C AC, 4S KS", ANN),
    ],
)
def test_the_high_card_wins_a_last_tie(rules, deal, winner):
    score = play(f"{deal}: {TWO_KEEP}", rules=f"{{lives: 1, last_tie: high_card, {rules}}}").score
    assert (score.winners, score.lives, score.pool, score.place(1 - winner)) == ((winner,), (0, 0), 2, 2)
    assert not score.on_grace(winner)


def test_a_split_pot_gives_odd_chips_from_the_last_dealers_left():
    rounds = f"9H, 9S, 2C: {THREE_KEEP}", f"4H, 4S: {TWO_KEEP}"
    score = play(*rounds, rules="{lives: 1, stake: 7, last_tie: split}").score
    assert (score.winners, score.pot, [score.net(seat) for seat in range(3)]) == ((BEN, ANN), 21, [3, 4, -7])


def test_styner_brings_everyone_back_and_doubles_the_pot_each_time():
    rules = "{lives: 1, stake: 5, last_tie: styner}"
    first = f"9H, 2S, 9C: {THREE_KEEP}", f"4H, 4S: {TWO_KEEP}"
    score = play(*first, rules=rules).score
    assert (score.lives, score.pot, score.pool, score.order) == ((1, 1, 1), 30, 0, (CY, ANN, BEN))
    score = play(*first, *first, rules=rules).score
    assert (score.pot, score.round) == (60, 5)


def test_styner_gives_back_the_grace():
    score = play(*[f"4H, 4S: {TWO_KEEP}"] * 3, rules="{lives: 1, grace: true, last_tie: styner}").score
    assert (score.on_grace(ANN), score.on_grace(BEN)) == (True, True)


def test_styner_with_three_left_is_a_replay():
    score = play(
        f"2D, 4H, 5S, 6C: keep, {THREE_KEEP}",
        f"4H, 4S, 4C: {THREE_KEEP}",
        rules="{lives: 1, stake: 5, last_tie: styner}",
    ).score
    assert (score.lives, score.pot, score.order) == ((0, 1, 1, 1), 20, (DI, BEN, CY))


def test_a_discarded_token_leaves_the_table():
    score = play(f"2H, 9S: {TWO_KEEP}", rules="{lost_tokens: discard}").score
    assert (score.lives, score.pool) == ((2, 3), 0)


def test_the_winner_takes_all_that_was_put_up():
    score = play(f"2H, 9S: {TWO_KEEP}", f"9S, 2H: {TWO_KEEP}", rules="{lives: 2, stake: 10}").score
    assert (score.pot, score.net(ANN), score.net(BEN)) == (40, -20, 20)


def test_options_that_contradict_each_other():
    rules = replace(CLASSIC, kings_up=True, king_stop=True, lost_tokens="discard", stake=1)
    assert list(rules.conflicts()) == [("kings_up", "king_stop"), ("lost_tokens", "stake")]
    assert list(replace(CLASSIC, pass_with=(card("Q"),), cards=2).conflicts()) == [("pass_with", "cards")]
