"""The window's side of playing with phones."""

import subprocess
import sys

import pygame
import pytest

from game.phones import addresses
from game.phones.addresses import Adapter, Listen
from game.phones.room import Room
from game.rules.options import CLASSIC
from game.rules.players import Player
from game.storage.folders import phones_file
from game.ui import routes
from game.ui.phones import invitation
from tests.phones.rooms import NAMES


def asked(ui):
    question = ui.app.context.companion._question
    return question and question.text


@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080)])
def test_the_code_reads_back_from_a_frame_with_a_full_table_and_a_question(lobby, size):
    zxing = pytest.importorskip("zxingcpp", reason="reading a QR code needs the `browsers` extra")
    ui, table, *_ = lobby(" ".join(NAMES[:12]), size=size)
    table.phone("Ann")
    pixels = pygame.image.tobytes(ui.app.window.os.get_surface(), "RGB")
    [found] = zxing.read_barcodes(memoryview(pixels).cast("B", (size[1], size[0], 3)))
    assert found.text == table.room.url and asked(ui)


def test_people_appear_and_a_phone_deals_with_no_card_on_the_screen(lobby):
    ui, table, ann, _ = lobby("Ann Ben")
    assert all(each in ui.words() for each in ("Ann", "Ben", "2 at the table", table.room.service.host))
    ann.press("Deal")
    assert (ui.where, ui.phase, ui.sees()) == ("Play", "phone", set()) and len(ann.cards) == 1


def test_a_phone_cannot_deal_while_the_window_is_busy_with_something_else(lobby):
    ui, _, ann, _ = lobby("Ann Ben")
    ui.press("r")
    ann.send(do="deal")
    assert ui.where == "RulesPage" and ann.message["text"] == "The table is getting ready."


def test_a_claim_is_asked_without_pausing_the_game_and_enter_does_not_grant_it(lobby):
    ui, table, ann, _ = lobby("Ann Ben")
    ann.press("Deal")
    held, other = ann.cards, table.phone("Ann")
    assert "whose own phone is still here" in asked(ui) and ui.where == "Play"
    ui.wait(1), ui.press("enter")
    assert "join" in other.view
    ui.press("y")
    assert table.settle() and other.cards == held and not asked(ui)


def test_the_turn_of_an_absent_phone_can_be_played_at_the_table(lobby):
    ui, table, ann, ben = lobby("Ann Ben")
    ann.press("Deal")
    mover = ann if ann.labels else ben
    mover.asleep, table.now = True, 10
    assert table.settle() and "phone is away" in asked(ui)
    ui.wait(1), ui.press("j")
    assert ui.settle().phase == "move" and not ui.sees()


def test_the_menu_leads_to_the_code_where_a_phone_is_removed_and_the_room_locked(lobby):
    ui, table, ann, _ = lobby("Ann Ben")
    ann.press("Deal")
    ui.press("escape"), ui.click("phones"), ui.click("chair"), ui.click("remove"), ui.wait(1), ui.press("l")
    assert ann.channel.ended and table.room.locked and table.room.service.host not in ui.words()
    ui.click("resume")
    assert ui.where == "Play"


def test_leaving_the_lobby_closes_the_port_and_asks_first_if_anyone_has_joined(lobby):
    ui, table, _ = lobby("Ann")
    ui.press("escape")
    assert ui.where == "Dialog" and table.room.service
    ui.click("turn off")
    assert ui.where == "Title" and not (table.room.service or ui.app.context.companion)


def test_after_30_seconds_it_says_what_to_check_on_this_system(lobby, monkeypatch):
    monkeypatch.setattr(invitation.sys, "platform", "win32")
    ui, _ = lobby()
    ui.wait(29)
    assert "Windows Security" not in ui.words()
    ui.wait(2)
    assert "Windows Security" in ui.words()


