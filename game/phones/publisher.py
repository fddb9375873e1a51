"""Makes each phone's snapshot, whenever there may be news."""

from collections.abc import Container

from game.host.clients import Client
from game.host.host import Host
from game.host.prompts import Ask
from game.phones.guests import Guests
from game.phones.phone import Phone
from game.phones.seating import Seating
from game.phones.snapshot import Play, Snapshot, Table
from game.phones.votes import Votes
from game.rules.players import Player


class Publisher:
    """A phone's secrets come from the client of the one person who is holding it, and from nowhere else."""

    def __init__(self, host: Host, seating: Seating, guests: Guests, votes: Votes, code: str) -> None:
        self._host, self._seating, self._guests, self._votes, self._code = host, seating, guests, votes, code
        self._published: object = None
        self._round: tuple[object, int] = (host.table, 0)

    def outdate(self) -> None:
        self._published = None

    def publish(self) -> bool:
        """False if nothing can have changed."""
        host, seating, guests, game = self._host, self._seating, self._guests, self._host.onlooker()
        standing = (game.version, seating.expected, seating.leaving) if game else (seating.rules, seating.players)
        if (moment := (host.table, standing, guests.may_deal, self._votes.paused)) == self._published:
            return False
        was, self._round = self._round, (host.table, game.view.dealt.round if game else 0)
        if was[0] and not game:
            guests.seat_all()
        voters = {phone: client for phone in guests.phones if (client := self._votes.client(phone))}
        play, starter = self._play(game, voters) if game else None, guests.starter_player()
        table = Table(self._code, seating.rules, seating.players, guests.marks(), seating.has_room, starter, play)
        for phone in guests.phones:
            phone.follow(host, new_round=was != self._round)
            phone.channel.publish(self._snapshot(phone, table, voters.get(phone)))
        self._published = moment
        return True

    def _play(self, game: Client, with_a_say: Container[Phone]) -> Play:
        voters = [phone for phone in self._guests.present if phone in with_a_say]
        ready = sum(map(self._votes.has_voted, voters))
        over = bool(game.waiting and game.waiting.ask is Ask.GAME_OVER)
        standings = self._host.evening.standings() if over else []
        wins = {each.player.id or each.player.name: each.wins for each in standings}
        expected, leaving = frozenset(player.id for player in self._seating.expected), self._seating.leaving
        return Play(game.view, game.actor, expected, leaving, over, ready, len(voters), wins, self._votes.paused)

    def _snapshot(self, phone: Phone, table: Table, voter: Client | None) -> Snapshot:
        def player(person: str | None) -> Player | None:
            return self._guests.player(person) if person else None

        people = tuple(map(self._guests.player, phone.people))
        if phone.claim or phone.choosing:
            choices = None if phone.claim else self._guests.choices(phone)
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
