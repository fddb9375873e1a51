"""The deals that a seed gives."""

import pytest

from game.host.chance import cut_card, deal, first_dealer
from game.rules.moves import Move
from game.rules.options import Rules
from game.rules.play import apply
from game.rules.state import start

# As version 1.0.0 dealt them: the first dealer, then two rounds' cards, each ending with the cut.
RELEASED = [
    (0, 4, {}, 0, ["8H 3S 5S JS 2S", "6S 3H JS 3S 9D"]),
    (7, 2, {"jokers": 2}, 0, ["7H AD 10H", "8S 9D 3C"]),
    (4294967295, 3, {"cards": 3}, 1, ["8C 6C 8S 3C AD 8D JC 7S 7H QH", "KH 5C 7H 3H 4C 6D 10D 10C AH 10S"]),
    (-5, 10, {"lives": 1}, 3, ["4D 3S QC 7H 6C 4H 10C 7D 8D 3D 3C", "KH 10S 5D 7C 3S 5C QH AD 9H"]),
]


def rounds(seed, state, dealer_cuts=False):
    """The state after each deal, and the cards from the deck, while everyone keeps."""
    while not state.score.winners:
        dealt = deal(seed, state)
        state, _ = apply(state, dealt)
        cut = cut_card(seed, state)
        yield state, [*(card for hand in dealt.hands for card in hand), cut]
        while state.turn is not None:
            cuts = dealer_cuts and state.turn == state.score.dealer
            state, _ = apply(state, Move("cut", state.turn, card=cut) if cuts else Move("keep", state.turn))


@pytest.mark.parametrize(("seed", "seats", "options", "dealer", "expected"), RELEASED)
def test_a_seed_keeps_its_deals(seed, seats, options, dealer, expected):
    played = rounds(seed, start(Rules(**options), seats, dealer))
    assert first_dealer(seed, seats) == dealer
    assert [" ".join(map(str, next(played)[1])) for _ in expected] == expected


def test_every_bit_of_a_long_seed_counts():
    state = start(Rules(), 10, 0)
    assert len({deal(seed, state) for seed in (0, *(1 << bit for bit in range(128)))}) == 129


@pytest.mark.parametrize("seats", [2, 7, 20])
def test_through_the_pack_no_card_comes_again_before_the_shuffle(seats):
    rules, seen, shuffles = Rules(shuffle="when_empty", pack=32, lives=12, dealer_king="taken"), [], 0
    for state, cards in rounds(seats, start(rules, seats, 0), dealer_cuts=True):
        if state.events[0].shuffled:
            seen, shuffles = [], shuffles + 1
        seen += cards
        assert len(set(seen)) == len(seen) == 32 - state.deck + 1
    assert shuffles > 1
