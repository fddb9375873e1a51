"""The stories that one finished game can hold for a seat. Trophies count them by name."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from game.host.chase import chases
from game.rules import events as e
from game.rules.cards import ACE, Card
from game.rules.players import Player, Seat
from game.rules.record import Record, states
from game.rules.score import Score
from game.rules.state import State

E = TypeVar("E")


class Round(NamedTuple):
    """One seat's part in a finished round."""

    seat: Seat
    before: Score
    showdown: e.Showdown
    end: State

    def all(self, kind: type[E]) -> list[E]:
        return [event for event in self.end.events if isinstance(event, kind)]

    def did(self, kind: type[e.Kept | e.Cut | e.Exposed | e.Swapped]) -> bool:
        return any(isinstance(event, kind) and event.seat == self.seat for event in self.end.events)

    @property
    def survived_last_life(self) -> bool:
        return self.before.chances(self.seat) == 1 and self.seat not in self.showdown.losers

    def held(self, seat: Seat) -> list[Card]:
        """The card that the seat's hand counted as, from the deal on and after each change."""
        return [self.end.rules.counts_as(look.hand) for look in self.all(e.Looked) if look.seat == seat]


def _ace_passed_on(round: Round) -> bool:
    between = [seat for chase in chases(round.end.events) if chase.card.rank == ACE for seat, _ in chase.stops[1:-1]]
    return round.seat in between and round.seat not in round.showdown.losers


def _ace_all_the_way(round: Round) -> bool:
    """From the first seat to the dealer, whatever the dealer then does with it."""
    order, swaps = round.before.order, round.all(e.Swapped)
    if len(order) < 4 or order[0] != round.seat or [swap.seat for swap in swaps] != list(order[:-1]):
        return False
    ace = next(look for look in round.all(e.Looked) if look.seat == round.seat).hand[swaps[0].mine]
    return ace.rank == ACE and {look.seat for look in round.all(e.Looked) if ace in look.hand} == set(order)


def _kept_three(round: Round) -> bool:
    rules = round.end.rules
    poor = rules.strength[round.held(round.seat)[-1].rank] <= rules.strength[3] <= rules.strength[7]
    return poor and round.did(e.Kept) and round.survived_last_life


def _cut_to_safety(round: Round) -> bool:
    if not (round.did(e.Cut) and round.survived_last_life and round.held(round.seat)[1:]):
        return False
    strength, others = round.end.rules.strength, set(round.before.order) - {round.seat}
    return all(strength[round.held(round.seat)[-2].rank] < strength[round.held(seat)[-1].rank] for seat in others)


def _throw_put_out(round: Round) -> bool:
    return round.did(e.Thrown) and any(seat != round.seat for seat in round.all(e.Settled)[0].out)


_IN_A_ROUND: dict[str, Callable[[Round], bool]] = {
    "ace_passed_on": _ace_passed_on,
    "ace_all_the_way": _ace_all_the_way,
    "kept_three": _kept_three,
    "cut_to_safety": _cut_to_safety,
    "throw_put_out": _throw_put_out,
}


def rounds_of(record: Record, seat: Seat, person: Player) -> list[Round]:
    """The rounds that the person played to the end in that seat."""
    return [
        Round(seat, dealt.score, showdown, state)
        for state, events in states(record)
        for showdown in events
        if isinstance(showdown, e.Showdown)
        and isinstance(dealt := state.events[0], e.Dealt)
        and seat in dealt.score.order
        and state.players[seat].is_person
        and state.players[seat].is_same(person)
    ]


def feats(rounds: Sequence[Round]) -> Iterator[str]:
    """From all the rounds that someone played in one game."""
    if not rounds:
        return
    yield from (name for name, happened in _IN_A_ROUND.items() if any(map(happened, rounds)))
    first, last, seat = rounds[0], rounds[-1], rounds[0].seat
    others = [first.end.players[other] for other in first.before.order if other != seat]
    won, lost = seat in last.end.score.winners, any(seat in round.showdown.losers for round in rounds)
    stories = {
        "three_blocks": sum(round.did(e.Blocked) for round in rounds) >= 3,
        "three_people": sum(other.is_person for other in others) >= 2,
        "won_by_a_thread": won and sum(round.survived_last_life for round in rounds) >= 5,
        "won_from_grace": won and last.before.on_grace(seat),
        "won_untouched": won and not lost and len(others) >= 3 and first.before.round == 1,
        "beat_experts": won and sum(other.skill == "expert" for other in others) >= 3,
        "won_large_table": won and len(others) >= 9,
    }
    yield from (name for name, happened in stories.items() if happened)
