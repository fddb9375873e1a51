"""What happened, in words. A line can name only cards that are in the view it is given."""

from collections.abc import Iterable, Iterator, Mapping
from enum import Enum
from typing import NamedTuple

from game.host.told import Note, ToldView
from game.rules import events as e
from game.rules.cards import Card
from game.rules.players import Seat
from game.words import cards
from game.words.names import naming
from game.words.table import moments, showdown
from game.words.table.voice import OfOne, OfTwo, Voice, of_player
from game.words.translator import Message, Text

_DEALS = OfOne(Text("Round {round}: you deal."), Text("Round {round}: {name} deals."))
_SHUFFLES = OfOne(
    Text("Round {round}: you shuffle the whole pack, and deal."),
    Text("Round {round}: {name} shuffles the whole pack, and deals."),
)
_KEEPS = OfOne(Text("You keep."), Text("{name} keeps."))
_ASKS = OfTwo(Text("You ask {other} to swap."), Text("{name} asks you to swap."), Text("{name} asks {other} to swap."))
_SWAPS = OfTwo(Text("You swap with {other}."), Text("{name} swaps with you."), Text("{name} swaps with {other}."))
# Translators: {yours} is like "your 3", and {card} like "a King".
_YOU_GAVE = Text("You gave {name} {yours} and got {card}.")
_TOOK_YOURS = Text("{name} took {yours} and gave you {card}.")
_WERE_DEALT = Text("You were dealt {cards}.")
_DENIALS = {
    e.Blocked: OfTwo(
        Text("You block {other} with {card}."),
        Text("{name} blocks you with {card}."),
        Text("{name} blocks {other} with {card}."),
    ),
    e.Refused: OfTwo(
        Text("You refuse {other} with {card}."),
        Text("{name} refuses you with {card}."),
        Text("{name} refuses {other} with {card}."),
    ),
    e.Passed: OfTwo(
        Text("You show {card} and pass {other}’s swap on."),
        Text("{name} shows {card} and passes your swap on."),
        Text("{name} shows {card} and passes {other}’s swap on."),
    ),
}
_REACHES_DECK = OfOne(Text("Your swap goes on to the deck."), Text("{name}’s swap goes on to the deck."))
_HALTED = OfTwo(
    Text("{other}’s face-up card stops your swap."),
    Text("Your face-up card stops {name}’s swap."),
    Text("{other}’s face-up card stops {name}’s swap."),
)
_TURNED_UP = OfOne(Text("You are dealt {card}, face-up."), Text("{name} is dealt {card}, face-up."))
_THROWS = OfOne(Text("You throw {card}: the round stops."), Text("{name} throws {card}: the round stops."))
_STOPPED = OfOne(Text("You stopped the round"), Text("{name} stopped the round"))
_SHOWS = OfOne(Text("You show {card} to the table."), Text("{name} shows {card} to the table."))
_CALLED = OfOne(Text("It is called: you have {card} now."), Text("It is called: {name} has {card} now."))
_GOES_BACK = {
    "cut": OfOne(Text("You cut {card}, so it goes back."), Text("{name} cuts {card}, so it goes back.")),
    "top": OfOne(Text("You draw {card}, so it goes back."), Text("{name} draws {card}, so it goes back.")),
}
_TAKES_UNSEEN = {
    "cut": OfOne(Text("You cut a new card."), Text("{name} cuts a new card.")),
    "top": OfOne(Text("You draw a new card."), Text("{name} draws a new card.")),
}
_YOU_TAKE = {"cut": Text("You cut {card}."), "top": Text("You draw {card}.")}
_JOINS = OfOne(Text("You join the table."), Text("{name} joins the table."))
_LEAVES = OfOne(Text("You leave the table."), Text("{name} leaves the table."))
_TO_COMPUTER = OfOne(Text("The computer plays for you."), Text("The computer plays for {name}."))
_BACK = OfOne(Text("You are back at the table."), Text("{name} is back at the table."))
_TAKES_OVER, _RENAMED = Text("{name} takes over from {old}."), Text("{old} is now called {name}.")
NOTES: Mapping[Enum, Message] = {
    # Translators: someone looked out of turn. Their gender is not known.
    Note.LOOKED: Text("{name} looked at their card."),
    Note.TO_PHONE: Text("{name} now plays on a phone."),
    Note.TO_TABLE: Text("{name} now plays at the table."),
    Note.CLAIMED: Text("{name} has moved to another phone."),
}


class Line(NamedTuple):
    """A sentence and, if the reader's card was exchanged, the card that went and the one that came."""

    text: str
    exchange: tuple[Card, Card] | None = None


def lines(voice: Voice, view: ToldView) -> list[Line]:
    """The round so far."""
    return list(backwards(voice, view))[::-1]


def backwards(voice: Voice, view: ToldView) -> Iterator[Line]:
    """The same from the latest, each put into words only when it is wanted."""
    return (line for line in _backwards(voice, view) if line.text)


def _backwards(voice: Voice, view: ToldView) -> Iterator[Line]:
    public = [index for index, event in enumerate(view.events) if not isinstance(event, e.Secret)]
    notes = sorted(view.notes, key=lambda note: note[0])
    for told in range(len(public), -1, -1):
        while notes and notes[-1][0] >= told:
            note = notes.pop()[1]
            yield Line(naming(voice.t, NOTES[note.code], **note.values))
        if told and isinstance(view.events[public[told - 1]], e.Showdown):
            yield Line(moments.chase(voice, view))
        if told:
            yield _line(voice, view, public[told - 1])


