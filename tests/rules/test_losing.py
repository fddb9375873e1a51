"""Which end loses, which rank is King, and what a loss costs."""

import pytest

from game.rules import events as e
from game.rules.options import Rules
from tests.bad_input import refused
from tests.rules.notation import ANN, BEN, CY, card, choices, hands, losers, parsed, play, record_text

TWO_KEEP, THREE_KEEP = "keep, keep", "keep, keep, keep"


@pytest.mark.parametrize(
    ("rules", "round", "expected"),
    [
        ("loser: highest", f"AH, KS, QS: {THREE_KEEP}", [BEN]),
        ("loser: highest, aces: high", f"AH, KS: {TWO_KEEP}", [ANN]),
        ("loser: highest, jokers: 1", f"AH, XB: {TWO_KEEP}", [ANN]),
        ("loser: highest, cards: 2", f"AH QS, JC JD: {TWO_KEEP}", [ANN]),
        ("loser: highest, ties: cancel", f"KH, KS, 2C: {THREE_KEEP}", [CY]),
        ("ties: first_loses", f"9H, 4S, 4C: {THREE_KEEP}", [BEN]),
        ("ties: last_loses", f"4H, 4S, 9C: {THREE_KEEP}", [BEN]),
        ("king_rank: Q", "9H, 2S: keep, cut QS", [BEN]),
        ("king_rank: Q", "9H, 2S: keep, cut KS", [ANN]),
        ("king_rank: Q, dealer_king: loses", "AH, 2S: keep, cut QS", [BEN]),
        ("direction: anticlockwise", "2H, 9S, 8C: swap, keep, keep", [BEN]),
    ],
)
def test_who_loses(rules, round, expected):
    assert list(losers(play(round, rules=f"{{{rules}}}"))) == expected


@pytest.mark.parametrize(("ties", "loser", "spared"), [("first_loses", BEN, (CY, ANN)), ("last_loses", ANN, (BEN, CY))])
def test_first_and_last_go_by_turn_order_not_by_seat(ties, loser, spared):
    showdown = play(f"2H, 9S, 8C: {THREE_KEEP}", f"4H, 4S, 4C: {THREE_KEEP}", rules=f"{{ties: {ties}}}").events[-2]
    assert (showdown.losers, showdown.spared) == ((loser,), spared)


@pytest.mark.parametrize(("deal", "winner"), [("KS 3C, KH 2C", BEN), ("KC 2S, KS 2H", ANN), ("KC XB, KS AS", ANN)])
def test_where_the_highest_loses_the_safest_card_wins_a_last_tie(deal, winner):
    rules = "{loser: highest, lives: 1, cards: 2, jokers: 1, last_tie: high_card}"
    assert play(f"{deal}: {TWO_KEEP}", rules=rules).score.winners == (winner,)


def test_low_cards_are_called_whichever_end_loses():
    rules = Rules(loser="highest", call_low_cards=True)
    assert [rank for rank in rules.ranks if rules.calls(rank)] == [3, 2, 1]


def test_another_rank_is_dealt_up_or_thrown_but_does_not_block():
    assert play("KH, 7S, 2C:", rules="{king_rank: 7, kings_up: true}").face_up == {card("7S")}
    assert choices(play("2H, KS: swap", rules="{king_rank: 7, kings_up: true}"), BEN) == ["block", "accept"]
    assert hands(play("2H, 7S: swap", rules="{king_rank: 7}")) == "7S, 2H"
    thrown = play("KH 2C, KS 7S: stop 2", rules="{king_rank: 7, king_stop: true, cards: 2}")
    assert e.Thrown(BEN, 1, card("7S")) in thrown.events
    with refused("no face-down Seven"):
        play("KH, 7S: stop 1", rules="{king_rank: 7, king_stop: true}")


@pytest.mark.parametrize(
    ("rules", "round", "counts"),
    [
        ("", f"9H 4S, 2C 8D: {TWO_KEEP}", (1, 0)),
        ("loser: highest", f"9H 4S, 2C 8D: {TWO_KEEP}", (0, 1)),
        ("double_with: 4S", f"4H 4S, 5C 5D: {TWO_KEEP}", (1, 0)),
        ("dealer_king: loses", "9H 4S, 2C 8D: keep, cut KS for 2", (1, 1)),
    ],
)
def test_the_showdown_says_which_card_each_hand_counts_as(rules, round, counts):
    assert play(round, rules=f"{{cards: 2, {rules}}}").events[-2].counts == counts


