"""What a seat is expected to do with given cards. It explains the moves seen, and makes those still to come."""

from collections.abc import Sequence

from game.opponents.beliefs import Beliefs
from game.opponents.habit import Situation, situation_of, worth_keeping
from game.rules.cards import Card
from game.rules.players import Seat


class Model:
    """Every seat plays by its habit, and the seat that is thinking plays on as an Expert usually does."""

    def __init__(self, beliefs: Beliefs) -> None:
        rules, score = beliefs.rules, beliefs.view.score
        self._rules, self._strength, self._good = rules, rules.strength, worth_keeping(rules)
        self._habits = {**beliefs.habits, beliefs.seat: beliefs.usual}
        self._dealer = score.dealer

    def denies(self, card: Card) -> bool:
        """Whether it blocks, refuses or passes when asked for this card."""
        return card in self._rules.deniers and self._strength[card.rank] >= self._good

    def throws(self, seat: Seat, hand: Sequence[Card], face_down: Sequence[int]) -> bool:
        """Whether it stops the round, when it is asked or its turn comes: so it does with a hand that it would keep."""
        return (
            self._rules.king_stop
            and self._rules.king in [hand[place].rank for place in face_down]
            and self._habits[seat][Situation.FRESH][min([self._strength[card.rank] for card in hand])] < 0.5
        )

    def offer(
        self,
        seat: Seat,
        hand: Sequence[Card],
        face_down: Sequence[int],
        sheltered: bool,
        taken: Card | None,
        told: Sequence[Card],
    ) -> tuple[int, float]:
        """The place of the card that it would part with, and the chance that it tries to."""
        strengths = [self._strength[hand[place].rank] for place in face_down]
        low = min(strengths)
        situation = situation_of(self._rules, seat == self._dealer, sheltered, strengths, taken, told)
        return face_down[strengths.index(low)], self._habits[seat][situation][low]
