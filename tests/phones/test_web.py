"""The real server, on loopback: what it serves, and what it refuses."""

import gzip
import io
import json
import re
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from gettext import NullTranslations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.data import data_path
from game.phones.actions import Action, Do
from game.phones.channels import ACTIONS_A_SECOND
from game.phones.web import server, site
from game.words import languages
from game.words import phone as words
from game.words.translator import ENGLISH, Translator
from tests.phones.rooms import LOOPBACK, Caller, eventually


@pytest.fixture
def served(table):
    table = table()
    table.room.listen(LOOPBACK)
    with ExitStack() as callers:
        table.caller = lambda source="127.0.0.1": callers.enter_context(closing(Caller(table.room.url, source)))
        table.socket = lambda: callers.enter_context(
            socket.create_connection(("127.0.0.1", table.room.service.port), 9)
        )
        yield table


def entered(table):
    caller = table.caller().enter()
    table.settle()
    return caller


def is_closed(connection):
    with suppress(ConnectionError):
        while connection.recv(65536):
            pass
    return True


def test_no_port_is_open_until_phones_are_on_or_after_they_are_off(table):
    room = table().room
    assert room.service is None
    room.listen(LOOPBACK)
    port = room.service.port
    room.turn_off()
    socket.create_server(("127.0.0.1", port)).close()


def test_the_page_comes_under_a_strict_policy(served):
    caller = served.caller()
    status, page = caller.request(f"/{caller.code}")
    policy = caller.last.getheader("Content-Security-Policy")
    assert status == 200 and b"main.js" in page
    assert "default-src 'none'" in policy and "unsafe" not in policy and "frame-ancestors 'none'" in policy


def test_the_script_is_small():
    scripts = [path for path in data_path("assets", "phone").glob("*.js") if path.name != "types.js"]
    assert 5_000 < sum(len(gzip.compress(path.read_bytes(), 6)) for path in scripts) < 25_000


def test_the_page_asks_for_exactly_the_words_that_it_is_given():
    scripts = "".join(path.read_text("utf-8") for path in data_path("assets", "phone").glob("*.js"))
    assert set(re.findall(r"(?<![\w\"])(?<!span\.)words\.(\w+)", scripts)) == set(words.PAGE)


@pytest.mark.parametrize(
    "path", ["/../pyproject.toml", "/art/../phone/main.js", "/%2e%2e/config/opponents.yaml", "/art"]
)
def test_no_other_file_can_be_reached(served, path):
    assert served.caller().request(path) == (404, b"")


@pytest.mark.parametrize("host", ["rebound.test", "127.0.0.1", "127.0.0.1:1", ""])
def test_a_foreign_host_is_refused(served, host):
    caller = served.caller()
    assert caller.request("/enter", {"code": caller.code}, Host=host, Origin=f"http://{host}")[0] == 421


@pytest.mark.parametrize("origin", ["http://other.test", "null", "http://127.0.0.1:1"])
def test_a_foreign_origin_is_refused(served, origin):
    caller = served.caller()
    assert caller.request("/enter", {"code": caller.code}, Origin=origin)[0] == 403
    assert caller.request("/enter", {"code": caller.code}, Content_Type="text/plain")[0] == 415
    assert caller.request("/enter", {"code": caller.code}, Origin=f"http://{caller.host}")[0] == 200


def test_nothing_is_told_or_done_without_a_token(served):
    caller = served.caller()
    caller.token = "x" * 24
    answers = [caller.request(*each) for each in (["/view"], ["/lists"], ["/act", {"do": "deal"}], ["/rest", {}])]
    assert answers == [(401, b"")] * 4


def test_wrong_codes_end_in_a_wait(served):
    caller = served.caller()
    assert [caller.request("/enter", {"code": "AAAA"})[0] for _ in range(4)] == [403, 403, 403, 429]
    assert caller.request("/enter", {"code": caller.code})[0] == 429
    served.wait(2)
    assert caller.enter().token


def test_a_poll_is_held_until_there_is_news_and_is_never_cached(served):
    caller = entered(served)
    assert "join" in caller.poll() and caller.last.getheader("Cache-Control") == "no-store"
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(caller.poll)
        served.room.lock(False)  # no news for this phone
        served.settle().phone("Ann")
        assert waiting.result()["join"]["known"][0]["label"] == "Ann"


def test_a_quiet_poll_ends_empty(served, monkeypatch):
    monkeypatch.setattr(site, "HOLD", 0.01)
    caller = entered(served)
    assert "join" in caller.poll() and caller.poll() == 204


def test_a_new_tab_takes_over_and_the_old_one_cannot_fight_for_it(served):
    old, new = entered(served), served.caller()
    new.token = old.token
    old.poll("old")
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(old.poll, "old")
        assert "join" in new.poll("new") and waiting.result() == 409
    assert old.poll("old") == 409


def test_a_token_that_was_copied_from_a_watcher_does_not_open_the_seat_that_they_take(served):
    own, copy = entered(served), served.caller()
    copy.token = own.token
    copy.poll()
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(copy.poll)
        own.request("/act", {"do": "sit", "name": "Ann"})
        assert served.settle() and waiting.result() == 401
    assert own.poll()["table"]["me"]


