"""The seats of a table that is being set up."""

from collections.abc import Sequence

from game.host.seating import beside, check_seats, guests, is_taken, next_opponent, with_own_faces
from game.rules.facts import Fact
from game.rules.options import CLASSIC, Rules
from game.rules.players import FEWEST_SEATS, Player, Seat
from game.storage.cast import all_faces, stock_opponents
from game.storage.errors import BadInput
from game.storage.people import People, Person
from game.storage.player_fields import check_names
from game.storage.problems import Problem


class Seats:
    """Who will sit where. Nothing is stored until `confirm`."""

    def __init__(self, people: People, players: Sequence[Player], rules: Rules = CLASSIC) -> None:
        """People appear as they are now: renamed, merged or, if removed, not at all."""
        self.rules = rules
        self._people, self._register = people, people.register()
        table: list[Player] = []
        for player in players:
            if player.is_person and (person := self._register.person(player)).removed:
                continue
            player = person.player if player.is_person else player
            if not is_taken(player.name, table):
                table.append(player)
        self.players = with_own_faces(table)

    @property
    def can_add(self) -> bool:
        return len(self.players) < self.rules.most_seats

    @property
    def can_remove(self) -> bool:
        return len(self.players) > FEWEST_SEATS

    def absent(self) -> list[Person]:
        """The people we know who have no seat, those who played last first."""
        return [person for person in self._register.present if not is_taken(person.name, self.players)]

    def free_faces(self, seat: Seat) -> list[str]:
        worn = {player.portrait for player in self._others(seat)}
        return [face for face in all_faces() if face not in worn]

    def problem(self) -> BadInput | None:
        """Why no game can start at this table."""
        try:
            self._check()
        except BadInput as error:
            return error
        return None

    def add_computer(self) -> Seat:
        return self._add(next_opponent(self.players))

    def add_person(self, name: str) -> Seat:
        """The person of that name, or a new one."""
        return self._add(beside(self._named(name, Player(name)), self.players))

    def remove(self, seat: Seat) -> None:
        self.players = self._others(seat)

    def move(self, seat: Seat, by: int) -> Seat:
        """Change places with a neighbour, and give the new place."""
        table, there = list(self.players), (seat + by) % len(self.players)
        table[seat], table[there] = table[there], table[seat]
        self.players = tuple(table)
        return there

    def set_name(self, seat: Seat, name: str) -> None:
        """A person's seat goes to whoever has that name. Nobody is renamed by it."""
        player = self.players[seat]
        stranger = Player(name, portrait=player.portrait) if player.id else player._replace(name=name)
        self._put(seat, self._named(name, stranger) if player.is_person else stranger)

    def set_face(self, seat: Seat, face: str) -> None:
        """A computer that is given a regular's face becomes that regular."""
        if face not in self.free_faces(seat):
            return
        player, others = self.players[seat], self._others(seat)
        stock = next((each for each in stock_opponents() if each.portrait == face), None)
        becomes = stock and not player.is_person and self._is_stock(player) and not is_taken(stock.name, others)
        self._put(seat, stock if stock and becomes else player._replace(portrait=face))

    def set_skill(self, seat: Seat, skill: str) -> None:
        self._put(seat, self.players[seat]._replace(skill=skill))

    def set_extra_lives(self, seat: Seat, lives: int) -> None:
        self._put(seat, self.players[seat]._replace(extra_lives=lives))

    def make_person(self, seat: Seat, name: str) -> None:
        """A name that was typed for the seat stays; a regular's gives way to `name`."""
        if not (player := self.players[seat]).is_person:
            kept = Player(name) if self._is_stock(player) else Player(player.name, portrait=player.portrait)
            self._put(seat, self._named(kept.name, kept))

    def make_computer(self, seat: Seat) -> None:
        if self.players[seat].is_person:
            self._put(seat, next_opponent(self._others(seat)))

    def invite(self, opponents: Sequence[Player]) -> None:
        """A rule file's opponents take the computers' places."""
        people = [player for player in self.players if player.is_person]
        if invited := guests([person.name for person in people], opponents, self.rules):
            self.players = with_own_faces([*people, *invited])

    def confirm(self) -> tuple[Player, ...]:
        """The players for a new record. Its people are remembered. Raises what `problem` gives."""
        self._check()
        self.players = self._people.identify([self._remembered(player) for player in self.players])
        self._register = self._people.register()
        return self.players

    def _check(self) -> None:
        check_seats(len(self.players), self.rules)
        check_names([" ".join(player.name.split()) for player in self.players])
        if not any(player.is_person for player in self.players):
            raise BadInput(Fact(Problem.NO_PERSON))

    def _remembered(self, player: Player) -> Player:
        if not player.is_person:
            return player._replace(name=" ".join(player.name.split()))
        register = self._people.register()
        known = register.person(player) if player.id else self._people.add(player.name, player.portrait)
        # Someone whose usual face is on another seat has a different one for this game only.
        face_is_taken = any(other.portrait == known.face for other in self.players)
        person = known._replace(face=known.face if face_is_taken else player.portrait, extra_lives=player.extra_lives)
        if person != register.by_id.get(person.id):
            self._people.keep(person)
        return player._replace(id=person.id, name=person.name)

    def _named(self, name: str, stranger: Player) -> Player:
        found = self._register.named(name)
        return (
            found._replace(name=name) if found.id else stranger._replace(portrait=stranger.portrait or found.portrait)
        )

    def _is_stock(self, player: Player) -> bool:
        return is_taken(player.name, stock_opponents())

    def _others(self, seat: Seat) -> tuple[Player, ...]:
        return (*self.players[:seat], *self.players[seat + 1 :])

    def _put(self, seat: Seat, player: Player) -> None:
        self.players = (*self.players[:seat], beside(player, self._others(seat)), *self.players[seat + 1 :])

    def _add(self, player: Player) -> Seat:
        check_seats(max(len(self.players) + 1, FEWEST_SEATS), self.rules)
        self.players = (*self.players, player)
        return len(self.players) - 1
