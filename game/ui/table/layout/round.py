"""The round table, for as many as it can seat with room to spare."""

from collections.abc import Iterable, Iterator
from itertools import product

from pygame import Rect, Vector2

from game.card_layout import SHAPE
from game.ui.paint.room import Oval
from game.ui.paint.stage import HEIGHT, WIDTH
from game.ui.table.layout import ring
from game.ui.table.layout.foot import GAP, MARGIN, Foot, bar, beside_seat
from game.ui.table.layout.places import (
    PLATE_LAP,
    SWITCHES,
    Chair,
    Layout,
    Needs,
    face_rect,
    middle_rects,
    plate_height,
    tag_size,
)
from game.ui.widgets.panels import around

_MOST_SEATS = {1: 10, 2: 8, 3: 8}  # by the cards in a hand
_LARGEST_TEXT = 1.15
_ROUND, _FLATTER, _FLATTEST = 602, 47, 790  # half the table's width, and the step by which it widens
_PORTRAIT, _BUTTON, _DECK, _PLATE = 116, 54, 124, 216
_REACHES = sorted(product(range(140, 290, 8), (0, -12, 12, -24, 24, -36, 36)), key=lambda it: it[0] + 2 * abs(it[1]))


def round_table(needs: Needs) -> Layout | None:
    if needs.seats > _MOST_SEATS[needs.cards] or needs.text > _LARGEST_TEXT:
        return None
    height = (176 if needs.seats <= 6 else 156) - 20 * (needs.cards > 1)
    roundest = _ROUND + _FLATTER * max(0, needs.seats - 6)
    # Cards give up a little size to keep the table round.
    for across, shrink in product(range(roundest, _FLATTEST + 1, _FLATTER), (0, 12, 24)):
        if layout := _attempt(needs, _empty(needs, across), height - shrink):
            return layout
    return None


def _empty(needs: Needs, across: int) -> Layout:
    """The table and its middle, with nobody seated."""
    alone, text = needs.me is not None, needs.text
    foot = beside_seat(text, _PLATE) if alone else bar(text, needs.throws, needs.passes)
    top, bottom = 89, 981 if alone else foot.top - 20
    table = Oval(WIDTH / 2, (top + bottom) / 2, across, (bottom - top) / 2)
    printed = table._replace(across=across - 205, down=table.down - 208)
    middle = Vector2(table.x + 50 * needs.discards, table.y + (2 if alone else 22))
    deck, pool = middle + Vector2(-124 - 10 * needs.discards, 4), middle + Vector2(60, 0)
    banner = around((table.x, middle.y - 72 - 27 * text), 440 * text, 54 * text)
    return Layout(
        table=table,
        ring=printed,
        chairs={},
        arrows=(),
        cards=needs.cards,
        together=not alone,
        foot=foot,
        heading=Rect(100, 16, 560, round(82 * text)),
        deck=deck,
        deck_height=_DECK,
        discards=deck - Vector2(104, 0),
        pool=pool,
        banner=banner,
        portrait=_PORTRAIT,
        button=_BUTTON,
        letters=round(26 * text),
    )


def _seat(layout: Layout, share: float) -> tuple[Vector2, Rect]:
    """A portrait's centre, and the plate under it."""
    table, height = layout.table, plate_height(layout.letters)
    face = ring.along(table._replace(across=table.across + 36, down=table.down - 16), share) - Vector2(0, 28)
    face.y = min(face.y, HEIGHT - MARGIN - height - _PORTRAIT * PLATE_LAP)
    return face, around(face + Vector2(0, _PORTRAIT * PLATE_LAP + height / 2), _PLATE, height)


def _shares(needs: Needs, layout: Layout) -> list[float]:
    """How far round each seat is. Those next to the bottom move up until they are clear of the foot."""
    others = needs.seats - (needs.me is not None)
    gap = (0.5 if needs.me is None else 1) / needs.seats
    while _seat(layout, gap)[1].bottom > layout.foot.top - GAP:
        gap += 0.005
    shares = [gap + (1 - 2 * gap) * step / max(1, others - 1) for step in range(others)]
    if needs.me is not None:
        shares = [[0.0, *shares][(place - needs.me) % needs.seats] for place in range(needs.seats)]
    return shares if needs.clockwise else [(1 - share) % 1 for share in shares]


