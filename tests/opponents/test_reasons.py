"""The coach's sentence: true, and the reason."""

from collections import Counter
from random import Random

import pytest

from game.opponents.advice import Reason
from game.opponents.coach import advise
from game.opponents.expert import choices
from game.opponents.slices import finish
from game.rules import events as e
from game.rules.play import apply
from game.rules.state import discards_at_deal, legal_moves
from game.words import hints
from game.words.translator import ENGLISH
from tests.opponents.positions import played_by_rote, positions
from tests.opponents.seats import advice
from tests.rules.random_games import random_game, random_rules

NAMES = ["Ann", "Ben", "Cy", "Di", *"EFGHIJKLMNOPQRSTUVWXYZ"]


def why(*rounds, rules="classic"):
    return hints.why(ENGLISH, advice(*rounds, rules=rules), NAMES)


@pytest.mark.parametrize(
    ("position", "rules", "sentence"),
    [
        ("4H, 2S, 9C: swap", "classic", "You gave Ann a 2, so you are safe with your 4."),
        ("9H, QS, 9C: swap", "{loser: highest}", "You gave Ann a Queen, so you are safe with your 9."),
        ("4H, 9S, 9C: swap", "classic", "You gave Ann a 9, which beats your 4, so try for better."),
        ("5H, 2S, 4C: swap, keep", "ranter-go-round", "Ann holds a 2, so you are safe with your 4."),
        ("4H, 4S: swap", "le-her", "Ann holds a 4 too, and a tie spares you."),
        ("3H, KS, 7C: swap, block", "classic", "Ann is stuck with an unwanted card, so you can risk keeping your 7."),
        ("9H, 9S, 7C: keep, keep", "classic", "Everyone before you has kept, which makes it risky to keep your 7."),
        ("9H, QS: show 2", "classic", "You know that Ben holds a Queen, which beats your 9."),
        ("5H, 2S, 9C: show 2", "classic", "You know that Ben holds a 2, so you are better off with your 5."),
        ("KH, 9S, 9C, 9D:", "classic", "If you keep your King, your chance of losing is under one in a hundred."),
        ("KH, 9S, 9C, 9D, 9H:", "classic", "You cannot lose with your King: somebody must end up with a worse card."),
        ("3H, KS, 7C: swap", "classic", "Ann wants rid of a card, so hold on to your King."),
        ("3H, KS, 7C:", "screw-your-neighbor", "A face-up card is in the way, so you can only keep."),
        ("KH, 2S:", "high-stakes", "Throw your King, and the round stops while you are well placed."),
        ("AH AS 9C, 5H 6H 7H:", "three-card", "You lose either way, so pass on your Ace: someone may lose with you."),
        ("8H, 9S:", "{double_with: [8]}", "Losing with your 8 would count double, so try for another card."),
    ],
)
def test_it_gives_the_reason_that_a_player_would(position, rules, sentence):
    assert why(position, rules=rules) == sentence


def test_with_no_plainer_reason_it_gives_the_odds():
    keep, swap = (odds.lose for odds in advice("3H, 9S, 9C:").odds.values())
    assert why("3H, 9S, 9C:") == f"Parting with your 3 loses {swap:.0%} of the time; keeping, {keep:.0%}."


def test_it_says_why_the_riskier_move_can_be_better():
    assert "to lose with you" in why("2H, 9S: keep, keep", "9H, 2S: keep, keep", "5H, 5S: swap")


def test_one_card_of_several_is_not_said_to_beat_a_hand():
    assert "beats" not in why("AH 5H 6H, QS 8S 9S: swap 1 for 1", rules="three-card")


def test_a_lower_card_is_not_called_safe_where_ties_cancel():
    assert "safe" not in why("4H, 2S, 9C, 9D: swap", rules="{ties: cancel}")


def test_every_reason_has_a_short_sentence():
    assert hints.SENTENCES.keys() == set(Reason)
    assert all(len(text) <= 80 for message in hints.SENTENCES.values() for text in message)


def loses_sometimes(state, move, dice):
    """With the true cards, however the others play on."""
    spare = [card for card in state.rules.deck if card not in discards_at_deal(state).cards.union(*state.hands)]
    for _ in range(30):
        after = apply(state, move)[0]
        while after.turn is not None:
            other = dice.choice(legal_moves(after, after.mover))
            after = apply(after, other._replace(card=dice.choice(spare)) if other.kind == "cut" else other)[0]
        if move.seat in after.events[-2].losers:
            return True
    return False


