"""A game record told in words."""

from collections.abc import Iterable, Iterator

from game.host.replay import ReplayStep, steps
from game.rules import events as e
from game.rules.cards import Card
from game.rules.moves import Change, Hinted, Input, Join, Leave, Move, Sit
from game.rules.players import Player, Seat
from game.rules.record import Record, opening
from game.rules.state import State
from game.words import cards
from game.words import story as say
from game.words.names import is_unnamed, naming, player_name, rules_name
from game.words.translator import Plural, Translator

_DENIALS = {e.Blocked: say.BLOCKED, e.Refused: say.REFUSED, e.Passed: say.PASSED}
_HIDDEN = "??"


def story(record: Record, t: Translator, secret: bool) -> str:
    """With every card in view, but for those that a secret game hides."""
    start = opening(record)
    teller, masked = _Teller(t, start, ReplayStep(start, (), frozenset())), False
    lines = [t(say.TITLE, rules=rules_name(t, record.rules.name), names=t.listed(teller.names))]
    lines += [t(say.PRACTICE)] * record.practice
    for input, step in zip(record.inputs, steps(record, secret), strict=True):
        teller = _Teller(t, teller.after, step)
        lines += teller.lines(input)
        masked |= teller.has_masked
    notes = [t(say.HIDDEN_DISCARDS)] * masked
    return "\n".join([*lines, "", *notes, *teller.ending(record)])