def test_with_no_home_network_nothing_listens(ui, monkeypatch):
    monkeypatch.setattr(addresses, "adapters", lambda: [Adapter("eth0", "203.0.113.5")])
    monkeypatch.setattr(Room, "listen", lambda *_: pytest.fail("it listened"))
    ui.click("phones")
    assert "No home network" in ui.words()
    ui.press("escape")


def test_the_player_steps_through_the_addresses(ui, monkeypatch):
    tried, listen = [], Room.listen

    def on_loopback(room, wanted, _):
        tried.append(wanted.address)
        listen(room, Listen("127.0.0.1", 0))
        room.service.address = wanted.address

    monkeypatch.setattr(addresses, "adapters", lambda: [Adapter("tun0", "10.8.0.2"), Adapter("wlan0", "192.168.1.7")])
    monkeypatch.setattr(Room, "listen", on_loopback)
    ui.click("phones")
    for adapter in ("wlan0", "tun0"):
        ui.click("not connecting")
        assert adapter in ui.words()
        ui.click("another")
    assert tried == ["192.168.1.7", "10.8.0.2", "192.168.1.7"]
    ui.wait(1), ui.press("escape")


def test_continue_brings_the_phones_back_before_any_card_is_drawn(lobby, start):
    ui, table, ann = lobby("Ann")
    ann.press("Add a computer").press("Deal")
    url = table.room.url
    ui.app.close()
    ui = start(speed="instant")
    assert not ui.app.context.companion
    ui.press("enter")
    room = ui.app.context.companion.room
    assert (room.url, ui.settle().sees()) == (url, set()) and room.channels.find(ann.token)
    ui.app.close()


def test_another_game_opens_no_port(lobby, start):
    ui, _, ann, _ = lobby("Ann Ben")
    ann.press("Deal")
    ui.app.close()
    assert phones_file().exists() and not start(speed="instant").deal().app.context.companion


def test_with_phones_off_none_of_their_code_is_loaded(monkeypatch):
    script = (
        "import sys; from tests.ui.driver import Driver; Driver().deal().rest();"
        "print([name for name in sys.modules if name.startswith(('waitress', 'qrcode', 'ifaddr')) or 'phones' in name])"
    )
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy"), monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    assert subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()[-1] == "[]"


def test_typing_a_name_with_a_y_in_it_grants_no_claim(lobby):
    ui, table, ann = lobby("Ann")
    table.phone("Ann")
    ui.app.nav.open(routes.AskName("Who?", lambda name: None))
    ui.wait(1), ui.press("y")
    assert asked(ui) and not ann.channel.ended


def test_one_yes_gives_everyone_from_set_up_their_seat_but_rivals_are_asked_about_apart(lobby):
    ui, table = lobby()
    table.room.gather(CLASSIC, [Player(name) for name in NAMES[:3]])
    ann, ben, cy, rival = map(table.phone, ["Ann", "Ben", "Cy", "Cy"])
    assert asked(ui) == "Phones ask to be Ann and Ben. Is that right?"
    ui.wait(1), ui.press("y"), table.settle()
    assert ["table" in phone.view for phone in (ann, ben, cy, rival)] == [True, True, False, False]
    assert "Is that really Cy?" in asked(ui)


def test_one_of_two_who_share_a_phone_is_taken_off_it(lobby):
    ui, table, phone = lobby("Ann")
    phone.send(do="choose").send(do="sit", name="Ben")
    ui.click("chair")
    assert "Ann and Ben share a phone." in ui.words()
    ui.click("take off")
    assert table.settle() and len(phone.channel.snapshot.people) == 1


def test_the_phones_say_when_the_table_is_paused(lobby):
    ui, table, ann, _ = lobby("Ann Ben")
    ann.press("Deal")
    ui.press("escape")
    assert table.settle() and ann.message["heading"] == "Paused"
    ui.wait(1), ui.press("escape")
    assert table.settle() and ann.message["heading"] != "Paused"
