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
    # Neither of these holds until the game has ended.
    own: bool  # that person made most of its moves, and was there when it went out or won
    forfeited: bool = False  # they began to play, and then left, gave up, or let the computer lose for them

    @property
    def counts(self) -> bool:
        """Whether the game is in that person's statistics."""
        return self.own or self.forfeited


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

    score, finished = state.score, bool(state.score.winners)
    # Several people who stop together have called the game off.
    resigned = record.given_up and sum(owners[seat].is_person for seat in score.order) < 2

    def seat_outcome(seat: Seat) -> SeatOutcome:
        owner, won = owners[seat], 1 / len(score.winners) if seat in score.winners else 0.0
        by_owner, in_all = moves[seat, _who(owner)], sum(count for (each, _), count in moves.items() if each == seat)
        gave_up = resigned and owner.is_person and score.is_in(seat)
        stayed = at_the_end[seat] == owner and seat not in left and not gave_up
        person = owner.is_person and (finished or resigned)
        own = person and stayed and (not in_all or 2 * by_owner > in_all)
        forfeited = person and not stayed and by_owner > 0 and not won
        share = 0.0 if seat in left and not forfeited else shares[seat]
        place = len(score.order) if gave_up else score.place(seat)
        return SeatOutcome(owner, place, won, share, score.net(seat), seat in left, own, forfeited)

    seats = [seat_outcome(seat) for seat in range(len(state.players))]
    whole = sum(seat.fair_share for seat in seats)
    seats = [seat._replace(fair_share=seat.fair_share / whole) for seat in seats]
    about = game_key(record), record.started, record.rules.name, rounds
    return Outcome(*about, finished, record.given_up, record.practice, tuple(seats))


def _who(player: Player) -> str | None:
    return player.id or player.name if player.is_person else None


def _part_of_lives(score: Score, seat: Seat) -> float:
    return score.chances(seat) / sum(map(score.chances, score.order))


def game_key(record: Record) -> str:
    """A record that does not say when it started is known by its moves."""
    names = [player.name for player in record.players]
    text = ascii((record.rules.name, names, record.practice, (record.seed, record.started or record.inputs))).encode()
    return f"{crc32(text):08x}{adler32(text):08x}"
