"""How many cards of each strength a seat has not seen."""

from collections.abc import Sequence
from functools import lru_cache
from operator import mul, sub

from game.opponents.counts import NOTHING, clearing, left_in_pack
from game.opponents.habit import MIN_PROBABILITY, TOP, Distribution, only, worth_keeping
from game.rules.cards import Card
from game.rules.options import Rules


class Unseen:
    """The pack, less the cards seen and the likely share of each card that went out unseen."""

    def __init__(self, rules: Rules, seen: Sequence[Card], discards: Sequence[Distribution]) -> None:
        self._rules, self.king = rules, rules.strength[rules.king]
        all_denying, self._deniers, silent = _denials(rules)
        self.in_deck, denying = left_in_pack(rules, seen, discards), list(all_denying)
        for card in self._deniers.intersection(seen):
            denying[rules.strength[card.rank]] -= 1
        self.in_hands = list(self.in_deck)
        if rules.kings_up:
            self.in_hands[self.king] = 0.0
        self._deck_from, self._hands_from = clearing(self.in_deck, 0), clearing(self.in_hands, 0)
        total = self._hands_from[0] or 1.0  # only Kings may be left
        self._card = [count / total for count in self.in_hands]
        self._denied = [count / total for count in map(min, denying, self.in_hands)]
        self._handed = list(map(sub, self._card, self._denied))
        # A card that was handed over, and whose rank was not called.
        self.handed_in_silence = [
            MIN_PROBABILITY * card + handed
            for card, handed in zip(self._card, map(mul, self._handed, silent), strict=True)
        ]

    def distribution(self, card: Card | None) -> Distribution:
        return self._card if card is None else only(self._rules.strength[card.rank])

    def cut(self) -> Distribution:
        return [count / self._deck_from[0] for count in self.in_deck]

    def when_asked(self, card: Card | None) -> tuple[Distribution, Distribution]:
        """The card's distribution, split into where it is handed over and where it turns the swap down."""
        if card is None:
            return self._handed, self._denied
        return (NOTHING, self.distribution(card)) if card in self._deniers else (self.distribution(card), NOTHING)

    def crowding(self, choices: Sequence[float], threshold: int, drawn: int | None, from_deck: bool) -> float:
        """The factor that corrects the chain for drawing each hidden card as if the others had been put back.

        `choices` has, for each hidden card, the number of unseen cards that it could be, fewest first. It is 0 for a
        card thought to be low, which does not compete for the high ones. `drawn` is the strength of one more card,
        which this seat gets from the deck or from a hand.
        """
        clear, factor = self._hands_from[threshold], 1.0
        takes_one = drawn is not None and drawn >= threshold and self.in_hands[drawn] > 0
        as_high = self._hands_from[drawn or 0]
        for before, count in enumerate(choices):
            taken = before + (takes_one and as_high <= count + 0.5)
            if taken and count > before:
                room = min(count, clear)
                if taken >= room:
                    return 0.0
                factor *= (1 - taken / room) / (1 - before / count)
        source = self._deck_from[0] if from_deck else self._hands_from[0]
        return factor if drawn is None else factor / (1 - len(choices) / source)

    def cut_clears(self, threshold: int, hidden: int, drawn: int | None, was_clear: bool, was_hidden: bool) -> float:
        """The chance that a dealer who cuts ends up clearing the threshold, and does not lose by a King.

        `was_clear` and `was_hidden` describe the card cut for. `crowding` has counted all `hidden` cards as clearing
        the threshold; if the one thrown away did not, the cut takes its place in that count.
        """
        left, high = self._deck_from[0] - hidden - (drawn is not None), self._deck_from[threshold]
        taken = drawn is not None and drawn >= threshold
        kings, fate = self.in_deck[self.king] - (drawn == self.king), self._rules.dealer_king
        clears = (
            0.0 if high <= taken else (high if was_hidden and not was_clear else max(high - taken - hidden, 0)) / left
        )
        if self.king < threshold:
            return clears + (max(kings, 0.0) / left if fate == "returned" and was_clear else 0.0)
        if not clears or fate == "taken" or (fate == "returned" and was_clear):
            return clears
        return clears * max(1 - kings / (high - taken), 0.0)


@lru_cache(maxsize=64)
def _denials(rules: Rules) -> tuple[Distribution, frozenset[Card], Distribution]:
    """By strength, the cards that will turn a swap down; those cards; and 1 where a rank is not called."""
    deniers = frozenset(card for card in rules.deniers if rules.strength[card.rank] >= worth_keeping(rules))
    denying, silent = [0.0] * TOP, [1.0] * TOP
    for card in rules.deck:
        strength = rules.strength[card.rank]
        denying[strength] += card in deniers
        silent[strength] = not rules.calls(card.rank)
    return tuple(denying), deniers, tuple(silent)
