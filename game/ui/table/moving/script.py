"""Turns events into beats. It reads only public events, so no pause or sound can depend on a hidden card."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.host.told import ToldView
from game.rules import events as e
from game.rules.players import Seat
from game.ui.table.moving import motions as m
from game.ui.table.moving.scene import Scene
from game.ui.table.moving.timeline import Beat, Speech
from game.words import cards
from game.words.table import questions
from game.words.table import window as words
from game.words.translator import Translator

GATHER = Beat(0.7, None, m.gather, ((0.3, "swap"),))
THINKS, ANSWERS = 0.6, 0.3  # seconds

Thought = Callable[[Seat, float], float]  # how long a seat takes over what usually takes so long
Remark = Callable[[str, tuple[Seat, ...]], Speech | None]  # from an occasion and who might remark on it


def silence(occasion: str, seats: tuple[Seat, ...]) -> None:
    return None


def at_once(seat: Seat, seconds: float) -> float:
    return 0.0


def beats(
    t: Translator,
    view: ToldView,
    events: Sequence[e.Event],
    start: int,
    remark: Remark = silence,
    thought: Thought = at_once,
) -> Iterator[Beat]:
    """For a round's public events from `start` on."""
    for at in range(start, len(events)):
        yield from _pondering(events[at], at, thought)
        match event := events[at]:
            case e.Dealt(score):
                yield from _deal(len(score.order) * view.rules.cards, remark("deal", (score.dealer,)))
            case e.Kept(seat):
                yield Beat(0.18, at + 1, partial(m.tap, seat), ((0, "keep"),), seat)
                yield Beat(0.25, at + 1, actor=seat)
            case e.Asked(seat):
                call = Speech(seat, questions.call(t, view), 0.7)
                yield Beat(0.45, at + 1, partial(m.point, event), actor=seat, speech=call, still=True)
            case e.Swapped(seat, holder, mine, theirs):
                yield Beat(0.56, at, partial(m.swap, event), ((0.1, "swap"),), seat)
                yield Beat(0.24, at + 1, partial(m.look, ((seat, mine), (holder, theirs))), actor=seat)
            case e.Called(_, _, card):
                yield Beat(0.9, at + 1, speech=Speech(event.caller, questions.called_rank(t, card), 1.0))
            case e.Exposed():
                yield from _exposure(t, event, at, remark)
            case e.Cut():
                goes_back = t(words.GOES_BACK, rank=cards.rank_name(t, view.rules.king))
                yield from _cut(event, at, view.rules.dealer_takes == "cut", goes_back)
            case e.Showdown(hands, losers):
                count = sum(map(bool, hands))
                seconds = m.staggered_seconds(count, m.FLIP, m.FLIP_GAP)
                yield Beat(0.25, at)
                yield Beat(seconds, at, partial(m.reveal, hands), _spaced("flip", count, m.FLIP_GAP / seconds))
                yield Beat(0.7, at + 1, sounds=((0, "lowest"),) if losers else ())
            case e.Settled() if isinstance(dealt := events[0], e.Dealt) and isinstance(
                shown := events[at - 1], e.Showdown
            ):
                yield from _settlement(dealt, shown, event, at, remark)


def _pondering(event: e.Event, at: int, thought: Thought) -> Iterator[Beat]:
    match event:
        case e.Kept(seat) | e.Asked(seat) | e.Cut(seat):
            seconds = thought(seat, THINKS)
        case e.Swapped(_, seat) | e.Denied(seat):
            seconds = thought(seat, ANSWERS)
        case _:
            return
    if seconds:
        yield Beat(seconds, at, partial(m.ponder, seat, seconds), actor=seat, still=True)


def _spaced(sound: str, count: int, gap: float, first: float = 0) -> tuple[tuple[float, str], ...]:
    return tuple((first + index * gap, sound) for index in range(count))