@pytest.mark.parametrize(
    ("rules", "round", "lost"),
    [
        ("double_with: A", f"AH, 9S: {TWO_KEEP}", (2, 0)),
        ("double_with: A", f"2H, 9S: {TWO_KEEP}", (1, 0)),
        ("double_with: AS", f"AH, AS: {TWO_KEEP}", (1, 2)),
        ("double_with: 4S, cards: 2", f"4H 4S, 9S 9C: {TWO_KEEP}", (2, 0)),
        ("double_with: 4S, cards: 2", f"2H 4S, 9S 9C: {TWO_KEEP}", (1, 0)),
        ("double_with: A, ties: dealer_wins", f"AH, AS: {TWO_KEEP}", (2, 0)),
        ("double_with: K, dealer_king: loses", "2H, 9S: keep, cut KS", (0, 1)),
        ("double_with: A, lives: 1", f"AH, 9S: {TWO_KEEP}", (1, 0)),
    ],
)
def test_what_a_loss_costs(rules, round, lost):
    state = play(round, rules=f"{{{rules}}}")
    assert (state.events[-1].lost, state.score.pool) == (lost, sum(lost))
    assert state.score.lives == tuple(state.rules.lives - each for each in lost)


@pytest.mark.parametrize(("lives", "out", "graced"), [(1, (ANN,), ()), (2, (), (ANN,)), (3, (), ())])
def test_the_second_life_of_a_double_loss_may_be_the_grace(lives, out, graced):
    *_, showdown, settled = play(
        f"AH, 9S, 8C: {THREE_KEEP}", rules=f"{{double_with: A, grace: true, lives: {lives}}}"
    ).events
    assert (showdown.doubled, settled.out, settled.graced) == ((ANN,), out, graced)


@pytest.mark.parametrize(("doubles", "all_out", "winners"), [("A", True, ()), ("AH", False, (BEN,))])
def test_a_double_loss_can_make_a_last_tie(doubles, all_out, winners):
    state = play(f"AH, AS: {TWO_KEEP}", rules=f"{{double_with: {doubles}, lives: 2}}")
    assert (state.events[-2].all_out, state.score.winners) == (all_out, winners)


def first_grace(*rounds, more="lives: 1"):
    return play(*rounds, rules=f"{{grace: true, grace_for: first, {more}}}")


def test_the_first_grace_is_for_all_who_lose_their_last_life_in_that_showdown():
    first = f"2H, 2S, 8C: {THREE_KEEP}"
    assert first_grace(first).events[-1].graced == (ANN, BEN)
    assert first_grace(first, f"9H, 2S, 8C: {THREE_KEEP}").events[-1].out == (CY,)


def test_a_players_chances_are_their_lives_and_any_grace_still_to_be_had():
    first = f"2H, 9S: {TWO_KEEP}"
    scores = first_grace(first, more="lives: 2").score, first_grace(first).score
    assert [[score.chances(seat) for seat in (ANN, BEN)] for score in scores] == [[2, 3], [1, 1]]


def test_a_winner_does_not_come_onto_their_grace():
    settled = play(f"AH, AS: {TWO_KEEP}", rules="{lives: 1, grace: true, double_with: AH}").events[-1]
    assert (settled.score.winners, settled.out, settled.graced) == ((BEN,), (ANN,), ())


def test_the_loser_of_a_last_tie_pays_and_goes_out():
    settled = play(f"4H, 4S: {TWO_KEEP}", rules="{lives: 1, last_tie: high_card}").events[-1]
    assert (settled.lost, settled.out) == ((1, 1), (ANN,))


def test_losing_an_earlier_life_leaves_the_first_grace_open():
    assert first_grace(f"2H, 9S: {TWO_KEEP}", f"9H, 2S: {TWO_KEEP}", more="lives: 2").score.on_grace(ANN)


def test_a_double_loss_uses_the_first_grace_up_at_once():
    state = first_grace(f"AH, 9S, 8C: {THREE_KEEP}", f"2H, 9S: {TWO_KEEP}", more="lives: 1, double_with: A")
    assert state.score.winners == (BEN,)


def test_a_replayed_last_tie_does_not_use_the_first_grace():
    assert first_grace(f"AH, AS: {TWO_KEEP}", f"2H, 9S: {TWO_KEEP}", more="lives: 1, double_with: A").score.on_grace(
        BEN
    )


def test_styner_makes_the_first_grace_available_again():
    rounds = f"2H, 9S: {TWO_KEEP}", f"4H, 4S: {TWO_KEEP}", f"9H, 2S: {TWO_KEEP}"
    assert first_grace(*rounds, more="lives: 1, last_tie: styner").score.on_grace(BEN)


def test_without_grace_nobody_gets_the_first():
    assert play(f"2H, 9S: {TWO_KEEP}", rules="{lives: 1, grace_for: first}").score.winners == (BEN,)


def test_extra_lives_cost_no_stake_and_come_back_with_styner():
    text = record_text(f"2H, 9S: {TWO_KEEP}", f"4H, 4S: {TWO_KEEP}", rules="{lives: 1, stake: 5, last_tie: styner}")
    score = parsed(text.replace("[Ann,", "[{name: Ann, extra_lives: 1},"))[1].score
    assert (score.lives, score.paid) == ((2, 1), (10, 10))
