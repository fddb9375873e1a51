"""The beats that open a round: people change places, the pack is shuffled if it is to be, and the cards are dealt."""

from collections.abc import Iterator
from functools import partial

from game.host.told import ToldView
from game.rules import events as e
from game.ui.table.moving import dealing, motions, seating
from game.ui.table.moving.easing import staggered_seconds
from game.ui.table.moving.timeline import ANNOUNCED_FOR, Beat, Talk, spaced, together
from game.words.table import moments
from game.words.translator import Translator

RIFFLE = Beat(0.7, 0, dealing.shuffle, ((0.15, "shuffle"),))
MOST_FLICKS = 16  # more sounds than this in one deal are only a buzz


def opening(t: Translator, view: ToldView, dealt: e.Dealt, before: ToldView | None, talk: Talk) -> Iterator[Beat]:
    rules, score = view.rules, dealt.score
    if before:
        yield from _changes(t, view, before)
    if score.round == 1 and (reminder := moments.reminder(t, rules)):
        arrows = dealing.light_arrows if rules.direction == "anticlockwise" else None
        yield Beat(ANNOUNCED_FOR, 0, arrows, announcements=(reminder,))
    if dealt.shuffled and before and rules.shuffle == "when_empty":
        words = partial(motions.headline, t(moments.WHOLE_PACK))
        yield Beat(0.9, 0, together(words, partial(dealing.restock, before.deck)), spaced("deal", 7, 0.09, 0.15))
        yield from [RIFFLE._replace(motion=together(words, dealing.shuffle))] * 2
    elif dealt.shuffled:
        yield RIFFLE
    count = len(score.order) * rules.cards
    gap, flicks = dealing.deal_gap(count), min(count, MOST_FLICKS)
    seconds = staggered_seconds(count, dealing.DEAL, gap)
    yield Beat(seconds, 0, dealing.deal, spaced("deal", flicks, gap * count / flicks / seconds), talk=talk)
    yield Beat(0.26, 1, partial(motions.look, None))


def _changes(t: Translator, view: ToldView, before: ToldView) -> Iterator[Beat]:
    """Who has left, joined or taken a seat over since the last round."""
    was, now, old, new = before.dealt.circle, view.dealt.circle, before.players, view.players
    left, joined = [seat for seat in was if seat not in now], [seat for seat in now if seat not in was]
    taken = [seat for seat in now if seat in was and old[seat].id != new[seat].id]
    if not (left or joined or taken):
        return
    going = moments.leaving(t, [old[seat] for seat in left + taken])
    coming = moments.joining(t, [new[seat] for seat in joined + taken]) if joined or taken else going
    if len(taken) == 1 and not (left or joined):
        going = coming = moments.change_of_player(t, old[taken[0]], new[taken[0]])
    deck = partial(dealing.run_down, before.deck)
    if left or taken:
        leave = partial(seating.leave, before, left + taken)
        yield Beat(0.9, 0, together(partial(motions.headline, going), deck, leave), ((0, "chair"),))
    make_room = partial(seating.make_room, before, joined + taken)
    yield Beat(1.3, 0, together(partial(motions.headline, coming), deck, make_room), ((0.1, "chair"),))
