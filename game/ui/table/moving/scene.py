"""One moment at the table. It is built at rest from a view; a motion may then move its parts."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from pygame import Rect, Vector2

from game.host.chase import chases
from game.host.told import ToldView
from game.rules import events as e
from game.rules.cards import Card
from game.rules.players import Seat
from game.ui.paint import palette
from game.ui.paint.pose import Pose
from game.ui.table.layout import Layout
from game.ui.table.moving.paths import Trace, Trail
from game.words.table.tags import Tag, tags

THROWN_HEIGHT = 200


class Shock(NamedTuple):
    """A ring that spreads from a card that was slapped down."""

    at: Vector2
    height: float  # of the card
    spread: float


class Lamp(NamedTuple):
    """The light, narrowed to one seat."""

    seat: Seat
    rivals: tuple[Seat, ...]  # whose cards stay in view
    narrowed: float


class Scene:
    """Where every card and token is, and how each seat looks."""

    def __init__(self, view: ToldView, layout: Layout, open_seats: Collection[Seat], banner: str = "") -> None:
        """Only face-up cards, and those of `open_seats`, are given a face."""
        self.view, self.layout, self.banner = view, layout, banner
        self.cards: dict[tuple[Seat, int], Pose] = {}
        self.loose: list[Pose] = []  # cards in no hand
        self.trails: list[Trail] = []
        self.flying: list[tuple[Vector2, float]] = []  # tokens, with their sizes
        self.traces: list[Trace] = []
        self.targets: list[tuple[Rect, bool]] = []  # where a dragged card may go, and whether it would now
        self.shock: Shock | None = None
        self.lamp: Lamp | None = None
        self.arrows_lit = 0.0  # how far round the table a light has run along the arrows
        self.players = list(view.players)
        in_hands = len(view.dealt.order) * view.rules.cards
        self.deck = view.deck if view.told else min(len(view.rules.deck), view.deck + in_hands)
        self.discards = len(view.rules.deck) - view.deck - in_hands if self.through_pack and view.deck else 0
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
        if view.showdown:
            self._judge(view.showdown)
            self._trace_chases()
        else:
            self._tag_known(open_seats)
            self._trace_leap()
            self._lay_thrown()
        if view.score.winners and view.score.pot:
            self.pool = 0  # it has been paid out
            self.lives = [full * view.score.is_in(seat) for seat, full in enumerate(view.score.full)]

    @property
    def through_pack(self) -> bool:
        """Whether cards stay out when they have been played."""
        return self.view.rules.shuffle == "when_empty"

    def hand(self, seat: Seat) -> list[Pose]:
        return [pose for (owner, _), pose in self.cards.items() if owner == seat]

    def face_down(self, seat: Seat, place: int) -> Pose:
        """A card as it is dealt."""
        chair = self.layout.chairs[seat]
        # The tilt belongs to the place, so it cannot be used to follow a card.
        tilt = (seat * 7 + place * 3 + self.view.dealt.round * 2) % 5 - 2
        return Pose(self.layout.place(seat, place), chair.height, angle=tilt * 1.4, fanned=self.layout.is_fanned(chair))

    def thrown(self, card: Card) -> Pose:
        """A King as it lies in the middle, on top of whatever is there."""
        return Pose(Vector2(self.layout.middle), THROWN_HEIGHT, card, up=1, lift=0.01)

    def _lay_cards(self, open_seats: Collection[Seat]) -> None:
        for seat in self.layout.chairs:
            for place, known in enumerate(self.view.hands[seat]):
                pose = self.cards[seat, place] = self.face_down(seat, place)
                pose.mark = known.public
                # A card of which only the rank was called has no face to show.
                if known.card and known.card.suit and (known.face_up or seat in open_seats):
                    pose.card, pose.up = known.card, 1

    def _lay_thrown(self) -> None:
        if thrown := self.view.last(e.Thrown):
            self.cards[thrown.seat, thrown.place] = self.thrown(thrown.card)

    def _trace(self, places: Iterable[Vector2], colour: str, card: Card | None = None) -> None:
        self.traces.append(Trace(tuple((at.x, at.y) for at in places), colour, card))

    def _trace_chases(self) -> None:
        for chase in chases(self.view.events):
            places = [self.layout.place(*stop) for stop in chase.stops]
            self._trace([self.layout.deck] * chase.from_deck + places, palette.LOSS, chase.card)

    def _trace_leap(self) -> None:
        """A swap that has been passed on, for as long as it waits for its answer."""
        meanwhile = e.Secret, e.Shown, e.Sat, e.Passed
        moves = (event for event in reversed(self.view.events) if not isinstance(event, meanwhile))
        if isinstance(last := next(moves, None), e.Asked | e.ReachedDeck) and len(places := self.leap(last)) > 2:
            self._trace(places, palette.BRASS_LIGHT)

    def leap(self, swap: e.Asked | e.ReachedDeck | e.Halted) -> list[Vector2]:
        """From the asker's hand, by each that passed the swap on, to the hand or the deck that it reaches."""
        order, to_deck = self.view.dealt.order, isinstance(swap, e.ReachedDeck)
        end = len(order) if isinstance(swap, e.ReachedDeck) else order.index(swap.holder) + 1
        hands = [self.layout.chairs[seat].hand for seat in order[order.index(swap.seat) : end]]
        return hands + [self.layout.deck] * to_deck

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
