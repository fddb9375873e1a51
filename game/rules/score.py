"""What carries over from round to round. All of it is public."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from game.rules.options import Rules
from game.rules.players import Seat


class Score(NamedTuple):
    """Lives, money and the order of play. A tuple of numbers is indexed by seat."""

    lives: tuple[int, ...]
    order: tuple[Seat, ...]  # those still in, in turn order, the dealer last
    out_in: tuple[int, ...]  # the round in which each seat went out, or before which it left; 0 while it is in
    paid: tuple[int, ...]  # what each has put up
    circle: tuple[Seat, ...]  # those at the table, in or out, in the order of play
    full: tuple[int, ...]  # the lives that Styner would give each
    left_in: tuple[int, ...]  # the round before which each left; 0 while it is at the table
    grace: bool  # whether a player who loses their last life now gets their grace
    round: int = 1  # being played or next to be dealt; the last one once the game is over
    pool: int = 0
    winners: tuple[Seat, ...] = ()  # in turn order from the last dealer's left

    @property
    def dealer(self) -> Seat:
        return self.order[-1]

    @property
    def pot(self) -> int:
        return sum(self.paid)

    def left_of(self, seat: Seat) -> Seat:
        """The next player in."""
        return self.order[(self.order.index(seat) + 1) % len(self.order)]

    def is_in(self, seat: Seat) -> bool:
        """Still playing, or a winner."""
        return seat in (self.winners or self.order)

    def has_left(self, seat: Seat) -> bool:
        return bool(self.left_in[seat])

    def on_grace(self, seat: Seat) -> bool:
        return not self.winners and not self.lives[seat] and seat in self.order

    def chances(self, seat: Seat) -> int:
        """How many losses would now put out a player who is in: their lives, and any grace."""
        return self.lives[seat] + self.grace if self.lives[seat] else 1

    def winnings(self, seat: Seat) -> int:
        if seat not in self.winners:
            return 0
        share, odd_chips = divmod(self.pot, len(self.winners))
        return share + (self.winners.index(seat) < odd_chips)

    def net(self, seat: Seat) -> int:
        return self.winnings(seat) - self.paid[seat]

    def place(self, seat: Seat) -> int:
        """The finishing place, from 1; those who went out together share one."""
        return 1 + sum(self._lasted(other) > self._lasted(seat) for other in range(len(self.lives)))

    def _lasted(self, seat: Seat) -> float:
        if self.is_in(seat):
            return inf
        # Leaving before a round comes between going out in the one before and going out in it.
        return self.out_in[seat] - 0.5 * (self.out_in[seat] == self.left_in[seat])


def turn_order(circle: Sequence[Seat], dealer: Seat) -> tuple[Seat, ...]:
    first = circle.index(dealer) + 1
    return (*circle[first:], *circle[:first])


def opening_score(rules: Rules, seats: int, dealer: Seat, extra_lives: Sequence[int] = ()) -> Score:
    circle, none = tuple(range(seats)), (0,) * seats
    lives = tuple([rules.lives + extra for extra in extra_lives or none])
    paid = (rules.stake * rules.lives,) * seats
    return Score(lives, turn_order(circle, dealer), none, paid, circle, lives, none, rules.grace)
