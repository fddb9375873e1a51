"""Redeal what a seat cannot know: its choice, its manner and its advice stay the same."""

from dataclasses import replace
from random import Random

import pytest

from game.host.game import Game
from game.opponents.history import seat_histories
from game.rules.moves import Deal, IllegalMove, Move
from game.rules.players import SKILLS
from game.rules.record import Record
from tests.opponents.seats import SOLUTIONS, new_game
from tests.rules.random_games import random_rules


def redealt(game: Game, seat: int, dice: Random) -> Record:
    """Shuffle the cards that the seat has not seen: other hands, the deck, and discards since the last shuffle."""
    view, record = game.view(seat), game.record
    known = [card for history in seat_histories(view.rules, view.events).values() for card in history.dealt if card]
    unseen = [card for card in view.rules.deck if card not in view.counted and not any(k.covers(card) for k in known)]
    becomes = dict(zip(unseen, dice.sample(unseen, len(unseen)), strict=True))

    def changed(input):
        if isinstance(input, Deal):
            return Deal(tuple(tuple(becomes.get(card, card) for card in hand) for hand in input.hands))
        return input._replace(card=becomes.get(input.card, input.card)) if isinstance(input, Move) else input

    deals = [at for at, each in enumerate(record.inputs) if isinstance(each, Deal)]
    since = next(
        at for at in reversed(deals) if Game(replace(record, inputs=record.inputs[: at + 1])).state.events[0].shuffled
    )
    return replace(record, inputs=(*record.inputs[:since], *map(changed, record.inputs[since:])))


def alike(game: Game, seat: int, dice: Random) -> Game | None:
    for _ in range(4):
        try:
            other = Game(redealt(game, seat, dice), solutions=SOLUTIONS)
        except IllegalMove:  # such as a King that was handed over without a word
            continue
        if other.view(seat) == game.view(seat) and other.state.hands != game.state.hands:
            return other
    return None


@pytest.mark.parametrize("seed", range(12))
def test_hidden_cards_change_nothing(seed, few_samples):
    dice, compared = Random(seed), 0
    rules = replace(random_rules(dice), lives=3, shuffle=("every_round", "when_empty")[seed % 2])
    opening = new_game(*dice.sample(SKILLS, 4), rules=rules, seed=seed).record
    game = Game(
        replace(opening, players=tuple(each._replace(tells=1.0) for each in opening.players)), solutions=SOLUTIONS
    )
    for _ in range(30):
        seat = game.state.mover
        other = seat is not None and alike(game, seat, dice)
        if other:
            assert (other.advice(seat), other.manner(seat)) == (game.advice(seat), game.manner(seat))
        game.advance()
        if other:
            other.advance()
            assert other.record.inputs[-1]._replace(card=None) == game.record.inputs[-1]._replace(card=None)
            compared += 1
    assert compared > 3
