"""Who sits at the table: the seats of the lobby before a game, and the match's roster during one."""

from collections.abc import Sequence

from game.host.host import Host
from game.host.seating import beside, with_own_faces
from game.host.seats import Seats
from game.phones.snapshot import Refusal
from game.rules.moves import Change, Join, Leave, Sit
from game.rules.options import Rules
from game.rules.players import Player, Seat


class Seating:
    """Seats and unseats people by their ids, whether or not a game is on."""

    def __init__(self, host: Host, rules: Rules) -> None:
        self._host = host
        self.seats = Seats(host.people, (), rules)
        self._seed: int | None = None

    @property
    def rules(self) -> Rules:
        game = self._host.onlooker()
        return game.view.rules if game else self.seats.rules

    @property
    def players(self) -> tuple[Player, ...]:
        """In the order of play."""
        if not (roster := self._host.roster):
            return () if self._host.table else self.seats.players
        players = roster.players
        return tuple([players[seat] for seat in roster.score.circle])

    @property
    def coming(self) -> tuple[Player, ...]:
        """Those who join at the next round."""
        return tuple(change.player for change in self._waiting if isinstance(change, Join))

    @property
    def expected(self) -> tuple[Player, ...]:
        """The same, with those who then take a seat over or have theirs back."""
        return tuple(change.player for change in self._waiting if isinstance(change, Join | Sit))

    @property
    def leaving(self) -> tuple[Seat, ...]:
        return tuple(change.seat for change in self._waiting if isinstance(change, Leave))

    @property
    def _waiting(self) -> tuple[Change, ...]:
        return self._host.roster.waiting if self._host.roster else ()

    @property
    def has_room(self) -> bool:
        """In the lobby, a computer gives up its seat."""
        if self._host.table:
            return bool(self._host.roster and self._host.roster.has_room)
        return self.seats.can_add or not all(player.is_person for player in self.seats.players)

    def find(self, person: str) -> Player | None:
        return next((player for player in (*self.players, *self.expected) if player.id == person), None)

    def seat_of(self, person: str) -> Seat | None:
        roster = self._host.roster
        seats = ((seat, roster.players[seat]) for seat in roster.score.circle) if roster else enumerate(self.players)
        return next((seat for seat, player in seats if player.id == person), None)

    def gather(self, rules: Rules, players: Sequence[Player], seed: int | None) -> None:
        self.seats, self._seed = Seats(self._host.people, players[: rules.most_seats], rules), seed

    def deal(self) -> None:
        if not self._host.table and not self.seats.problem():
            seed, self._seed = self._seed, None
            self._host.deal(self.seats.rules, self.seats.confirm(), seed)

    def free_seat(self, player: Player) -> None:
        """In the lobby."""
        self.seats.players = tuple(each for each in self.seats.players if each != player)

    def seat(self, player: Player) -> Refusal | None:
        """Sit down, sit in from the next round, or have a seat back from the computer."""
        roster, seat = self._host.roster, self.seat_of(player.id)
        if roster and seat is not None:
            roster.cancel(Leave(seat)) if seat in self.leaving else roster.take_back(seat)
        if self.find(player.id):
            return None
        if not self.has_room:
            return Refusal.TABLE_FULL
        if roster:
            return None if roster.join(beside(player, (*self.players, *self.expected))) else Refusal.NOT_THIS_GAME
        computers = [seat for seat, each in enumerate(self.players) if not each.is_person]
        namesake = next((seat for seat in computers if self.players[seat].is_same(player)), None)
        if namesake is not None or not self.seats.can_add:
            self.seats.remove(computers[-1] if namesake is None else namesake)
        self.seats.players = with_own_faces([*self.players, player])
        if namesake is not None and self.seats.can_add:
            self.seats.add_computer()
        return None

    def unseat(self, person: str) -> None:
        roster, seat = self._host.roster, self.seat_of(person)
        for change in self._waiting:
            if roster and isinstance(change, Join | Sit) and change.player.id == person:
                roster.cancel(change)
        if seat is not None:
            roster.leave(seat) if roster else self.seats.remove(seat)

    def hand_to_computer(self, person: str) -> None:
        if self._host.roster and (seat := self.seat_of(person)) is not None:
            self._host.roster.hand_to_computer(seat)
