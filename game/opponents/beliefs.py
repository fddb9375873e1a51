"""The table as one seat reads it: the chain of the other seats, with what is known and thought of each."""

from functools import cached_property
from operator import mul

from game.opponents.chain import NOTHING, Flow, Link, lowest_in, walk
from game.opponents.clues import read_clues
from game.opponents.habit import Distribution, Habit, Habits
from game.opponents.history import seat_histories
from game.opponents.pairs import Pairs
from game.opponents.unseen import unseen
from game.rules.events import Swapped
from game.rules.players import Seat
from game.rules.view import View


class Beliefs:
    """For a seat whose turn is not yet over."""

    def __init__(self, view: View, habits: Habits, usual: Habit | None = None) -> None:
        assert view.seat is not None and view.turn is not None
        self.view, self.seat, self.rules, self.habits = view, view.seat, view.rules, habits
        self.usual = usual or habits[view.seat]
        self.histories = seat_histories(view.rules, view.events)
        self.history = self.histories[view.seat]
        known = [card for history in self.histories.values() for card in history.dealt if card]
        self.unseen = unseen(view.rules, tuple(sorted(known)))
        order = view.score.order
        done = order.index(view.turn) + bool(view.asked)
        self.before = [self._link(seat) for seat in order[:done]]
        self.after = [self._link(seat) for seat in order[done:] if seat != view.seat]
        self._clues = read_clues(view.rules, self.histories, habits)
        self.choices = self._choices()
        self._so_far: dict[int, float] = {}

    def _link(self, seat: Seat) -> Link:
        history = self.histories[seat]
        hand = [self.unseen.distribution(card) for card in history.dealt]
        if history.handed is not None:
            asked, denied = history.handed, NOTHING
            handed = hand[asked] if history.dealt[asked] else self.unseen.handed_in_silence
        elif history.moved or not history.face_down:
            asked, handed, denied = 0, NOTHING, hand[0]
        else:
            asked = history.face_down[0]
            handed, denied = self.unseen.when_asked(history.dealt[asked])
        may_keep = history.offered is None
        may_offer = not (history.moved and may_keep)
        offers = [history.offered] if history.offered is not None else history.face_down if history.free else []
        habit, ties = self.habits[seat], self.ties(seat)
        return Link(hand, asked, handed, denied, habit, history.situation, ties, offers, may_keep, may_offer)

    def ties(self, seat: Seat) -> str:
        """The rule for ties, as it bears on one seat."""
        return "all_lose" if self.rules.ties == "dealer_wins" and seat != self.view.score.dealer else self.rules.ties

    def flow(self, threshold: int) -> Flow:
        """What has reached the seat that the game is waiting for."""
        return walk(self.before, threshold, Flow())

    def so_far(self, threshold: int) -> float:
        """The chance that every card of those who have had their turn clears the threshold."""
        return self._weight(threshold) / self._weight(0)

    def _weight(self, threshold: int) -> float:
        if threshold not in self._so_far:
            kept, offered = self.flow(threshold)
            if taken := self.history.taken:
                self._so_far[threshold] = sum(offered) * (self.rules.strength[taken.rank] >= threshold)
            else:
                self._so_far[threshold] = kept + sum(offered[threshold:])
        return self._so_far[threshold]

    def _choices(self) -> list[float]:
        """For each hidden card, how many it could be: those thought high, those thought low as 0, then the rest."""
        counts, clues = self.unseen.in_hands, self._clues.values()
        high = sorted([sum(map(mul, clue, counts)) for clue in clues if clue[-1] > clue[0]])
        hidden = sum([history.dealt.count(None) for history in self.histories.values()])
        return high + [0.0] * (len(clues) - len(high)) + [sum(counts)] * (hidden - len(clues))

    @cached_property
    def hands(self) -> dict[Seat, list[Distribution]]:
        """A rough distribution for each of the other seats' cards, where it lies now."""
        hands = {seat: list(map(self.unseen.distribution, history.dealt)) for seat, history in self.histories.items()}
        for (seat, place), clue in self._clues.items():
            hands[seat][place] = list(map(mul, clue, hands[seat][place]))
        for swap in self.view.events:
            if isinstance(swap, Swapped):
                asker, holder = hands[swap.seat], hands[swap.holder]
                asker[swap.mine], holder[swap.theirs] = holder[swap.theirs], asker[swap.mine]
        del hands[self.seat]
        return hands

    @cached_property
    def lows(self) -> dict[Seat, Distribution]:
        return {seat: lowest_in(hand) for seat, hand in self.hands.items()}

    @cached_property
    def pairs(self) -> Pairs:
        return Pairs(self.lows.values(), self.unseen.in_hands)
