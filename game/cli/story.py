"""A game record told in words, with every card in view."""

from collections.abc import Iterable, Iterator

from game.rules import events as e
from game.rules.moves import Input, Move
from game.rules.players import Seat
from game.rules.record import Record, opening, states
from game.rules.score import Score
from game.rules.state import State
from game.rules.words import a_rank, counted, listed
from game.storage.notation import hand_text

_LAST_TIES = {
    "replay": "That would put everyone out, so nobody loses a life.",
    "high_card": "That puts everyone out, so the highest card wins.",
    "split": "That puts everyone out, so they share the win.",
    "styner": "That would put the last two out, so everyone comes back with full lives.",
}


def story(record: Record) -> str:
    teller = _Teller(record)
    lines = [f"{record.rules.name}: {listed(teller.names)}."]
    before = opening(record)
    for input, (state, events) in zip(record.inputs, states(record), strict=True):
        for event in events:
            if isinstance(event, e.Dealt):
                lines += ["", f"Round {event.score.round}. Dealer: {teller.names[event.score.dealer]}."]
            lines += [f"  {line}" for line in teller.tell(event, input, before, state)]
        before = state
    return "\n".join([*lines, "", *teller.ending(before)])


class _Teller:
    """Speaks in the past tense, which suits a player called "You" as well as any other."""

    def __init__(self, record: Record) -> None:
        self.names = [player.name for player in record.players]
        self._rules = record.rules

    def tell(self, event: e.Event, input: Input, before: State, after: State) -> Iterator[str]:
        names = self.names
        match event:
            case e.Dealt(score):
                yield f"Dealt: {self._hands(after, score.order)}."
            case e.Kept(seat):
                yield f"{names[seat]} kept {hand_text(before.hands[seat])}."
            case e.Swapped(seat, holder, mine, theirs):
                given, taken = before.hands[seat][mine], before.hands[holder][theirs]
                yield f"{names[seat]} swapped with {names[holder]}: gave {given}, got {taken}."
            case e.Blocked(seat, _, card) | e.Refused(seat, _, card) if before.asked:
                verb = "blocked" if isinstance(event, e.Blocked) else "refused"
                yield f"{names[before.asked.seat]} asked to swap, but {names[seat]} {verb} with {card}."
            case e.TurnedUp(seat, _, card):
                yield f"{card} was turned face-up for {names[seat]}."
            case e.Thrown(seat, _, card):
                yield f"{names[seat]} threw {card} and stopped the round."
            case e.Shown(seat, _, card):
                yield f"{names[seat]} showed {card}."
            case e.Called(_, _, card):
                yield f"It was called out as {a_rank(card)}."
            case e.Cut(seat, place, returned) if isinstance(input, Move):
                fate = "which went back" if returned else f"in place of {before.hands[seat][place]}"
                yield f"{names[seat]} {'cut' if self._rules.dealer_takes == 'cut' else 'drew'} {input.card}, {fate}."
            case e.Showdown():
                yield f"Showdown: {self._hands(after, before.score.order)}."
                yield self._verdict(event)
            case e.Settled(score, last_tie):
                yield from self._settlement(before.score, score, last_tie)

    def _verdict(self, showdown: e.Showdown) -> str:
        losers = self._named(showdown.losers) or "Nobody"
        if showdown.by_king:
            return f"{losers} lost by taking a King from the deck."
        return f"{losers} lost" + (f"; the tie spared {self._named(showdown.spared)}." if showdown.spared else ".")

    def _settlement(self, before: Score, after: Score, last_tie: str | None) -> Iterator[str]:
        if last_tie:
            yield _LAST_TIES[last_tie]
        if after.pot != before.pot:
            yield f"The pot doubled to {after.pot:,}."
        if out := [seat for seat in before.order if not after.is_in(seat)]:
            yield f"{self._named(out)} went out."
        lives = [
            f"{name} {'on grace' if after.on_grace(seat) else after.lives[seat]}"
            for seat, name in enumerate(self.names)
            if after.is_in(seat)
        ]
        yield f"Lives: {', '.join(lives)}."

    def ending(self, state: State) -> Iterator[str]:
        score = state.score
        if not score.winners:
            waiting = "the next deal" if state.mover is None else self.names[state.mover]
            yield f"The game is not finished: it waits for {waiting}."
            return
        yield f"{self._named(score.winners)} won after {counted(score.round, 'round')}."
        if score.pot:
            nets = ", ".join(f"{name} {score.net(seat):+,}" for seat, name in enumerate(self.names))
            yield f"The pot was {score.pot:,} in play money: {nets}."

    def _hands(self, state: State, seats: Iterable[Seat]) -> str:
        return ", ".join(f"{self.names[seat]} {hand_text(state.hands[seat])}" for seat in seats)

    def _named(self, seats: Iterable[Seat]) -> str:
        return listed(self.names[seat] for seat in sorted(seats))
