"""Short packs, large tables, and playing through the pack."""

import pytest

from game.rules.cards import RANKS
from game.rules.options import Rules
from game.rules.state import view_for
from tests.bad_input import refused
from tests.rules.notation import ANN, BEN, CY, card, play

THROUGH = "{shuffle: when_empty}"


def keeping(cards):
    """A round in which the cards are dealt and kept."""
    return f"{', '.join(map(str, cards))}: {'keep, ' * len(cards)}"


@pytest.mark.parametrize(
    ("pack", "ranks"), [(40, "A 2 3 4 5 6 7 J Q K"), (36, "A 6 7 8 9 10 J Q K"), (32, "A 7 8 9 10 J Q K")]
)
def test_a_short_pack(pack, ranks):
    rules = Rules(pack=pack, jokers=1)
    assert (len(rules.deck), " ".join(RANKS[rank] for rank in rules.ranks)) == (pack + 1, f"X {ranks}")


def test_a_card_that_the_pack_lacks_cannot_be_dealt():
    with refused("8H is not in the deck"):
        play("8H, 2C:", rules="{pack: 40}")


@pytest.mark.parametrize(
    "option", ["block_with: 9", "refuse_with: [K, 9C]", "pass_with: 9", "double_with: 9H", "king_rank: 9"]
)
def test_no_option_may_name_a_card_that_the_pack_lacks(option):
    with refused('contradicts "pack: 40": this pack has no Nines'):
        play("AH, 2C:", rules=f"{{pack: 40, {option}}}")


def test_twenty_can_play():
    assert play(keeping(Rules().deck[3:23])).score.lives == (2,) + (3,) * 19


def test_a_deal_to_everyone_must_leave_a_card():
    assert [Rules(pack=36, cards=2, jokers=jokers).most_seats for jokers in (0, 1)] == [17, 18]
    with refused("found 18, but the pack has cards for 17"):
        play("AH, " * 17 + "AH:", rules="{pack: 36, cards: 2}")


@pytest.mark.parametrize("again", ["4H, 5C:", "5C, 2C:", "9D, 5C:", "5C, 6C: keep, cut 2C"])
def test_every_card_that_was_in_a_hand_stays_out(again):
    with refused("stays out until the pack is shuffled"):
        play("4H, 2C: keep, cut 9D", again, rules=THROUGH)
    assert play("4H, 2C: keep, cut 9D", again).score.round > 1


def test_a_king_that_went_back_stays_in_and_one_that_lost_stays_out():
    assert play("4H, 2C: keep, cut KD", "KD, 5C:", rules=THROUGH).deck == 48
    with refused("KD has been played"):
        play("4H, 2C: keep, cut KD", "KD, 5C:", rules="{shuffle: when_empty, dealer_king: loses}")


@pytest.mark.parametrize(("jokers", "shuffled", "left"), [(0, True, 16), (1, False, 1)])
def test_the_pack_is_shuffled_when_the_deck_has_no_more_than_the_deal_needs(jokers, shuffled, left):
    deck, rules = Rules(pack=32).deck, f"{{shuffle: when_empty, pack: 32, jokers: {jokers}}}"
    state = play(keeping(deck[:16]), keeping(deck[16:]).split(":")[0] + ":", rules=rules)
    view = view_for(state, None)
    assert (view.events[0].shuffled, view.events[0].left, view.deck) == (shuffled, left, left)
    assert view.counted == (set() if shuffled else set(deck[:16]))


def test_styner_causes_no_shuffle():
    with refused("stays out"):
        play("4H, 4C: keep, keep", "4H, 5C:", rules="{shuffle: when_empty, lives: 1, last_tie: styner}")


@pytest.mark.parametrize(("show", "who_knows"), [("", [BEN, CY]), ("show 2, ", [None, ANN, BEN, CY])])
def test_a_discard_is_counted_by_those_who_saw_it(show, who_knows):
    state = play(f"8H, 2C, 9S: {show}keep, swap, cut JD", "3C, 4C, 5C:", rules=THROUGH)
    for seat in (None, ANN, BEN, CY):
        discard = {card("2C")} if seat in who_knows else set()
        assert view_for(state, seat).counted == {card("8H"), card("9S"), card("JD")} | discard
    assert view_for(state, None).deck == 45


def test_a_called_rank_is_not_a_card_to_count():
    state = play("8H, 2C: swap, keep", rules="{shuffle: when_empty, call_low_cards: true}")
    assert view_for(state, None).counted == {card("8H"), card("2C")}


def test_with_a_shuffle_every_round_there_is_nothing_to_count():
    view = view_for(play("8H, 2C: keep, keep", "3C, 4C:"), ANN)
    assert (view.counted, view.deck, view.events[0].shuffled) == (set(), 50, True)
