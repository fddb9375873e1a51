"""The table as one seat reads it: the chain of the other seats, with what is known and thought of each."""

from collections.abc import Mapping
from functools import cached_property
from operator import mul

from game.opponents.chain import NOTHING, Flow, Link, walk
from game.opponents.habit import Habit, Spot, Spread
from game.opponents.story import Part, retell
from game.opponents.unseen import unseen
from game.rules.players import Seat
from game.rules.view import View

Habits = Mapping[Seat, Habit]


class Table:
    def __init__(self, view: View, habits: Habits) -> None:
        assert view.seat is not None
        self.view, self.seat, self.rules, self.habits = view, view.seat, view.rules, habits
        self.parts = retell(view.rules, view.events)
        self.part = self.parts[view.seat]
        known = [card for part in self.parts.values() for card in part.dealt if card]
        self.unseen = unseen(view.rules, tuple(sorted(known)))
        order = view.score.order
        assert view.turn is not None
        done = order.index(view.turn) + bool(view.asked)
        self.before = [self._link(seat) for seat in order[:done]]
        self.after = [self._link(seat) for seat in order[done:] if seat != view.seat]
        self.choices = self._choices()
        self._so_far: dict[int, float] = {}

    def _link(self, seat: Seat) -> Link:
        part, rules = self.parts[seat], self.rules
        hand = [self.unseen.spread(card) for card in part.dealt]
        if part.handed is not None:
            asked, denied = part.handed, NOTHING
            handed = hand[asked] if part.dealt[asked] else self.unseen.handed_in_silence
        elif part.moved or not part.face_down:
            asked, handed, denied = 0, NOTHING, hand[0]
        else:
            asked = part.face_down[0]
            handed, denied = self.unseen.when_asked(part.dealt[asked])
        ties_are_safe = rules.ties == "cancel" or (rules.ties == "dealer_wins" and seat == self.view.score.dealer)
        spot = Spot.FRESH if part.spot is Spot.PASSED else part.spot
        offers = [part.offered] if part.offered is not None else part.face_down if part.free else []
        kept = part.moved and part.offered is None
        return Link(
            hand, asked, handed, denied, self.habits[seat], spot, ties_are_safe, offers, part.offered is None, not kept
        )

    def flow(self, bar: int) -> Flow:
        """What has reached the seat that the game is waiting for."""
        return walk(self.before, bar, Flow())

    def so_far(self, bar: int) -> float:
        """The chance that every card of those who have had their turn clears the bar."""
        return self._weight(bar) / self._weight(0)

    def _weight(self, bar: int) -> float:
        if bar not in self._so_far:
            kept, offered = self.flow(bar)
            taken = self.taken
            self._so_far[bar] = kept + sum(offered[bar:]) if taken is None else sum(offered) * (taken >= bar)
        return self._so_far[bar]

    @cached_property
    def taken(self) -> int | None:
        """The strength of the card that the neighbour took from this seat."""
        card = None if self.part.handed is None else self.part.dealt[self.part.handed]
        return None if card is None else self.rules.strength[card.rank]

    def hint(self, part: Part, place: int, habit: Habit) -> Spread | None:
        """Roughly how well each strength would explain what was done with a hidden card."""
        if not (part.moved and part.free):
            return None
        if part.handed is not None:
            return habit[Spot.PASSED] if part.offered is None and place == part.handed else None
        if part.offered is None:
            return [1 - urge for urge in habit[part.spot]]
        return habit[part.spot] if place == part.offered else None

    def _choices(self) -> list[float]:
        """For each hidden card, how many it could be: kept cards, then low ones as 0, then the rest."""
        kept, low, rest = [], [], []
        for seat, part in self.parts.items():
            for place, card in enumerate(part.dealt):
                if card is None:
                    hint = self.hint(part, place, self.habits[seat])
                    if hint is None:
                        rest.append(self.unseen.hands_from[0])
                    elif hint[-1] > hint[0]:
                        kept.append(sum(map(mul, hint, self.unseen.in_hands)))
                    else:
                        low.append(0.0)
        return sorted(kept) + low + rest

    @cached_property
    def hands(self) -> dict[Seat, list[Spread]]:
        """A rough spread for each card where it lies now, as if the cards had nothing to do with each other."""
        hands: dict[Seat, list[Spread]] = {}
        previous = self.seat
        for seat, part in self.parts.items():
            hand = hands[seat] = [self.unseen.spread(card) for card in part.dealt]
            for place, card in enumerate(part.dealt):
                if card is None and (hint := self.hint(part, place, self.habits[seat])):
                    hand[place] = list(map(mul, hint, hand[place]))
            if part.handed is not None and (offered := self.parts[previous].offered) is not None:
                hand[part.handed], hands[previous][offered] = hands[previous][offered], hand[part.handed]
            previous = seat
        del hands[self.seat]
        return hands
