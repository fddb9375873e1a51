"""The way that a losing card came, and the card that is turned last."""

from random import Random

import pytest

from game.host.chase import chases, decider
from game.rules import events as e
from game.rules.players import Player
from game.rules.record import Record
from game.words.table import moments
from game.words.table.voice import Voice
from game.words.translator import ENGLISH
from tests.host.matches import ANN, BEN, CY, NAMES, Room, seated
from tests.rules.random_games import random_rules


def played(deck, *moves, **options):
    room = seated(deck, **options).settle()
    for move in moves:
        room.answer(move)
    return room.table.public


def last_card(view, open_seats=()):
    return decider(view.rules, view.dealt, view.events[:-2], view.showdown, open_seats)


@pytest.mark.parametrize(
    ("deck", "move", "you", "sentence"),
    [
        ("AH 3S 2C KD", "swap", None, "The Ace went right round the table, from Ann to Cy."),
        ("AH 3S KC 9D 5D", "swap", ANN, "The Ace went from you to Ben."),
        ("AH 3S 2C KC 9D 5D", "swap", CY, "The Ace went from Ann to you in 2 swaps."),
        ("9H 2S AD", "keep", None, "The Ace came to Ben from the deck."),
        ("AH 9S 10C 5D", "keep", None, ""),
        ("AH 2S 3C 9D", "swap", None, "The Two went from Ben to Ann."),
    ],
)
def test_the_chase_is_told(deck, move, you, sentence):
    view = played(deck, move)
    assert moments.chase(Voice(ENGLISH, view.players, you), view) == sentence


def test_there_is_no_chase_before_the_showdown():
    assert chases(played("AH 3S 2C KD").events) == []


def test_under_any_rules_a_chase_starts_where_the_card_was_dealt_and_goes_only_where_it_was_seen():
    followed = 0
    for seed in range(40):
        dice = Random(seed)
        room = Room(Record(random_rules(dice), tuple(Player(name, "novice") for name in NAMES[:4]), 0, seed=seed))
        events = room.settle().match.game.state.events
        looks = [event for event in events if isinstance(event, e.Looked)]
        for chase in chases(events):
            seen = [(look.seat, look.hand.index(chase.card)) for look in looks if chase.card in look.hand]
            assert list(dict.fromkeys(seen)) == list(dict.fromkeys(chase.stops))
            assert chase.from_deck == all(chase.card not in look.hand for look in looks[:4])
            followed += 1
    assert followed > 15


def test_no_card_is_slow_unless_a_last_life_hangs_on_it():
    assert last_card(played("7H 8S 10C 5D", "keep")) is None
    assert last_card(played("7H 8S 10C 5D", "keep", lives=1, grace=True)) is None


def test_the_same_card_is_slow_whether_it_loses_or_just_escapes():
    escapes, loses = (last_card(played(deck, "keep", lives=1)) for deck in ("8H 9S JC 5D", "9H 8S JC 5D"))
    assert escapes == loses == (BEN, 0, BEN, (ANN,))


def test_a_person_who_can_see_their_own_card_waits_for_the_rival_s():
    assert last_card(played("10H JS 9C 5D", "keep", lives=1), [ANN]) == (CY, 0, ANN, (ANN,))


def test_a_card_that_everyone_knows_is_never_the_slow_one():
    assert last_card(played("3H KS 5D", "swap", lives=1)).seat == ANN
    assert last_card(played("3H KS 5D", "swap", lives=1), [ANN]) is None


def test_nobody_is_kept_waiting_with_a_card_that_must_lose():
    assert last_card(played("AH JS 9C 5D", "keep", lives=1), [ANN]) is None
    assert last_card(played("AH JS 5D", "keep", lives=1), [ANN]).seat == BEN


def test_two_lives_hang_on_a_card_that_loses_double():
    view = played("AH 9S JC 5D", "keep", lives=2, double_with=(played("AH 9S 5D", "keep").showdown.hands[0][0],))
    assert last_card(view).at_stake == ANN
