"""Where the request threads and the window's thread meet: actions go one way, and snapshots the other."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.phones.actions import Action
from game.phones.codes import CodeCheck
from game.phones.snapshot import Refusal, Snapshot
from game.phones.tokens import SeatTokens, new_token, room_key

MOST_PHONES = 48
HOLD = 10.0  # seconds for which a poll is held
AWAY_AFTER = 5.0  # seconds of silence
ACTIONS_A_SECOND = 10
LONGEST_FRAME = 0.05  # seconds that a request waits for the window


class Superseded(Exception):
    """Another tab of the phone has taken over."""


class Channel:
    """One phone, known by the digest of its first token. It holds one poll at a time, however many tabs it opens."""

    def __init__(self, key: str, clock: Callable[[], float]) -> None:
        self.key, self._clock = key, clock
        self.seats = SeatTokens()
        self.ended = False
        self.snapshot: Snapshot | None = None
        self.rendered: tuple[Snapshot, object, bytes] | None = None  # the last view made, and with what translator
        self.heard_until = clock()
        self._changed = threading.Condition()
        self._tab, self._poll = "", 0
        self._acted: deque[float] = deque(maxlen=ACTIONS_A_SECOND)

    def is_here(self, now: float) -> bool:
        return now < self.heard_until + AWAY_AFTER

    def publish(self, snapshot: Snapshot) -> None:
        with self._changed:
            if snapshot != self.snapshot:
                self.snapshot = snapshot
                self._changed.notify_all()

    def end(self) -> None:
        with self._changed:
            self.ended, self.snapshot = True, None
            self._changed.notify_all()

    def release(self) -> None:
        with self._changed:
            self._poll += 1
            self._changed.notify_all()

    def begin_poll(self, tab: str, takes_over: bool) -> int:
        """Releases any poll that is held, and gives the new one's number."""
        with self._changed:
            if self._tab not in ("", tab) and not takes_over:
                raise Superseded
            self._tab, self._poll, self.heard_until = tab, self._poll + 1, self._clock() + HOLD
            self._changed.notify_all()
            return self._poll

    def wait(self, poll: int, seen: Snapshot | None, seconds: float) -> Snapshot | None:
        """Another snapshot than the one seen; None if the time runs out or the channel ends."""
        with self._changed:
            self._changed.wait_for(lambda: self.snapshot is not seen or self._poll != poll or self.ended, seconds)
            if self._poll != poll:
                raise Superseded
            return None if self.snapshot is seen else self.snapshot

    def end_poll(self, poll: int) -> None:
        with self._changed:
            if self._poll == poll:
                self.heard_until = min(self.heard_until, self._clock())

    def rest(self, tab: str) -> None:
        """The page has gone out of sight."""
        with self._changed:
            if tab == self._tab:
                self.heard_until = min(self.heard_until, self._clock())

    def may_act(self) -> bool:
        with self._changed:
            now = self._clock()
            if len(self._acted) == ACTIONS_A_SECOND and now - self._acted[0] < 1:
                return False
            self._acted.append(now)
            return True


class RenderLock:
    """Lets request threads do slow work one at a time, and only between the window's frames."""

    def __init__(self) -> None:
        self.between_frames = threading.Event()
        self.between_frames.set()
        self._lock = threading.Lock()

    def give_way(self) -> None:
        """Wait for the end of any frame that is being drawn."""
        self.between_frames.wait(LONGEST_FRAME)

    @contextmanager
    def held(self) -> Iterator[None]:
        with self._lock:
            self.give_way()
            yield


class Channels:
    """Every phone that has been let in."""

    def __init__(
        self, code_check: CodeCheck, wake: Callable[[], object], clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.code_check, self.clock, self._wake = code_check, clock, wake
        self.actions: deque[tuple[Channel, Action]] = deque()
        self.render_lock = RenderLock()
        self._lock = threading.Lock()
        self._channels: dict[str, Channel] = {}

    def all(self) -> list[Channel]:
        with self._lock:
            return list(self._channels.values())

    def find(self, tokens: str) -> Channel | None:
        channel = self._channels.get(room_key(tokens))
        return channel if channel and channel.seats.are_among(tokens) else None

    def admit(self, code: str, address: str) -> str | Refusal:
        """A new token for whoever knows the room code."""
        with self._lock:
            now = self.clock()
            if not self.code_check.accepts(code, address, now):
                return Refusal.WAIT if self.code_check.wait(address, now) else Refusal.WRONG_CODE
            if self.code_check.locked:
                return Refusal.LOCKED
            if len(self._channels) >= MOST_PHONES:
                absent = [each for each in self._channels.values() if not (each.seats.keys or each.is_here(now))]
                if not absent:
                    return Refusal.ROOM_FULL
                self._channels.pop(min(absent, key=lambda each: each.heard_until).key).end()
            token = new_token()
            self._channels[room_key(token)] = Channel(room_key(token), self.clock)
        self._wake()
        return token

    def restore(self, key: str) -> Channel:
        with self._lock:
            return self._channels.setdefault(key, Channel(key, self.clock))

    def drop(self, channel: Channel) -> None:
        """Its tokens open nothing from now on."""
        with self._lock:
            self._channels.pop(channel.key, None)
        channel.end()

    def release(self) -> None:
        """End every poll that is held."""
        for channel in self.all():
            channel.release()

    def send(self, channel: Channel, action: Action) -> bool:
        """False if the phone is sending too many."""
        if not channel.may_act() or len(self.actions) >= MOST_PHONES * ACTIONS_A_SECOND:
            return False
        self.actions.append((channel, action))
        self._wake()
        return True
