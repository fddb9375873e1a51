"""Where everything lies on the stage, for any number of seats, cards and lives."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise, product
from typing import NamedTuple

from pygame import Rect, Vector2

from game.card_layout import SHAPE
from game.rules.options import Rules
from game.rules.players import Player, Seat
from game.ui.paint.room import Oval
from game.ui.paint.tokens import TOKEN, pile_size, token_kind
from game.ui.widgets.panels import around
from game.ui.widgets.plate import PLATE

MIDDLE = Vector2(960, 535)
DECK, POOL = Vector2(840, 530), Vector2(1020, 526)
DECK_HEIGHT, BUTTON, PORTRAIT = 124, 54, 116
DOWN, ROUND, FLATTER, FLATTEST = 446, 602, 47, 790  # half-axes of the table, and the step by which it widens
PROMPT = Rect(560, 846, 800, 112)  # on a shared screen
BANNER, THROW = around((960, 432), 300, 52), Rect(1090, 908, 280, 56)
# A click on either skips, so neither has any place in common with a move.
FELT, SKIP = Rect(0, 96, 1920, 780), Rect(1704, 884, 200, 56)
_MIDDLE_RECTS = (around(DECK, 104, 140), around(POOL + Vector2(0, 8), 220, 150))
_REACHES = sorted(product(range(150, 340, 6), (0, -10, 10, -20, 20, -32, 32)), key=lambda it: it[0] + 3 * abs(it[1]))


class Chair(NamedTuple):
    """Where one player and their things are."""

    seat: Vector2
    hand: Vector2
    height: int
    step: float  # between the cards of the hand
    pile: Vector2
    button: Vector2

    @property
    def face(self) -> Vector2:
        return self.seat + Vector2(0, -28)

    @property
    def tag(self) -> Vector2:
        return self.hand + Vector2(0, self.height / 2 - 4)


class Layout(NamedTuple):
    """The table and all that has a place at it."""

    table: Oval
    ring: Oval  # printed on the felt
    chairs: Mapping[Seat, Chair]
    arrows: tuple[tuple[Vector2, int], ...]  # on the ring, with their angles
    cards: int
    together: bool  # several people play, so the prompt takes the place at the bottom
    middle: Vector2 = MIDDLE
    deck: Vector2 = DECK
    deck_height: int = DECK_HEIGHT
    pool: Vector2 = POOL
    banner: Rect = BANNER  # kept clear for the showdown's headline
    portrait: int = PORTRAIT
    button: int = BUTTON
    token: int = TOKEN

    @property
    def buttons(self) -> tuple[Rect, Rect]:
        apart = 162 if self.together else 270
        return around((960 - apart, 1016), 300, 76), around((960 + apart, 1016), 300, 76)

    @property
    def throw(self) -> Rect:
        return Rect(76, 978, 380, 76) if self.together else THROW

    @property
    def third_button(self) -> Rect:
        return Rect(76, 890, 380, 76) if self.together else self.buttons[0].move(0, -88)

    def place(self, seat: Seat, place: int) -> Vector2:
        chair = self.chairs[seat]
        return chair.hand + Vector2((place - (self.cards - 1) / 2) * chair.step, 0)

    def is_fanned(self, chair: Chair) -> bool:
        """Whether the cards of a hand overlap."""
        return self.cards > 1 and chair.step < chair.height * SHAPE

    def hand_rect(self, seat: Seat) -> Rect:
        chair = self.chairs[seat]
        return around(chair.hand, chair.height * SHAPE + (self.cards - 1) * chair.step, chair.height)

    def card_rect(self, seat: Seat, place: int) -> Rect:
        height = self.chairs[seat].height
        return around(self.place(seat, place), height * SHAPE, height)


@lru_cache(16)
def _outline(across: float, down: float) -> tuple[list[Vector2], list[float]]:
    points = [Vector2(-across * math.sin(n * math.tau / 120), down * math.cos(n * math.tau / 120)) for n in range(121)]
    return points, [0.0, *accumulate(a.distance_to(b) for a, b in pairwise(points))]


def along(oval: Oval, share: float) -> Vector2:
    """The point a share of the way round, clockwise from the bottom. Equal angles would crowd the sides."""
    points, lengths = _outline(oval.across, oval.down)
    length = share % 1 * lengths[-1]
    end = min(bisect_right(lengths, length), len(points) - 1)
    part = min(1.0, (length - lengths[end - 1]) / (lengths[end] - lengths[end - 1]))
    return Vector2(oval.x, oval.y) + points[end - 1].lerp(points[end], part)


def seat_rects(seat: Vector2) -> list[Rect]:
    return [around(seat + Vector2(0, -28), PORTRAIT + 8, PORTRAIT + 8), around(seat + Vector2(0, 56), *PLATE)]


def layout_for(rules: Rules, players: Sequence[Player], circle: Sequence[Seat] = ()) -> Layout:
    """`circle` has the seats at the table in the order of play; by default all are."""
    circle = tuple(circle or range(len(players)))
    people = [place for place, seat in enumerate(circle) if players[seat].is_person or players[seat].id] or [0]
    pile = pile_size(token_kind(rules.stake), rules.lives)
    return _lay_out(circle, rules.cards, pile, people[0] if len(people) == 1 else None)


@lru_cache(8)
def _lay_out(circle: tuple[Seat, ...], cards: int, pile: tuple[int, int], me: int | None) -> Layout:
    """`me` sits at the bottom; with nobody there, the gap holds the prompt of a shared screen."""
    seats = len(circle)
    others = (176 if seats <= 6 else 160) if cards == 1 else (156 if seats <= 6 else 132)
    roundest = min(ROUND + FLATTER * max(0, seats - 6), FLATTEST)
    # Cards give up a little size to keep the table round, and more only when it can get no wider.
    tries = [(across, shrink) for across in range(roundest, FLATTEST + 1, FLATTER) for shrink in (0, 10, 20)]
    for across, shrink in (*tries, (FLATTEST, 30), (FLATTEST, 40)):
        table = Oval(MIDDLE.x, MIDDLE.y, across, DOWN)
        if layout := _attempt(table, _shares(seats, me, across), cards, others - shrink, pile):
            return layout._replace(chairs=dict(zip(circle, layout.chairs.values(), strict=True)))
    raise AssertionError(f"no room for {seats} seats of {cards} cards")


def _shares(seats: int, me: Seat | None, across: int) -> list[float]:
    if me is None:
        gap = max(0.5 / seats, 0.145 + (FLATTEST - across) / 6000)  # wide enough for the prompt
        return [gap + (1 - 2 * gap) * seat / (seats - 1) for seat in range(seats)]
    gap = max(1 / seats, 0.14)
    shares = [0.0, *(gap + (1 - 2 * gap) * step / max(1, seats - 2) for step in range(seats - 1))]
    return [shares[(seat - me) % seats] for seat in range(seats)]


def _attempt(table: Oval, shares: list[float], cards: int, height: int, pile: tuple[int, int]) -> Layout | None:
    felt, ring = table.inset(54), table._replace(across=table.across - 205, down=238)
    seats = [along(table._replace(across=table.across + 36, down=430), share) for share in shares]
    sitting = [rect for seat in seats for rect in seat_rects(seat)] + ([] if 0 in shares else [PROMPT])
    taken, hands, steps = [*_MIDDLE_RECTS, *sitting], [], []
    piles: list[Rect] = []
    buttons: list[Rect] = []
    for seat, share in zip(seats, shares, strict=True):
        tall = height if share else min(height + 70, 236) - 16 * (cards > 1)
        steps.append(tall * _spread(len(seats), mine=not share))
        size = (tall * SHAPE + (cards - 1) * steps[-1], tall)
        if not (hand := _first_free(_before(seat, along(ring, share)), size, 20, taken, felt.inset(14))):
            return None
        hands.append(hand)
        taken.append(hand)
    taken += [BANNER, THROW] if 0 in shares else [BANNER]
    for size, found in ((pile, piles), ((BUTTON, BUTTON), buttons)):
        for seat, hand in zip(seats, hands, strict=True):
            others = [Vector2(other.center) for other in hands if other is not hand]
            if not (place := _first_free(_beside(hand, size, seat, others), size, 6, taken, felt)):
                return None
            found.append(place)
            if found is piles:  # the button is in one place at a time, so its places may overlap
                taken.append(place)
    chairs = tuple(
        Chair(seat, Vector2(hand.center), hand.height, step, Vector2(stack.center), Vector2(button.center))
        for seat, hand, step, stack, button in zip(seats, hands, steps, piles, buttons, strict=True)
    )
    return Layout(table, ring, dict(enumerate(chairs)), _arrows(ring, shares, taken), cards, 0 not in shares)


def _spread(seats: int, mine: bool) -> float:
    """The step between the cards of a hand, as a share of their height."""
    if mine:
        return 0.76 if seats <= 6 else 0.45
    return 0.5 if seats <= 3 else 0.27


def _before(seat: Vector2, toward: Vector2) -> Iterator[Vector2]:
    """Places in front of a seat: the nearest first, and for choice straight ahead."""
    inward = (toward - seat).normalize()
    return (seat + inward.rotate(angle) * distance for distance, angle in _REACHES)


def _beside(hand: Rect, size: tuple[int, int], seat: Vector2, others: list[Vector2]) -> list[Vector2]:
    """Places touching a hand: first those near its owner and well away from other hands."""
    track, shares = hand.inflate(size[0] + 22, size[1] + 22), [step / 8 for step in range(9)]
    places = [Vector2(x, track.top + share * track.height) for x in (track.left, track.right) for share in shares]
    places += [Vector2(track.left + share * track.width, y) for y in (track.top, track.bottom) for share in shares]
    owner = seat.lerp(hand.center, 0.6) + (MIDDLE - seat).normalize().rotate(90) * 12
    return sorted(places, key=lambda at: owner.distance_to(at) - 0.7 * min(230, *map(at.distance_to, others)))


def _first_free(
    places: Iterable[Vector2], size: tuple[float, float], gap: int, taken: list[Rect], felt: Oval
) -> Rect | None:
    rects = (around(place, *size) for place in places)
    return next((rect for rect in rects if rect.inflate(gap, gap).collidelist(taken) < 0 and _on(felt, rect)), None)


def _on(felt: Oval, rect: Rect) -> bool:
    return all(map(felt.holds, (rect.topleft, rect.topright, rect.bottomleft, rect.bottomright)))


def _arrows(ring: Oval, shares: list[float], taken: list[Rect]) -> tuple[tuple[Vector2, int], ...]:
    """One between each pair of neighbours, wherever the ring is in view."""
    ring, arrows, order = ring.inset(-4), [], sorted(shares)
    for start, end in pairwise([*order, order[0] + 1]):
        tries = (start + (end - start) * part for part in (0.5, 0.4, 0.6, 0.3, 0.7))
        for share in tries:
            if around(along(ring, share), 26, 26).collidelist(taken) < 0:
                heading = along(ring, share + 0.005) - along(ring, share - 0.005)
                arrows.append((along(ring, share), round(heading.as_polar()[1])))
                break
    return tuple(arrows)
