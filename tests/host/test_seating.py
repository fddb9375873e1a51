"""Who sits down."""

import pytest

from game.host.seating import new_record, seat_players
from game.rules.options import CLASSIC
from game.rules.players import SKILLS, Player
from game.storage.errors import BadInput


def test_the_usual_table_has_five_seats_and_every_skill():
    you, *others = seat_players(["You"])
    assert you == Player("You", portrait="headphones")
    assert sorted(each.skill for each in others) == sorted(SKILLS)


@pytest.mark.parametrize(
    ("people", "opponents"),
    [
        (["mabel", "DEV"], 8),
        (list("ABCDEFGHIJ"), None),
        (["Bob"], [Player("Bob", "book"), Player("Sam", "book", portrait="sam")]),
    ],
)
def test_nobody_shares_a_name_or_a_face(people, opponents):
    players = seat_players(people, opponents)
    assert [each.name for each in players if each.is_person] == people
    assert len({each.name.casefold() for each in players}) == len({each.portrait for each in players}) == len(players)


@pytest.mark.parametrize("opponents", [0, 10])
def test_too_small_or_large_a_table_is_refused(opponents):
    with pytest.raises(BadInput):
        seat_players(["Ann"], opponents)


def test_the_first_dealer_is_drawn_by_lot_from_the_seed():
    players = seat_players(["You"])
    dealers = [new_record(CLASSIC, players, seed).dealer for seed in range(40)]
    assert set(dealers) == set(range(5))
    assert dealers == [new_record(CLASSIC, players, seed).dealer for seed in range(40)]
    assert new_record(CLASSIC, players).seed is not None
