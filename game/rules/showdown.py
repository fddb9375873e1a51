"""Who loses a round, and what that does to the score."""

from game.rules.cards import SUITS, Hand
from game.rules.events import Cut, Settled, Showdown
from game.rules.options import Rules
from game.rules.players import Seat
from game.rules.score import Score, turn_order


def judge(rules: Rules, score: Score, hands: tuple[Hand, ...]) -> Showdown:
    """A hand counts as its weakest card, and the weakest hand loses."""
    counts = _counts(rules, hands)
    held = {seat: rules.strength[hands[seat][counts[seat]].rank] for seat in score.order}
    ranks = list(held.values())
    if rules.ties == "cancel":
        ranks = [rank for rank in ranks if ranks.count(rank) == 1]
    weakest = min(ranks, default=max(rules.strength) + 1)
    losers = _tie_broken(rules, score, [seat for seat, rank in held.items() if rank == weakest])
    spared = [seat for seat, rank in held.items() if rank <= weakest and seat not in losers]
    doubled = [seat for seat in losers if hands[seat][counts[seat]] in rules.doublers]
    all_out = len(losers) == len(held) and all(score.chances(seat) <= 1 + (seat in doubled) for seat in losers)
    return Showdown(hands, tuple(losers), tuple(spared), False, tuple(counts), tuple(doubled), all_out)


def lost_by_king(rules: Rules, hands: tuple[Hand, ...], cut: Cut) -> Showdown:
    counts = _counts(rules, hands)
    counts[cut.seat] = cut.place
    return Showdown(hands, (cut.seat,), (), True, tuple(counts), (), False)


def _counts(rules: Rules, hands: tuple[Hand, ...]) -> list[int]:
    return [hand.index(rules.counts_as(hand)) if len(hand) > 1 else 0 for hand in hands]


def _tie_broken(rules: Rules, score: Score, tied: list[Seat]) -> list[Seat]:
    match rules.ties:
        case "dealer_wins" if len(tied) > 1:
            return [seat for seat in tied if seat != score.dealer]
        case "first_loses":
            return tied[:1]
        case "last_loses":
            return tied[-1:]
    return tied


def settle(rules: Rules, score: Score, showdown: Showdown) -> Settled:
    """Take the losers' lives, then pass the deal or end the game."""
    if showdown.all_out:
        return _last_tie(rules, score, showdown)
    out = tuple([seat for seat in showdown.losers if score.chances(seat) <= 1 + (seat in showdown.doubled)])
    paid, lost = _pay(rules, score, showdown, out)
    emptied = [seat for seat in showdown.losers if not paid.lives[seat]]
    if emptied and rules.grace_for == "first":
        paid = paid._replace(grace=False)
    still_in = tuple([seat for seat in score.order if seat not in out])
    after = paid._replace(winners=still_in) if len(still_in) == 1 else _pass_deal(paid, still_in)
    return Settled(after, None, lost, out, tuple([seat for seat in emptied if after.on_grace(seat)]))


def _last_tie(rules: Rules, score: Score, showdown: Showdown) -> Settled:
    if rules.last_tie in ("split", "high_card"):
        winners = score.order if rules.last_tie == "split" else (_safest_card(rules, score, showdown.hands),)
        out = tuple(seat for seat in score.order if seat not in winners)
        paid, lost = _pay(rules, score, showdown, out)
        return Settled(paid._replace(winners=winners), rules.last_tie, lost, out)
    nothing = (0,) * len(score.lives)
    if rules.last_tie == "styner" and len(score.order) == 2:
        return Settled(_styner(rules, score), "styner", nothing)
    return Settled(_pass_deal(score, score.order), "replay", nothing)


def _styner(rules: Rules, score: Score) -> Score:
    """Everyone who has not left comes back, and pays as much again."""
    lives, out_in, paid = list(score.lives), list(score.out_in), list(score.paid)
    for seat in score.circle:
        lives[seat], out_in[seat], paid[seat] = score.full[seat], 0, paid[seat] * 2
    fresh = score._replace(lives=tuple(lives), out_in=tuple(out_in), paid=tuple(paid), pool=0, grace=rules.grace)
    return _pass_deal(fresh, turn_order(score.circle, score.dealer))


def _safest_card(rules: Rules, score: Score, hands: tuple[Hand, ...]) -> Seat:
    return max(
        score.order, key=lambda seat: max((rules.strength[card.rank], SUITS.index(card.suit)) for card in hands[seat])
    )


def _pay(rules: Rules, score: Score, showdown: Showdown, out: tuple[Seat, ...]) -> tuple[Score, tuple[int, ...]]:
    """The score once the losers have paid, and what each seat paid."""
    lives, out_in, lost = list(score.lives), list(score.out_in), [0] * len(score.lives)
    for seat in showdown.losers:
        lost[seat] = min(lives[seat], 1 + (seat in showdown.doubled))  # a grace has no token
        lives[seat] -= lost[seat]
    for seat in out:
        out_in[seat] = score.round
    pool = score.pool + sum(lost) * (rules.lost_tokens == "pool")
    return score._replace(lives=tuple(lives), out_in=tuple(out_in), pool=pool), tuple(lost)


def _pass_deal(score: Score, still_in: tuple[Seat, ...]) -> Score:
    return score._replace(order=still_in[1:] + still_in[:1], round=score.round + 1)
