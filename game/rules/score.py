"""What carries over from round to round. All of it is public."""

from typing import NamedTuple

from game.rules.options import Rules
from game.rules.players import Seat


class Score(NamedTuple):
    lives: tuple[int, ...]
    order: tuple[Seat, ...]  # those still in, in turn order, the dealer last
    out_in: tuple[int, ...]  # the round in which each seat went out; 0 while it is in
    paid: int  # what each player has put up
    round: int = 1  # being played or next to be dealt; the last one once the game is over
    pool: int = 0
    winners: tuple[Seat, ...] = ()  # in turn order from the last dealer's left

    @property
    def dealer(self) -> Seat:
        return self.order[-1]

    @property
    def pot(self) -> int:
        return self.paid * len(self.lives)

    def left_of(self, seat: Seat) -> Seat:
        return self.order[(self.order.index(seat) + 1) % len(self.order)]

    def is_in(self, seat: Seat) -> bool:
        """Still playing, or a winner."""
        return seat in (self.winners or self.order)

    def on_grace(self, seat: Seat) -> bool:
        return not self.winners and not self.lives[seat] and seat in self.order

    def winnings(self, seat: Seat) -> int:
        if seat not in self.winners:
            return 0
        share, odd_chips = divmod(self.pot, len(self.winners))
        return share + (self.winners.index(seat) < odd_chips)

    def net(self, seat: Seat) -> int:
        return self.winnings(seat) - self.paid

    def place(self, seat: Seat) -> int:
        """The finishing place, from 1; those who went out together share one."""
        lasted = [self.round + 1 if self.is_in(each) else out for each, out in enumerate(self.out_in)]
        return 1 + sum(other > lasted[seat] for other in lasted)


def opening_score(rules: Rules, seats: int, dealer: Seat) -> Score:
    order = tuple((dealer + 1 + step) % seats for step in range(seats))
    return Score((rules.lives,) * seats, order, (0,) * seats, rules.stake * rules.lives)
