"""Sitting down, coming back, and the table's say in both."""

import pytest

from game.phones import store
from game.phones.channels import MOST_PHONES
from game.phones.guests import MOST_NEW_PEOPLE
from game.phones.page import view
from game.phones.snapshot import Refusal
from game.rules.players import Player
from game.storage.folders import phones_file
from game.words import phone as words
from game.words.translator import ENGLISH
from tests.phones.rooms import LOOPBACK, NAMES

DECK = "3H 7C 9D QS"


def names(table):
    return [player.name for player in table.room.seating.players]


def person(table, name):
    return next(each.id for each in table.host.people.known() if each.name == name)


def log(phone):
    return view.lists(ENGLISH, phone.channel.snapshot)["open"]


def test_people_appear_in_their_seats_and_the_first_has_deal(table):
    table = table()
    ann = table.phone("Ann")
    assert ann.view["table"]["open"]["dock"]["buttons"][-1] == {"label": "Deal", "action": None, "tone": "go"}
    ben = table.phone("Ben")
    assert names(table) == ["Ann", "Ben"] and ben.message["text"] == "Ann deals when everyone is here."
    ben.send(do="deal")
    assert not table.host.table
    ann.press("Deal")
    assert len(ann.cards) == len(ben.cards) == 1 and ann.cards != ben.cards


def test_deal_passes_to_the_next_phone_while_the_first_is_away(table):
    table = table()
    ann, ben = table.seat("Ann Ben")
    ann.asleep = True
    table.wait(6)
    assert "Deal" in ben.labels


def test_someone_we_know_is_one_press_from_their_seat_and_keeps_their_face(table):
    table = table()
    table.host.people.add("Gran", "bun")
    assert table.phone().press("Gran").view["table"]["me"]["face"] == "bun/calm"


def test_a_person_takes_the_name_or_the_last_seat_from_a_computer(table):
    table = table()
    while table.room.seating.seats.can_add:
        table.room.seating.seats.add_computer()
    seats = len(names(table))
    table.seat("Mabel Zed")
    assert [it.name for it in table.room.seating.players if it.is_person] == ["Mabel", "Zed"]
    assert len(set(names(table))) == seats


@pytest.mark.parametrize("name", ["", "   ", "x" * 25, "Ann\x00", "\x1b[2J", "you", "\ud800"])
def test_a_bad_name_is_refused_in_words(table, name):
    table = table()
    assert table.phone(name).view["problem"] == "Type your own name, in up to 24 characters."
    assert not names(table)


def test_one_room_cannot_fill_the_disk_with_people(table, monkeypatch):
    table = table()
    table.room._guests._new_people = MOST_NEW_PEOPLE
    assert "no more new names" in table.phone("Ann").view["problem"] and not table.host.people.known()


def test_every_refusal_has_a_sentence():
    assert set(words.REFUSALS) == {each.name for each in Refusal}


@pytest.mark.parametrize("typed", ["Ann", "ANN ", "Ａnn"])
def test_a_name_alone_never_opens_a_seat(table, typed):
    table = table()
    ann, _ = table.seat("Ann Ben")
    table.deal(DECK)
    thief = table.phone(typed)
    assert thief.view["join"]["heading"] == "Ask at the table" and "3H" not in thief.text
    table.room.claims()[0].decide(False)
    table.settle()
    assert thief.view["problem"] == "The table said no." and ann.cards == ["3H"]


def test_a_yes_moves_the_seat_ends_the_old_token_and_is_logged(table):
    table = table()
    old, ben = table.seat("Ann Ben")
    table.deal(DECK)
    new = table.phone("Ann")
    table.room.claims()[0].decide(True)
    table.settle()
    assert new.cards == ["3H"] and not table.room.channels.find(old.token) and old.channel.snapshot is None
    assert "Ann has moved to another phone." in log(ben)


def test_a_yes_is_void_once_the_phone_has_asked_for_someone_else(table):
    table = table()
    _, ben = table.seat("Ann Ben")
    table.deal(DECK)
    thief = table.phone("Ann")
    asked = table.room.claims()[0]
    thief.press("Back").press("Ben")
    asked.decide(True)
    assert table.settle().room.claims()[0].player.name == "Ben" and ben.cards == ["7C"]


