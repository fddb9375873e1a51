"""A room with no window, and phones that are no browser. Anything that listens does so on loopback."""

import json
import time
from dataclasses import replace
from functools import partial
from http.client import HTTPConnection
from itertools import count
from unittest.mock import patch
from urllib.parse import urlsplit

from game.host.host import Host
from game.phones import actions
from game.phones.addresses import Listen
from game.phones.page import view
from game.phones.room import Room
from game.rules.record import Record
from game.storage.home import Home
from game.storage.house_rules import find_rules
from game.storage.notation import parse_card
from game.words.translator import ENGLISH

LOOPBACK = Listen("127.0.0.1", 0)
NAMES = ["Ann", "Ben", "Cy", "Di", "Eve", "Flo", "Gus", "Hal", "Ida", "Jo"]
NAMES += ["Kim", "Lou", "Max", "Ned", "Oz", "Pat", "Quentin", "Roz", "Sid", "Tess"]


def eventually(holds, patience=30):
    deadline = time.monotonic() + patience
    while not (found := holds()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


class Table:
    """Stands in for the window: it steps the room, and tells each event at once."""

    def __init__(self, preset="classic", stored=None, **options):
        self.host = Host(Home())
        self.host._ids = count(1)  # so that two runs send the same bytes
        self.room = Room(self.host, ENGLISH, lambda: None, stored)
        self.rules = replace(find_rules(preset).rules, **options)
        self.phones, self.now, self.paused = [], 0.0, False
        if not stored:
            self.room.gather(self.rules, [])

    def stop_the_clock(self):
        self.room.channels.clock = lambda: self.now
        return self

    def close(self):
        self.room.close()
        self.host.close()

    def step(self):
        """One event at most; False if the match is waiting."""
        for phone in self.phones:
            phone.poll()
        busy, table = self.room.step(), self.host.table
        if table and table.public.told < len(table.tellable):
            table.tell(table.public.told + 1)
            busy = True
        elif table:
            hands = (
                channel.snapshot.hand
                for channel in self.room.channels.all()
                if channel.snapshot and channel.snapshot.hand
            )
            needs_thought = not table.waiting or any(hand.wants_hint and not hand.hint for hand in hands)
            busy |= (needs_thought and table.think()) | table.advance()
        self.room.publish(may_deal=True, paused=self.paused)
        return busy

    def settle(self):
        for _ in range(100_000):
            if not self.step():
                return self
        raise AssertionError("the match never waits")

    def wait(self, seconds):
        self.now += seconds
        return self.settle()

    def phone(self, *names):
        """A phone that has come in, and at which these people have sat down."""
        self.phones.append(phone := Phone(self))
        self.settle()
        for name in names:
            phone.send(do="choose").send(do="sit", name=name)
        return phone

    def seat(self, names):
        return [self.phone(name) for name in names.split()]

    def deal(self, deck=""):
        """The last to have sat down deals, from the top of `deck`."""
        self.stack(deck)
        return self.settle()

    def stack(self, deck):
        players, cards = self.room.seating.seats.confirm(), list(map(parse_card, deck.split()))
        record = Record(self.rules, players, len(players) - 1, seed=1)
        with patch.object(self.host, "start", partial(self.host.start, stacked={1: cards} if cards else {})):
            self.host.play(record)


class Phone:
    """Reads its channel's snapshot as a request thread would, with no socket."""

    def __init__(self, table):
        self.table, channels = table, table.room.channels
        self.token = channels.admit(table.room.code, "127.0.0.1")
        self.channel, self.asleep = channels.find(self.token), False

    def poll(self):
        if not self.asleep:
            self.channel.end_poll(self.channel.begin_poll("tab", takes_over=True))

    @property
    def view(self):
        return view.view(ENGLISH, self.channel.snapshot)

    @property
    def text(self):
        return json.dumps(self.view, ensure_ascii=False)

    @property
    def cards(self):
        return [each["card"] for each in self.view["table"]["open"]["hand"]]

    @property
    def message(self):
        return self.view["table"]["open"]["dock"]["message"]

    @property
    def labels(self):
        return [each["label"] for each in buttons(self.view)]

    def queue(self, **action):
        if action["do"] == "sit":
            self.token = self.channel.seats.offer(self.token)
        self.table.room.channels.actions.append((self.channel, actions.parse(action)))

    def send(self, **action):
        self.queue(**action)
        self.table.settle()
        return self

    def press(self, label):
        shown = self.view
        offered = [*buttons(shown), *shown.get("menu", ()), *shown.get("join", {}).get("known", ())]
        return self.send(**next(each["action"] for each in offered if each["label"] == label))


def buttons(shown):
    """Those of a view's dock, and the neighbour's cards while they are to be pointed at."""
    if "table" in shown:
        side = shown["table"]["open"]
        return [*side.get("theirs", {}).get("cards", ()), *side["dock"].get("buttons", ())]
    if "pass" in shown:
        return [shown["pass"]["button"]]
    return shown["result"]["dock"]["buttons"] if "result" in shown else shown["join"]["buttons"]


def moves(shown):
    """The actions that take a game on."""
    offered = (each["action"] for each in buttons(shown))
    return [action for action in offered if action and action["do"] in ("answer", "point", "pass", "show")]


class Caller:
    """Speaks HTTP as the page does, on one connection."""

    def __init__(self, url, source="127.0.0.1"):
        address = urlsplit(url)
        assert address.hostname == "127.0.0.1"
        self.code, self.host = address.path.strip("/"), address.netloc
        self.connection = HTTPConnection(address.netloc, timeout=20, source_address=(source, 0))
        self.token, self.since = "", ""

    def request(self, path, body=None, **headers):
        """The status, and the body, parsed if it is JSON."""
        sent = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        sent |= {name.replace("_", "-"): value for name, value in headers.items()}
        data = body if body is None or isinstance(body, bytes) else json.dumps(body)
        self.connection.request("GET" if body is None else "POST", path, data, sent)
        self.last = self.connection.getresponse()
        data = self.last.read()
        is_json = self.last.getheader("Content-Type") == "application/json"
        if is_json and not self.last.getheader("Content-Encoding"):
            data = json.loads(data)
            self.token = data.get("token", self.token)
        return self.last.status, data

    def enter(self):
        assert self.request("/enter", {"code": self.code})[0] == 200
        return self

    def poll(self, tab="tab"):
        """The next view, or the status that came in its place."""
        status, shown = self.request(f"/view?tab={tab}&since={self.since}")
        self.since = self.last.getheader("ETag", self.since)
        return shown if status == 200 else status

    def close(self):
        self.connection.close()
