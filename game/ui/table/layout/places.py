"""What a layout is: a place and a size for everything at the table."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import Rect, Vector2

from game.card_layout import SHAPE
from game.rules.players import Seat
from game.ui.paint.room import Oval
from game.ui.paint.stage import WIDTH
from game.ui.table.layout.foot import Foot
from game.ui.widgets.panels import around

PLATE_LAP = 0.42  # from a portrait's centre to the top of its plate, as a share of its width
SWITCHES = Rect(1486, 20, 420, 72)


class Needs(NamedTuple):
    """All that a layout depends on."""

    seats: int
    me: int | None  # the place in the order of play of the one who sits at the bottom; nobody, if several people play
    cards: int
    pile: tuple[int, int]
    clockwise: bool
    discards: bool
    throws: bool
    passes: bool
    text: float  # 1 at the usual text size


class Chair(NamedTuple):
    """Where one player and their things are."""

    face: Vector2
    plate: Rect  # at its widest
    hand: Vector2
    height: int
    step: float  # between the cards of the hand
    pile: Vector2  # on the plate, at a table with no room for piles
    button: Vector2
    tag: Vector2
    mat: Rect | None = None  # on the felt, from the seat to its hand

    @property
    def seat(self) -> Vector2:
        return self.face + Vector2(0, 28)

    @property
    def is_abreast(self) -> bool:
        """Whether the portrait is beside the plate, and not over it."""
        return self.face.x < self.plate.left

    def moved(self, by: Vector2) -> "Chair":
        """With the player and their tokens somewhere else."""
        return self._replace(face=self.face + by, plate=self.plate.move(by), pile=self.pile + by)


class Layout(NamedTuple):
    """The table and all that has a place at it."""

    table: Oval
    ring: Oval  # printed on the felt
    chairs: Mapping[Seat, Chair]  # in the order of play
    arrows: tuple[tuple[Vector2, int], ...]  # on the ring, with their angles
    cards: int
    together: bool  # several people play
    foot: Foot
    heading: Rect
    deck: Vector2
    deck_height: int
    discards: Vector2
    pool: Vector2
    banner: Rect  # kept clear for the showdown's headline
    portrait: int
    button: int
    letters: int  # the size of a name; all else that is written at a seat follows it

    def __hash__(self) -> int:
        """So that what is drawn for a layout can be cached, though a Rect has no hash."""
        return hash(self.table)

    @property
    def is_long(self) -> bool:
        """Seats in two rows, with lives only on their plates."""
        return bool(self.table.corner)

    @property
    def middle(self) -> Vector2:
        return Vector2(self.table.x, self.table.y)

    @property
    def felt(self) -> Rect:
        """All between the switches and the foot."""
        return Rect(0, SWITCHES.bottom, WIDTH, self.foot.top - SWITCHES.bottom)

    @property
    def clear(self) -> Rect:
        """The most of the felt that no seat covers, for the title."""
        seats = [rect for seat in self.chairs for rect in self.seat_rects(seat)]
        band = around(self.middle, 1040, 2 * self.table.down)
        above = [rect.bottom for rect in seats if rect.colliderect(band) and rect.centery < band.centery]
        below = [rect.top for rect in seats if rect.colliderect(band) and rect.centery > band.centery]
        top, bottom = max(band.top + 50, *above, 0) + 8, min(band.bottom - 50, *below, self.foot.top) - 8
        return Rect(band.left, top, band.width, bottom - top)

    @property
    def buttons(self) -> tuple[Rect, Rect]:
        return self.foot.buttons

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

    def seat_rects(self, seat: Seat) -> list[Rect]:
        return [face_rect(self.chairs[seat].face, self.portrait), self.chairs[seat].plate]

    def tag_rect(self, seat: Seat) -> Rect:
        """The most that a tag may take."""
        chair = self.chairs[seat]
        width, height = tag_size(self.letters)
        return around(chair.tag, min(width, chair.plate.width), height)


def face_rect(face: Vector2, portrait: int) -> Rect:
    return around(face, portrait + 8, portrait + 8)


def plate_height(letters: int) -> int:
    return round(18 + 2 * letters)


def tag_size(letters: int) -> tuple[int, int]:
    return round(6.4 * letters), round(1.3 * letters)


def middle_rects(needs: Needs, deck: Vector2, deck_height: int, discards: Vector2, pool: Vector2) -> list[Rect]:
    """What the deck, the discards and the pool cover, with their labels."""
    card, label = (deck_height * SHAPE + 16, deck_height + 16), 34 * needs.text
    rects = [around(deck, *card), around(pool, 228, 136), around(pool + Vector2(0, 68), 220 * needs.text, label)]
    if needs.discards:
        rects += [around(discards, *card), around((deck.x, pool.y + 68), 120 * needs.text, label)]
    return rects