def test_someone_at_the_table_moves_to_a_phone_only_with_a_yes(table):
    table = table()
    table.room.gather(table.rules, [table.host.people.add("Ann").player])
    table.phone("Ben")
    table.deal(DECK)
    phone = table.phone("Ann")
    assert "3H" not in phone.text
    table.room.claims()[0].decide(True)
    assert table.settle().host.table.named is None and phone.cards == ["3H"]


def test_an_absent_phone_is_marked_and_its_turn_can_be_played_at_the_table(table):
    table = table()
    ann, ben = table.seat("Ann Ben")
    table.deal(DECK)
    ann.asleep = True
    assert not table.wait(4).room.awaited_away()
    assert table.wait(2).room.awaited_away().name == "Ann" and ben.view["table"]["seats"][0]["away"] == "Away"
    table.room.use_phone(person(table, "Ann"), False)
    assert table.settle().host.table.prompt.seat == 0 and ann.cards == []
    ann.asleep = False
    assert ann.press("Play on this phone").labels == ["Swap", "Keep"]


def test_a_seat_goes_to_the_computer_and_comes_back(table):
    table = table()
    ann, _, _ = table.seat("Ann Ben Cy")
    table.deal("QH 7C 9D 2S")
    ann.press("Let the computer play")
    assert table.host.onlooker().waiting.seat == 1
    ann.press("Take my seat back")
    assert table.room.seating.players[0].is_person and ann.cards == ["QH"]


def test_someone_who_is_to_take_a_seat_over_moves_to_a_phone_only_with_a_yes(table):
    table = table()
    table.seat("Ann Ben")
    zoe = table.deal().host.people.add("Zoe").player
    assert table.host.roster.take_over(0, zoe)
    table.phone("Zoe")
    assert not table.room.has_phone(zoe.id)
    assert [claim.player.id for claim in table.room.claims()] == [zoe.id]


def test_someone_who_must_wait_for_their_seat_is_told_so_and_can_still_leave(table):
    table = table()
    ann, ben = table.seat("Ann Ben")
    table.deal("9H 8S 5D")
    ann_id, ben_id = (player.id for player in table.host.roster.players)
    ann.press("Keep"), ben.press("Keep"), ben.send(do="to_computer", person=ben_id)
    table.room.use_phone(ann_id, False)
    table.host.table.answer(table.host.table.prompt.id, table.host.table.prompt.moves[0])
    table.settle()
    ben.send(do="play", person=ben_id)
    assert ben.view["table"]["open"]["dock"]["well"]["text"] == ENGLISH(words.FROM_NEXT_ROUND)
    ben.send(do="leave", person=ben_id)
    assert table.room.seating.leaving == (1,)


@pytest.mark.parametrize("do", ["to_computer", "leave", "play", "pass", "show"])
def test_a_phone_does_nothing_for_someone_on_another(table, do):
    table = table()
    ann, _ = table.seat("Ann Ben")
    roster = table.deal().host.roster
    table.room.use_phone(ben := roster.players[1].id, False)
    before = table.settle().room.marks(), roster.players, roster.waiting, ann.view
    ann.send(do=do, person=ben)
    assert (table.room.marks(), roster.players, roster.waiting, ann.view) == before


def test_a_latecomer_watches_and_sits_in_from_the_next_round(table):
    table = table()
    ann, ben = table.seat("Ann Ben")
    table.deal(DECK)
    late = table.phone().press("Watch")
    assert late.cards == [] and "3H" not in late.text
    late.press("Sit in").send(do="sit", name="Cy")
    assert late.view["table"]["open"]["dock"]["well"]["text"] == "You join at the next round"
    for label in ("Keep", "Next round"):
        ann.press(label), ben.press(label)
    assert names(table) == ["Ann", "Ben", "Cy"] and len(late.cards) == 1


def test_someone_who_leaves_watches_and_their_card_stays_off_the_table(table):
    table = table()
    ann, ben, cy = table.seat("Ann Ben Cy")
    table.deal("QH 7C 9D 2S")
    ann.press("Leave")
    assert table.host.table.seat is None
    for label in ("Keep", "Next round"):
        ben.press(label), cy.press(label)
    assert names(table) == ["Ben", "Cy"] and ann.cards == []
    assert ann.press("Sit in").message["text"] == "You can play again in the next game."


