"""What holds for every legal game under every set of rules."""

from itertools import product
from random import Random
from typing import get_args

from hypothesis import given, settings

from game.rules import events as e
from game.rules.moves import Deal, Kind, Move
from game.rules.play import apply
from game.rules.record import opening
from game.rules.state import legal_moves, view_for
from game.rules.view import follow
from tests.rules.notation import illegal
from tests.rules.random_games import random_game, seeds


@given(seeds)
def test_games_end_and_conserve_cards_tokens_and_money(seed):
    for record, state in random_game(seed):
        rules, score, last = state.rules, state.score, record.inputs[-1]
        held = [card for hand in state.hands for card in hand]
        if isinstance(last, Deal):
            dealt = {card for hand in last.hands for card in hand}
        assert len(held) == len(set(held)) == len(dealt)
        assert set(held) - dealt <= {getattr(last, "card", None)}
        tokens = sum(rules.lives + player.extra_lives for player in record.players)
        assert min(score.lives) >= 0
        assert sum(score.lives) + score.pool == tokens if rules.lost_tokens == "pool" else score.pool == 0
    assert sum(map(score.net, range(len(score.lives)))) == 0


@settings(max_examples=25)
@given(seeds)
def test_whatever_a_seat_works_out_is_true(seed):
    for _, state in random_game(seed, most_seats=4):
        for seat in (None, *state.score.order):
            for known, hand in zip(follow(state.rules, view_for(state, seat).events), state.hands, strict=True):
                for each, card in zip(known, hand, strict=True):
                    assert each.card is None or each.card.covers(card)
                    assert state.turn is None or each.face_up == (card in state.face_up)


@settings(max_examples=20)
@given(seeds)
def test_a_move_that_is_not_offered_is_refused_with_a_reason(seed):
    _, state = Random(seed).choice(random_game(seed, most_seats=3))
    for move in map(Move._make, product(get_args(Kind), range(-1, 4), range(4), range(2), [None])):
        if not 0 <= move.seat < len(state.hands) or move not in legal_moves(state, move.seat):
            with illegal(r"\w"):
                apply(state, move)


@settings(max_examples=40)
@given(seeds)
def test_redealing_the_cards_that_a_seat_cannot_know_does_not_change_its_view(seed):
    game, dice = random_game(seed, most_seats=5), Random(seed)
    for step in dice.sample(range(len(game)), min(len(game), 12)):
        record, state = game[step]
        if state.turn is None:
            continue
        start = max(index for index, input in enumerate(record.inputs) if isinstance(input, Deal))
        deal, *moves = record.inputs[start:]
        seat = dice.choice([None, *state.score.order])
        other = game[start - 1][1] if start else opening(record)
        known = _entitled(game[start : step + 1], seat) | state.discards.cards
        for input in (_redealt(deal, known, state.rules, dice), *moves):
            # The forced answer and a freely given King look the same from outside.
            if isinstance(input, Move) and input.kind in ("give", "accept"):
                input = next(move for move in legal_moves(other, input.seat) if move.kind in ("give", "accept"))
            other, _ = apply(other, input)
        assert view_for(other, seat) == view_for(state, seat)


def _entitled(steps, seat):
    """The cards that the seat has held, or that were put before the whole table."""
    cards = set()
    for _, state in steps:
        cards.update(() if seat is None else state.hands[seat])
    return cards | {event.card for event in state.events if isinstance(event, e.Exposed)}


def _redealt(deal, known, rules, dice):
    """Other cards for the unknown ones, but for those whose rank the rules would make public."""
    hidden = [
        card
        for card in rules.deck
        if card not in known and not rules.calls(card.rank) and not (rules.kings_up and card.rank == rules.king)
    ]
    instead = dict(zip(hidden, dice.sample(hidden, len(hidden)), strict=True))
    return Deal(tuple(tuple(instead.get(card, card) for card in hand) for hand in deal.hands))
