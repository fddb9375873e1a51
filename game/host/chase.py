"""The story of a showdown: the way that each losing card came, and whose last life hung on it."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from game.rules import events as e
from game.rules.cards import Card
from game.rules.options import Rules
from game.rules.players import Seat
from game.rules.score import Score
from game.rules.view import follow


class Chase(NamedTuple):
    """A losing card, and each seat and place in the hand where it lay, the loser's last."""

    card: Card
    stops: tuple[tuple[Seat, int], ...]
    from_deck: bool

    @property
    def swaps(self) -> int:
        return len(self.stops) - 1


class Decider(NamedTuple):
    """The card to turn last, since a player's last life hangs on it."""

    seat: Seat
    place: int
    at_stake: Seat
    rivals: tuple[Seat, ...]  # the other hands that it is up against


def chases(events: Sequence[e.Event]) -> list[Chase]:
    """Of the losing cards that moved; none before the showdown."""
    found = [
        _chase(events, seat, shown.counts[seat], shown.hands[seat][shown.counts[seat]])
        for shown in events
        if isinstance(shown, e.Showdown)
        for seat in shown.losers
    ]
    return [chase for chase in found if chase.swaps or chase.from_deck]


def _chase(events: Sequence[e.Event], seat: Seat, place: int, card: Card) -> Chase:
    stops = [(seat, place)]
    for event in reversed(events):
        match event:
            case e.Swapped(asker, holder, mine, theirs) if stops[0] in ((asker, mine), (holder, theirs)):
                stops.insert(0, (holder, theirs) if stops[0] == (asker, mine) else (asker, mine))
            case e.Cut(taker, taken, returned=False) if stops[0] == (taker, taken):
                return Chase(card, tuple(stops), from_deck=True)
    return Chase(card, tuple(stops), from_deck=False)


def decider(
    rules: Rules, score: Score, before: Sequence[e.Event], showdown: e.Showdown, open_seats: Collection[Seat] = ()
) -> Decider | None:
    """The card to turn slowly. It is the loser's or the nearest rival's, so its slowness does not give the result away.

    `before` has the events that led to the showdown. Cards that the room knows already, as it does those of
    `open_seats`, are never chosen.
    """
    close = _closest(rules, score, showdown)
    at_stake = [seat for seat in close if score.chances(seat) <= 1 + (seat in showdown.doubled)]
    known = follow(rules, before)
    unseen = [seat for seat in close if seat not in open_seats and not known[seat][showdown.counts[seat]].public]
    if not at_stake or not unseen:
        return None
    whose = next((seat for seat in at_stake if seat in open_seats), at_stake[-1])
    if whose not in unseen and _is_hopeless(rules, score, showdown.hands[whose][showdown.counts[whose]]):
        return None
    seat = whose if whose in unseen else unseen[-1]
    return Decider(seat, showdown.counts[seat], whose, tuple(other for other in close if other != seat))


def _is_hopeless(rules: Rules, score: Score, card: Card) -> bool:
    """No card is worse, and no tie could save it."""
    worst = min(rules.strength[each.rank] for each in rules.deck)
    return rules.strength[card.rank] == worst and rules.ties == "all_lose" and len(score.order) > 2


def _closest(rules: Rules, score: Score, showdown: e.Showdown) -> list[Seat]:
    """The losers and, beside a single one, whoever came nearest to losing; in turn order."""
    if len(showdown.losers) != 1 or showdown.by_king:
        return list(showdown.losers)
    others = [seat for seat in score.order if seat not in showdown.losers]
    nearest = min(others, key=lambda seat: rules.strength[showdown.hands[seat][showdown.counts[seat]].rank])
    return [seat for seat in score.order if seat in (nearest, *showdown.losers)]