def _deal(count: int, speech: Speech | None) -> Iterator[Beat]:
    gap = m.deal_gap(count)
    seconds = m.staggered_seconds(count, m.DEAL, gap)
    yield Beat(0.75, 0, m.shuffle, ((0.15, "shuffle"),), speech=speech)
    yield Beat(seconds, 1, m.deal, _spaced("deal", count, gap / seconds))
    yield Beat(0.26, 1, partial(m.look, None))


def _exposure(t: Translator, event: e.Exposed, at: int, remark: Remark) -> Iterator[Beat]:
    seat, speech = event.seat, None
    if isinstance(event, e.Blocked | e.Refused):
        yield Beat(0.36, at, partial(m.rebuff, event), actor=seat)
        speech = remark("block", (seat,)) or remark("blocked", (event.asker,))
    if isinstance(event, e.Refused | e.Shown):
        yield Beat(0.26, at + 1, partial(m.hold_up, event, 0, 1), ((0, "flip"),), seat, speech)
        yield Beat(0.9, at + 1, partial(m.hold_up, event, 1, 1), actor=seat)
        yield Beat(0.26, at + 1, partial(m.hold_up, event, 1, 0), actor=seat)
        return
    quiet = isinstance(event, e.TurnedUp)
    stop = Speech(seat, t(words.STOP), 1.0) if isinstance(event, e.Thrown) else None
    yield Beat(0.55, at, partial(m.slap, event), ((0.55, "flip" if quiet else "block"),), seat, stop)
    yield Beat(0.1 if quiet else 0.6, at + 1, actor=seat, speech=speech)


def _cut(cut: e.Cut, at: int, splits: bool, goes_back: str) -> Iterator[Beat]:
    seat = cut.seat
    if splits:
        yield Beat(0.26, at, partial(m.split_deck, 0, 1), ((0.5, "cut"),), seat)
    yield Beat(0.38, at, partial(m.draw, cut), ((0, "deal"),), seat)
    if cut.returned:
        yield Beat(1.3, at + 1, partial(m.put_back, cut, goes_back), ((0.7, "deal"),), seat)
    else:
        yield Beat(0.38, at, partial(m.take, cut), ((0.2, "deal"),), seat)

    def close(scene: Scene, t: float) -> None:
        m.split_deck(1, 0, scene, t)
        m.look(() if cut.returned else ((seat, cut.place),), scene, t)

    yield Beat(0.26, at + 1, close, actor=seat)


def _settlement(dealt: e.Dealt, showdown: e.Showdown, settled: e.Settled, at: int, remark: Remark) -> Iterator[Beat]:
    before, after = dealt.score, settled.score
    if settled.last_tie == "styner":
        yield Beat(1.6, at + 1, partial(m.pour, after.circle, before), _spaced("coin", 6, 0.08, 0.4))
        return
    if payers := [seat for seat in before.order for _ in range(before.lives[seat] - after.lives[seat])]:
        seconds = m.staggered_seconds(len(payers), m.TOSS + m.BOUNCE, m.TOSS_GAP)
        clinks = _spaced("coin", len(payers), m.TOSS_GAP / seconds, m.TOSS / seconds)
        losing = tuple(seat for seat in payers if after.is_in(seat))
        safe = tuple(seat for seat in before.order if seat not in showdown.losers)
        yield Beat(seconds, at, partial(m.pay, payers), clinks, speech=remark("lose", losing) or remark("safe", safe))
    out = settled.out
    if after.winners and after.pot:

        def pay_out(scene: Scene, t: float) -> None:
            m.pour(after.winners, after, scene, t)
            m.knock_out(out, scene, t)

        yield Beat(1.4, at + 1, pay_out, _spaced("coin", 6, 0.08, 0.4))
    elif out:
        yield Beat(0.7, at + 1, partial(m.knock_out, out), ((0, "out"),), speech=remark("out", out))
    if after.winners:
        yield Beat(1.5, at + 1)
