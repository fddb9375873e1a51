"""A round's events, sorted seat by seat."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile

from game.opponents.habit import Situation
from game.rules import events as e
from game.rules.cards import Card
from game.rules.options import Rules
from game.rules.players import Seat


@dataclass(slots=True)
class SeatHistory:
    """What one seat was dealt and what it has done in this round."""

    dealt: list[Card | None]  # by place, as far as is known by now
    face_down: list[int]  # places
    holds: list[tuple[Seat, int]]  # by place: the seat and place to which the card now there was dealt
    situation: Situation = Situation.FRESH  # FRESH, SHELTERED or PASSED; the rest depend on the hand
    told: Sequence[Card] = ()  # the shown and called cards that lay with earlier seats when it moved, or do now
    asker: Seat | None = None  # who took a card from this seat
    handed: int | None = None  # the place of that card
    received: Card | None = None  # the card that came for it, if known
    free: bool = True  # whether there was any move but to keep
    moved: bool = False
    offered: int | None = None  # the place of the card that this seat swapped or cut for, or tried to

    @property
    def sheltered(self) -> bool:
        return self.situation is not Situation.FRESH

    @property
    def at_turn(self) -> list[Card | None]:
        """The face-down cards that it had when its turn came."""
        return [self.card_at_turn(place) for place in self.face_down]

    def card_at_turn(self, place: int) -> Card | None:
        return self.received if place == self.handed else self.dealt[place]

    @property
    def taken(self) -> Card | None:
        """The card that was taken from this seat, if there was one and it is known."""
        return None if self.handed is None else self.dealt[self.handed]


Histories = Mapping[Seat, SeatHistory]


def seat_histories(rules: Rules, events: Sequence[e.Event]) -> dict[Seat, SeatHistory]:
    """In turn order. A card that is seen late in the round is traced back to where it was dealt."""
    assert isinstance(events[0], e.Dealt)
    places = range(rules.cards)
    histories = {
        seat: SeatHistory([None] * rules.cards, list(places), [(seat, place) for place in places])
        for seat in events[0].score.order
    }
    received: list[tuple[SeatHistory, Seat, int]] = []
    told: dict[tuple[Seat, int], Card] = {}  # by where they were dealt
    from_deck = None

    def see(seat: Seat, place: int, card: Card) -> None:
        owner, dealt_at = histories[seat].holds[place]
        if (seat, place) != from_deck and (card.suit or not histories[owner].dealt[dealt_at]):
            histories[owner].dealt[dealt_at] = card

    def tell(history: SeatHistory) -> None:
        earlier = takewhile(lambda other: other is not history, histories.values())
        history.told = [told[card] for other in earlier for card in other.holds if card in told]

    def move(seat: Seat, offered: int | None) -> None:
        history = histories[seat]
        history.moved, history.offered = True, offered
        if told:
            tell(history)

    for event in events[1:]:
        match event:
            case e.Kept():
                move(event.seat, None)
            case e.Looked():
                for place, card in enumerate(event.hand):
                    see(event.seat, place, card)
            case e.Asked():
                move(event.seat, event.mine)
            case e.Swapped():
                asker, holder = histories[event.seat], histories[event.holder]
                holder.asker, holder.handed = event.seat, event.theirs
                received.append((holder, *asker.holds[event.mine]))
                mine, theirs = event.mine, event.theirs
                asker.holds[mine], holder.holds[theirs] = holder.holds[theirs], asker.holds[mine]
            case e.Exposed():
                see(event.seat, event.place, event.card)
                if isinstance(event, e.TurnedUp | e.Blocked | e.Passed):
                    histories[event.seat].face_down.remove(event.place)
                elif isinstance(event, e.Shown | e.Called):
                    told[histories[event.seat].holds[event.place]] = event.card
            case e.Cut():
                move(event.seat, event.place)
                from_deck = None if event.returned else (event.seat, event.place)
            case e.ReachedDeck():
                move(event.seat, 0)
            case e.Showdown():
                for seat in histories:
                    for place, card in enumerate(event.hands[seat]):
                        see(seat, place, card)
    for history in histories.values():
        if told and not history.moved:
            tell(history)
    for holder, owner, place in received:
        holder.received = histories[owner].dealt[place]
    _note_situations(rules, list(histories.values()))
    return histories


def _note_situations(rules: Rules, histories: list[SeatHistory]) -> None:
    situation = Situation.FRESH
    for history in histories:
        history.situation = situation if history.handed is None else Situation.PASSED
        if history.offered is not None:
            situation = Situation.SHELTERED
    way_is_open = True
    for history in reversed(histories):
        history.free = history.offered is not None or (way_is_open and bool(history.face_down))
        if history.face_down or history.dealt[0] not in rules.passers:
            way_is_open = bool(history.face_down)
