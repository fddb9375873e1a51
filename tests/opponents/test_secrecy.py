"""Redeal what a seat cannot know: its choice, its manner and its advice stay the same."""

from dataclasses import replace
from random import Random

import pytest

from game.host.game import Game
from game.opponents.history import seat_histories
from game.rules.moves import Deal, IllegalMove
from game.rules.players import SKILLS
from game.rules.record import Record
from game.rules.view import View
from tests.opponents.seats import SOLUTIONS, finished, new_game
from tests.rules.random_games import random_rules


def redealt(record: Record, view: View, dice: Random) -> Record:
    at = max(at for at, each in enumerate(record.inputs) if isinstance(each, Deal))
    hands, histories = record.inputs[at].hands, seat_histories(view.rules, view.events).values()
    spare = [card for card in view.rules.deck if all(card not in hand for hand in hands)]
    dice.shuffle(spare)
    deal = Deal(
        tuple(
            tuple(card if known else spare.pop() for card, known in zip(hand, history.dealt, strict=True))
            for hand, history in zip(hands, histories, strict=True)
        )
    )
    return replace(record, inputs=(*record.inputs[:at], deal, *record.inputs[at + 1 :]))


@pytest.mark.parametrize("seed", range(8))
def test_hidden_cards_change_nothing(seed):
    dice, compared = Random(seed), 0
    record = finished(new_game(*dice.sample(SKILLS, 4), rules=random_rules(dice), seed=seed)).record
    record = replace(record, players=tuple(player._replace(tells=1.0) for player in record.players))
    for step in range(1, min(len(record.inputs), 30)):
        game = Game(replace(record, inputs=record.inputs[:step]), solutions=SOLUTIONS)
        if (seat := game.view(None).mover) is None:
            continue
        try:
            other = Game(redealt(game.record, game.view(seat), dice), solutions=SOLUTIONS)
        except IllegalMove:  # such as a King that was handed over without a word
            continue
        if other.view(seat) != game.view(seat):  # such as a King dealt face-up
            continue
        assert (other.advice(seat), other.manner(seat)) == (game.advice(seat), game.manner(seat))
        moves = [each.advance() and each.record.inputs[-1]._replace(card=None) for each in (game, other)]
        if moves[0].seat == moves[1].seat:  # else somebody was dealt a King to throw
            assert moves[0] == moves[1]
            compared += 1
    assert compared > 3
