"""What a seat is expected to do with given cards. It explains the moves seen, and makes those still to come."""

from collections.abc import Iterator, Sequence

from game.opponents.beliefs import Beliefs
from game.opponents.chain.evaluator import habits_suffice
from game.opponents.habit import Situation, situation_of, worth_keeping
from game.opponents.quick.choices import CHANGE, DENY, GIVE, KEEP, STOP, Choice, Mover, cheapest
from game.opponents.styles import expert_share, without_expert

Chances = Sequence[tuple[float, Choice]]
MUST_GIVE: Chances = [(1.0, GIVE)]


class Model:
    """A seat makes the Expert's usual move as far as it is thought to be one, and otherwise plays by its habit."""

    def __init__(self, beliefs: Beliefs) -> None:
        rules, habits = beliefs.rules, {**beliefs.habits, beliefs.seat: beliefs.usual}
        self._beliefs, self._rules, self._strength, self._good = beliefs, rules, rules.strength, worth_keeping(rules)
        plain = habits_suffice(beliefs)
        shares = {seat: 1.0 if seat in beliefs.known_experts else expert_share(each) for seat, each in habits.items()}
        self._shares = dict.fromkeys(habits, 0.0) if plain else shares
        self._habits = {seat: habit if plain else without_expert(habit) for seat, habit in habits.items()}

    def prepare(self) -> Iterator[None]:
        if any(self._shares.values()):
            yield from self._beliefs.quick.prepare()

    def chances(self, mover: Mover) -> Chances:
        """The choices that the seat may make. One may be listed twice."""
        asked = mover.asked
        if asked is not None and mover.hand[asked] not in self._rules.deniers and not self._rules.king_stop:
            return MUST_GIVE
        if not (share := self._shares[mover.seat]):
            return self._by_habit(mover)
        usual = [(share, cheapest(self._beliefs.quick.costs(mover)))]
        return usual if share == 1 else usual + [(chance * (1 - share), each) for chance, each in self._by_habit(mover)]

    def _by_habit(self, mover: Mover) -> Chances:
        """It throws with a hand that it would keep, denies with a card that it would keep, and offers its lowest."""
        course, seat, hand, face_down, asked, taken, _ = mover
        rules, strength, habit = self._rules, self._strength, self._habits[seat]
        may_throw = rules.king_stop and rules.king in [hand[place].rank for place in face_down]
        if may_throw and habit[Situation.FRESH][min([strength[card.rank] for card in hand])] < 0.5:
            return [(1.0, STOP)]
        if asked is not None:
            denies = hand[asked] in rules.deniers and strength[hand[asked].rank] >= self._good
            return [(1.0, DENY if denies else GIVE)]
        if not self._beliefs.histories[seat].free:
            return [(1.0, KEEP)]
        strengths = [strength[hand[place].rank] for place in face_down]
        told = [each.card for each in course.cards if not each.face_up and course.did[each.seat]]
        dealing, low = seat == self._beliefs.view.score.dealer, min(strengths)
        chance = habit[situation_of(rules, dealing, course.sheltered, strengths, taken, told)][low]
        return [(chance, CHANGE[face_down[strengths.index(low)]]), (1 - chance, KEEP)]
