"""How a game went for each seat, and whose doing that was."""

from collections import Counter
from typing import Any, NamedTuple
from zlib import adler32, crc32

from game.rules.moves import Deal, Join, Move
from game.rules.players import Player, Seat
from game.rules.record import Record, opening, states
from game.rules.score import Score


class SeatOutcome(NamedTuple):
    """How one seat did."""

    player: Player  # the last person to have had the seat while it was in, or else the computer
    place: int
    won: float  # a joint win is shared
    fair_share: float  # its part of the lives at the table when it sat down
    net: int  # play money
    left: bool  # it left while still in
    own: bool  # that person made most of its moves, and was there when it went out or won


class Outcome(NamedTuple):
    """A game without its cards."""

    key: str  # the same for every copy and branch of one game
    started: str
    rules_name: str
    rounds: int
    finished: bool
    given_up: bool
    practice: bool
    seats: tuple[SeatOutcome, ...]

    @property
    def winners(self) -> tuple[Player, ...]:
        return tuple(seat.player for seat in self.seats if seat.won)


def outcome_from_json(values: list[Any]) -> Outcome:
    *about, seats = values
    return Outcome._make([*about, tuple([SeatOutcome(Player(*player), *rest) for player, *rest in seats])])


def outcome_of(record: Record) -> Outcome:
    state = opening(record)
    owners, at_the_end = dict(enumerate(record.players)), dict(enumerate(record.players))
    moves: Counter[tuple[Seat, str | None]] = Counter()  # by seat and person; None is the computer
    shares = [_part_of_lives(state.score, seat) for seat in owners]
    rounds, left = 0, set[Seat]()
    for input, (after, _) in zip(record.inputs, states(record), strict=True):
        if isinstance(input, Deal):
            rounds += 1
        elif isinstance(input, Move):
            moves[input.seat, _who(state.players[input.seat])] += input.kind not in ("give", "show")
        else:
            left |= set(state.score.order) - set(after.score.order)
        if isinstance(input, Join):
            share = _part_of_lives(after.score, len(shares))
            shares = [*(each * (1 - share) for each in shares), share]
        if after.players != state.players or after.score.order != state.score.order:
            for seat in after.score.order:
                at_the_end[seat] = sitter = after.players[seat]
                if sitter.is_person or not owners.get(seat, sitter).is_person:
                    owners[seat] = sitter
        state = after

    score = state.score
    stayed = sum(share for seat, share in enumerate(shares) if seat not in left)

    def seat_outcome(seat: Seat) -> SeatOutcome:
        owner, made = owners[seat], sum(number for (each, _), number in moves.items() if each == seat)
        own = owner.is_person and at_the_end[seat] == owner and (not made or 2 * moves[seat, _who(owner)] > made)
        won = 1 / len(score.winners) if seat in score.winners else 0.0
        share = 0.0 if seat in left else shares[seat] / stayed
        return SeatOutcome(
            owner, score.place(seat), won, share, score.net(seat), seat in left, own and seat not in left
        )

    seats = tuple(map(seat_outcome, range(len(state.players))))
    finished = bool(score.winners)
    return Outcome(
        _key(record), record.started, record.rules.name, rounds, finished, record.given_up, record.practice, seats
    )


def _who(player: Player) -> str | None:
    return player.id or player.name if player.is_person else None


def _part_of_lives(score: Score, seat: Seat) -> float:
    return score.chances(seat) / sum(map(score.chances, score.order))


def _key(record: Record) -> str:
    """A record that does not say when it started is known by its moves."""
    names = [player.name for player in record.players]
    text = ascii((record.rules.name, names, record.practice, (record.seed, record.started or record.inputs))).encode()
    return f"{crc32(text):08x}{adler32(text):08x}"
