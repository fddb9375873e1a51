"""The long table: a row of seats down each side, and one at each end. It has room for any game."""

from typing import NamedTuple

from pygame import Rect, Vector2

from game.card_layout import SHAPE
from game.ui.paint.room import Oval
from game.ui.paint.stage import WIDTH
from game.ui.table.layout import ring
from game.ui.table.layout.foot import MARGIN, Foot, bar
from game.ui.table.layout.places import PLATE_LAP, SWITCHES, Chair, Layout, Needs, plate_height, tag_size
from game.ui.widgets.panels import around

_CENTRE, _ACROSS, _RAIL = WIDTH // 2, 912, 50
_SPAN, _WIDEST_SEAT, _END_PLATE = 1602, 520, 204  # the seats of a row share the span
_TALLEST_CARD, _GOOD_CARD, _CARD_GAP = 168, 120, 4
_WIDEST_HAND, _END_HAND = 320, 236
_MAT = 9  # how far a mat reaches past its cards


class _Sizes(NamedTuple):
    """Of everything at one seat."""

    pitch: float  # from seat to seat in the fuller row
    abreast: bool  # each portrait is beside its plate, which leaves more height for the cards
    letters: int
    plate: tuple[int, int]
    portrait: int
    card: int
    widest_card: float  # the height of the largest that the pitch allows
    tag: int  # how far it hangs below its card

    @property
    def stacked(self) -> float:
        """The height of a portrait over its plate."""
        return self.portrait * (0.5 + PLATE_LAP) + self.plate[1]

    @property
    def seat(self) -> float:
        return max(self.portrait + 8, self.plate[1]) if self.abreast else self.stacked

    @property
    def depth(self) -> float:
        """Of a seat with its hand and tag."""
        return self.seat + _MAT + self.card + self.tag

    @property
    def button(self) -> int:
        return round(self.portrait * 0.28) * 2


