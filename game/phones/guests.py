"""Which phone holds whom, and how that changes."""

from collections.abc import Mapping

from game.host.host import Host
from game.host.told import Note
from game.phones.channels import Channel, Channels
from game.phones.phone import Phone
from game.phones.seating import Seating
from game.phones.snapshot import Choosing, Refusal
from game.phones.tokens import SeatTokens
from game.rules.players import LONGEST_NAME, Player
from game.storage.cast import all_faces
from game.storage.errors import BadInput
from game.storage.spelling import parse_text
from game.words.names import is_unnamed
from game.words.translator import Translator

MOST_NEW_PEOPLE = 60  # in one room, since each is a file
MOST_OFFERED = 24


class Guests:
    """The phones in the room. Each person is on one phone at most."""

    def __init__(self, host: Host, seating: Seating, channels: Channels, t: Translator) -> None:
        self._host, self._seating, self._channels, self._t = host, seating, channels, t
        self._known: list[Player] | None = None  # kept, since it is read from a folder
        self._phones: dict[Channel, Phone] = {}
        self._players: dict[str, Player] = {}  # as each was when a phone asked for them
        self._new_people = 0
        self._at_table: set[str] = set()  # they keep their phone, but play at the table for now
        self.present: list[Phone] = []
        self.may_deal = False

    @property
    def phones(self) -> list[Phone]:
        """Those that sat down first come first."""
        return list(self._phones.values())

    def phone(self, channel: Channel) -> Phone | None:
        return self._phones.get(channel)

    def phone_of(self, person: str) -> Phone | None:
        return next((phone for phone in self._phones.values() if person in phone.people), None)

    def player(self, person: str) -> Player:
        return self._seating.find(person) or self._players[person]

    def is_unnamed(self, player: Player) -> bool:
        """Whether it is the "You" of a game for one, which would mean a different person on every phone."""
        return is_unnamed(self._t, player.name)

    def marks(self) -> dict[str, bool]:
        """By person, for those who play on a phone: whether it is here."""
        people = ((person, phone) for phone in self._phones.values() for person in phone.people)
        present = set(self.present)
        return {person: phone in present for person, phone in people if person not in self._at_table}

    def starter(self) -> Phone | None:
        """The phone that has Deal."""
        seated = (phone for phone in self.present if any(map(self._seating.find, phone.people)))
        return next(seated, None) if self.may_deal and not self._host.table else None

    def starter_player(self) -> Player | None:
        return self.player(phone.people[0]) if (phone := self.starter()) else None

    def refresh(self, now: float) -> bool:
        """Take in the phones that have come and gone, or gone quiet; say whether any has."""
        channels, was_present = self._channels.all(), self.present
        if changed := self._phones.keys() != set(channels):
            for phone in [phone for phone in self._phones.values() if phone.channel.ended]:
                self.remove(phone)
            self._phones |= {channel: Phone(channel) for channel in channels if channel not in self._phones}
            self._known = None
        self.present = [phone for phone in self._phones.values() if phone.channel.is_here(now)]
        return changed or self.present != was_present

    def seat_all(self) -> None:
        """For the next game, everyone who has a phone plays on it."""
        for person in [person for phone in self.phones for person in phone.people]:
            self.use_phone(person, True)
            self._seating.seat(self.player(person))

    def restore(self, key: str, seats: Mapping[str, str]) -> None:
        channel, known = self._channels.restore(key), self._host.people.register().by_id
        seats = {person: key for person, key in seats.items() if person in known and not self.phone_of(person)}
        channel.seats = SeatTokens(seats)
        self._phones[channel] = Phone(channel, choosing=not seats)
        for person in seats:
            self._players[person] = known[person].player
            self.use_phone(person, True)

    def choices(self, phone: Phone) -> Choosing:
        """Those without a phone come first, and of them those who have a seat."""
        seated = [player for player in self._seating.players if player.id]
        if self._known is None:
            self._known = [person.player for person in self._host.people.known()]
        known = {player.id: player for player in (*self._known, *seated)}
        offered = [player for player in known.values() if player.id not in phone.people and not self.is_unnamed(player)]
        offered.sort(key=lambda player: (player not in seated, bool(self.phone_of(player.id))))
        return Choosing(tuple(offered[:MOST_OFFERED]), tuple(all_faces()), bool(phone.people))

    def sit(self, phone: Phone, person: str, name: str, face: str) -> Refusal | None:
        """A name alone never opens the seat of someone who has one, or a phone: that takes a yes at the table."""
        if self._channels.code_check.locked and not phone.people:
            return Refusal.LOCKED
        player = self._find(person, name, face)
        if isinstance(player, Refusal):
            return player
        self._players[player.id] = player
        if (holder := self.phone_of(player.id)) is not phone and (holder or self._seating.find(player.id)):
            phone.claim = player.id
            return None
        if not (self._host.table or self._seating.has_room or holder):
            return Refusal.TABLE_FULL
        self._give(phone, player.id)
        return self._seating.seat(player)

    def decide(self, phone: Phone, yes: bool) -> None:
        """The table's answer to a claim."""
        person, phone.claim = phone.claim, None
        if not (person and yes):
            phone.refusal = Refusal.TABLE_SAID_NO
            return
        if old := self.phone_of(person):
            old.remove(person)
            if not old.people:
                self.remove(old)
        if old or not self._host.table:  # in a game, the match itself notes a move from the table to a phone
            self._host.note(person, Note.CLAIMED if old else Note.TO_PHONE)
        self._give(phone, person)
        phone.refusal = self._seating.seat(self.player(person))

    def use_phone(self, person: str, phone: bool) -> None:
        self._at_table.discard(person) if phone else self._at_table.add(person)
        self._host.use_phone(person, phone)

    def release(self, phone: Phone, person: str) -> None:
        """In a game they stay, and play at the table."""
        phone.remove(person)
        phone.choosing = not phone.people
        self._host.use_phone(person, False)
        if not self._host.table or self._seating.seat_of(person) is None:
            self._seating.unseat(person)

    def remove(self, phone: Phone) -> None:
        self._channels.drop(phone.channel)
        self._phones.pop(phone.channel, None)
        for person in phone.people:
            self.release(phone, person)

    def remove_person(self, phone: Phone, person: str) -> None:
        """The table ends one seat's token. Any others on the phone play on."""
        self.release(phone, person)
        if not phone.people:
            self.remove(phone)

    def _give(self, phone: Phone, person: str) -> None:
        if not phone.people:
            self._phones[phone.channel] = self._phones.pop(phone.channel)
        phone.add(person)
        self.use_phone(person, True)

    def _find(self, person: str, name: str, face: str) -> Player | Refusal:
        """The person meant, who is added to those we know if they are new."""
        known = [*filter(lambda each: each.id, self._seating.players), *(it.player for it in self._host.people.known())]
        if person:
            return next((player for player in known if player.id == person), Refusal.BAD_NAME)
        try:
            typed = Player(parse_text(name, LONGEST_NAME))
        except BadInput:
            return Refusal.BAD_NAME
        if self.is_unnamed(typed):
            return Refusal.BAD_NAME
        if found := next((player for player in known if player.is_same(typed)), None):
            return found
        if self._host.table and any(player.is_same(typed) for player in self._seating.players):
            return Refusal.NAME_TAKEN
        if self._new_people >= MOST_NEW_PEOPLE:
            return Refusal.TOO_MANY_NAMES
        self._new_people, self._known = self._new_people + 1, None
        return self._host.people.add(typed.name, face if face in all_faces() else "").player
