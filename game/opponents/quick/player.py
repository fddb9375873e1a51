"""The move that seems to cost least, for any seat with any hand."""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

from game.opponents.habit import MIN_PROBABILITY, STRENGTHS, TOP, Distribution, Habits, Situation
from game.opponents.quick.choices import CHANGE, DENY, GIVE, KEEP, STOP, Choice, Mover, cheapest
from game.opponents.quick.costs import FAINT, Change, Costs, Place
from game.opponents.quick.course import Course, Did, course_of, in_outline
from game.opponents.quick.earlier import Earlier, Split
from game.opponents.quick.later import Later
from game.opponents.quick.pack import Pack
from game.opponents.quick.showdown import NEGLIGIBLE
from game.opponents.slices import Sliced, finish
from game.opponents.stakes import stakes
from game.opponents.styles import expert_share, without_expert
from game.rules.cards import Card, Hand
from game.rules.players import Seat
from game.rules.view import View

# Three short cuts, without which a hint at a large table would get too few deals.
CONTENT = 0.15  # a hand that costs under this part of a fair share of the losses is simply kept
WORRIED = 0.3  # only from a hand that costs this much may any card but the lowest go
IN_DETAIL = 5  # with more seats than this before it, a seat takes their moves in outline

HOPELESS = 0.95  # with this chance of losing, any change that is no worse is worth a try

STEPS_FOR_A_HAND = 10
STEPS_FOR_A_CHANGE = 25
STEPS_FOR_A_MOMENT = 30  # and two for each seat; three times that where ties cancel


class _Moment(NamedTuple):
    """A seat's place in the order, and what it has seen happen."""

    course: Course
    at: int
    received: int | None = None  # the strength of the card that it has just been passed


