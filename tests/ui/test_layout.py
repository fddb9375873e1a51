from dataclasses import replace
from itertools import combinations, product
from random import Random

import pytest
from pygame import Rect

from game.rules.options import CLASSIC
from game.rules.players import FEWEST_SEATS, MOST_EXTRA_LIVES, MOST_SEATS, Player
from game.ui.paint.stage import Theme, stage
from game.ui.paint.tokens import pile_size, token_kind
from game.ui.table.layout import layout_for
from game.ui.table.layout.places import SWITCHES
from game.ui.widgets.panels import around

STAGE = Rect(0, 0, 1920, 1080)


@pytest.fixture(autouse=True)
def usual_text(monkeypatch):
    monkeypatch.setattr(stage, "theme", Theme())


def seated(seats, people=1, extra=0, first=0):
    return [Player(str(n), None if (n - first) % seats < people else "book", extra_lives=extra) for n in range(seats)]


def table(seats, people=1, **options):
    return layout_for(replace(CLASSIC, **options), seated(seats, people))


def things(layout, rules, extra):
    """Everything that has a place, by owner. One seat's portrait may touch its plate, and its tag its hand."""
    foot, deck = layout.foot, (layout.deck_height * 5 / 7, layout.deck_height)
    found = {"guide": [foot.guide, foot.widest, foot.log], "switches": [SWITCHES], "heading": [layout.heading]}
    found |= {"buttons": [*foot.grid, *foot.buttons, foot.throw], "banner": [layout.banner]}
    found |= {"deck": [around(layout.deck, *deck)], "pool": [around(layout.pool, 228, 136)]}
    if rules.shuffle == "when_empty":
        found["discards"] = [around(layout.discards, *deck)]
    for seat, chair in layout.chairs.items():
        found[seat] = [*layout.seat_rects(seat), layout.hand_rect(seat), layout.tag_rect(seat)]
        assert layout.hand_rect(seat).collidelist(layout.seat_rects(seat)) < 0
        if not layout.is_long:
            found["pile", seat] = [around(chair.pile, *pile_size(token_kind(rules.stake), rules.lives + extra))]
    return found


def faults(layout, rules, extra):
    found, felt = things(layout, rules, extra), layout.table.inset(50)
    for (one, rects), (other, others) in combinations(found.items(), 2):
        if any(rect.collidelist(others) >= 0 for rect in rects):
            yield one, other
    yield from (name for name, rects in found.items() if not all(map(STAGE.contains, rects)))
    for seat, chair in layout.chairs.items():
        hand, button = layout.hand_rect(seat), around(chair.button, layout.button - 4, layout.button - 4)
        if not all(map(felt.holds, (hand.topleft, hand.topright, hand.bottomleft, hand.bottomright))):
            yield "off the felt", seat
        yield from (("button", seat, name) for name, rects in found.items() if button.collidelist(rects) >= 0)


@pytest.mark.parametrize("seats", range(FEWEST_SEATS, MOST_SEATS + 1))
def test_nothing_overlaps_or_leaves_the_stage_in_any_game(seats):
    dice = Random(seats)
    for people, cards, text in product((1, 2), (1, 2, 3), (100, 100, dice.randint(101, 149), 125, 150)):
        rules = replace(
            CLASSIC,
            cards=cards,
            jokers=2,
            lives=dice.choice((1, 2, 3, 4, 5, 10, 20)),
            stake=dice.choice((0, 10)),
            direction=dice.choice(("clockwise", "anticlockwise")),
            shuffle=dice.choice(("every_round", "when_empty")),
            king_stop=dice.random() < 0.5,
            pass_with=dice.choice(((), CLASSIC.block_with)),
        )
        if seats <= rules.most_seats:
            stage.theme, extra = Theme(text_size=text), dice.choice((0, 0, MOST_EXTRA_LIVES))
            layout = layout_for(rules, seated(seats, people, extra, dice.randrange(seats)))
            assert list(faults(layout, rules, extra)) == [], (people, cards, text, rules.differences(CLASSIC))
            assert min(chair.height for chair in layout.chairs.values()) >= 76


@pytest.mark.parametrize("seats", range(2, 7))
def test_a_small_table_is_round(seats):
    for people in (1, 2):
        oval = table(seats, people).table
        assert not oval.corner
        assert oval.across / oval.down < (1.36 if people == 1 else 1.8)


@pytest.mark.parametrize(("seats", "people"), list(product((3, 5, 10, 11, 16, 20), (1, 2))))
@pytest.mark.parametrize(("direction", "way"), [("clockwise", 1), ("anticlockwise", -1)])
def test_seats_and_arrows_run_the_way_of_play(seats, people, direction, way):
    layout = table(seats, people, direction=direction)
    spokes = [chair.hand - layout.middle for chair in layout.chairs.values()]
    turns = [one.angle_to(other) * way % 360 for one, other in zip(spokes, spokes[1:] + spokes[:1], strict=True)]
    assert sum(turns) == pytest.approx(360)
    assert layout.arrows
    for at, angle in layout.arrows:
        assert 0 < (angle - (at - layout.middle).as_polar()[1]) * way % 360 < 180


@pytest.mark.parametrize("seats", range(FEWEST_SEATS, MOST_SEATS + 1))
def test_someone_who_plays_alone_sits_at_the_bottom(seats):
    chair = layout_for(CLASSIC, seated(seats, first=seats - 1)).chairs[seats - 1]
    assert chair.hand.x == pytest.approx(960, abs=2)
    assert chair.face.y > 700


def test_seats_keep_their_numbers_when_others_leave_or_join():
    assert list(layout_for(CLASSIC, seated(14), (0, 13, 2, 5)).chairs) == [0, 13, 2, 5]
