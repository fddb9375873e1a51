"""Who sits down."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.data import data_path
from game.host.seating import fresh_seed, new_record, seat_players
from game.host.seats import Seats
from game.rules.options import CLASSIC
from game.rules.players import MOST_SEATS, SKILLS, Player
from game.storage.cast import FACES, all_faces, find_character
from game.storage.errors import BadInput
from game.words.errors import cause
from game.words.translator import ENGLISH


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


@pytest.mark.parametrize("opponents", [0, MOST_SEATS])
def test_too_small_or_large_a_table_is_refused(opponents):
    with pytest.raises(BadInput):
        seat_players(["Ann"], opponents)


def test_the_first_dealer_is_drawn_by_lot_from_the_seed():
    players = seat_players(["You"])
    dealers = [new_record(CLASSIC, players, seed).dealer for seed in range(40)]
    assert set(dealers) == set(range(5))
    assert dealers == [new_record(CLASSIC, players, seed).dealer for seed in range(40)]
    assert new_record(CLASSIC, players).seed is not None


def test_a_new_seed_is_too_long_to_search_for():
    assert max(fresh_seed() for _ in range(9)).bit_length() > 120


def test_a_regular_keeps_their_face_and_a_rule_files_opponent_gets_one():
    opponents = [Player("Uncle Bob", "book", portrait="reg"), find_character("Reg").player, Player("Jim", "book")]
    ann, bob, reg, jim = seat_players([Player("Ann", portrait="reg")], opponents)
    assert reg.portrait == "reg"
    assert {ann.portrait, bob.portrait, jim.portrait} == set(list(FACES)[:3])


def test_every_face_has_its_pictures():
    folder = data_path("assets", "art", "portraits")
    assert all(
        (folder / face / f"{mood}.svg").exists() for face in all_faces() for mood in ("calm", "pleased", "worried")
    )


@pytest.fixture
def seats(stores):
    stores.people.set_extra_lives(stores.people.add("Lily", "plaits"), 2)
    return Seats(stores.people, seat_players(["Ann"], 2))


def problem(seats):
    return cause(ENGLISH, error) if (error := seats.problem()) else ""


def test_nobody_is_stored_until_the_table_is_confirmed(seats, stores):
    seats.set_face(seats.add_person(" Ben "), "beard")
    assert len(stores.people.known()) == 1
    players = seats.confirm()
    assert {person.player for person in stores.people.known()[:2]} == {players[0], players[3]}
    assert (players[3].name, players[3].portrait) == ("Ben", "beard")


def test_a_known_person_sits_down_with_their_face_and_lives_by_a_click_or_by_name(seats):
    [lily] = seats.absent()
    seats.set_name(0, "lily")
    assert (seats.confirm()[0], seats.absent()) == (lily.player, [])
    seats.set_name(0, "Lilyanne")
    assert seats.confirm()[0].extra_lives == 0
    seats.remove(0)
    seats.add_person("Lily")
    assert seats.players[-1] == lily.player


def test_a_face_that_was_lent_for_one_table_is_not_kept(seats, stores):
    seats.set_face(0, "plaits")
    seats.add_person("Lily")
    assert seats.confirm()[3].portrait != "plaits"
    assert stores.people.add("Lily").face == "plaits"


def test_the_last_table_is_seated_as_its_people_are_now(stores):
    last = stores.people.identify(seat_players(["Anm", "Ben", "Benn", "Cy"], 0))
    anm, ben, benn, cy = (stores.people.add(player.name) for player in last)
    stores.people.rename(anm, "Ann"), stores.people.merge(benn, ben), stores.people.remove(cy)
    assert [player.name for player in Seats(stores.people, last).players] == ["Ann", "Ben"]


def test_a_name_typed_on_a_computers_seat_stays_when_it_becomes_a_persons(seats):
    seats.set_name(1, "Ben")
    for seat in (1, 2):
        seats.make_person(seat, "Player 3")
    assert [player.name for player in seats.players if player.is_person] == ["Ann", "Ben", "Player 3"]


def test_what_is_wrong_with_a_table(seats):
    assert problem(seats) == ""
    seats.set_name(0, "mabel")
    assert "two players" in problem(seats)
    seats.make_computer(0)
    assert "at least one seat" in problem(seats)
    with pytest.raises(BadInput):
        seats.confirm()


@given(st.lists(st.tuples(st.integers(0, 7), st.integers(0, 99), st.sampled_from(all_faces())), max_size=60))
def test_however_the_seats_are_changed_no_two_look_alike(stores, changes):
    seats = Seats(stores.people, seat_players(["Ann"], MOST_SEATS - 3))
    for kind, number, face in changes:
        seat = number % len(seats.players)
        match kind:
            case 0 if seats.can_add:
                seats.add_computer()
            case 1 if seats.can_add:
                seats.add_person(f"Guest {number}")
            case 2 if seats.can_remove:
                seats.remove(seat)
            case 3:
                moved = seats.players[seat]
                there = seats.move(seat, -1)
                assert seats.players[there] == moved
            case 4:
                seats.set_face(seat, face)
            case 5:
                seats.make_person(seat, f"Guest {number}")
            case 6:
                seats.make_computer(seat)
            case 7:
                seats.invite([Player("Bob", "book", portrait=face), Player("Jim", "book")])
        assert len({player.portrait for player in seats.players} - {""}) == len(seats.players)
