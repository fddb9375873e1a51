"""Turns events into beats. It reads only public events, so no pause or sound can depend on a hidden card."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial

from game.host.told import ToldView
from game.rules import events as e
from game.rules.players import Seat
from game.rules.value import Value
from game.ui.table.moving import dealing, motions
from game.ui.table.moving.closing import settlement, showdown
from game.ui.table.moving.opening import opening
from game.ui.table.moving.timeline import Beat, Speech, Talk, together
from game.words import cards
from game.words.table import moments, questions
from game.words.table.voice import Voice

GATHER = Beat(0.6, None, dealing.gather, ((0.3, "swap"),))
THINKS, ANSWERS = 0.4, 0.2  # seconds
UNHURRIED = 5  # players; a larger table plays faster

Thought = Callable[[Seat, float], float]  # from a seat and the usual pause, that seat's own pause
Remarks = Callable[[Sequence[e.Event]], Sequence[Speech]]  # on the last of a round's events so far


def silence(events: Sequence[e.Event]) -> Sequence[Speech]:
    return ()


def at_once(seat: Seat, seconds: float) -> float:
    return 0.0


class Script(Value):
    """The beats for a round's public events."""

    voice: Voice
    view: ToldView  # for the rules and the players
    events: Sequence[e.Event]
    open_seats: Collection[Seat] = ()  # whose cards lie face-up for the window's own player
    before: ToldView | None = None  # the end of the last round
    remarks: Remarks = silence
    thought: Thought = at_once
    waited: float = 0.0  # seconds that the first to move has been seen to think already

    def beats(self, start: int) -> Iterator[Beat]:
        haste = min(1.0, UNHURRIED / len(self.view.dealt.order)) ** 0.45
        for at, event in enumerate(self.events[start:], start):
            # Pauses give way first, so that the cards can still be followed.
            yield from self._pondering(event, at, haste**2, self.waited * (at == start))
            movers = set(_movers(event))
            pace = haste if movers and movers.isdisjoint(self.open_seats) else 1
            yield from (beat.quickened(pace) for beat in self._beats(event, at))

    def _pondering(self, event: e.Event, at: int, haste: float, waited: float) -> Iterator[Beat]:
        match event:
            case _ if self._goes_on(at):
                return
            case e.Kept(seat) | e.Asked(seat) | e.Cut(seat) | e.ReachedDeck(seat):
                seconds = self.thought(seat, THINKS)
            case e.Swapped(_, seat) | e.Denied(seat):
                seconds = self.thought(seat, ANSWERS)
            case _:
                return
        if (seconds := seconds * haste - waited) > 0:
            yield Beat(seconds, at, partial(motions.ponder, seat, waited, seconds), actor=seat, still=True)

    def _goes_on(self, at: int) -> bool:
        """Whether this event is forced by the one before it, so that nobody has to think."""
        return at > 0 and isinstance(self.events[at - 1], e.Passed | e.ReachedDeck)

    def _beats(self, event: e.Event, at: int) -> Iterator[Beat]:
        t, so_far = self.voice.t, self.events[: at + 1]
        talk = partial(self.remarks, so_far)
        match event:
            case e.Dealt():
                yield from opening(t, self.view, event, self.before, talk)
            case e.Kept(seat):
                yield Beat(0.18, at + 1, partial(motions.tap, seat), ((0, "keep"),), seat)
                yield Beat(0.2, at + 1, actor=seat)
            case e.Asked(seat, over=(), again=False):
                call = Speech(seat, questions.call(t, self.view), 0.7)
                yield Beat(0.35, at + 1, partial(motions.point, event), actor=seat, speech=call, still=True)
            case e.Asked() | e.ReachedDeck() | e.Halted():
                yield from self._leap(event, at)
            case e.Swapped(seat, holder, mine, theirs):
                yield Beat(0.52, at, partial(motions.swap, event), ((0.1, "swap"),), seat)
                yield Beat(0.2, at + 1, partial(motions.look, ((seat, mine), (holder, theirs))), actor=seat)
            case e.Called(_, _, card):
                yield Beat(0.9, at + 1, speech=Speech(event.caller, questions.called_rank(t, card), 1.0))
            case e.Thrown(seat):
                stop, lands = Speech(seat, t(moments.STOP), 1.0), ((motions.SLAMMED - 0.02, "slam"),)
                yield Beat(0.95, at, partial(motions.throw, event), lands, seat, stop)
                yield Beat(0.45, at + 1, actor=seat)
            case e.Exposed():
                yield from self._exposure(event, at, talk)
            case e.Cut():
                yield from self._cut(event, at)
            case e.Showdown():
                yield from showdown(self.voice, self.view, so_far, event, self.open_seats)
            case e.Settled():
                yield from settlement(self.voice, so_far, event, talk)
            case e.Sat(_, new, old) if words := moments.change_of_player(t, old, new):
                yield Beat(1.0, at + 1, partial(motions.headline, words), ((0, "chair"),), still=True)
            case e.Left(seat, score) if score.winners:
                leaves = partial(motions.headline, moments.leaving(t, [self.view.players[seat]]))
                yield Beat(1.2, at, together(dealing.gathered, leaves), ((0, "chair"),))
                yield Beat(1.2, at + 1, dealing.gathered)

    def _leap(self, swap: e.Asked | e.ReachedDeck | e.Halted, at: int) -> Iterator[Beat]:
        """A swap that goes past the neighbour, or on from the player who has just passed it."""
        t, order, seat, last = self.voice.t, self.view.dealt.order, swap.seat, self.events[at - 1]
        done = order.index(last.seat) - order.index(seat) if isinstance(last, e.Passed) else 0
        call = None if done else Speech(seat, questions.call(t, self.view), 0.7)
        leap, hops = partial(motions.leap, swap, done), len(swap.over) + 1
        yield Beat(0.3 + 0.3 * hops, at, leap, ((0, "leap"),), seat, call, still=True)
        if isinstance(swap, e.Asked):
            yield Beat(0.2, at + 1, partial(motions.point, swap), actor=seat, still=True)
        elif isinstance(swap, e.ReachedDeck):
            yield Beat(0.8, at + 1, partial(motions.headline, t(moments.TO_THE_DECK)), actor=seat, still=True)
        else:
            words, landed = partial(motions.headline, t(moments.HALTED)), partial(motions.leap, swap, done + hops)
            recoil = partial(motions.rebuff, (seat, 0), (swap.holder, 0))
            yield Beat(0.45, at + 1, together(words, landed, recoil), ((0.4, "block"),), seat)
            yield Beat(0.7, at + 1, together(words, landed), actor=seat, still=True)

    def _exposure(self, event: e.Exposed, at: int, talk: Talk) -> Iterator[Beat]:
        seat = event.seat
        if isinstance(event, e.Blocked | e.Refused):
            yield Beat(0.36, at, partial(motions.rebuff, (event.asker, event.mine), (seat, event.place)), actor=seat)
        if isinstance(event, e.Refused | e.Shown):
            actor = seat if isinstance(event, e.Refused) else None  # showing a card is nobody's turn
            yield Beat(0.26, at, partial(motions.hold_up, event, 0, 1), ((0, "flip"),), actor)
            yield Beat(0.9, at + 1, partial(motions.hold_up, event, 1, 1), actor=actor, talk=talk)
            yield Beat(0.26, at + 1, partial(motions.hold_up, event, 1, 0), actor=actor)
        elif isinstance(event, e.Blocked):
            yield Beat(0.55, at, partial(motions.slap, event), ((0.55, "block"),), seat)
            yield Beat(0.5, at + 1, actor=seat, talk=talk)
        else:
            call = Speech(seat, self.voice.t(moments.PASS), 0.9) if isinstance(event, e.Passed) else None
            yield Beat(0.55, at, partial(motions.slap, event), ((0.55, "flip"),), seat, call)
            yield Beat(0.1, at + 1, actor=seat)

    def _cut(self, cut: e.Cut, at: int) -> Iterator[Beat]:
        t, rules, seat = self.voice.t, self.view.rules, cut.seat
        if rules.dealer_takes == "cut":
            yield Beat(0.26, at, partial(dealing.split_deck, 0, 1), ((0.5, "cut"),), seat, still=True)
        yield Beat(0.38, at, partial(dealing.draw, cut), ((0, "deal"),), seat, still=True)
        if cut.returned:
            words = partial(motions.headline, t(moments.GOES_BACK, rank=cards.rank_name(t, rules.king)))
            yield Beat(1.15, at + 1, together(words, partial(dealing.put_back, cut)), ((0.7, "deal"),), seat)
        else:
            yield Beat(0.38, at, partial(dealing.take, cut), ((0.2, "deal"),), seat)
        look = partial(motions.look, () if cut.returned else ((seat, cut.place),))
        yield Beat(0.26, at + 1, together(partial(dealing.split_deck, 1, 0), look), actor=seat)


def _movers(event: e.Event) -> tuple[Seat, ...]:
    """Who has a part in an ordinary move."""
    match event:
        case e.Exchange(seat, other) | e.Halted(seat, other) | e.Denied(seat=seat, asker=other):
            return seat, other
        case e.Kept(seat) | e.Cut(seat) | e.ReachedDeck(seat) | e.Called(seat) | e.TurnedUp(seat):
            return (seat,)
    return ()