def long_table(needs: Needs) -> Layout:
    foot, (far, near) = bar(needs.text, needs.throws, needs.passes), _rows(needs)
    area = Rect(0, SWITCHES.bottom + 4, WIDTH, foot.top - MARGIN - SWITCHES.bottom - 4)
    stacked, abreast = (_sizes(needs, max(far, near), area.height, abreast) for abreast in (False, True))
    gains = stacked.card < min(_GOOD_CARD, abreast.card - 16)
    sizes = abreast if gains and abreast.plate[0] >= 190 else stacked
    between = area.height - 2 * sizes.depth

    # One person's own cards are larger, as far as the banner above them allows.
    mine = int(min(sizes.card + (between - _banner_height(needs)) / 2 - _MAT, sizes.widest_card, sizes.card * 1.35))
    cards = [mine if needs.me is not None and place == near // 2 else sizes.card for place in range(near)]
    nearer = [_near_chair(sizes, x, area.bottom, card) for x, card in zip(_spread(near, sizes), cards, strict=True)]
    further = [_far_chair(sizes, x, area.top) for x in _spread(far, sizes)]
    ends = sizes._replace(card=int(min(sizes.card, between - sizes.tag - 2, _card_for(needs, _END_HAND))))
    left, right = ([_end_chair(needs, ends, side, area.centery)] if needs.seats > 2 else [] for side in (-1, 1))

    clockwise = [*reversed(nearer), *left, *further, *right]
    first, way = (near // 2, 1) if needs.clockwise else ((near - 1) // 2, -1)
    chairs = [clockwise[(first + way * (place - (needs.me or 0))) % needs.seats] for place in range(needs.seats)]
    return _with_table(needs, sizes, foot, area, chairs)


def _rows(needs: Needs) -> tuple[int, int]:
    """How many sit on the far side, and on the near side, where one person needs a middle seat."""
    seats = needs.seats - 2 if needs.seats > 2 else 2
    near = (seats + (needs.seats == 3)) // 2 if needs.me is None else (seats - 1) // 2 | 1
    return seats - near, near


def _sizes(needs: Needs, longest_row: int, height: int, abreast: bool) -> _Sizes:
    pitch = min(_WIDEST_SEAT, _SPAN / longest_row)
    portrait = 88 if abreast else min(0.47 * pitch, 104)
    width = round(min(pitch - (portrait + 28 if abreast else 8), 216 + 80 * (needs.text - 1)))
    letters = round(min(26 * needs.text, max(26, width / 5.8), 36 if abreast else 30))
    widest = _card_for(needs, min(pitch - (136 if abreast else 2 * _MAT + 6), 60 + 0.6 * pitch, _WIDEST_HAND))
    tag = tag_size(letters)[1] - round(18 if abreast else 8 * needs.text)
    bare = _Sizes(pitch, abreast, letters, (width, plate_height(letters)), 88 * abreast, 0, widest, tag)
    spare = (height - 136 - 30 * needs.text) / 2 - bare.depth  # the pool and its label lie between the rows
    card = int(min(_TALLEST_CARD, widest, spare if abreast else 0.61 * spare))
    portrait = portrait if abreast else min(portrait, (spare - card) / (0.5 + PLATE_LAP))
    return bare._replace(portrait=int(portrait / 2) * 2, card=card)


def _spread(count: int, sizes: _Sizes) -> list[float]:
    """A shorter row reaches nearly as far as the longer."""
    pitch = min(_WIDEST_SEAT, _SPAN / max(1, count), sizes.pitch * 1.3)
    return [_CENTRE + (place - (count - 1) / 2) * pitch for place in range(count)]


def _far_chair(sizes: _Sizes, x: float, top: float) -> Chair:
    return _chair(sizes, Vector2(x, top), Vector2(x, top + sizes.seat + _MAT + sizes.card / 2), sizes.card)


def _near_chair(sizes: _Sizes, x: float, bottom: float, card: int) -> Chair:
    top = bottom - sizes.seat
    return _chair(sizes, Vector2(x, top), Vector2(x, top - sizes.tag - 4 - card / 2), card)


def _end_chair(needs: Needs, sizes: _Sizes, side: int, middle: float) -> Chair:
    sizes = sizes._replace(abreast=False, plate=(min(sizes.plate[0], _END_PLATE), sizes.plate[1]))
    x, plate = _CENTRE + side * (_CENTRE - MARGIN - sizes.plate[0] / 2), sizes.plate[0]
    reach = (plate + max(_hand_width(needs, sizes.card) + _MAT, min(plate, tag_size(sizes.letters)[0]))) / 2 + 4
    hand = Vector2(x - side * reach, middle - sizes.tag / 2 + 2)
    chair = _chair(sizes, Vector2(x, middle - sizes.seat / 2), hand, sizes.card)
    outside = Vector2(side * ((sizes.portrait + sizes.button) / 2 + 4), -0.4 * sizes.portrait)
    return chair._replace(button=chair.face + outside)


def _chair(sizes: _Sizes, top: Vector2, hand: Vector2, card: int) -> Chair:
    if sizes.abreast:
        face = top + Vector2(4 - sizes.plate[0] / 2, sizes.seat / 2)
        plate = around(top + Vector2(sizes.portrait / 2 - 2, sizes.seat / 2), *sizes.plate)
    else:
        face = top + Vector2(0, sizes.portrait / 2)
        plate = around(top + Vector2(0, sizes.seat - sizes.plate[1] / 2), *sizes.plate)
    button = face + Vector2(-(sizes.portrait + sizes.button) / 2 - 4, -2)
    tag = hand + Vector2(0, (card - tag_size(sizes.letters)[1]) / 2 + sizes.tag)
    lives = Vector2(plate.centerx, plate.bottom - 20)
    return Chair(face, plate, hand, card, card * SHAPE + _CARD_GAP, lives, button, tag)


def _hand_width(needs: Needs, card: int) -> float:
    return needs.cards * (card * SHAPE + _CARD_GAP) - _CARD_GAP


def _card_for(needs: Needs, hand_width: float) -> float:
    return ((hand_width + _CARD_GAP) / needs.cards - _CARD_GAP) / SHAPE


def _on_mat(needs: Needs, sizes: _Sizes, chair: Chair, felt: Oval) -> Chair:
    """Its mat runs from the cards to the rail. With the portrait abreast, the dealer's button lies beside the mat."""
    cards = around(chair.hand, _hand_width(needs, chair.height) + 2 * _MAT, chair.height + 2 * _MAT)
    edges, (x, y) = around((felt.x, felt.y), 2 * felt.across - 8, 2 * felt.down - 8), chair.hand
    if abs(chair.face.y - felt.y) < sizes.portrait:  # at an end
        return chair._replace(mat=cards.union(Rect(chair.face.x, y, 0, 0).clamp(edges.inflate(-24, 0))))
    button = Vector2(cards.left - sizes.button / 2 - 4, y - 16) if sizes.abreast else chair.button
    return chair._replace(mat=cards.union(Rect(x, edges.top if y < felt.y else edges.bottom, 0, 0)), button=button)


def _banner_height(needs: Needs) -> int:
    return round(58 * needs.text)


def _with_table(needs: Needs, sizes: _Sizes, foot: Foot, area: Rect, chairs: list[Chair]) -> Layout:
    middle, down = area.centery, area.height / 2 - sizes.portrait * (0.22 if sizes.abreast else 0.56)
    # The corners are as round as the outermost seats of the rows allow.
    outmost = max(abs(chair.hand.x - _CENTRE) for chair in chairs if abs(chair.face.y - middle) > sizes.portrait)
    corner = min(down, 120 + 0.9 * (_SPAN / 2 - outmost - _hand_width(needs, sizes.card) / 2))
    table = Oval(_CENTRE, middle, _ACROSS, down, corner)
    chairs = [_on_mat(needs, sizes, chair, table.inset(_RAIL)) for chair in chairs]
    mats = [chair.mat for chair in chairs if chair.mat]

    across = max(600, *(abs(chair.hand.x - _CENTRE) for chair in chairs))
    rise = area.height / 2 - sizes.seat - (_MAT + sizes.tag + sizes.card) / 2
    printed = Oval(_CENTRE, middle - sizes.tag / 2 + 2, across, rise, min(rise, 60 + across - outmost))
    tags = [around(chair.tag, min(chair.plate.width, tag_size(sizes.letters)[0]), 2) for chair in chairs]
    shares = [ring.share_at(printed, chair.hand) for chair in chairs]

    ends = [mat.union(tag) for mat, tag in zip(mats, tags, strict=True) if mat.top < middle < mat.bottom]
    half = min([560, *(abs(end.centerx - _CENTRE) - end.width / 2 - 10 for end in ends)])
    pool = Vector2(_CENTRE + half - 122, middle - 2 - 8 * needs.text)
    discards = Vector2(_CENTRE - half + 56, middle - 14)
    deck = discards + Vector2(106 if needs.discards else 66, 0)
    banner = around((_CENTRE, middle), 2 * half - 500, _banner_height(needs))
    return Layout(
        table=table,
        ring=printed,
        chairs=dict(enumerate(chairs)),
        arrows=ring.arrows(printed, shares, needs.clockwise, mats),
        cards=needs.cards,
        together=needs.me is None,
        foot=foot,
        heading=Rect(100, SWITCHES.top, SWITCHES.left - 120, SWITCHES.height),
        deck=deck,
        deck_height=min(124, sizes.card + 8),
        discards=discards,
        pool=pool,
        banner=banner,
        portrait=sizes.portrait,
        button=sizes.button,
        letters=sizes.letters,
    )
