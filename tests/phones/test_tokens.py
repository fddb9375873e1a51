"""Each seat has its own token, on a phone that holds several too."""

import pytest

DECK = "3H 7C 9D QS"


def claim(table, name, phone=None):
    phone = phone.send(do="choose").send(do="sit", name=name) if phone else table.phone(name)
    table.room.claims()[0].decide(True)
    table.settle()
    return phone


@pytest.fixture
def shared(table):
    """Lily is looking at her card, on the phone that she shares with Tom."""
    table = table()
    phone, _ = table.phone("Lily", "Tom"), table.phone("Cy")
    table.deal(DECK)
    return table, phone.press("I am Lily"), table.room.seating.players[0].id


def test_a_phone_needs_the_token_of_each_of_its_seats(shared):
    table, phone, _ = shared
    room, lily, tom = phone.token.split(".")
    find = table.room.channels.find
    assert len({room, lily, tom}) == 3 and find(phone.token)
    assert not any(map(find, (room, f"{room}.{lily}", f"{room}.{tom}", f"{lily}.{tom}")))


def test_a_claim_ends_one_seats_token_for_good_and_leaves_the_other(shared):
    table, phone, _ = shared
    old = phone.token
    claim(table, "Lily")
    assert table.room.channels.find(old) and phone.press("I am Tom").cards == ["7C"]
    claim(table, "Lily", phone)
    assert table.room.channels.find(phone.token) and not table.room.channels.find(old)


def test_the_table_can_take_one_person_off_a_phone(shared):
    table, phone, lily = shared
    table.room.remove_from_phone(lily)
    assert table.settle().host.table.prompt.seat == 0 and table.room.channels.find(phone.token)
    assert phone.press("I am Tom").cards == ["7C"]


@pytest.mark.parametrize("how", ["claimed", "removed", "at the table"])
def test_whoever_loses_a_seat_with_the_phone_in_their_hand_is_not_shown_the_other_card(shared, how):
    table, phone, lily = shared
    match how:
        case "claimed":
            claim(table, "Lily")
        case "removed":
            table.room.remove_from_phone(lily)
        case _:
            table.room.use_phone(lily, False)
    assert table.settle() and phone.view["pass"]["heading"] == "Pass to Tom" and "7C" not in phone.text


def test_refused_names_do_not_pile_tokens_up(table):
    phone = table().phone()
    for _ in range(5):
        phone.send(do="sit", name="")
    assert phone.send(do="sit", name="Ann").token.count(".") == 1
