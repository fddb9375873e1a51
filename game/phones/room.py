"""The phones' side of the table, and all of it that the window knows. Everything here runs on the window's thread."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.host.host import Host
from game.host.prompts import Ask
from game.phones import store
from game.phones.actions import Action, Do
from game.phones.addresses import USUAL_PORT, Listen
from game.phones.company import Company
from game.phones.door import Door, new_code
from game.phones.guests import Guests
from game.phones.languages import Languages
from game.phones.lines import MOST_PHONES, Lines
from game.phones.phone import Phone
from game.phones.service import Service
from game.phones.snapshot import Pick, Play, Snapshot, Table
from game.phones.votes import Votes
from game.rules.moves import Move
from game.rules.options import CLASSIC, Rules
from game.rules.players import Player
from game.storage.folders import phones_file
from game.words.translator import Translator

ACTIONS_A_STEP = 8


class Claim(NamedTuple):
    """A phone's request for someone who is already seated."""

    key: object  # the same for as long as it is this phone that asks for this person
    player: Player
    decide: Callable[[bool], None]


class Room:
    """Lets phones in, plays their moves, and keeps each up to date with what it may know."""

    def __init__(
        self,
        host: Host,
        t: Translator,
        wake: Callable[[], object] = lambda: None,
        languages: Languages | None = None,
        stored: store.StoredRoom | None = None,
    ) -> None:
        """No port is open until `listen`. `wake` is called from other threads when `step` has work."""
        self._host, self._wake, self._languages = host, wake, languages or Languages()
        self.lines = Lines(Door(stored.code if stored else new_code()), wake)
        self.company = Company(host, CLASSIC)
        self.guests, self._votes = Guests(host, self.company, self.lines, t), Votes(host)
        self.service: Service | None = None
        self.may_deal = False  # the lobby is on the screen
        self._present: list[Phone] = []
        self._published: object = None
        self._stored = stored
        self._seed: int | None = None
        self._round: tuple[object, int] = (host.table, 0)
        if stored:
            self.lines.door.locked = stored.locked
            for key, people in list(stored.phones.items())[:MOST_PHONES]:
                self.guests.restore(key, list(people))

    @property
    def code(self) -> str:
        return self.lines.door.code

    @property
    def url(self) -> str | None:
        return f"http://{self.service.host}/{self.code}" if self.service else None

    @property
    def locked(self) -> bool:
        return self.lines.door.locked

    @property
    def reached(self) -> bool:
        """Whether any phone has found this address."""
        return self.lines.reached

    def listen(self, listen: Listen, preferred: int = USUAL_PORT) -> None:
        """At this address, and no longer at any other. OSError leaves no port open."""
        self._stop_listening()
        self.lines.reached = False
        self.service = Service(listen, self.lines, self._languages, preferred)
        self._changed()

    def close(self) -> None:
        """The program is ending. Continue can bring the phones back."""
        self._stop_listening()

    def turn_off(self) -> None:
        """For good: those who are seated play on at the table."""
        for phone in self.guests.phones:
            self.guests.remove(phone)
        self._stop_listening()
        self._forget()

    def lock(self, locked: bool) -> None:
        """A locked room lets no other phone in, and seats no watcher."""
        self.lines.door.locked = locked
        self._changed()

    def gather(self, rules: Rules, players: Sequence[Player], seed: int | None = None) -> None:
        """Lay the table for the next game: these players, and everyone who has a phone."""
        self._seed = seed
        self.company.gather(rules, [player for player in players if not self.guests.is_unnamed(player)])
        for phone in self.guests.phones:
            for person in phone.people:
                self.guests.use_phone(person, True)
                self.company.seat(self.guests.player(person))
        self._changed()

    def deal(self) -> None:
        seats = self.company.seats
        if not self._host.table and not seats.problem():
            self._host.deal(seats.rules, seats.confirm(), self._seed)

    def marks(self) -> dict[str, bool]:
        """By person, for those who play on a phone: whether it is here."""
        people = ((person, phone) for phone in self.guests.phones for person in phone.people)
        return {person: phone in self._present for person, phone in people if person not in self.guests.on_table}

    def watchers(self) -> list[Phone]:
        return [phone for phone in self._present if not phone.people]

    def starter(self) -> Player | None:
        """Whose phone has Deal."""
        phone = self._starter()
        return self.guests.player(phone.people[0]) if phone else None

    def claims(self) -> list[Claim]:
        claiming = [(phone, phone.claim) for phone in self._present if phone.claim]
        return [
            Claim((phone, who), self.guests.player(who), partial(self._decide, phone, who)) for phone, who in claiming
        ]

    def awaited_away(self) -> Player | None:
        """Someone for whose move the table is waiting, and whose phone is away."""
        game = self._host.onlooker()
        if not (game and (waiting := game.waiting) and waiting.seat is not None):
            return None
        player = game.view.players[waiting.seat]
        return player if self.marks().get(player.id) is False else None

    def has_phone(self, person: str) -> bool:
        return self.guests.phone_of(person) is not None

    def use_phone(self, person: str, phone: bool) -> None:
        """Someone who has a phone plays on it, or at the table for now."""
        if self.has_phone(person):
            self.guests.use_phone(person, phone)
            self._changed()

    def hand_to_computer(self, person: str) -> None:
        self.company.hand_to_computer(person)

    def free_seat(self, player: Player) -> None:
        """In the lobby."""
        self.company.seats.players = tuple(each for each in self.company.seats.players if each != player)

    def remove_phone(self, person: str) -> None:
        """Its token ends. In a game its people stay, and play at the table."""
        if phone := self.guests.phone_of(person):
            self.guests.remove(phone)
            self._changed()

    def remove_watchers(self) -> None:
        for phone in self.guests.phones:
            if not phone.people:
                self.guests.remove(phone)

    def step(self) -> bool:
        """Do what the phones have asked for; say whether the window may have anything new to show."""
        now, actions = self.lines.clock(), self.lines.actions
        changed = self.guests.refresh() | bool(actions)
        for _ in range(min(len(actions), ACTIONS_A_STEP)):
            line, action = actions.popleft()
            if phone := self.guests.phone(line):
                self._act(phone, action, now)
        if actions:
            self._wake()
        present = [phone for phone in self.guests.phones if phone.line.is_here(now)]
        changed |= (present != self._present) | self._votes.settle(present, now)
        self._present = present
        if changed:
            self._changed()
        return changed

    def publish(self) -> None:
        """Give each phone what the table has told by now."""
        host, game, company = self._host, self._host.onlooker(), self.company
        standing = (game.version, company.coming, company.leaving) if game else (company.rules, company.players)
        if (moment := (host.table, standing, self.may_deal, len(self.guests.on_table))) == self._published:
            return
        was, self._round = self._round, (host.table, game.view.dealt.round if game else 0)
        if was[0] and not host.table and not self.may_deal:
            self.gather(self.company.seats.rules, self.company.seats.players)
        self._published, table = moment, self._table()
        for phone in self.guests.phones:
            phone.follow(host, new_round=was != self._round)
            phone.line.publish(self._snapshot(phone, table))
        self._save()

    def _changed(self) -> None:
        self._published = None

    def _stop_listening(self) -> None:
        if self.service:
            self.service.close()
        self.service = None

    def _decide(self, phone: Phone, person: str, yes: bool) -> None:
        if phone.claim == person and not phone.line.ended:
            self.guests.decide(phone, yes)
            self._changed()

    def _starter(self) -> Phone | None:
        seated = (phone for phone in self._present if any(map(self.company.find, phone.people)))
        return next(seated, None) if self.may_deal and not self._host.table else None

    def _act(self, phone: Phone, action: Action, now: float) -> None:
        guests, person = self.guests, action.person if action.person in phone.people else None
        client = self._host.seat(phone.holder) if phone.holder else None
        phone.refusal = None
        match action.do:
            case Do.SIT if phone.choosing:
                phone.refusal = guests.sit(phone, action.person, action.name, action.face)
            case Do.WATCH | Do.CHOOSE:
                phone.choosing, phone.claim = action.do is Do.CHOOSE, None
            case Do.BACK:
                phone.choosing, phone.claim = bool(phone.claim), None
            case Do.ADD_COMPUTER if phone is self._starter() and self.company.seats.can_add:
                self.company.seats.add_computer()
            case Do.DEAL if phone is self._starter():
                self.deal()
            case Do.ANSWER:
                self._votes.vote(phone, action.prompt, now)
                self._answer(phone, action)
            case Do.PICK | Do.POINT:
                phone.pick = Pick(action.prompt, action.place, action.do is Do.POINT)
            case Do.HINT if client:
                phone.pick = Pick()
                client.ask_for_hint(action.prompt)
            case Do.HIDE | Do.PASS:
                phone.holder, phone.passing_to = None, person
            case Do.SHOW if person and person == phone.passing_to:
                phone.holder, phone.passing_to = person, None
            case Do.TO_COMPUTER if person:
                self.company.hand_to_computer(person)
            case Do.PLAY if person:
                guests.use_phone(person, True)
                phone.refusal = self.company.seat(guests.player(person))
            case Do.LEAVE if person:
                self.company.unseat(person) if self._host.table else guests.release(phone, person)

    def _answer(self, phone: Phone, action: Action) -> None:
        """Only for the person who is holding the phone."""
        client = self._host.seat(phone.holder) if phone.holder else None
        for prompt in (client.prompt, client.aside) if client else ():
            if client and prompt and prompt.id == action.prompt and action.place < len(prompt.moves):
                move = prompt.moves[action.place]
                if isinstance(move, Move) and client.answer(prompt.id, move) and move.kind == "keep":
                    phone.holder = None  # there is nothing new to look at before the phone is passed on

    def _table(self) -> Table:
        company, game = self.company, self._host.onlooker()
        play = None
        if game:
            voters = [phone for phone in self._present if self._votes.client(phone)]
            ready = sum(map(self._votes.has_voted, voters))
            over = bool(game.waiting and game.waiting.ask is Ask.GAME_OVER)
            standings = self._host.evening.standings() if over else []
            wins = {each.player.id or each.player.name: each.wins for each in standings}
            play = Play(game.view, game.actor, company.coming, company.leaving, over, ready, len(voters), wins)
        return Table(self.code, company.rules, company.players, self.marks(), company.has_room, self.starter(), play)

    def _snapshot(self, phone: Phone, table: Table) -> Snapshot:
        def player(person: str | None) -> Player | None:
            return self.guests.player(person) if person else None

        people, voter = tuple(map(self.guests.player, phone.people)), self._votes.client(phone)
        if phone.claim or phone.choosing:
            choices = None if phone.claim else self.guests.choices(phone)
            return Snapshot(table, people, choosing=choices, claim=player(phone.claim), refusal=phone.refusal)
        return Snapshot(
            table,
            people,
            me=player(phone.holder),
            hand=phone.hand(self._host),
            vote=voter.prompt if voter else None,
            has_voted=self._votes.has_voted(phone),
            wanted=player(phone.wanted(self._host)),
            passing=player(phone.passing_to),
            refusal=phone.refusal,
        )

    def _forget(self) -> None:
        if self._stored:
            self._stored = None
            self._host.saving.cancel(phones_file())
            store.forget()

    def _save(self) -> None:
        if self._host.finished:
            self._forget()
        elif self.service and (path := self._host.path):
            phones = {phone.line.key: list(phone.people) for phone in self.guests.phones}
            room = store.StoredRoom(path.name, self.service.address, self.service.port, self.code, self.locked, phones)
            if room != self._stored:
                self._stored = room
                self._host.saving.write(phones_file(), partial(store.save, room))
