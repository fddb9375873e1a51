"""The phones' side of the table, and all of it that the window knows. Everything here runs on the window's thread."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.host.host import Host
from game.phones import store
from game.phones.addresses import USUAL_PORT, Listen
from game.phones.channels import MOST_PHONES, Channels
from game.phones.codes import CodeCheck, new_code
from game.phones.guests import Guests
from game.phones.handler import ActionHandler
from game.phones.phone import Phone
from game.phones.publisher import Publisher
from game.phones.seating import Seating
from game.phones.service import Service
from game.phones.votes import Votes
from game.rules.options import CLASSIC, Rules
from game.rules.players import Player
from game.storage.folders import phones_file
from game.words.translator import Translator

ACTIONS_A_STEP = 8


class Claim(NamedTuple):
    """A phone's request for someone who is already seated."""

    key: object  # the same for as long as it is this phone that asks for this person
    player: Player
    contested: bool  # another phone has them, or asks for them too
    decide: Callable[[bool], None]


class Room:
    """Lets phones in, plays their moves, and keeps each up to date with what it may know."""

    def __init__(
        self, host: Host, t: Translator, wake: Callable[[], object], stored: store.StoredRoom | None = None
    ) -> None:
        """No port is open until `listen`. `wake` is called from other threads when `step` has work."""
        self._host, self._wake, self._stored = host, wake, stored
        self.channels = Channels(CodeCheck(stored.code if stored else new_code()), wake)
        self.seating = Seating(host, CLASSIC)
        self.service: Service | None = None
        self._guests, self._votes = Guests(host, self.seating, self.channels, t), Votes(host)
        self._handler = ActionHandler(host, self.seating, self._guests, self._votes)
        self._publisher = Publisher(host, self.seating, self._guests, self._votes, self.code)
        if stored:
            self.channels.code_check.locked = stored.locked
            for key, seats in list(stored.phones.items())[:MOST_PHONES]:
                self._guests.restore(key, seats)

    @property
    def code(self) -> str:
        return self.channels.code_check.code

    @property
    def url(self) -> str | None:
        return f"http://{self.service.host}/{self.code}" if self.service else None

    @property
    def locked(self) -> bool:
        return self.channels.code_check.locked

    def listen(self, listen: Listen, preferred: int = USUAL_PORT) -> None:
        """At this address, and no longer at any other. OSError leaves no port open."""
        self.close()
        self.service = Service(listen, self.channels, preferred)
        self._publisher.outdate()

    def close(self) -> None:
        """Stop listening. Continue can still bring the phones back."""
        if self.service:
            self.service.close()
        self.service = None

    def turn_off(self) -> None:
        """For good: those who are seated play on at the table."""
        for phone in self._guests.phones:
            self._guests.remove(phone)
        self.close()
        self._store(None)

    def lock(self, locked: bool) -> None:
        """A locked room lets no other phone in, and seats no watcher."""
        self.channels.code_check.locked = locked
        self._publisher.outdate()

    def gather(self, rules: Rules, players: Sequence[Player], seed: int | None = None) -> None:
        """Lay the table for the next game: these players, and everyone who has a phone."""
        named = [player for player in players if not self._guests.is_unnamed(player)]
        self.seating.gather(rules, self._host.people.identify(named), seed)  # a phone can ask only for a known person
        self._guests.seat_all()

    def marks(self) -> dict[str, bool]:
        return self._guests.marks()

    def has_phone(self, person: str) -> bool:
        return self._guests.phone_of(person) is not None

    def sharing(self, person: str) -> list[Player]:
        """Everyone who is on this person's phone."""
        phone = self._guests.phone_of(person)
        return list(map(self._guests.player, phone.people if phone else ()))

    def watchers(self) -> int:
        return sum(not phone.people for phone in self._guests.present)

    def starter(self) -> Player | None:
        return self._guests.starter_player()

    def claims(self) -> list[Claim]:
        return [self._claim(phone, phone.claim) for phone in self._guests.present if phone.claim]

    def awaited_away(self) -> Player | None:
        """Someone for whose move the table is waiting, and whose phone is away."""
        game = self._host.onlooker()
        if not (game and (waiting := game.waiting) and waiting.seat is not None):
            return None
        player = game.view.players[waiting.seat]
        return player if self.marks().get(player.id) is False else None

    def use_phone(self, person: str, phone: bool) -> None:
        """Someone who has a phone plays on it, or at the table for now."""
        if self.has_phone(person):
            self._guests.use_phone(person, phone)
            self._publisher.outdate()

    def remove_phone(self, person: str) -> None:
        """Its tokens end. In a game its people stay, and play at the table."""
        if phone := self._guests.phone_of(person):
            self._guests.remove(phone)
            self._publisher.outdate()

    def remove_from_phone(self, person: str) -> None:
        """Only this seat's token ends."""
        if phone := self._guests.phone_of(person):
            self._guests.remove_person(phone, person)
            self._publisher.outdate()

    def remove_watchers(self) -> None:
        for phone in self._guests.phones:
            if not phone.people:
                self._guests.remove(phone)

    def step(self) -> bool:
        """Do what the phones have asked for; say whether the window may have anything new to show."""
        now, actions = self.channels.clock(), self.channels.actions
        changed = self._guests.refresh(now) | bool(actions)
        for _ in range(min(len(actions), ACTIONS_A_STEP)):
            channel, action = actions.popleft()
            if phone := self._guests.phone(channel):
                self._handler.handle(phone, action, now)
        if actions:
            self._wake()
        changed |= self._votes.settle(self._guests.present, now)
        if changed:
            self._publisher.outdate()
        return changed

    def publish(self, may_deal: bool, paused: bool = False) -> None:
        """Give each phone what the table has told by now. With `may_deal`, the first phone has Deal."""
        self._guests.may_deal, self._votes.paused = may_deal, paused
        if not self._publisher.publish():
            return
        if self._host.finished:
            self._store(None)
        elif self.service and (path := self._host.path):
            phones = {phone.channel.key: phone.channel.seats.keys for phone in self._guests.phones}
            address, port = self.service.address, self.service.port
            self._store(store.StoredRoom(path.name, address, port, self.code, self.locked, phones))

    def _claim(self, phone: Phone, person: str) -> Claim:
        def decide(yes: bool) -> None:
            if phone.claim == person and not phone.channel.ended:
                self._guests.decide(phone, yes)
                self._publisher.outdate()

        contested = self.has_phone(person) or sum(each.claim == person for each in self._guests.present) > 1
        return Claim((phone, person), self._guests.player(person), contested, decide)

    def _store(self, room: store.StoredRoom | None) -> None:
        if room != self._stored:
            self._stored = room
            self._host.saving.write(phones_file(), partial(store.save, room) if room else store.forget)
