"""One moment at the table. It is built at rest from a view; a motion may then move its parts."""

from collections.abc import Collection
from typing import NamedTuple

from pygame import Vector2

from game.host.told import ToldView
from game.rules import events as e
from game.rules.cards import Card
from game.rules.players import Seat
from game.ui.paint import palette
from game.ui.paint.pose import Pose
from game.ui.table.layout import Layout
from game.words.table.tags import Tag, tags


class Arc(NamedTuple):
    """A curve through the air."""

    start: Vector2
    bend: Vector2
    end: Vector2

    def at(self, t: float) -> Vector2:
        return self.start * (1 - t) ** 2 + self.bend * 2 * t * (1 - t) + self.end * t**2


class Trail(NamedTuple):
    """The streak behind something in flight."""

    arc: Arc
    reached: float
    colour: str
    width: float


class Scene:
    """Where every card and token is, and how each seat looks."""

    def __init__(self, view: ToldView, layout: Layout, open_seats: Collection[Seat], banner: str = "") -> None:
        """Only face-up cards, and those of `open_seats`, are given a face."""
        self.view, self.layout, self.banner = view, layout, banner
        self.cards: dict[tuple[Seat, int], Pose] = {}
        self.loose: list[Pose] = []  # cards in no hand
        self.trails: list[Trail] = []
        self.flying: list[tuple[Vector2, float]] = []  # tokens, with their sizes
        self.shock: tuple[Vector2, float] | None = None  # a ring that spreads from a slapped card
        self.split = 0.0  # how far the top of the deck is set aside
        self.lives = list(view.score.lives)
        self.pool = view.score.pool
        self.button = layout.chairs[view.dealt.dealer].button
        self.grey = {seat: 1.0 for seat in range(len(self.lives)) if not view.score.is_in(seat)}
        self.turn: Seat | None = None
        self.pondering: tuple[Seat, float] | None = None
        self.moods: dict[Seat, str] = {}
        self.losers: tuple[Seat, ...] = ()
        self.named: Seat | None = None  # whose hand has their name on it while it is up
        self.gone: tuple[Seat, Card] | None = None  # with only corners shown: the card that the looker gave up
        self.tags = tags(view)
        self._lay_cards(open_seats)
        self._judge(view.showdown) if view.showdown else self._tag_known(open_seats)
        if view.score.winners and view.score.pot:
            self.pool = 0  # it has been paid out
            self.lives = [full * view.score.is_in(seat) for seat, full in enumerate(view.score.full)]

    def hand(self, seat: Seat) -> list[Pose]:
        return [pose for (owner, _), pose in self.cards.items() if owner == seat]

    def _lay_cards(self, open_seats: Collection[Seat]) -> None:
        for seat, chair in self.layout.chairs.items():
            fanned = self.layout.is_fanned(chair)
            for place, known in enumerate(self.view.hands[seat]):
                # A card of which only the rank was called has no face to show.
                seen = bool(known.card and known.card.suit) and (known.face_up or seat in open_seats)
                # The tilt belongs to the place, so it cannot be used to follow a card.
                tilt = (seat * 7 + place * 3 + self.view.dealt.round * 2) % 5 - 2
                self.cards[seat, place] = Pose(
                    self.layout.place(seat, place),
                    chair.height,
                    known.card if seen else None,
                    up=seen,
                    angle=tilt * 1.4,
                    fanned=fanned,
                    mark=known.public,
                )

    def _tag_known(self, open_seats: Collection[Seat]) -> None:
        for seat in open_seats:
            if any(known.public and not known.face_up for known in self.view.hands[seat]):
                self.tags[seat] = Tag.KNOWN

    def _judge(self, showdown: e.Showdown) -> None:
        view = self.view
        self.losers = showdown.losers
        for seat in view.dealt.order:
            hand, lost = showdown.hands[seat], seat in showdown.losers
            self.moods[seat] = "worried" if lost else "pleased"
            counts = showdown.counts[seat]
            for place, pose in enumerate(self.hand(seat)):
                pose.ring = palette.LOSS if lost and place == counts else None
                pose.dim = not pose.ring
                if len(hand) > 1 and place == counts:
                    pose.at += (0, -10)
        for seat in view.score.winners:
            self.moods[seat] = "pleased"
            self.losers = tuple(other for other in self.losers if other != seat)
            for pose in self.hand(seat):
                pose.ring, pose.dim = palette.BRASS if len(showdown.hands[seat]) == 1 else None, False