def test_a_removed_phone_is_told_at_once(served):
    caller = entered(served)
    caller.poll()
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(caller.poll)
        served.room.remove_watchers()
        assert waiting.result() == 401


def test_each_phone_reads_its_own_language(served, monkeypatch):
    class Shouting(NullTranslations):
        def gettext(self, message):
            return message if "{" in message else message.upper()

    monkeypatch.setattr(languages, "codes", lambda: ["en", "xx"])
    monkeypatch.setattr(languages, "translator", {"en": ENGLISH, "xx": Translator(Shouting())}.get)
    caller = entered(served)

    def heading(query, wishes):
        return caller.request(f"/view?{query}", Accept_Language=wishes)[1]["join"]["heading"]

    assert heading("", "zz, xx-YY;q=0.9, en") == heading("language=xx", "en") == "WHO ARE YOU?"
    assert heading("", "zz") == heading("language=en", "xx") == heading("language=../xx", "") == "Who are you?"


def test_a_phone_that_floods_is_refused(served):
    caller = entered(served)
    answers = [caller.request("/act", {"do": "watch"})[0] for _ in range(ACTIONS_A_SECOND + 3)]
    assert answers == [202] * ACTIONS_A_SECOND + [429] * 3


def test_an_oversized_request_is_refused_unread(served):
    body, header = served.socket(), served.socket()
    body.sendall(b"POST /act HTTP/1.1\r\nHost: x\r\nContent-Length: 9999999999\r\n\r\n")
    header.sendall(b"GET / HTTP/1.1\r\nX: " + b"x" * server.LARGEST_HEADER)
    assert (body.recv(12)[9:], header.recv(12)[9:]) == (b"413", b"431")


def test_an_endless_body_is_refused(served):
    connection = served.socket()
    head = b"POST /act HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n"
    connection.sendall(head + b"8\r\nxxxxxxxx\r\n" * 200)
    assert connection.recv(12)[9:] == b"413"


def test_a_request_that_dribbles_in_is_cut_off_and_the_server_goes_on(served, monkeypatch):
    monkeypatch.setattr(server, "SECONDS_TO_ARRIVE", 0.1)
    connection = served.socket()
    connection.sendall(b"GET / HTTP/1.1\r\nX: ")
    with pytest.raises(ConnectionError):
        eventually(lambda: connection.sendall(b"x"))
    assert served.caller().request("/")[0] == 200


def test_one_address_cannot_take_every_connection(served, monkeypatch):
    monkeypatch.setattr(server, "MOST_FROM_ONE_ADDRESS", 4)
    first, *_ = [served.socket() for _ in range(5)]
    assert is_closed(first) and served.caller().request("/")[0] == 200


def test_mangled_requests_never_break_the_server(served, caplog):
    dice, caller = Random(1), entered(served)
    head = f"Host: {caller.host}\r\nAuthorization: Bearer {caller.token}\r\nContent-Type: application/json\r\n"
    wholes = [
        f'POST /act HTTP/1.1\r\n{head}Content-Length: 25\r\n\r\n{{"do":"sit","name":"Ann"}}',
        f"GET /lists?language=en HTTP/1.1\r\n{head}Accept-Language: en\r\n\r\n",
    ]
    for _ in range(100):
        request = bytearray(dice.choice(wholes).encode())
        for _ in range(dice.randint(1, 4)):
            at = dice.randrange(len(request))
            request[at : at + dice.randint(0, 3)] = dice.choice([dice.randbytes(2), b"\r\n", b"%", b"\0", b""])
        with closing(served.socket()) as connection, suppress(ConnectionError):
            connection.sendall(request)
            connection.shutdown(socket.SHUT_WR)
            assert connection.recv(12)[9:] != b"500"
    served.settle()
    assert caller.request("/")[0] == 200 and not caplog.records


ANY = st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=30)
ANY_JSON = st.recursive(ANY, lambda inner: st.lists(inner) | st.dictionaries(st.text(max_size=3), inner), max_leaves=4)
ACTIONS = st.fixed_dictionaries(
    {"do": st.sampled_from(Do)},
    optional={
        key: st.integers(0, 9) if value == 0 else st.sampled_from(["Ann", "cap", ""]) | ANY
        for key, value in Action._field_defaults.items()
    },
)


def test_no_body_or_action_raises_on_either_thread(table):
    table = table("high-stakes")
    ann, _ = table.seat("Ann Ben")
    table.deal()
    application = site.Site(table.room.channels, {"table"})

    @settings(max_examples=250)
    @given(st.sampled_from(["/act"] * 4 + ["/enter", "/rest"]), ACTIONS | ACTIONS | ANY_JSON | st.binary(), st.text())
    def send(path, body, query):
        environ = {"REQUEST_METHOD": "POST", "PATH_INFO": path, "QUERY_STRING": query, "REMOTE_ADDR": "127.0.0.1"}
        environ |= {"HTTP_HOST": "table", "HTTP_AUTHORIZATION": ann.token, "CONTENT_TYPE": "application/json"}
        environ["wsgi.input"] = io.BytesIO(body if isinstance(body, bytes) else json.dumps(body).encode())
        application(environ, lambda status, headers: statuses.add(status[:3]))
        assert table.wait(1) and ann.view

    statuses = set()
    send()
    assert statuses == {"202", "400"}
