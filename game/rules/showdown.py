"""Who loses a round, and what that does to the score."""

from game.rules.cards import SUITS, Hand
from game.rules.events import Settled, Showdown
from game.rules.options import Rules
from game.rules.players import Seat
from game.rules.score import Score, opening_score


def judge(rules: Rules, score: Score, hands: tuple[Hand, ...]) -> Showdown:
    """A hand counts as its lowest card, and the lowest hand loses."""
    strength = rules.strength
    lows = {seat: min([strength[card.rank] for card in hands[seat]]) for seat in score.order}
    ranks = list(lows.values())
    if rules.ties == "cancel":
        ranks = [rank for rank in ranks if ranks.count(rank) == 1]
    lowest = min(ranks, default=max(strength) + 1)
    losers = [seat for seat, low in lows.items() if low == lowest]
    spared = [seat for seat, low in lows.items() if low < lowest]
    if rules.ties == "dealer_wins" and len(losers) > 1 and losers[-1] == score.dealer:
        spared.append(losers.pop())
    return Showdown(hands, tuple(losers), tuple(spared), by_king=False)


def settle(rules: Rules, score: Score, showdown: Showdown) -> Settled:
    """Take the losers' lives, then pass the deal or end the game."""
    last_life = 0 if rules.grace else 1
    out = [seat for seat in showdown.losers if score.lives[seat] == last_life]
    if len(out) == len(score.order):
        return _last_tie(rules, score, showdown)
    paid = _pay(rules, score, showdown.losers, out)
    left = tuple([seat for seat in score.order if seat not in out])
    return Settled(paid._replace(winners=left) if len(left) == 1 else _pass_deal(paid, left), None)


def _last_tie(rules: Rules, score: Score, showdown: Showdown) -> Settled:
    if rules.last_tie in ("split", "high_card"):
        winners = score.order if rules.last_tie == "split" else (_high_card(rules, score, showdown.hands),)
        out = [seat for seat in score.order if seat not in winners]
        return Settled(_pay(rules, score, score.order, out)._replace(winners=winners), rules.last_tie)
    if rules.last_tie == "styner" and len(score.order) == 2:
        seats = len(score.lives)
        fresh = opening_score(rules, seats, (score.dealer + 1) % seats)
        return Settled(fresh._replace(round=score.round + 1, paid=score.paid * 2), "styner")
    return Settled(_pass_deal(score, score.order), "replay")


def _high_card(rules: Rules, score: Score, hands: tuple[Hand, ...]) -> Seat:
    suits = list(SUITS)
    return max(
        score.order, key=lambda seat: max((rules.strength[card.rank], suits.index(card.suit)) for card in hands[seat])
    )


def _pay(rules: Rules, score: Score, losers: tuple[Seat, ...], out: list[Seat]) -> Score:
    lives, out_in, pool = list(score.lives), list(score.out_in), score.pool
    for seat in losers:
        if lives[seat]:  # a player on their grace has no token left to pay
            lives[seat] -= 1
            pool += rules.lost_tokens == "pool"
    for seat in out:
        out_in[seat] = score.round
    return score._replace(lives=tuple(lives), out_in=tuple(out_in), pool=pool)


def _pass_deal(score: Score, left: tuple[Seat, ...]) -> Score:
    return score._replace(order=left[1:] + left[:1], round=score.round + 1)