class _Teller:
    """Tells one step of a game."""

    def __init__(self, t: Translator, before: State, step: ReplayStep) -> None:
        self.t, self.rules, self.before = t, before.rules, before
        self.after, self.events, self.hidden = step
        self.names = [self._name(player) for player in self.after.players]
        self.is_live = len(self.hidden) == len(self.rules.deck)
        self.has_masked = False

    def lines(self, input: Input) -> Iterator[str]:
        if isinstance(input, Hinted):
            yield "  " + self.t(say.HINTED, name=self.names[input.seat])
        for event in self.events:
            if isinstance(event, e.Dealt):
                yield from ("", self.t(say.ROUND, round=event.score.round, name=self.names[event.score.dealer]))
            told = (*self._turn(event, input), *self._result(event), *self._change(event))
            yield from (f"  {line}" for line in told)

    def _turn(self, event: e.Event, input: Input) -> Iterator[str]:
        t, names, hands = self.t, self.names, self.before.hands
        if isinstance(event, e.Asked | e.ReachedDeck | e.Halted) and event.over:
            yield self._about(say.LEAPT, event.over)
        match event:
            case e.Dealt():
                yield from self._deal(event)
            case e.Kept(seat) if self.is_live:
                yield t(say.KEPT_UNSEEN, name=names[seat])
            case e.Kept(seat):
                yield t(say.KEPT, name=names[seat], hand=self._cards(*hands[seat]))
            case e.Swapped(seat, holder) if self.is_live:
                yield t(say.SWAPPED_UNSEEN, name=names[seat], other=names[holder])
            case e.Swapped(seat, holder, mine, theirs):
                given, taken = self._cards(hands[seat][mine]), self._cards(hands[holder][theirs])
                yield t(say.SWAPPED, name=names[seat], other=names[holder], given=given, taken=taken)
            case e.Denied(seat, _, card, asker):
                yield t(_DENIALS[type(event)], name=names[asker], other=names[seat], card=str(card))
            case e.ReachedDeck(seat):
                yield t(say.REACHED_DECK, name=names[seat])
            case e.Halted(seat, holder):
                yield t(say.HALTED, name=names[seat], other=names[holder])
            case e.TurnedUp(seat, _, card):
                yield t(say.TURNED_UP, name=names[seat], card=str(card))
            case e.Thrown(seat, _, card):
                if asked := self.before.asked:
                    yield t(say.STOPPED_SWAP, name=names[asked.seat], other=names[asked.holder])
                yield t(say.THREW, name=names[seat], card=str(card))
            case e.Shown(seat, _, card):
                yield t(say.SHOWED, name=names[seat], card=str(card))
            case e.Called(_, _, card):
                yield t(say.CALLED, a_rank=cards.a_rank(t, card))
            case e.Cut(seat, place, returned) if isinstance(input, Move) and input.card:
                message = (say.WENT_BACK if returned else say.TOOK)[self.rules.dealer_takes]
                given = "" if returned else self._cards(hands[seat][place])
                yield t(message, name=names[seat], card=self._cards(input.card), given=given)

    def _deal(self, dealt: e.Dealt) -> Iterator[str]:
        through_the_pack = self.rules.shuffle == "when_empty"
        if through_the_pack and dealt.shuffled:
            yield self.t(say.SHUFFLED)
        yield self.t(say.DEALT_UNSEEN) if self.is_live else self.t(say.DEALT, hands=self._hands(dealt.score.order))
        if through_the_pack:
            yield self.t(say.DECK_LEFT, count=dealt.left)

    def _result(self, event: e.Event) -> Iterator[str]:
        match event:
            case e.Showdown(doubled=doubled):
                yield self.t(say.SHOWDOWN, hands=self._hands(self.before.score.order))
                yield self._verdict(event)
                if doubled:
                    yield self.t(say.DOUBLED, names=self._named(doubled))
            case e.Settled():
                yield from self._settlement(event)

    def _verdict(self, showdown: e.Showdown) -> str:
        t, losers, spared = self.t, showdown.losers, self._named(showdown.spared)
        if showdown.by_king:
            return t(say.LOST_BY_KING, name=self._named(losers), a_rank=cards.a_rank(t, Card(self.rules.king)))
        if not losers:
            return t(say.NOBODY_LOST, spared=spared)
        return self._about(say.LOST_WITH_SPARED if spared else say.LOST, losers, spared=spared)

    def _settlement(self, settled: e.Settled) -> Iterator[str]:
        t, score, pot = self.t, settled.score, self.before.score.pot
        if settled.last_tie:
            by_lowest = (settled.last_tie, self.rules.loser) == ("high_card", "highest")
            yield t(say.LOWEST_CARD_WINS if by_lowest else say.LAST_TIES[settled.last_tie])
        if score.pot != pot:
            yield t(say.POT_DOUBLED if score.pot == 2 * pot else say.POT_GREW, pot=score.pot)
        if settled.out:
            yield self._about(say.WENT_OUT, settled.out)
        lives = (
            t(say.ON_GRACE if score.on_grace(seat) else say.ITEM, name=name, value=score.lives[seat])
            for seat, name in enumerate(self.names)
            if score.is_in(seat)
        )
        yield t(say.LIVES, lives=t.series(lives))

    def _change(self, event: e.Event) -> Iterator[str]:
        match event:
            case e.Joined(seat, player, score):
                neighbour = self.names[score.circle[score.circle.index(seat) - 1]]
                yield self.t(say.JOINED, name=self.names[seat], other=neighbour, count=score.lives[seat])
            case e.Left(seat):
                yield self.t(say.LEFT, name=self.names[seat])
            case e.Sat(_, player, before):
                yield from self._sat(player, before)

    def _sat(self, player: Player, before: Player) -> Iterator[str]:
        name, other = self._name(player), self._name(before)
        if not player.is_same(before):
            yield self.t(say.TAKEN_OVER, name=name, other=other)
            return
        if player.name != before.name:
            yield naming(self.t, say.RENAMED, name=player.name, other=before.name)
        if player.is_person != before.is_person:
            yield self.t(say.TAKEN_BACK if player.is_person else say.HANDED_OVER, name=name)

    def ending(self, record: Record) -> Iterator[str]:
        t, score, mover = self.t, self.after.score, self.after.mover
        if score.winners:
            yield t(
                say.WON if len(score.winners) == 1 else say.SHARED_WIN,
                names=self._named(score.winners),
                count=score.round,
            )
            if score.pot:
                nets = (t.number(score.net(seat), signed=True).replace("−", "-") for seat in range(len(self.names)))
                yield t(say.POT, pot=score.pot, amounts=self._items(zip(self.names, nets, strict=True)))
        elif record.given_up:
            yield t(say.GIVEN_UP)
        else:
            yield t(say.WAITS_FOR_DEAL) if mover is None else t(say.WAITS_FOR, name=self.names[mover])
            for change in record.waiting:
                yield from self._waiting(change)

    def _waiting(self, change: Change) -> Iterator[str]:
        match change:
            case Join(player):
                yield naming(self.t, say.WILL_JOIN, name=player.name)
            case Leave(seat) if seat < len(self.names):
                yield naming(self.t, say.WILL_LEAVE, name=self.after.players[seat].name)
            case Sit(seat, player):
                yield naming(self.t, say.WILL_SIT, name=player.name, seat=str(seat + 1))

    def _name(self, player: Player) -> str:
        return self.t(say.UNNAMED) if is_unnamed(self.t, player.name) else player_name(self.t, player.name)

    def _cards(self, *shown: Card) -> str:
        self.has_masked |= not self.hidden.isdisjoint(shown)
        return " ".join(_HIDDEN if card in self.hidden else str(card) for card in shown)

    def _hands(self, seats: Iterable[Seat]) -> str:
        return self._items((self.names[seat], self._cards(*self.after.hands[seat])) for seat in seats)

    def _items(self, items: Iterable[tuple[str, str]]) -> str:
        return self.t.series(self.t(say.ITEM, name=name, value=value) for name, value in items)

    def _named(self, seats: Iterable[Seat]) -> str:
        return self.t.listed(self.names[seat] for seat in sorted(seats))

    def _about(self, message: Plural, seats: tuple[Seat, ...], **blanks: str) -> str:
        return self.t(message, names=self._named(seats), count=len(seats), **blanks)
