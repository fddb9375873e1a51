"""The beats that close a round: the showdown and the chase, the paying, and what is announced."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial

from game.host.chase import chases, decider
from game.host.told import ToldView
from game.rules import events as e
from game.rules.players import Seat
from game.ui.table.moving import paying, revealing
from game.ui.table.moving.easing import staggered_seconds
from game.ui.table.moving.timeline import Beat, Talk, spaced, together
from game.words.table import moments
from game.words.table.voice import Voice

HOP, LONGEST_CHASE = 0.3, 1.5  # seconds
MOST_FLIPS = 12  # more sounds than this in one showdown are only a buzz
POURING = spaced("coin", 6, 0.08, 0.4)


def showdown(
    voice: Voice, view: ToldView, events: Sequence[e.Event], shown: e.Showdown, open_seats: Collection[Seat]
) -> Iterator[Beat]:
    """`events` end with this one. It is told, and so reaches the phones, only when its last card has turned."""
    at, count = len(events) - 1, len(view.dealt.order)
    last = decider(view.rules, view.dealt, events[:at], shown, open_seats)
    gap, flips = revealing.flip_gap(count), min(count, MOST_FLIPS)
    seconds = staggered_seconds(count, revealing.FLIP, gap)
    snaps = spaced("flip", flips, gap * count / flips / seconds)
    verdict = ((0.0, view.rules.loser),) if shown.losers else ()
    yield Beat(0.2, at)
    yield Beat(seconds, at, partial(revealing.reveal, shown, last), snaps)
    if last:
        stake, player = moments.at_stake(voice, view.dealt, last.at_stake), view.players[last.at_stake]
        slowness = 1.4 if player.is_person or count == 2 else 0.8
        yield Beat(0.6, at, partial(revealing.narrow_lamp, shown, last, stake), ((0, "heartbeat"),))
        sounds = (*spaced("heartbeat", round(slowness / 0.7), 0.4, 0.05), (0.88, "flip"))
        yield Beat(slowness, at, partial(revealing.turn_slowly, shown, last, stake), sounds)
        yield Beat(0.6, at + 1, partial(revealing.widen_lamp, last), verdict)
    hops = max((chase.swaps + chase.from_deck for chase in chases(events)), default=0)
    steps = spaced("hop", min(hops, 8), 0.87 / min(hops, 8), 0.08) if hops > 1 else ()
    motion = together(revealing.chase, partial(revealing.single_out, shown))
    if hops or not last:
        yield Beat(max(0.7, min(HOP * hops, LONGEST_CHASE)), at + 1, motion, steps if last else verdict + steps)


def settlement(voice: Voice, events: Sequence[e.Event], settled: e.Settled, talk: Talk) -> Iterator[Beat]:
    """`events` end with this one."""
    at, dealt, shown, after = len(events) - 1, events[0], events[-2], settled.score
    assert isinstance(dealt, e.Dealt) and isinstance(shown, e.Showdown)
    before, out = dealt.score, settled.out
    if settled.last_tie == "styner":
        yield Beat(1.6, at + 1, partial(paying.pour, after.circle, before), POURING)
        return
    if payers := [seat for seat in before.order for _ in range(settled.lost[seat])]:
        gap = 0.35 if shown.doubled else paying.TOSS_GAP  # two tokens from one pile must be seen as two
        seconds = staggered_seconds(len(payers), paying.TOSS + paying.BOUNCE, gap)
        clinks = spaced("coin", len(payers), gap / seconds, paying.TOSS / seconds)
        yield Beat(seconds, at, partial(paying.pay, payers, gap), clinks)
    knock_out, news = partial(paying.knock_out, out), tuple(moments.announcements(voice, events))
    if after.winners and after.pot:
        yield Beat(1.4, at + 1, together(partial(paying.pour, after.winners, after), knock_out), POURING, talk=talk)
    else:
        bell = ((0, "out"),) if out and not news else ()  # an announcement has its own sound
        yield Beat(0.7 if out else 0.05, at + 1, knock_out, bell, announcements=news, talk=talk)
    if after.winners:
        yield Beat(1.5, at + 1)
