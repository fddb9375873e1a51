"""People come and go."""

from operator import itemgetter

from game.host.match import Match
from game.rules.changes import changed
from game.rules.events import Sat
from game.rules.moves import Change, Join, Leave, Sit
from game.rules.players import Player, Seat
from game.rules.referee import allows
from game.rules.score import Score

STAND_IN = "regular"  # the skill of the computer that plays a person's seat
RETURNS_A_ROUND = 2  # to one seat, since each holds the table up and makes the record longer


class Roster:
    """Who sits at a match. Each request gives False, and changes nothing, if it cannot be granted."""

    def __init__(self, match: Match) -> None:
        self._match = match

    @property
    def players(self) -> tuple[Player, ...]:
        """By seat, with those who have left."""
        return self._match.game.players

    @property
    def score(self) -> Score:
        """As the table has told it. Its `circle` has the seats at the table, in the order of play."""
        return self._match.telling.view(None).score

    @property
    def waiting(self) -> tuple[Change, ...]:
        """What will happen before the next deal."""
        return tuple(self._match.waiting)

    @property
    def has_room(self) -> bool:
        coming = sum(isinstance(change, Join) for change in self.waiting)
        return len(self.score.circle) + coming < self._match.game.state.rules.most_seats

    def join(self, player: Player, after: Seat | None = None) -> bool:
        """From the next round, by default after the last seat."""
        after = self.score.circle[-1] if after is None else after
        return self.has_room and not self._is_in_next_game(player) and self._queue(Join(player, after))

    def leave(self, seat: Seat) -> bool:
        """The computer finishes the round for them."""
        if not self._queue(Leave(seat)):
            return False
        if self._match.telling.holds_cards(seat):
            self.hand_to_computer(seat)
        return True

    def take_over(self, seat: Seat, person: Player) -> bool:
        """From the next round, so that nobody sees two hands."""
        if not self._is_free(seat) or self._is_in_next_game(person):
            return False
        return self._queue(Sit(seat, person._replace(extra_lives=self.players[seat].extra_lives)))

    def cancel(self, change: Change) -> bool:
        if change not in self.waiting:
            return False
        self._match.waiting.remove(change)
        self._match.save()
        if isinstance(change, Leave):
            self.take_back(change.seat)
        return True

    def hand_to_computer(self, seat: Seat) -> bool:
        if seat not in self.score.circle or not self.players[seat].is_person:
            return False
        return self._now(Sit(seat, self.players[seat]._replace(skill=STAND_IN)))

    def take_back(self, seat: Seat) -> bool:
        """At once, unless someone else's card has lain open in this round, or they keep coming back."""
        if not self._is_free(seat) or self.players[seat].is_person or not self.players[seat].id:
            return False
        back, places = Sit(seat, self.players[seat]._replace(skill=None)), self._match.places
        sat = (event for event in self._match.game.state.events if isinstance(event, Sat) and event.seat == seat)
        if sum(event.player.is_person and not event.before.is_person for event in sat) >= RETURNS_A_ROUND:
            return self._queue(back)
        if not self._match.telling.holds_cards(seat):
            return self._now(back)
        if places.open_seat not in (None, seat):
            return self._queue(back)
        places.people.add(seat)
        return self._now(back)

    def rename(self, seat: Seat, name: str) -> bool:
        if seat not in self.score.circle or self._is_in_next_game(Player(name)):
            return False
        return self._now(Sit(seat, self.players[seat]._replace(name=name)))

    def next_table(self) -> tuple[Player, ...]:
        """Who would sit down to another game, in order."""
        circle = self._match.game.state.score.circle
        sitting = {change.seat: change.player for change in self.waiting if isinstance(change, Sit)}
        staying = [seat for seat in circle if Leave(seat) not in self.waiting]
        placed = [(circle.index(seat), sitting.get(seat, self.players[seat])) for seat in staying]
        for change in reversed(self.waiting):
            if isinstance(change, Join):  # at the end, if their neighbour has gone
                placed.append((circle.index(change.after) if change.after in circle else len(circle), change.player))
        table: list[Player] = []
        for _, player in sorted(placed, key=itemgetter(0)):
            if not any(map(player.is_same, table)):
                table.append(player)
        return tuple(table)

    def _is_in_next_game(self, player: Player) -> bool:
        """Once the game is over. Until then, the referee refuses anyone a second seat."""
        return bool(self.score.winners) and any(map(player.is_same, self.next_table()))

    def _is_free(self, seat: Seat) -> bool:
        """At the table, with no change waiting for it."""
        return seat in self.score.circle and all(isinstance(it, Join) or it.seat != seat for it in self.waiting)

    def _now(self, change: Sit) -> bool:
        if self._match.game.state.score.winners:  # a finished record takes no more, so it waits for the next game
            return self._queue(change)
        if not (self._can_follow([change, *self.waiting]) and allows(self._match.game.state, change)):
            return False
        self._match.seat_player(change)
        return True

    def _queue(self, change: Change) -> bool:
        # Newcomers first, so that the game does not end between one person leaving and another joining.
        waiting = sorted([*self.waiting, change], key=lambda each: not isinstance(each, Join))
        if not (isinstance(change, Join) or self._is_free(change.seat)) or not self._can_follow(waiting):
            return False
        self._match.waiting = waiting
        self._match.save()
        return True

    def _can_follow(self, changes: list[Change]) -> bool:
        """Judged by the score that has been told, so that a refusal gives no showdown away."""
        if self.score.winners:  # they are for the next game, which anyone may join
            return all(it.after in self.score.circle for it in changes if isinstance(it, Join))
        state = self._match.game.state._replace(turn=None, asked=None, score=self.score)
        for change in changes:
            if not allows(state, change):
                return False
            state = changed(state, change)
        return True