def news(voice: Voice, view: ToldView) -> Line:
    """The last thing that happened to the reader's hand."""
    for index, event in reversed(list(enumerate(view.events))):
        match event:
            case e.Swapped(seat, other) | e.Denied(seat=seat, asker=other) if voice.you in (seat, other):
                return _line(voice, view, index)
            case e.Cut(seat) | e.Halted(seat) | e.ReachedDeck(seat) if seat == voice.you:
                return _line(voice, view, index)
    looks = (event for event in view.events if isinstance(event, e.Looked) and event.seat == voice.you)
    return Line(next((voice.says(_WERE_DEALT, cards=cards.a_hand(voice.t, look.hand)) for look in looks), ""))


def last_exchange(voice: Voice, view: ToldView) -> tuple[Card, Card] | None:
    """The card that last left the reader's hand, and the one that came for it."""
    return next((line.exchange for line in backwards(voice, view) if line.exchange), None)


def throw(voice: Voice, view: ToldView) -> str:
    """Who has cut the round short, if anyone has."""
    return "".join(_text(voice, view, at) for at, event in enumerate(view.events) if isinstance(event, e.Thrown))


def stop(voice: Voice, view: ToldView) -> str:
    """The same, as a heading."""
    thrown = view.last(e.Thrown)
    return voice.of_one(_STOPPED, thrown.seat) if thrown else ""


def outcome(voice: Voice, view: ToldView) -> str:
    """The showdown, what cut the round short, and all that came of it."""
    told = (e.Thrown, e.Showdown, e.Settled)
    return " ".join(
        text for at, event in enumerate(view.events) if isinstance(event, told) and (text := _text(voice, view, at))
    )


def _line(voice: Voice, view: ToldView, index: int) -> Line:
    t = voice.t
    match view.events[index]:
        case e.Swapped(seat, holder, mine, theirs) if voice.you in (seat, holder):
            if exchange := _exchange(voice, view, index, mine if voice.you == seat else theirs):
                message, other = (_YOU_GAVE, holder) if voice.you == seat else (_TOOK_YOURS, seat)
                yours, card = cards.your_rank(t, exchange[0]), cards.a_rank(t, exchange[1])
                return Line(voice.says(message, name=voice.name(other), yours=yours, card=card), exchange)
        case e.Cut(seat, place, returned=False) if seat == voice.you:
            if exchange := _exchange(voice, view, index, place):
                return Line(voice.says(_YOU_TAKE[view.rules.dealer_takes], card=cards.a_rank(t, exchange[1])), exchange)
    return Line(_text(voice, view, index))


def _exchange(voice: Voice, view: ToldView, index: int, place: int) -> tuple[Card, Card] | None:
    """The reader's card at a place, before an event and after it."""
    had, has = (_held(voice.you, events, place) for events in (view.events[index::-1], view.events[index:]))
    return (had, has) if had and has else None


def _held(seat: Seat | None, events: Iterable[e.Event], place: int) -> Card | None:
    return next((each.hand[place] for each in events if isinstance(each, e.Looked) and each.seat == seat), None)


def _text(voice: Voice, view: ToldView, index: int) -> str:
    """An event as the whole table knows it."""
    t, rules = voice.t, view.rules
    match event := view.events[index]:
        case e.Dealt(score):
            forms = _SHUFFLES if event.shuffled and rules.shuffle == "when_empty" else _DEALS
            return voice.of_one(forms, score.dealer, round=score.round)
        case e.Kept(seat):
            return voice.of_one(_KEEPS, seat)
        case e.Asked(seat, holder) if index == len(view.events) - 1:
            return voice.of_two(_ASKS, seat, holder)
        case e.Swapped(seat, holder):
            return voice.of_two(_SWAPS, seat, holder)
        case e.Denied(seat, _, card):
            words = cards.a_card(t, card) if isinstance(event, e.Refused) else cards.a_rank(t, card)
            return voice.of_two(_DENIALS[type(event)], seat, event.asker, card=words)
        case e.ReachedDeck(seat):
            return voice.of_one(_REACHES_DECK, seat)
        case e.Halted(seat, holder):
            return voice.of_two(_HALTED, seat, holder)
        case e.TurnedUp(seat, _, card):
            return voice.of_one(_TURNED_UP, seat, card=cards.a_rank(t, card))
        case e.Thrown(seat, _, card):
            return voice.of_one(_THROWS, seat, card=cards.a_rank(t, card))
        case e.Shown(seat, _, card):
            return voice.of_one(_SHOWS, seat, card=cards.a_card(t, card))
        case e.Called(seat, _, card):
            return voice.of_one(_CALLED, seat, card=cards.a_rank(t, card))
        case e.Cut(seat, _, returned=True):
            return voice.of_one(_GOES_BACK[rules.dealer_takes], seat, card=cards.a_rank(t, Card(rules.king)))
        case e.Cut(seat):
            return voice.of_one(_TAKES_UNSEEN[rules.dealer_takes], seat)
        case e.Showdown():
            return showdown.verdict(voice, view, event)
        case e.Settled():
            return showdown.settlement(voice, event)
        case e.Joined(_, player):
            return of_player(t, _JOINS, player)
        case e.Left(seat, score):
            return " ".join([of_player(t, _LEAVES, voice.players[seat]), showdown.win(voice, score)]).strip()
        case e.Sat():
            return _change_of_seat(voice, event)
    return ""


def _change_of_seat(voice: Voice, sat: e.Sat) -> str:
    new, old = sat.player, sat.before
    if new.id != old.id:
        return naming(voice.t, _TAKES_OVER, name=new.name, old=old.name)
    if new.is_person != old.is_person:
        return of_player(voice.t, _BACK if new.is_person else _TO_COMPUTER, new)
    return naming(voice.t, _RENAMED, name=new.name, old=old.name) if new.name != old.name else ""