class QuickPlayer:
    """For one round. It takes from the view only what was known at the deal, so the seats can share it."""

    def __init__(self, view: View, habits: Habits, discards: Sequence[Distribution]) -> None:
        self._view, self._habits, self._rules, self._order = view, habits, view.rules, view.score.order
        self._pack = Pack(view, discards)
        self._later, self._earlier = Later(view, habits, self._pack), Earlier(view, self._pack)
        # Not `functools.cache`: its cycle would leave thousands of these to the collector, which takes a frame.
        self._places: dict[int, Place] = {}
        self._moments: dict[_Moment, Costs] = {}
        self._changes: dict[tuple[Costs, int], Change] = {}
        self._prepared = False
        self.steps = 0  # the work done so far, as the sampler counts it

    def prepare(self) -> Sliced[None]:
        """Work out in turn what each seat does. Otherwise the first costs asked for do so, all at once."""
        splits = self._earlier.splits
        everyone = self._pack.lowest(sum(self._later.hidden) - self._rules.cards)
        for threshold in () if splits else STRENGTHS:
            if everyone[threshold] > FAINT / 100:
                self._later.gain(0, threshold, False)
                yield
        for at in range(len(self._order) - 1):
            for sheltered in (False, True)[: at + 1]:
                if (at, sheltered) not in splits:
                    splits[at, sheltered] = self._split(at, sheltered)
                    yield
        self._prepared = True

    def costs(self, mover: Mover) -> dict[Choice, float]:
        """Of the choices worth a thought, in the order of preference between equals."""
        if not self._prepared:
            finish(self.prepare())
        course, seat, hand, face_down, asked, taken, received = mover
        at = self._order.index(seat)
        if taken and course.cards:  # if it was shown or called, it must not count twice
            asker = self._asker(course, at)
            told = [each for each in course.cards if each.seat != asker or each.face_up or each.card.rank != taken.rank]
            course = Course(course.did, tuple(told))
        if at > IN_DETAIL:
            course = in_outline(course, self._rules, self._order[:at])
        if asked is not None:
            return self._answers(course, at, hand, face_down, asked)
        return self._turns(self._moment(course, at, received), hand, face_down, taken)

    def _place(self, at: int) -> Place:
        if at not in self._places:
            view = self._view._replace(seat=self._order[at])
            self._places[at] = Place(self._rules, at, stakes(view), self._pack, self._later)
        return self._places[at]

    def _costs(self, moment: _Moment) -> Costs:
        if not (costs := self._moments.get(moment)):
            self.steps += (STEPS_FOR_A_MOMENT + 2 * len(self._order)) * (3 if self._rules.ties == "cancel" else 1)
            earlier = self._earlier.hands(*moment)
            costs = self._moments[moment] = Costs(self._place(moment.at), earlier, moment.course.sheltered)
        return costs

    def _change(self, costs: Costs, given: int) -> Change:
        if not (change := self._changes.get((costs, given))):
            self.steps += STEPS_FOR_A_CHANGE
            change = self._changes[costs, given] = costs.change(given)
        return change

    def _moment(self, course: Course, at: int, received: Card | None) -> _Moment:
        if not received:
            return _Moment(course, at)
        # It tells only of the asker's other cards, and of those who passed it to the asker.
        tells = self._rules.cards > 1 or (at > 1 and course.did[self._order[at - 2]] is Did.SWAPPED)
        return _Moment(course, at, self._rules.strength[received.rank] * tells)

    def _asker(self, course: Course, at: int) -> Seat:
        return next(seat for seat in reversed(self._order[:at]) if course.did[seat])

    def _may_throw(self, hand: Hand, face_down: Sequence[int]) -> bool:
        return self._rules.king_stop and self._rules.king in [hand[place].rank for place in face_down]

    def _turns(
        self, moment: _Moment, hand: Hand, face_down: Sequence[int], taken: Card | None = None
    ) -> dict[Choice, float]:
        rules, costs, place = self._rules, self._costs(moment), self._place(moment.at)
        self.steps += STEPS_FOR_A_HAND
        # Of equal cards, one that loses double counts.
        cards = [(rules.strength[card.rank], card not in rules.doublers) for card in hand]
        (low, single), lives = min(cards), (place.stakes.double, 1.0)
        left = costs.left_after(rules.strength[taken.rank] if taken else TOP)
        as_it_is = left[low] * lives[single]
        found = {STOP: costs.stop[low] * as_it_is} if self._may_throw(hand, face_down) else {}
        keep = found[KEEP] = costs.keep[low] * as_it_is
        if keep < CONTENT / len(self._order) or not face_down or not self._later.may_swap[moment.at]:
            return found
        lowest_first = sorted(face_down, key=cards.__getitem__)
        # Only where ties cancel or some losses double can a lower card be the better one to hold.
        any_may_go = keep > WORRIED and (rules.ties == "cancel" or not single)
        for mine in lowest_first if any_may_go else lowest_first[:1]:
            rest, rest_single = min([*cards[:mine], *cards[mine + 1 :], (TOP, True)])
            by_king, failed, drawn, others = self._change(costs, cards[mine][0])
            changed = sum(map(mul, drawn[:rest], left)) + others[rest] * left[rest] * lives[rest_single]
            found[CHANGE[mine]] = by_king + failed[low] * as_it_is + changed
        if keep > HOPELESS * place.stakes.shared * lives[single]:
            found[CHANGE[lowest_first[0]]] -= 2 * NEGLIGIBLE
        return found

    def _answers(
        self, course: Course, at: int, hand: Hand, face_down: Sequence[int], asked: int
    ) -> dict[Choice, float]:
        """An answer is followed by the seat's own best turn."""
        rules, card, found = self._rules, hand[asked], {}
        if self._may_throw(hand, face_down):
            found[STOP] = self._turns(_Moment(course, at), hand, face_down)[STOP]
        if card not in rules.deniers and not found:
            return {GIVE: 0.0}
        offered = self._earlier.offered(course, at)
        swapped, total = course.with_move(self._asker(course, at), Did.SWAPPED), sum(offered)
        if card in rules.deniers:
            turns_up = card in rules.blockers or card in rules.passers
            left = [place for place in face_down if place != asked or not turns_up]
            found[DENY] = min(self._turns(_Moment(course, at), hand, left).values())
        if card in rules.passers:  # the card offered may then get to the deck, and shelter nobody
            escapes = sum(map(mul, offered, self._later.escapes(self._later.asked_by[at], 0))) / total
            found[DENY] += escapes * (self._turns(_Moment(swapped, at), hand, [])[KEEP] - found[DENY])
        if min(found.values()) < NEGLIGIBLE:
            return found
        cost = 0.0
        for rank in rules.ranks:
            if (chance := offered[rules.strength[rank]] / total) > NEGLIGIBLE:
                then, moment = (*hand[:asked], Card(rank), *hand[asked + 1 :]), self._moment(swapped, at, Card(rank))
                cost += chance * min(self._turns(moment, then, face_down, card).values())
        return found | {GIVE: cost}

    def _split(self, at: int, sheltered: bool) -> Split:
        """So each seat replies to what those before it really do, and not to a habit that may be a rank out."""
        habit, dealt = self._habits[self._order[at]], self._pack.lowest(self._later.hidden[at])
        share = expert_share(habit) * self._later.may_swap[at]
        swaps = without_expert(habit)[Situation(sheltered)] if self._later.may_swap[at] else [0.0] * TOP
        lows = [dealt[low] - dealt[low + 1] for low in STRENGTHS]
        experts = self._as_expert(at, sheltered) if share else [0.0] * TOP
        by_habit = [swaps[low] * self._chance_of(at, low, low + 1) for low in STRENGTHS]
        # No move is quite impossible, so that there are still costs after one that makes no sense.
        offers = [
            share * expert + (1 - share) * usual + MIN_PROBABILITY * card
            for expert, usual, card in zip(experts, by_habit, self._pack.card, strict=True)
        ]
        thrown = self._pack.king if self._later.throws_king[at] else None
        return Split([(lows[low] - offers[low]) * (low != thrown) for low in STRENGTHS], offers)

    def _as_expert(self, at: int, sheltered: bool) -> Distribution:
        """The chance of each lowest card and then an offer, after the plainest moves that lead here."""
        rules, hidden, offers = self._rules, self._later.hidden[at], [0.0] * TOP
        course = course_of((self._view.events[0], *self._pack.turned_up))
        for before, seat in enumerate(self._order[:at]):
            tried = Did.ASKED if at == 1 else Did.SWAPPED
            course = course.with_move(seat, tried if sheltered and before == max(at - 2, 0) else Did.KEPT)
        face_up, face_down = (Card(rules.king),) * (rules.cards - hidden), range(hidden)
        for index, rank in enumerate(rules.ranks):
            low = rules.strength[rank]
            for other in rules.ranks[index:] if hidden > 1 else [rank]:
                hand = (Card(rank), *[Card(other)] * (hidden - 1), *face_up)
                if cheapest(self._turns(_Moment(course, at), hand, face_down)).kind == "change":
                    second = rules.strength[other]
                    beyond = self._chance_of(at, low, second + 1) if hidden > 1 else 0.0
                    offers[low] += self._chance_of(at, low, second) - beyond
            if not offers[low] and self._pack.card[low] and any(offers):
                break
        return offers

    def _chance_of(self, at: int, low: int, second: int) -> float:
        """That the seat's hidden cards are one of strength `low` and others of at least `second`."""
        pack, hidden = self._pack, self._later.hidden[at]
        if second == low:
            return pack.tail[low] ** hidden - pack.tail[low + 1] ** hidden
        return hidden * pack.card[low] * pack.tail[second] ** (hidden - 1)