def _attempt(needs: Needs, layout: Layout, height: int) -> Layout | None:
    shares, felt, foot = _shares(needs, layout), layout.table.inset(54), layout.foot
    seats = [_seat(layout, share) for share in shares]
    sitting = [rect for face, plate in seats for rect in (face_rect(face, _PORTRAIT), plate)]
    if SWITCHES.collidelist(sitting) >= 0:
        return None
    middle = middle_rects(needs, layout.deck, _DECK, layout.discards, layout.pool)
    taken, hands, chairs = [*middle, layout.banner, *foot.grid, *sitting], [], []
    for (face, plate), share in zip(seats, shares, strict=True):
        tall = height if share else min(height + 60, 224) - 16 * (needs.cards > 1)
        step, seat = tall * _spread(needs.seats, mine=not share), face + Vector2(0, 28)
        size = tall * SHAPE + (needs.cards - 1) * step, tall
        places = _before(seat, ring.along(layout.ring, share))
        if not (hand := _first_free(places, size, 16, taken, felt.inset(10), tag_size(layout.letters))):
            return None
        hands.append(hand)
        tag = _tag(hand, tag_size(layout.letters))
        chairs.append(Chair(face, plate, Vector2(hand.center), tall, step, seat, seat, Vector2(tag.center)))
        taken += [hand, tag]
    for part, size in (("pile", needs.pile), ("button", (_BUTTON, _BUTTON))):
        for index, (chair, hand) in enumerate(zip(chairs, hands, strict=True)):
            others = [Vector2(other.center) for other in hands if other is not hand]
            if not (place := _first_free(_beside(hand, size, chair.seat, layout.middle, others), size, 4, taken, felt)):
                return None
            at = Vector2(place.center)
            chairs[index] = chair._replace(pile=at) if part == "pile" else chair._replace(button=at)
            if part == "pile":  # the button is in one place at a time, so its places may overlap
                taken.append(place)
    arrows = ring.arrows(layout.ring, shares, needs.clockwise, taken)
    heading, foot = _heading(layout.heading, sitting), _with_tall_guide(foot, taken)
    return layout._replace(chairs=dict(enumerate(chairs)), arrows=arrows, heading=heading, foot=foot)


def _heading(most: Rect, sitting: list[Rect]) -> Rect:
    """From the corner as far as the first seat in its way."""
    right = min([most.right, *(each.left - GAP for each in sitting if each.colliderect(most))])
    return Rect(most.topleft, (right - most.left, most.height))


def _with_tall_guide(foot: Foot, taken: list[Rect]) -> Foot:
    """A guide in the corner may grow up to the seat above it."""
    column = foot.guide.union(foot.guide.move(0, -90))
    top = max([column.top, *(each.bottom + GAP for each in taken if each.colliderect(column))])
    return foot if foot.is_bar else foot._replace(widest=foot.guide.union(foot.guide.move_to(top=top)))


def _spread(seats: int, mine: bool) -> float:
    """The step between the cards of a hand, as a share of their height."""
    if mine:
        return 0.76 if seats <= 5 else 0.45
    return 0.5 if seats <= 3 else 0.27


def _before(seat: Vector2, toward: Vector2) -> Iterator[Vector2]:
    """Places in front of a seat: the nearest and straightest first."""
    inward = (toward - seat).normalize()
    return (seat + inward.rotate(angle) * distance for distance, angle in _REACHES)


def _beside(hand: Rect, size: tuple[int, int], seat: Vector2, middle: Vector2, others: list[Vector2]) -> list[Vector2]:
    """Places touching a hand: first those near its owner and well away from other hands."""
    track, shares = hand.inflate(size[0] + 22, size[1] + 22), [step / 8 for step in range(9)]
    places = [Vector2(x, track.top + share * track.height) for x in (track.left, track.right) for share in shares]
    places += [Vector2(track.left + share * track.width, y) for y in (track.top, track.bottom) for share in shares]
    owner = seat.lerp(hand.center, 0.6) + (middle - seat).normalize().rotate(90) * 12
    return sorted(places, key=lambda at: owner.distance_to(at) - 0.7 * min(230, *map(at.distance_to, others)))


def _tag(hand: Rect, size: tuple[int, int]) -> Rect:
    return around((hand.centerx, hand.bottom + 2 - size[1] / 4), *size)


def _first_free(
    places: Iterable[Vector2],
    size: tuple[float, float],
    gap: int,
    taken: list[Rect],
    felt: Oval,
    tag: tuple[int, int] = (0, 0),
) -> Rect | None:
    for rect in (around(place, *size) for place in places):
        if rect.inflate(gap, gap).collidelist(taken) < 0 and _tag(rect, tag).collidelist(taken) < 0 and _on(felt, rect):
            return rect
    return None


def _on(felt: Oval, rect: Rect) -> bool:
    return all(map(felt.holds, (rect.topleft, rect.topright, rect.bottomleft, rect.bottomright)))
