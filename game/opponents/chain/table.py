"""The other seats as links of a chain, built from one seat's beliefs."""

from functools import cached_property
from operator import mul

from game.opponents.beliefs import Beliefs
from game.opponents.chain.clues import read_clues
from game.opponents.chain.links import Flow, Link, walk
from game.opponents.chain.unseen import Unseen
from game.opponents.counts import NOTHING
from game.rules.players import Seat


class Chain:
    """The links before and after a seat whose turn is not yet over."""

    def __init__(self, beliefs: Beliefs) -> None:
        view = beliefs.view
        assert view.turn is not None
        self.beliefs = beliefs
        self.unseen = Unseen(view.rules, [*beliefs.known, *view.counted], beliefs.discards)
        done = view.score.order.index(view.turn) + bool(view.asked)
        self.before = [self._link(seat) for seat in view.score.order[:done]]
        self.after = [self._link(seat) for seat in view.score.order[done:] if seat != view.seat]
        self._weights: dict[int, float] = {}

    def _link(self, seat: Seat) -> Link:
        history = self.beliefs.histories[seat]
        hand = list(map(self.unseen.distribution, history.dealt))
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
        habit, wins_ties = self.beliefs.habits[seat], self.wins_ties(seat)
        return Link(hand, asked, handed, denied, habit, history.situation, wins_ties, offers, may_keep, may_offer)

    def wins_ties(self, seat: Seat) -> bool:
        return self.beliefs.rules.ties == "dealer_wins" and seat == self.beliefs.view.score.dealer

    def flow(self, threshold: int) -> Flow:
        """What has reached the seat that the game is waiting for."""
        return walk(self.before, threshold, Flow())

    def so_far(self, threshold: int) -> float:
        """The chance that every card of those who have had their turn clears the threshold."""
        taken = self.beliefs.history.taken
        if taken and self.beliefs.rules.strength[taken.rank] < threshold:
            return 0.0
        return self._weight(threshold) / self._weight(0)

    def _weight(self, threshold: int) -> float:
        if threshold not in self._weights:
            kept, offered = self.flow(threshold)
            self._weights[threshold] = sum(offered) if self.beliefs.history.taken else kept + sum(offered[threshold:])
        return self._weights[threshold]

    @cached_property
    def choices(self) -> list[float]:
        """For each hidden card, the number of unseen cards that it could be, as `Unseen.crowding` takes them."""
        beliefs, counts = self.beliefs, self.unseen.in_hands
        clues = read_clues(beliefs.rules, beliefs.histories, beliefs.habits)
        high = sorted([sum(map(mul, clue, counts)) for clue in clues if clue])
        return high + [0.0] * (len(clues) - len(high)) + [sum(counts)] * (beliefs.hidden - len(clues))
