from dataclasses import replace
from itertools import combinations, product

import pytest
from pygame import Rect

from game.rules.options import CLASSIC
from game.rules.players import Player
from game.ui.paint.tokens import pile_size, token_kind
from game.ui.table.drawn.hud import GUIDE, LOG
from game.ui.table.layout import layout_for, seat_rects
from game.ui.widgets.panels import around


def table(seats, people=1, **options):
    players = [Player(str(seat), None if seat < people else "book") for seat in range(seats)]
    return layout_for(replace(CLASSIC, **options), players)


@pytest.mark.parametrize("seats", range(2, 11))
def test_nothing_overlaps_or_leaves_the_stage(seats):
    for people, cards, (lives, stake) in product((1, 2), (1, 2, 3), product((1, 2, 3, 4, 5, 10, 15, 20), (0, 10))):
        layout, pile = table(seats, people, cards=cards, lives=lives, stake=stake), pile_size(token_kind(stake), lives)
        rects = [GUIDE, LOG]
        for seat, spot in enumerate(layout.chairs.values()):
            portrait, plate = seat_rects(spot.seat)
            rects += [layout.hand_rect(seat), around(spot.pile, *pile), plate]
            assert Rect(0, 0, 1920, 1080).contains(portrait.union(plate))
        assert not [pair for pair in combinations(rects, 2) if pair[0].colliderect(pair[1])], (people, cards, lives)


@pytest.mark.parametrize("seats", range(2, 7))
def test_a_small_table_is_round(seats):
    for people in (1, 2):
        oval = table(seats, people).table
        assert oval.across / oval.down == pytest.approx(1.35, abs=0.01)


def test_the_left_neighbour_sits_clockwise():
    me, left, *_, right = (spot.seat for spot in table(5).chairs.values())
    assert left.x < me.x < right.x
    assert me.y > max(left.y, right.y)
