"""What the seats that have had their turn are left with. Each hand is judged by its own move and its neighbour's."""

from itertools import pairwise
from operator import mul
from typing import NamedTuple

from game.opponents.counts import clearing
from game.opponents.habit import MIN_PROBABILITY, STRENGTHS, TOP, Distribution
from game.opponents.quick.course import Course, Did
from game.opponents.quick.pack import Pack, Tail
from game.rules.view import View

KEPT_ANYWAY = 0.1  # the weight of a neighbour keeping a card although it handed over a better one


class Split(NamedTuple):
    """For a seat that is not passed a card: the chance of having each lowest card, and then making each move."""

    keeps: Distribution
    offers: Distribution


class _Reading(NamedTuple):
    hands: list[Tail]
    passers: list[tuple[int, int, int]]  # who has just passed a card along: place, hidden cards, lowest known card
    offered: Distribution  # the card that they passed, or that was last offered


class Earlier:
    """The seats by their place in the order."""

    def __init__(self, view: View, pack: Pack) -> None:
        self._rules, self._order, self._pack = view.rules, view.score.order, pack
        self.splits: dict[tuple[int, bool], Split] = {}  # by place, and whether anyone before it has tried to swap
        called = {view.rules.strength[rank] for rank in view.rules.ranks if view.rules.calls(rank)}
        self._silent = [strength not in called for strength in STRENGTHS]
        self._readings: dict[tuple[Course, int], _Reading] = {}
        self._hands: dict[object, Tail] = {}

    def offered(self, course: Course, at: int) -> Distribution:
        """Weights for the card that this seat is being offered."""
        return self._read(course, at).offered

    def hands(self, course: Course, at: int, received: int | None) -> list[Tail]:
        """The lowest card of each seat before this one, leaving out any that it gave for the one received."""
        hands, passers, _ = self._read(course, at)
        if received is None or not passers:
            return hands
        # Those who passed the card along hold nothing lower.
        hands = list(hands)
        for place, hidden, known in passers[:-1]:
            hands[place] = self._pack.lowest(hidden, received, known)
        place, hidden, known = passers[-1]
        hands[place] = self._pack.lowest(max(hidden - 1, 0), min(received + 1, TOP - 1), known)
        return hands

    def _read(self, course: Course, at: int) -> _Reading:
        if (course, at) not in self._readings:
            self._readings[course, at] = self._reading(course, at)
        return self._readings[course, at]

    def _reading(self, course: Course, at: int) -> _Reading:
        rules, moves = self._rules, [course.did[seat] for seat in self._order[:at]]
        hands: list[Tail] = []
        passers: list[tuple[int, int, int]] = []
        first, sheltered = (0, False), False
        for place, did in enumerate(moves):
            public = [rules.strength[each.card.rank] for each in course.cards if each.seat == self._order[place]]
            hidden, known = rules.cards - len(public), min(public) if public else TOP
            if not did:
                hands.append(self._pack.lowest(hidden, 0, known))
                continue
            first = first if passers else (place, sheltered)
            then_kept = did is Did.SWAPPED and next(filter(None, moves[place + 1 :]), None) is Did.KEPT
            if (key := (first, did, bool(passers), then_kept, hidden, known)) not in self._hands:
                self._hands[key] = self._hand_after(*key)
            hands.append(self._hands[key])
            passers = [*passers, (place, hidden, known)] if did is Did.SWAPPED else []
            sheltered = sheltered or did is not Did.KEPT
        return _Reading(hands, passers, self.splits[first].offers if sheltered else ())

    def _hand_after(
        self, first: tuple[int, bool], did: Did, was_passed: bool, then_kept: bool, hidden: int, known: int
    ) -> Tail:
        """`first` is the seat itself or, if it was passed a card, the seat that first offered that."""
        if not hidden:
            return self._pack.lowest(0, 0, known)
        (keeps, offers), dealt = self.splits[first], _each(self._pack.lowest(hidden))
        if did is not Did.SWAPPED:
            chances = keeps if did is Did.KEPT and not was_passed else offers
        elif then_kept and known == TOP:  # the neighbour has probably handed over a lower card
            beaten = [each + KEPT_ANYWAY * sum(offers) for each in clearing(offers, 0)[1:]]
            chances = list(map(mul, map(mul, dealt, self._silent), beaten))
        else:  # it holds nothing below the card that it offered
            tails = [self._pack.lowest(hidden, card) for card in STRENGTHS]
            chances = _each([sum(map(mul, offers, each)) for each in zip(*tails, strict=True)])
        tail = clearing([max(chance, MIN_PROBABILITY * low) for chance, low in zip(chances, dealt, strict=True)], 0)
        return tuple([each / (tail[0] or 1.0) * (at <= known) for at, each in enumerate(tail)])


def _each(tail: Tail) -> Distribution:
    return [here - above for here, above in pairwise(tail)]