def check_truth(state, beliefs, advice, dice):
    """Against the true state, which the coach never saw."""
    (best, odds, fact), rules, me = advice, state.rules, state.mover
    code, said, hand = fact.code, fact.values, state.hands[state.mover]
    mine, theirs, seat = said.get("mine"), said.get("theirs"), said.get("seat")
    rivals = [odds[move] for move in odds if move.kind != best.kind]

    def strength(card):
        return rules.strength[card.rank]

    assert not mine or any(map(mine.covers, hand))
    assert not theirs or any(map(theirs.covers, state.hands[seat]))
    assert (not rivals) == (code in (Reason.MUST_GIVE, Reason.MUST_KEEP, Reason.MUST_DRAW))
    if "chance" in said:
        assert said["chance"] == odds[best].lose < said["other"]
        assert said["other"] in [each.lose for each in rivals]
    match code:
        case Reason.GAVE_WORSE | Reason.HOLDS_WORSE | Reason.TIE_SPARES | Reason.CANNOT_LOSE:
            assert best.kind == "keep" and not loses_sometimes(state, best, dice)
        case Reason.GAVE_BETTER:
            assert best.kind in ("swap", "cut")
            assert strength(rules.counts_as(state.hands[seat])) > strength(mine)
        case Reason.KNOWS_BETTER:
            assert best.kind == "swap" and strength(state.hands[seat][best.theirs]) > strength(rules.counts_as(hand))
        case Reason.KNOWS_WORSE:
            assert best.kind == "keep" and strength(theirs) < strength(mine)
        case Reason.STUCK:
            tried = [type(event) for event in state.events if isinstance(event, e.Exchange) and event.seat == seat]
            assert best.kind == "keep" and set(tried) == {e.Asked}
        case Reason.ALL_KEPT:
            kept = [event.seat for event in state.events if isinstance(event, e.Kept)]
            assert best.kind in ("swap", "cut") and (*kept, me) == state.score.order[: len(kept) + 1]
        case Reason.GOOD_CARDS_GONE | Reason.BAD_CARDS_GONE:
            assert said["unseen"] == state.deck + beliefs.hidden + len(beliefs.discards)
            assert (best.kind == "keep") == (code is Reason.GOOD_CARDS_GONE)
        case Reason.TAKE_ONE_ALONG | Reason.LOST_ANYWAY:
            assert min(each.lose for each in odds.values()) > 0.98
        case Reason.OWN_CARD_DOUBLES:
            assert best.kind in ("swap", "cut") and rules.counts_as(hand) in rules.doublers
        case Reason.NEW_CARD_MAY_DOUBLE | Reason.FEWER_DOUBLES:
            assert rules.double_with and odds[best].cost <= min(each.cost for each in rivals)
        case Reason.SHARES_THE_LOSS:
            assert rules.ties == "all_lose" and odds[best].cost <= min(each.cost for each in rivals) + 0.002
        case Reason.TOSS_UP:
            assert min(abs(each.lose - odds[best].lose) for each in rivals) <= 0.005
        case Reason.THROW | Reason.HOLD_ON:
            assert odds[best].lose < 0.1
        case Reason.ALMOST_SAFE:
            assert odds[best].lose < 0.01


def test_in_any_position_the_odds_add_up_and_the_reason_is_true(few_samples):
    seen = Counter()
    for seed in range(24):
        dice = Random(seed)
        wild = random_game(seed, most_seats=6, interruptions=0.05)[:80][-1][0]
        for record in (wild, played_by_rote(random_rules(dice), dice.randint(2, 6), dice, 80)):
            for state, beliefs in positions(record, dice, 8):
                best, odds, fact = advice = finish(advise(beliefs))
                assert list(odds) == choices(beliefs.view)
                assert all(0 <= each.lose <= 1 + 1e-9 for each in odds.values())
                assert sum(each.play for each in odds.values()) == pytest.approx(1)
                assert odds[best].play == max(each.play for each in odds.values())
                assert "{" not in hints.why(ENGLISH, advice, NAMES)
                check_truth(state, beliefs, advice, dice)
                seen[fact.code] += 1
    assert len(seen) > 15
