"""Forecasts from the chain, and where they can be trusted."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from game.opponents.beliefs import Beliefs
from game.opponents.chain.odds import losses
from game.opponents.chain.table import Chain
from game.opponents.slices import Sliced
from game.opponents.stakes import COST_TOLERANCE, Forecast, mixed, stakes, unless_beaten
from game.rules import events as e
from game.rules.cards import Card, Hand
from game.rules.moves import Move
from game.rules.options import Rules
from game.rules.view import View

UNLIKELY = 0.002  # a chance too small to think further about
TIES = ("all_lose", "dealer_wins")
# The chain corrects only roughly for cards not being put back, and the more so the more of them are hidden.
# These are the greatest shares of the unseen cards that may be out of the deck.
CROWDED_FOR_A_MOVE = 0.6
CROWDED_FOR_ODDS = 0.2


def chain_describes(rules: Rules) -> bool:
    by_suit = any(card.suit for card in rules.double_with)
    return rules.ties in TIES and not (rules.pass_with or rules.king_stop or by_suit)


def chain_holds(beliefs: Beliefs) -> bool:
    """Whether the chain describes the round well enough to find the best move."""
    return chain_describes(beliefs.rules) and _crowding(beliefs) <= CROWDED_FOR_A_MOVE


def habits_suffice(beliefs: Beliefs) -> bool:
    """Whether a chance for each rank describes how Experts play this round."""
    return beliefs.rules.cards == 1 and chain_holds(beliefs)


def chain_is_accurate(beliefs: Beliefs) -> bool:
    """Whether its odds are also at least as near the truth as a hint's worth of sampling."""
    rules = beliefs.rules
    if not chain_holds(beliefs) or rules.cards > 1 or beliefs.discards:
        return False
    # It does not allow for what the others make of a card that is shown or called.
    if rules.call_low_cards or any(isinstance(event, e.Shown) for event in beliefs.view.events):
        return False
    return _crowding(beliefs) <= CROWDED_FOR_ODDS


def _crowding(beliefs: Beliefs) -> float:
    out = beliefs.hidden + len(beliefs.discards)
    return out / (out + beliefs.view.deck)


def nearest_chain_rules(rules: Rules) -> Rules:
    """The most similar rules that the chain can describe: a card that passes or stops a swap blocks it instead."""
    return replace(
        rules,
        ties=rules.ties if rules.ties in TIES else "all_lose",
        block_with=rules.block_with + rules.pass_with + (Card(rules.king),) * rules.king_stop,
        pass_with=(),
        king_stop=False,
        double_with=tuple(card for card in rules.double_with if not card.suit),
    )


class ChainEvaluator:
    """Forecasts the moves of one position by summing along the chain."""

    def __init__(self, beliefs: Beliefs) -> None:
        self._beliefs, self._chain, self._stakes = beliefs, Chain(beliefs), stakes(beliefs.view)
        self._doubles = {beliefs.rules.strength[card.rank] for card in beliefs.rules.double_with}

    def forecasts(self, moves: Sequence[Move], roughly: bool = False) -> Sliced[dict[Move, Forecast]]:
        found: dict[Move, Forecast] = {}
        least, asked = inf, self._beliefs.view.asked
        for move in moves:
            if asked:
                found[move] = yield from self._answer(move, roughly)
            else:
                found[move] = self._turn(move, least if roughly else inf, move is moves[-1])
                yield
            least = min(least, found[move].cost)
            if roughly and least < (UNLIKELY if asked else COST_TOLERANCE):
                break
        return found

    def challenge(self, usual: Move, rivals: Sequence[Move], margin: float) -> Sliced[Move]:
        return unless_beaten(usual, (yield from self.forecasts([usual, *rivals], roughly=True)), margin)

    def gain(self, roughly: bool = True) -> Sliced[float]:
        """How much better it is to swap or cut than to keep. With `roughly`, only the sign is sure."""
        keep, *change = (yield from self.forecasts(self._beliefs.candidates()[:2], roughly)).values()
        return keep.cost - change[0].cost if change else 0.0

    def _turn(self, move: Move, to_beat: float, last: bool) -> Forecast:
        """The sums stop once the move is sure to cost more than `to_beat` or, if it is the last, less."""
        least_cost = min(self._stakes)
        enough = (to_beat + UNLIKELY) / least_cost if least_cost > 0 else inf
        lose, doubled = self._sum(move, False, enough)
        at_worst = self._stakes.forecast(lose, doubled, 0.0, 0.0)
        has_won = last and at_worst.cost + UNLIKELY < to_beat < inf
        if has_won or not self._stakes.company_helps or not 0 < lose < enough:
            return at_worst
        alone, doubled_alone = self._sum(move, True, inf)
        return self._stakes.forecast(lose, doubled, max(lose - alone, 0.0), max(doubled - doubled_alone, 0.0))

    def _sum(self, move: Move, alone: bool, enough: float) -> tuple[float, float]:
        """The chance of losing, and of losing double."""
        lose = doubled = 0.0
        for chance, strength in losses(self._chain, move, alone):
            lose += chance
            doubled += chance * (strength in self._doubles)
            if lose >= enough:
                break
        return min(max(lose, 0.0), 1.0), min(max(doubled, 0.0), 1.0)

    def _answer(self, move: Move, roughly: bool) -> Sliced[Forecast]:
        """An answer to a swap is followed by the seat's own best turn, with whatever card it then holds."""
        endings = []
        for chance, view in self._blocked() if move.kind == "block" else self._accepted():
            then = self._beliefs.given(view)
            turns = yield from ChainEvaluator(then).forecasts(then.candidates(), roughly)
            endings.append((chance, min(turns.values(), key=lambda forecast: forecast.cost)))
        return mixed(endings)

    def _blocked(self) -> list[tuple[float, View]]:
        view, seat = self._beliefs.view, self._beliefs.seat
        assert view.asked
        card = view.hand[view.asked.theirs]
        event = e.Blocked if card in view.rules.blockers else e.Refused
        return [
            (1.0, self._own_turn(view.hand, event(seat, view.asked.theirs, card, view.asked.seat, view.asked.mine)))
        ]

    def _accepted(self) -> list[tuple[float, View]]:
        view, seat, offered = self._beliefs.view, self._beliefs.seat, self._chain.flow(0).offered
        asked, least = view.asked, sum(offered) * UNLIKELY
        assert asked
        swapped = e.Swapped(asked.seat, asked.holder, asked.mine, asked.theirs)
        endings = []
        for rank, strength in enumerate(view.rules.strength):
            if offered[strength] > least:
                hand = (*view.hand[: asked.theirs], Card(rank), *view.hand[asked.theirs + 1 :])
                endings.append((offered[strength], self._own_turn(hand, swapped, e.Looked(seat, hand))))
        return endings

    def _own_turn(self, hand: Hand, *events: e.Event) -> View:
        view, seat = self._beliefs.view, self._beliefs.seat
        neighbour = None if seat == view.score.dealer else view.score.left_of(seat)
        events = (*view.events, *events)
        return view._replace(turn=seat, asked=None, hand=hand, moves=(), events=events, neighbour=neighbour)
