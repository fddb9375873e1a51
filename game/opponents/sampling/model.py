"""What a seat is expected to do with given cards. It explains the moves seen, and makes those still to come."""

from collections.abc import Sequence

from game.opponents.beliefs import Beliefs
from game.opponents.habit import Situation, worth_keeping
from game.rules.cards import Card
from game.rules.players import Seat


class Model:
    """Every seat plays by its habit, and the seat that is thinking plays on as an Expert usually does."""

    def __init__(self, beliefs: Beliefs) -> None:
        rules, score = beliefs.rules, beliefs.view.score
        self._rules, self._strength, self._good = rules, rules.strength, worth_keeping(rules)
        self._habits = {**beliefs.habits, beliefs.seat: beliefs.usual}
        # Those who are safe with a card equal to the one just taken from them.
        self._safe_in_a_tie = {"cancel": score.order, "first_loses": score.order, "dealer_wins": [score.dealer]}.get(
            rules.ties, ()
        )

    def denies(self, card: Card) -> bool:
        """Whether it blocks, refuses or passes when asked for this card."""
        return card in self._rules.deniers and self._strength[card.rank] >= self._good

    def throws(self, hand: Sequence[Card], face_down: Sequence[int]) -> bool:
        """Whether it stops the round, when it is asked or its turn comes."""
        return (
            self._rules.king_stop
            and self._rules.king in [hand[place].rank for place in face_down]
            and min([self._strength[card.rank] for card in hand]) >= self._good
        )

    def offer(
        self, seat: Seat, situation: Situation, hand: Sequence[Card], face_down: Sequence[int], taken: Card | None
    ) -> tuple[int, float]:
        """The place of the card that it would part with, and the chance that it tries to."""
        strengths = [self._strength[card.rank] for card in hand]
        place = min(face_down, key=strengths.__getitem__) if len(face_down) > 1 else face_down[0]
        low = strengths[place]
        if strengths.count(low) > 1:  # the other card would leave the hand no better
            return place, 0.0
        if taken:
            safe = low + (seat in self._safe_in_a_tie) > self._strength[taken.rank]
            situation = Situation.SAFE if safe else Situation.PASSED
        return place, self._habits[seat][situation][low]
