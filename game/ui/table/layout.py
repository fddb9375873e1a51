"""Where everything lies on the stage, for any number of seats, cards and lives."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from pygame import Rect, Vector2

from game.rules.options import Rules
from game.rules.players import Player, Seat
from game.ui.paint.cards import SHAPE
from game.ui.paint.room import Oval
from game.ui.paint.tokens import pile_size, token_kind
from game.ui.widgets.panels import around
from game.ui.widgets.plate import PLATE

MIDDLE = Vector2(960, 535)
DECK, POOL = Vector2(838, 512), Vector2(1024, 508)
DECK_HEIGHT, BUTTON, PORTRAIT = 124, 54, 116
PROMPT = Rect(560, 846, 800, 112)  # on a shared screen
_MIDDLE_RECTS = (around(DECK, 104, 140), around(POOL + Vector2(0, 8), 232, 156))


class Spot(NamedTuple):
    seat: Vector2
    hand: Vector2
    height: int
    step: float  # between the cards of the hand
    pile: Vector2
    button: Vector2


class Layout(NamedTuple):
    table: Oval
    ring: Oval  # printed on the felt
    spots: tuple[Spot, ...]  # by seat
    arrows: tuple[tuple[Vector2, int], ...]  # on the ring, with their angles
    cards: int

    def place(self, seat: Seat, place: int) -> Vector2:
        spot = self.spots[seat]
        return spot.hand + Vector2((place - (self.cards - 1) / 2) * spot.step, 0)

    def hand_rect(self, seat: Seat) -> Rect:
        spot = self.spots[seat]
        return around(spot.hand, spot.height * SHAPE + (self.cards - 1) * spot.step, spot.height)

    def card_rect(self, seat: Seat, place: int) -> Rect:
        height = self.spots[seat].height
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


def layout_for(rules: Rules, players: Sequence[Player]) -> Layout:
    people = [seat for seat, player in enumerate(players) if player.is_person] or [0]
    pile = pile_size(token_kind(rules.stake), rules.lives)
    return _lay_out(len(players), rules.cards, pile, people[0] if len(people) == 1 else None)


@lru_cache(8)
def _lay_out(seats: int, cards: int, pile: tuple[int, int], me: Seat | None) -> Layout:
    """`me` sits at the bottom; with nobody there, the gap holds the prompt of a shared screen."""
    others = (176 if seats <= 6 else 160) if cards == 1 else (156 if seats <= 6 else 132)
    # The roundest table that has room wins; only then do the cards get smaller.
    for shrink in (0, 10, 20, 30, 40):
        for across in range(min(790, 602 + 47 * max(0, seats - 6)), 791, 47):
            if layout := _attempt(
                Oval(MIDDLE.x, MIDDLE.y, across, 446), _shares(seats, me), cards, others - shrink, pile
            ):
                return layout
    raise AssertionError(f"no room for {seats} seats of {cards} cards")


def _shares(seats: int, me: Seat | None) -> list[float]:
    if me is None:
        gap = max(0.5 / seats, 0.145)
        return [gap + (1 - 2 * gap) * seat / (seats - 1) for seat in range(seats)]
    gap = max(1 / seats, 0.14)
    shares = [0.0, *(gap + (1 - 2 * gap) * step / max(1, seats - 2) for step in range(seats - 1))]
    return [shares[(seat - me) % seats] for seat in range(seats)]


def _attempt(table: Oval, shares: list[float], cards: int, height: int, pile: tuple[int, int]) -> Layout | None:
    felt, ring = table.inset(54), Oval(MIDDLE.x, MIDDLE.y, table.across - 225, 238)
    seats = [along(Oval(MIDDLE.x, MIDDLE.y, table.across + 30, 430), share) for share in shares]
    chairs = [rect for seat in seats for rect in seat_rects(seat)] + ([] if 0 in shares else [PROMPT])
    taken, hands, steps = list(_MIDDLE_RECTS), [], []
    for seat, share in zip(seats, shares, strict=True):
        tall = height if share else height + 60 - 16 * (cards > 1)
        step = tall * ((0.76 if len(shares) <= 6 else 0.45) if not share else 0.5 if len(shares) <= 3 else 0.27)
        hand = _slid(seat, along(ring, share), (tall * SHAPE + (cards - 1) * step, tall), chairs, felt)
        if hand.inflate(16, 16).collidelist(taken) >= 0:
            return None
        taken.append(hand)
        hands.append(hand)
        steps.append(step)
    piles = []
    for seat, hand in zip(seats, hands, strict=True):
        if not (found := _beside(hand, pile, seat, taken + chairs, felt)):
            return None
        taken.append(found)
        piles.append(found)
    buttons = [
        _beside(hand, (BUTTON, BUTTON), seat, taken + chairs, felt) for seat, hand in zip(seats, hands, strict=True)
    ]
    spots = tuple(
        Spot(seat, Vector2(hand.center), hand.height, step, Vector2(stack.center), Vector2(button.center))
        for seat, hand, step, stack, button in zip(seats, hands, steps, piles, buttons, strict=True)
        if button
    )
    return Layout(table, ring, spots, _arrows(ring, shares, taken), cards) if len(spots) == len(seats) else None


def _slid(seat: Vector2, toward: Vector2, size: tuple[float, float], chairs: list[Rect], felt: Oval) -> Rect:
    """A hand, pushed away from its seat until it lies clear on the felt."""
    inward = (toward - seat).normalize()
    for distance in range(100, 500, 4):
        rect = around(seat + inward * distance, *size)
        if rect.inflate(22, 22).collidelist(chairs) < 0 and _on(felt.inset(16), rect):
            break
    return rect


def _beside(hand: Rect, size: tuple[int, int], seat: Vector2, taken: list[Rect], felt: Oval) -> Rect | None:
    """The free place touching a hand that is nearest to its owner, and for choice on the owner's right."""
    track, shares = hand.inflate(size[0] + 22, size[1] + 22), [step / 8 for step in range(9)]
    places: list[tuple[float, float]] = [
        (x, track.top + share * track.height) for x in (track.left, track.right) for share in shares
    ]
    places += [(track.left + share * track.width, y) for y in (track.top, track.bottom) for share in shares]
    owner = seat + (MIDDLE - seat).normalize().rotate(60) * 40
    for place in sorted(places, key=owner.distance_squared_to):
        rect = around(place, *size)
        if rect.inflate(6, 6).collidelist(taken) < 0 and _on(felt, rect):
            return rect
    return None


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
