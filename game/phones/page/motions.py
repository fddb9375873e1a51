"""What the page acts out as the table tells it: cards in flight, and the big announcements. All of it is public."""

from collections.abc import Iterator, Sequence

from game.host.chase import chases
from game.host.told import ToldView, public_events
from game.phones.page.parts import Json, face, given
from game.rules import events as e
from game.rules.players import Seat
from game.words import cards
from game.words import phone as words
from game.words.table import log, moments
from game.words.table.moments import Announcement, Kind
from game.words.table.voice import Voice

_LATEST = 4  # events have motions; a phone that is further behind has no use for them
_MOST_FACES = 2
_BAD_NEWS = (Kind.DOUBLE, Kind.LAST_LIFE)


def motions(voice: Voice, view: ToldView) -> list[Json]:
    """Each has an id made of public counts, by which the page knows the ones that it has not acted out."""
    events = public_events(view.events)
    return [
        {"id": f"{view.dealt.round}.{at}.{number}", **motion}
        for at in range(len(events))[-_LATEST:]
        for number, motion in enumerate([*_flights(view, events[: at + 1]), *_banners(voice, view, events[: at + 1])])
    ]


def trails(view: ToldView) -> list[list[Seat]]:
    """The seats through which each losing card came."""
    return [[seat for seat, _ in chase.stops] for chase in chases(view.events) if chase.swaps]


def _flights(view: ToldView, events: Sequence[e.Event]) -> Iterator[Json]:
    """For the last of these events. In a `way` from seat to seat, None is the deck."""
    match event := events[-1]:
        case e.Dealt(score, shuffled):
            if shuffled and view.rules.shuffle == "when_empty":
                yield {"kind": "shuffle"}
            yield {"kind": "deal"}
            if score.round == 1 and view.rules.direction == "anticlockwise":
                yield {"kind": "lap", "way": [score.dealer, *score.order]}
        case e.Kept(seat):
            yield {"kind": "keep", "seat": seat}
        case e.Asked() | e.Halted() | e.ReachedDeck():
            to = None if isinstance(event, e.ReachedDeck) else event.holder
            start = events[-2].seat if isinstance(events[-2], e.Passed) else event.seat
            yield {"kind": "ask", "way": [start, *event.over, to]}
        case e.Swapped(seat, holder, mine, theirs):
            yield {"kind": "swap", "seat": seat, "to": holder, "places": [mine, theirs]}
        case e.Cut(seat, place, returned):
            yield {"kind": "return" if returned else "cut", "seat": seat, "places": [place]}
        case e.Exposed(seat):
            yield {"kind": "show", "seat": seat}
        case e.Showdown():
            yield {"kind": "showdown"}
            for card, stops, from_deck in chases(events):
                yield {"kind": "chase", "card": str(card), "way": [None] * from_deck + [seat for seat, _ in stops]}
        case e.Settled(lost=lost):
            yield from ({"kind": "lose", "seat": seat, "count": count} for seat, count in enumerate(lost) if count)


def _banners(voice: Voice, view: ToldView, events: Sequence[e.Event]) -> Iterator[Json]:
    t, rules = voice.t, view.rules
    match event := events[-1]:
        case e.Dealt(score) if score.round == 1:
            yield from map(_announcement, filter(None, [moments.reminder(t, rules)]))
        case e.Dealt(shuffled=True) if rules.shuffle == "when_empty":
            yield _headline(t(moments.WHOLE_PACK))
        case e.Asked() if over := _leapt(event, events[-2]):
            yield _headline(voice.of_some(words.LEAPS, over))
        case e.ReachedDeck():
            yield _headline(t(moments.TO_THE_DECK))
        case e.Halted():
            yield _headline(t(moments.HALTED))
        case e.Cut(returned=True):
            yield _headline(t(moments.GOES_BACK, rank=cards.rank_name(t, rules.king)))
        case e.Thrown():
            yield _headline(log.stop(voice, view))
        case e.Settled():
            yield from map(_announcement, moments.announcements(voice, events))


def _leapt(asked: e.Asked, before: e.Event) -> list[Seat]:
    return [*([before.seat] if isinstance(before, e.Passed) else []), *asked.over]


def _headline(title: str) -> Json:
    return {"kind": "banner", "title": title}


def _announcement(said: Announcement) -> Json:
    mood = "worried" if said.kind in (*_BAD_NEWS, Kind.OUT) else "pleased" if said.kind is Kind.GRACE else "calm"
    faces = [face(player, mood) for player in said.players[:_MOST_FACES]]
    return _headline(said.title) | given(text=said.detail, faces=faces, tone=said.kind in _BAD_NEWS and "loss")
