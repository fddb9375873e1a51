"""The cards that a seat has not seen."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from game.opponents.chain import NOTHING, clearing
from game.opponents.habit import MIN_PROBABILITY, STRENGTHS, TOP, Distribution, only
from game.opponents.rote import book_limit
from game.rules.cards import KING, Card
from game.rules.options import Rules


class Unseen:
    """The deck, less the known cards."""

    def __init__(self, rules: Rules, known: Iterable[Card]) -> None:
        self._rules = rules
        self._worth_keeping = book_limit(rules) + 1
        cards = list(rules.deck)
        for card in known:
            if copy := next((each for each in cards if each.rank == card.rank and card.covers(each)), None):
                cards.remove(copy)
        self.in_deck = self._count(cards)
        # A King that is dealt face-up, or thrown before anyone can ask for it, is in nobody's hand.
        if rules.kings_up or always_thrown(rules):
            cards = [card for card in cards if card.rank != KING]
        self.in_hands = self._count(cards)
        self._deck_from, self.hands_from = clearing(self.in_deck, 0), clearing(self.in_hands, 0)
        self.cut = [count / self._deck_from[0] for count in self.in_deck]
        self._card = [count / len(cards) for count in self.in_hands]
        self._denied = [count / len(cards) for count in self._count(filter(self._denies, cards))]
        self._handed = [card - denied for card, denied in zip(self._card, self._denied, strict=True)]
        called = {strength for rank, strength in enumerate(rules.strength) if rules.calls(rank)}
        self.handed_in_silence = [
            MIN_PROBABILITY * card + handed * (strength not in called)
            for strength, card, handed in zip(STRENGTHS, self._card, self._handed, strict=True)
        ]

    def _count(self, cards: Iterable[Card]) -> list[float]:
        counts = [0.0] * TOP
        for card in cards:
            counts[self._rules.strength[card.rank]] += 1
        return counts

    def _denies(self, card: Card) -> bool:
        return card in self._rules.deniers and self._rules.strength[card.rank] >= self._worth_keeping

    def distribution(self, card: Card | None) -> Distribution:
        return self._card if card is None else only(self._rules.strength[card.rank])

    def when_asked(self, card: Card | None) -> tuple[Distribution, Distribution]:
        """The card's distribution, split into where it is handed over and where it turns the swap down."""
        if card is None:
            return self._handed, self._denied
        return (NOTHING, self.distribution(card)) if self._denies(card) else (self.distribution(card), NOTHING)

    def crowding(self, choices: Sequence[float], threshold: int, drawn: int | None, from_deck: bool) -> float:
        """Correct the chain, which draws every hidden card from the whole deck, for the cards drawn before it.

        `choices` has the number of cards that each hidden one could be, fewest first, and 0 for one thought low.
        `drawn` is the strength of one more card, which this seat gets from the deck or from a hand.
        """
        clear, factor = self.hands_from[threshold], 1.0
        takes_one = drawn is not None and drawn >= threshold and self.in_hands[drawn] > 0
        as_high = self.hands_from[drawn or 0]
        for before, count in enumerate(choices):
            taken = before + (takes_one and as_high <= count + 0.5)
            if taken and count > before:
                room = min(count, clear)
                if taken >= room:
                    return 0.0
                factor *= (1 - taken / room) / (1 - before / count)
        source = self._deck_from[0] if from_deck else self.hands_from[0]
        return factor if drawn is None else factor / (1 - len(choices) / source)

    def cut_clears(self, threshold: int, hidden: int, drawn: int | None, for_low: bool, kings_count: bool) -> float:
        """The chance that the dealer's cut clears the threshold, and is no King unless `kings_count`.

        The `hidden` cards in other hands clear it, as `crowding` has it. With `for_low` one of them did not and is
        discarded, and the cut takes over its place in that sum.
        """
        left, high = self._deck_from[0] - hidden - (drawn is not None), self._deck_from[threshold]
        taken = drawn is not None and drawn >= threshold
        if high <= taken:
            return 0.0
        clears = (high if for_low else max(high - taken - hidden, 0)) / left
        return clears if kings_count or threshold > KING else clears * max(1 - self.in_deck[KING] / (high - taken), 0.0)


def always_thrown(rules: Rules) -> bool:
    """Whether a King is always thrown when the neighbour's turn comes; among other cards it may not be."""
    return rules.king_stop and rules.cards == 1


@lru_cache(maxsize=2048)
def unseen(rules: Rules, known: tuple[Card, ...]) -> Unseen:
    return Unseen(rules, known)
