"""The one fact that best explains why the coach advises a move."""

from collections.abc import Iterator, Mapping

from game.opponents.advice import Reason
from game.opponents.beliefs import Beliefs
from game.opponents.habit import Habit, Situation
from game.opponents.stakes import COST_TOLERANCE, Forecast
from game.rules.cards import Card
from game.rules.facts import Fact
from game.rules.moves import Move
from game.rules.players import Seat

CLOSE = 0.005  # chances this close are as good as equal
SELDOM = 0.1
CHANGES = ("swap", "cut")


def explain(beliefs: Beliefs, best: Move, forecasts: Mapping[Move, Forecast]) -> Fact:
    """`forecasts` has the moves that were weighed."""
    return next(_Reasons(beliefs, best, forecasts).that_hold())


class _Reasons:
    def __init__(self, beliefs: Beliefs, best: Move, forecasts: Mapping[Move, Forecast]) -> None:
        self.beliefs, self.view, self.rules = beliefs, beliefs.view, beliefs.rules
        self.best, self.forecasts = best, forecasts
        self.low = self.rules.counts_as(self.view.hand)
        order = self.view.score.order
        self.before = order[: order.index(beliefs.seat)]

    def that_hold(self) -> Iterator[Fact]:
        """The most telling first."""
        rivals = [move for move in self.forecasts if move.kind != self.best.kind]
        if not rivals:
            yield self._no_choice()
            return
        rival = min(rivals, key=lambda move: self.forecasts[move].cost)
        mine, other = self.forecasts[self.best], self.forecasts[rival]
        if self.best.kind == "keep" and mine.lose < COST_TOLERANCE:
            yield from self._safe()
        if self.best.kind == "stop" and mine.lose < min(SELDOM, other.lose + CLOSE):
            yield Fact(Reason.THROW, mine=Card(self.rules.king))
        if mine.lose > other.lose - CLOSE:
            yield self._no_safer(mine, other)
        if self.best.kind == "keep" and rival.kind in CHANGES:
            yield from self._to_keep(mine.lose)
        if self.best.kind in CHANGES and rival.kind == "keep":
            yield from self._to_change()
        if self.best.kind in ("block", "pass") and self.view.asked and mine.lose < SELDOM:
            yield Fact(Reason.HOLD_ON, seat=self.view.asked.seat, mine=self.view.hand[self.view.asked.theirs])
        yield self._odds(rival, mine.lose, other.lose)

    def _no_choice(self) -> Fact:
        if self.view.asked:
            return Fact(Reason.MUST_GIVE, seat=self.view.asked.seat, mine=self.view.hand[self.view.asked.theirs])
        return Fact(Reason.MUST_DRAW if self.view.at_deck else Reason.MUST_KEEP)

    def _no_safer(self, mine: Forecast, other: Forecast) -> Fact:
        if other.doubled - mine.doubled > CLOSE and mine.cost < other.cost - CLOSE:
            if self.best.kind in CHANGES and self.view.hand[self.best.mine] == self.low in self.rules.doublers:
                return Fact(Reason.OWN_CARD_DOUBLES, mine=self.low)
            return Fact(Reason.NEW_CARD_MAY_DOUBLE if self.best.kind == "keep" else Reason.FEWER_DOUBLES)
        lost = min(each.lose for each in self.forecasts.values()) > 1 - CLOSE
        if lost and self.best.kind == "swap" and self.rules.ties in ("all_lose", "dealer_wins"):
            return Fact(Reason.TAKE_ONE_ALONG, mine=self.view.hand[self.best.mine])
        riskier = mine.lose > other.lose + CLOSE
        if mine.shared > other.shared + (0 if riskier else CLOSE):
            return Fact(Reason.SHARES_THE_LOSS)
        if riskier:
            return Fact(Reason.FEWER_DOUBLES)
        return Fact(Reason.LOST_ANYWAY if lost else Reason.TOSS_UP)

    def _safe(self) -> Iterator[Fact]:
        """Only what follows from the cards, whatever anybody does."""
        cancel = self.rules.ties == "cancel"
        spared = self.rules.ties == "dealer_wins" and self.beliefs.seat == self.view.score.dealer
        for seat, card in sorted(self._settled(), key=lambda each: self._strength(each[1])):
            if self._strength(card) < self._strength(self.low) and not cancel:
                gave = card == self.beliefs.history.taken
                yield Fact(Reason.GAVE_WORSE if gave else Reason.HOLDS_WORSE, seat=seat, theirs=card, mine=self.low)
            if card.rank == self.low.rank and (
                spared or self.rules.ties == "first_loses" or (cancel and self._one_card)
            ):
                yield Fact(Reason.TIE_SPARES, seat=seat, theirs=card)
        # To make this seat lose, every other card at the showdown would have to be at least as good.
        others = [card for card in self.rules.deck if card not in self.view.hand and card not in self.view.counted]
        as_good = sum(self._strength(card) >= self._strength(self.low) + spared for card in others)
        if not cancel and as_good < (len(self.view.score.order) - 1) * self.rules.cards:
            yield Fact(Reason.CANNOT_LOSE, mine=self.low)

    def _to_keep(self, chance: float) -> Iterator[Fact]:
        histories, usually_goes = self.beliefs.histories, self._goes(self.beliefs.usual, Situation.FRESH)
        if self._one_card and self.rules.ties != "cancel":
            theirs = None if self.view.neighbour is None else histories[self.view.neighbour].dealt[0]
            if theirs and self._strength(theirs) < self._strength(self.low):
                yield Fact(Reason.KNOWS_WORSE, seat=self.view.neighbour, theirs=theirs, mine=self.low)
            askers = [history.asker for history in histories.values()]
            for seat in self.before:
                if usually_goes and histories[seat].offered is not None and seat not in askers:
                    yield Fact(Reason.STUCK, seat=seat, mine=self.low)
        if self._goes(self.beliefs.usual, self.beliefs.history.situation) and self._counting_shift() < -SELDOM:
            yield self._count(Reason.GOOD_CARDS_GONE)
        if chance < CLOSE:
            yield Fact(Reason.ALMOST_SAFE, mine=self.low)

    def _to_change(self) -> Iterator[Fact]:
        mine, histories = self.view.hand[self.best.mine], self.beliefs.histories
        if self.rules.ties == "cancel" or mine.rank != self.low.rank:  # "better" may then mean nothing
            return
        theirs = None if self.view.neighbour is None else histories[self.view.neighbour].dealt[self.best.theirs]
        if theirs and self._strength(theirs) > self._strength(mine) and theirs not in self.rules.deniers:
            yield Fact(Reason.KNOWS_BETTER, seat=self.view.neighbour, theirs=theirs, mine=mine)
        taken = self.beliefs.history.taken
        if taken and self._one_card and self._strength(taken) > self._strength(mine):
            yield Fact(Reason.GAVE_BETTER, seat=self.beliefs.history.asker, theirs=taken, mine=mine)
        if not self._goes(self.beliefs.usual, self.beliefs.history.situation) and self._counting_shift() > SELDOM:
            yield self._count(Reason.BAD_CARDS_GONE)
        chose_to_keep = [histories[seat].free and histories[seat].offered is None for seat in self.before]
        if self.before and all(chose_to_keep) and not self._goes(self.beliefs.experts[0], Situation.FRESH):
            yield Fact(Reason.ALL_KEPT, mine=mine)

    def _odds(self, rival: Move, chance: float, other: float) -> Fact:
        if "stop" in (self.best.kind, rival.kind):
            code = Reason.THROW_ODDS if self.best.kind == "stop" else Reason.PLAY_ON_ODDS
            return Fact(code, mine=Card(self.rules.king), chance=chance, other=other)
        if self.view.asked:
            code = Reason.ACCEPT_ODDS if self.best.kind == "accept" else Reason.DENY_ODDS
            return Fact(code, mine=self.view.hand[self.view.asked.theirs], chance=chance, other=other)
        if self.best.kind == "keep":
            return Fact(Reason.KEEP_ODDS, mine=self.low, chance=chance, other=other)
        return Fact(Reason.CHANGE_ODDS, mine=self.view.hand[self.best.mine], chance=chance, other=other)

    def _settled(self) -> Iterator[tuple[Seat, Card]]:
        """The known cards of those who have had their turn, which can no longer move."""
        histories = self.beliefs.histories
        for seat in self.before:
            for owner, place in histories[seat].holds:
                if card := histories[owner].dealt[place]:
                    yield seat, card

    def _goes(self, habit: Habit, situation: Situation) -> bool:
        """Whether a player with this habit would usually part with the seat's lowest card."""
        return habit[situation][self._strength(self.low)] > 0.5

    def _counting_shift(self) -> float:
        """How much the cards that have gone out raise the share of those left that beat the seat's lowest."""
        unseen = self.beliefs.unseen
        if not self.view.counted or self.rules.ties == "cancel" or not all(card.suit for card in self.beliefs.known):
            return 0.0
        uncounted = [*unseen, *self.view.counted]
        return self._better(unseen) / len(unseen) - self._better(uncounted) / len(uncounted)

    def _count(self, code: Reason) -> Fact:
        return Fact(code, mine=self.low, count=self._better(self.beliefs.unseen), unseen=len(self.beliefs.unseen))

    def _better(self, cards: list[Card]) -> int:
        return sum(self._strength(card) > self._strength(self.low) for card in cards)

    def _strength(self, card: Card) -> int:
        return self.rules.strength[card.rank]

    @property
    def _one_card(self) -> bool:
        return self.rules.cards == 1
