"""All that one seat knows and believes at a decision. Both evaluators start from this."""

from collections.abc import Collection, Sequence
from functools import cached_property

from game.opponents.habit import Distribution, Habit, Habits
from game.opponents.history import seat_histories
from game.opponents.quick.pack import turned_up
from game.opponents.quick.player import QuickPlayer
from game.rules.cards import Card
from game.rules.moves import Move
from game.rules.players import Seat
from game.rules.view import View

QuickPlayers = dict[object, QuickPlayer]  # for one round


class Beliefs:
    """One seat's view, with the habits that it expects of the others.

    `experts` has an Expert's habit for each place in the order. `discards` has an entry for each card that has gone
    out unseen since the shuffle: how likely a card of each strength was to be thrown away so. `known_experts` are
    the seats that the coach knows to be Experts, whatever the other players make of them.
    """

    def __init__(
        self,
        view: View,
        habits: Habits,
        experts: Sequence[Habit],
        discards: Sequence[Distribution] = (),
        known_experts: Collection[Seat] = (),
        quick_players: QuickPlayers | None = None,
    ) -> None:
        assert view.seat is not None and view.turn is not None
        self.view, self.seat, self.rules = view, view.seat, view.rules
        self.habits, self.experts, self.discards, self.known_experts = habits, experts, discards, known_experts
        self._quick_players = {} if quick_players is None else quick_players
        self.histories = seat_histories(view.rules, view.events)
        self.history = self.histories[view.seat]
        self.known = [card for history in self.histories.values() for card in history.dealt if card]
        self.hidden = len(self.histories) * view.rules.cards - len(self.known)  # cards in other hands

    def given(self, view: View) -> "Beliefs":
        """The same expectations, at an imagined moment of this round."""
        return Beliefs(view, self.habits, self.experts, self.discards, self.known_experts, self._quick_players)

    def afresh(self) -> "Beliefs":
        """The same, with a quick player of its own."""
        return Beliefs(self.view, self.habits, self.experts, self.discards, self.known_experts)

    @cached_property
    def quick(self) -> QuickPlayer:
        """Seats that have counted the same cards share one, which saves most of the time of a decision."""
        key = turned_up(self.view), self.view.counted
        if key not in self._quick_players:
            self._quick_players[key] = QuickPlayer(self.view, self.habits, self.discards)
        return self._quick_players[key]

    @property
    def usual(self) -> Habit:
        """An Expert's habit in this seat's place."""
        return self.experts[self.view.score.order.index(self.seat)]

    @cached_property
    def unseen(self) -> list[Card]:
        """The pack, less every card that the seat has seen. A card known only by its rank is still among these."""
        seen = self.view.counted.union(self.known)
        return [card for card in self.rules.deck if card not in seen]

    def stand_in(self, move: Move) -> Move:
        """The first of the swaps that this one cannot be told from, since they point at hidden cards."""
        if move.kind != "swap" or self.view.neighbour is None:
            return move
        theirs = self.histories[self.view.neighbour].dealt
        return move if theirs[move.theirs] else move._replace(theirs=theirs.index(None))

    def candidates(self) -> list[Move]:
        """The moves worth weighing, in the order of preference between equals."""
        view, seat = self.view, self.seat
        throws = [move for move in view.moves if move.kind == "stop"]
        if view.asked or view.at_deck:
            return throws + [move for move in view.moves if move.kind not in ("stop", "show")]
        return [*throws, Move("keep", seat), *(self._changes() if self.history.free else ())]

    def _changes(self) -> list[Move]:
        view, seat, rules = self.view, self.seat, self.rules
        face_down = self.history.face_down
        cards = [view.hand[place] for place in face_down]
        places = [face_down[cards.index(rules.counts_as(cards))]]
        # Only where ties cancel or some losses double can a lower card be the better one to hold.
        if rules.ties == "cancel" or rules.double_with:
            places += [place for place in face_down if place not in places]
        if seat == view.score.dealer:
            return [Move("cut", seat, mine) for mine in places]
        theirs = [0] if view.neighbour is None else self.histories[view.neighbour].face_down
        return list(
            dict.fromkeys([self.stand_in(Move("swap", seat, mine, each)) for mine in places for each in theirs])
        )
