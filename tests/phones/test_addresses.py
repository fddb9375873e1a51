"""Choosing an address, from made-up adapters. Only loopback is ever bound."""

from contextlib import closing

import pytest

from game.phones.addresses import Adapter, Listen, bind, parse_listen, ranked
from game.phones.codes import FREE_TRIES, LONGEST_WAIT, CodeCheck, is_code, new_code

COMPUTERS = {
    "Linux": [("docker0", "172.17.0.1"), ("tun0", "10.8.0.2"), ("virbr0", "192.168.122.1"), ("wlp3s0", "192.168.1.7")],
    "Windows": [
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("Hyper-V Virtual Ethernet Adapter", "172.22.16.1"),
        ("Bluetooth Device (Personal Area Network)", "169.254.3.4"),
        ("Realtek PCIe GbE Family Controller", "10.0.0.12"),
    ],
    "renamed VirtualBox": [("Ethernet 2", "192.168.56.1"), ("Ethernet", "172.16.0.9")],
    "Mac": [("utun3", "192.168.200.2"), ("bridge100", "192.168.64.1"), ("en5", "192.168.0.3"), ("en0", "10.0.1.5")],
}


@pytest.mark.parametrize("adapters", COMPUTERS.values(), ids=COMPUTERS)
def test_the_home_network_comes_first_and_the_rest_can_be_stepped_through(adapters):
    found = ranked(Adapter(*each) for each in adapters)
    assert found[0] == adapters[-1] and len(found) == len(adapters)


@pytest.mark.parametrize(
    "address", ["203.0.113.5", "198.51.100.1", "100.100.1.1", "172.32.0.1", "127.0.0.1", "0.0.0.0"]
)
def test_no_other_address_is_chosen_unasked(address):
    assert ranked([Adapter("wlan0", address)]) == []


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("192.168.1.7", Listen("192.168.1.7")),
        (" 127.0.0.1:0", Listen("127.0.0.1", 0)),
        ("http://LOCALHOST:4242/", Listen("127.0.0.1", 4242)),
    ],
)
def test_an_address_is_read_as_people_type_it(typed, meant):
    assert parse_listen(typed) == meant


@pytest.mark.parametrize("typed", ["", "0.0.0.0", ":80", "::1", "table.test", "127.0.0.1:", "127.0.0.1:65536", "1.2.3"])
def test_anything_else_is_refused(typed):
    with pytest.raises(ValueError):
        parse_listen(typed)


def test_a_taken_port_is_passed_over_unless_it_was_asked_for():
    with closing(bind(Listen("127.0.0.1", 0))) as taken:
        port = taken.getsockname()[1]
        with closing(bind(Listen("127.0.0.1"), preferred=port)) as other:
            assert other.getsockname()[1] != port
        with pytest.raises(OSError):
            bind(Listen("127.0.0.1", port))


def test_wrong_codes_are_slowed_for_that_address_alone():
    code_check, now, tries = CodeCheck("BCDF"), 0, 0
    while now < 24 * 3600:
        assert not code_check.accepts("ZZZZ", "guesser", now)
        tries, now = tries + 1, now + code_check.wait("guesser", now)
    assert tries < FREE_TRIES + 10 + 24 * 3600 / LONGEST_WAIT
    assert not code_check.accepts("BCDF", "guesser", now - 1) and code_check.accepts(" bcdf", "neighbour", now - 1)


def test_codes_differ():
    codes = {new_code() for _ in range(20)}
    assert len(codes) > 15 and all(map(is_code, codes))
