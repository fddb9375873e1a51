"""Keeps the room of phones in step with the window, whichever screen is open."""

import sys
from collections.abc import Callable, Mapping

from game.phones import addresses, store
from game.phones.addresses import USUAL_PORT, Adapter, Listen
from game.phones.room import Room
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.phones import question
from game.words import phone_lobby as words

# Seconds for which a request thread may keep the window waiting for Python's lock. The usual 5 ms is more than a frame.
_SWITCH_INTERVAL = 0.0002


class Phones:
    """The room, and the address that it is served at."""

    def __init__(self, context: Context, stored: store.StoredRoom | None = None) -> None:
        self._context = context
        self.room = Room(context.host, context.t, context.sleep.wake, stored=stored)
        self.adapters: list[Adapter] = []  # to step through
        self.named = False  # the player has said which address to use
        self.failure: tuple[Listen, OSError] | None = None
        self.announce: Callable[[str], object] = lambda url: None
        self.unreached_for = 0.0  # seconds at this address with no request
        self._question: question.Question | None = None
        self._lobby_seen = False
        self._usual_interval = sys.getswitchinterval()
        sys.setswitchinterval(_SWITCH_INTERVAL)
        context.companion = self

    def listen(self, listen: Listen, preferred: int = USUAL_PORT) -> None:
        self.failure, self.unreached_for = None, 0.0
        try:
            self.room.listen(listen, preferred)
        except OSError as error:
            self.failure = listen, error
        if url := self.room.url:
            self.announce(url)

    def listen_as_before(self, stored: store.StoredRoom) -> None:
        self.listen(Listen(stored.address), stored.port)
        same = self.room.service and self.room.service.port == stored.port
        self._context.notices.tell(self._context.t(words.PHONES_BACK if same else words.SCAN_AGAIN))

    def listen_at_next(self) -> None:
        """At the likeliest address, or at the one after the present one."""
        self.adapters = addresses.ranked(addresses.adapters())
        found = [adapter.address for adapter in self.adapters]
        tried = self.room.service or (self.failure[0] if self.failure else None)
        following = found.index(tried.address) + 1 if tried and tried.address in found else 0
        if found:
            self.listen(Listen(found[following % len(found)]))

    def try_again(self) -> None:
        """An address that the player has named is never exchanged for another."""
        self.listen(self.failure[0]) if self.failure and self.named else self.listen_at_next()

    def turn_off(self) -> None:
        self.room.turn_off()
        self.close()
        self._context.companion = None

    def lobby_is_open(self) -> None:
        """Only then can a phone deal, so that it never takes the window away from something half done."""
        self._lobby_seen = True

    def tick(self, seconds: float) -> bool:
        self.room.channels.render_lock.between_frames.clear()
        self.unreached_for = 0.0 if self.room.service and self.room.service.reached else self.unreached_for + seconds
        changed, asked = self.room.step(), self._question
        self._question = question.pending(self._context.t, self.room)
        return changed or (asked and asked[:2]) != (self._question and self._question[:2])

    def draw(self, frame: Frame) -> None:
        if self._question:
            question.draw(frame, self._question)

    def marks(self) -> Mapping[str, bool]:
        return self.room.marks()

    def shown(self) -> None:
        self.room.publish(may_deal=self._lobby_seen, paused=self._context.nav.paused)
        self._lobby_seen = False
        self.room.channels.render_lock.between_frames.set()

    def close(self) -> None:
        self.room.close()
        sys.setswitchinterval(self._usual_interval)


def turned_on(context: Context) -> Phones:
    return context.companion if isinstance(context.companion, Phones) else Phones(context)
