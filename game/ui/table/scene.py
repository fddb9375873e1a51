"""One moment at the table. It is built at rest from a picture; a motion may then move its parts."""

from collections.abc import Collection
from typing import NamedTuple

from pygame import Vector2

from game.rules import events as e
from game.rules.players import Seat
from game.ui.paint import palette
from game.ui.paint.pose import Pose
from game.ui.table.layout import Layout
from game.ui.table.picture import Picture


class Arc(NamedTuple):
    start: Vector2
    bend: Vector2
    end: Vector2

    def at(self, t: float) -> Vector2:
        return self.start * (1 - t) ** 2 + self.bend * 2 * t * (1 - t) + self.end * t**2


class Trail(NamedTuple):
    arc: Arc
    reached: float
    colour: str
    width: float


class Scene:
    def __init__(self, picture: Picture, layout: Layout, open_seats: Collection[Seat], banner: str = "") -> None:
        """Only face-up cards, and those of `open_seats`, are given a face."""
        self.picture, self.layout, self.banner = picture, layout, banner
        self.cards: dict[tuple[Seat, int], Pose] = {}
        self.loose: list[Pose] = []  # cards in no hand
        self.trails: list[Trail] = []
        self.flying: list[tuple[Vector2, float]] = []  # tokens, with their sizes
        self.shock: tuple[Vector2, float] | None = None  # a ring that spreads from a slapped card
        self.split = 0.0  # how far the top of the deck is set aside
        self.lives = list(picture.score.lives)
        self.pool = picture.score.pool
        self.button = layout.spots[picture.dealt.dealer].button
        self.grey = {seat: 1.0 for seat in range(len(self.lives)) if not picture.score.is_in(seat)}
        self.turn: Seat | None = None
        self.pondering: tuple[Seat, float] | None = None
        self.moods: dict[Seat, str] = {}
        self.losers: tuple[Seat, ...] = ()
        self.tags: dict[Seat, str] = {}
        self._lay_cards(open_seats)
        self._judge(picture.showdown) if picture.showdown else self._tag_moves(open_seats)
        if picture.score.winners and picture.score.pot:
            self.pool = 0  # it has been paid out
            self.lives = [picture.rules.lives * picture.score.is_in(seat) for seat in range(len(self.lives))]

    def hand(self, seat: Seat) -> list[Pose]:
        return [pose for (owner, _), pose in self.cards.items() if owner == seat]

    def _lay_cards(self, open_seats: Collection[Seat]) -> None:
        for seat, hand in enumerate(self.picture.hands):
            spot = self.layout.spots[seat]
            fanned = self.layout.is_fanned(spot)
            for place, known in enumerate(hand):
                # A card of which only the rank was called has no face to show.
                seen = bool(known.card and known.card.suit) and (known.face_up or seat in open_seats)
                # The tilt belongs to the place, so it cannot be used to follow a card.
                tilt = (seat * 7 + place * 3 + self.picture.dealt.round * 2) % 5 - 2
                self.cards[seat, place] = Pose(
                    self.layout.place(seat, place),
                    spot.height,
                    known.card if seen else None,
                    up=seen,
                    angle=tilt * 1.4,
                    fanned=fanned,
                    mark=known.public,
                )

    def _tag_moves(self, open_seats: Collection[Seat]) -> None:
        for event in self.picture.events:
            if tag := _TAGS.get(type(event)):
                self.tags[getattr(event, "seat")] = tag  # noqa: B009 (each of these events has a seat)
        for seat in open_seats:
            if any(known.public and not known.face_up for known in self.picture.hands[seat]):
                self.tags[seat] = "Known to all"

    def _judge(self, showdown: e.Showdown) -> None:
        picture = self.picture
        self.losers = showdown.losers
        for seat in picture.dealt.order:
            hand, lost = showdown.hands[seat], seat in showdown.losers
            self.moods[seat] = "worried" if lost else "pleased"
            cut = picture.last(e.Cut)
            counts = cut.place if cut and showdown.by_king and lost else hand.index(picture.rules.lowest(hand))
            for place, pose in enumerate(self.hand(seat)):
                pose.ring = palette.LOSS if lost and place == counts else None
                pose.dim = not pose.ring
                if len(hand) > 1 and place == counts:
                    pose.at += (0, -10)
            if lost or seat in showdown.spared:
                self.tags[seat] = "Spared" if not lost else "Loses" if showdown.by_king or showdown.spared else "Lowest"
        for seat in picture.score.winners:
            self.moods[seat], self.tags[seat] = "pleased", "Wins"
            self.losers = tuple(other for other in self.losers if other != seat)
            for pose in self.hand(seat):
                pose.ring, pose.dim = palette.BRASS if len(showdown.hands[seat]) == 1 else None, False


_TAGS: dict[type, str] = {
    e.Kept: "Kept",
    e.Swapped: "Swapped",
    e.Blocked: "Blocks",
    e.Refused: "Refused",
    e.Thrown: "Stop!",
}