def test_a_removed_phone_loses_its_token_and_its_seat_is_played_at_the_table(table):
    table = table()
    ann, _ = table.seat("Ann Ben")
    table.deal(DECK)
    table.room.remove_phone(person(table, "Ann"))
    assert not table.room.channels.find(ann.token) and table.settle().host.table.prompt.seat == 0


def test_a_locked_room_lets_no_phone_in_and_seats_no_watcher(table):
    table = table()
    watcher = table.phone()
    table.room.lock(True)
    assert table.room.channels.admit(table.room.code, "127.0.0.1") is Refusal.LOCKED
    assert "locked" in watcher.send(do="sit", name="Eve").view["problem"] and not names(table)


def test_a_full_room_gives_only_an_absent_watchers_place_away(table):
    table = table()
    channels, seated, watcher = table.room.channels, table.phone("Ann"), table.phone()
    others = [channels.find(channels.admit(table.room.code, "127.0.0.1")) for _ in range(MOST_PHONES - 2)]
    assert channels.admit(table.room.code, "127.0.0.1") is Refusal.ROOM_FULL
    seated.asleep = watcher.asleep = True
    table.wait(60)
    for channel in others:
        channel.begin_poll("tab", takes_over=True)
    assert channels.find(channels.admit(table.room.code, "127.0.0.1"))
    assert channels.find(seated.token) and not channels.find(watcher.token)


def test_after_a_kill_the_same_tokens_open_the_same_seats(table):
    first = table()
    first.room.listen(LOOPBACK)
    ann, ben = first.seat("Ann Ben")
    first.room.seating.deal()
    cards, path = (first.settle(), ann.cards, ben.cards)[1:], first.host.path
    first.close()
    assert not any(token in phones_file().read_text() for token in ann.token.split("."))
    second = table(stored=store.load())
    second.host.resume(path)
    second.settle()
    for phone in (ann, ben):
        phone.channel = second.room.channels.find(phone.token)
    assert (ann.cards, ben.cards) == cards and second.room.code == first.room.code


@pytest.mark.parametrize(
    "damage",
    [
        *(b"", b"[]", b"{}", b"\xff", b"[" * 9000),
        b'{"game": "a", "address": "0.0.0.0", "port": 80, "code": "BCDF", "locked": false, "phones": {}}',
        b'{"game": "a", "address": "127.0.0.1", "port": 99999, "code": "BCDF", "locked": false, "phones": {}}',
        b'{"game": "a", "address": "127.0.0.1", "port": 80, "code": "", "locked": false, "phones": {}}',
        b'{"game": "a", "address": "127.0.0.1", "port": 80, "code": "BCDF", "locked": false, "phones": {"k": 1}}',
        b'{"game": "a", "address": "127.0.0.1", "port": 80, "code": "BCDF", "locked": true, "phones": {"": {"": []}}}',
    ],
)
def test_a_damaged_room_is_not_brought_back(damage):
    phones_file().parent.mkdir(parents=True, exist_ok=True)
    phones_file().write_bytes(damage)
    assert store.load() is None


def test_turning_phones_off_forgets_the_room(table):
    table = table()
    table.room.listen(LOOPBACK)
    table.seat(" ".join(NAMES[:2]))
    assert table.deal(DECK) and store.load()
    table.room.turn_off()
    assert not phones_file().exists() and not table.room.url and table.settle().host.table.prompt


@pytest.mark.parametrize("known", [True, False])
def test_before_the_deal_too_a_seat_takes_a_yes_which_the_game_logs(table, known):
    table = table()
    table.room.gather(table.rules, [table.host.people.add("Ann").player if known else Player("Ann")])
    ben, ann = table.phone("Ben"), table.phone().press("Ann")
    assert ann.view["join"]["heading"] == "Ask at the table" and len(table.room.marks()) == 1
    table.room.claims()[0].decide(True)
    table.deal(DECK)
    assert names(table) == ["Ann", "Ben"] and ann.cards == ["3H"] and "Ann now plays on a phone." in log(ben)


def test_the_lobby_names_whoever_sat_down_last_wherever_their_seat_is(table):
    table = table()
    table.room.gather(table.rules, [table.host.people.add("Ann").player])
    ben, ann = table.phone("Ben"), table.phone("Ann")
    table.room.claims()[0].decide(True)
    table.settle()
    assert (ben.message["heading"], ann.message["heading"]) == ("Ann has sat down", "You have a seat")
