"""The big moments: the chase, a last life, and what is announced to the room."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.host.chase import Chase, chases
from game.host.told import ToldView
from game.rules import events as e
from game.rules.cards import KING, Card
from game.rules.options import Rules
from game.rules.players import Player, Seat
from game.rules.score import Score
from game.words import cards
from game.words.names import naming, rules_name
from game.words.table.voice import OfOne, OfSome, OfTwo, Voice, of_player, of_players, paragraph
from game.words.translator import Plural, Sense, Text, Translator

# Translators: {card} is like "the Ace". It went from {name} to {other}.
_WENT = OfTwo(
    Plural("{card} went from you to {other}.", "{card} went from you to {other} in {count} swaps."),
    Plural("{card} went from {name} to you.", "{card} went from {name} to you in {count} swaps."),
    Plural("{card} went from {name} to {other}.", "{card} went from {name} to {other} in {count} swaps."),
)
_WENT_ROUND = OfTwo(
    Text("{card} went right round the table, from you to {other}."),
    Text("{card} went right round the table, from {name} to you."),
    Text("{card} went right round the table, from {name} to {other}."),
)
_FROM_DECK = OfOne(Text("{card} came to you from the deck."), Text("{card} came to {name} from the deck."))

# Translators: headlines, while the card that decides it is slowly turned over.
_LIFE_AT_STAKE = OfOne(Text("For your last life…"), Text("For {name}’s last life…"))
_GRACE_AT_STAKE = OfOne(Text("For your last chance…"), Text("For {name}’s last chance…"))
# Translators: headlines for a swap that was passed on.
TO_THE_DECK, HALTED = Text("The swap goes on to the deck"), Text("A face-up card stops the swap")
WHOLE_PACK = Text("The whole pack is shuffled")
GOES_BACK = Text("{rank}: it goes back")
STOP, PASS = Sense("a call", "Stop!"), Sense("a call", "Pass on!")
CARDS_LEFT = Plural("{count} card", "{count} cards")
_DRAG = {  # by whether it goes to the deck, and whether holding it looks at it
    (False, False): Text("Drag it over to swap"),
    (True, False): Text("Drag it to the deck for a new card"),
    (False, True): Text("Hold to look, or drag it over to swap"),
    (True, True): Text("Hold to look, or drag it to the deck"),
}

_DOUBLE, _LAST_LIFE = Sense("announcement", "Double loss"), Sense("announcement", "Last life")
_GRACE, _LAST_TWO = Sense("announcement", "On grace"), Sense("announcement", "The last two")
# Translators: {place} is like "6th".
_OUT, _OUT_TOGETHER = Text("Out: {place} of {seats}"), Text("Out: joint {place} of {seats}")
_COSTS_TWO = Text("{card} costs two lives.")
_ONE_LEFT = OfSome(
    Text("You have one life left."),
    Text("{name} has one life left."),
    Text("{names} and you each have one life left."),
    Text("{names} each have one life left."),
)
_PLAY_ON = OfSome(
    Text("You play on until your next loss."),
    Text("{name} plays on until the next loss."),
    Text("{names} and you play on until the next loss."),
    Text("{names} play on until the next loss."),
)
_LASTED = OfSome(
    Plural("You lasted {count} round.", "You lasted until round {count}."),
    Plural("{name} lasted {count} round.", "{name} lasted until round {count}."),
    Plural("{names} and you lasted {count} round.", "{names} and you lasted until round {count}."),
    Plural("{names} lasted {count} round.", "{names} lasted until round {count}."),
)
_AGAINST = OfOne(Text("You against {other}."), Text("{name} against {other}."))
_ORDINALS = (
    *(Sense("place", "1st"), Sense("place", "2nd"), Sense("place", "3rd"), Sense("place", "4th")),
    *(Sense("place", "5th"), Sense("place", "6th"), Sense("place", "7th"), Sense("place", "8th")),
    *(Sense("place", "9th"), Sense("place", "10th"), Sense("place", "11th"), Sense("place", "12th")),
    *(Sense("place", "13th"), Sense("place", "14th"), Sense("place", "15th"), Sense("place", "16th")),
    *(Sense("place", "17th"), Sense("place", "18th"), Sense("place", "19th"), Sense("place", "20th")),
)

_TO_THE_RIGHT, _HIGHEST_LOSES = Text("Play goes to the right."), Text("The highest card loses.")
# Translators: {cards} is like "Aces".
_AS_KINGS = Text("{cards} play the King’s part.")

_JOIN = OfSome(Text("You join"), Text("{name} joins"), Text("{names} and you join"), Text("{names} join"))
_LEAVE = OfSome(Text("You leave"), Text("{name} leaves"), Text("{names} and you leave"), Text("{names} leave"))
_TAKES_OVER = Text("{name} takes over from {old}")
_TO_COMPUTER = OfOne(Text("The computer plays for you"), Text("The computer plays for {name}"))
_IS_BACK = OfOne(Text("You are back"), Text("{name} is back"))


class Kind(Enum):
    """What an announcement is about."""

    RULES = auto()
    DOUBLE = auto()
    OUT = auto()
    GRACE = auto()
    LAST_LIFE = auto()
    LAST_TWO = auto()


class Announcement(NamedTuple):
    """A few large words, a sentence under them, and the players whom they are about."""

    kind: Kind
    title: str
    detail: str
    players: tuple[Player, ...] = ()


def chase(voice: Voice, view: ToldView) -> str:
    """How the losing cards came to their losers; nothing before the showdown, or if none moved."""
    return paragraph(*(_chase(voice, each, len(view.dealt.order)) for each in chases(view.events)))


def _chase(voice: Voice, chase: Chase, players: int) -> str:
    card, first, last = cards.the_rank(voice.t, chase.card), chase.stops[0][0], chase.stops[-1][0]
    if chase.from_deck:
        return voice.of_one(_FROM_DECK, last, card=card)
    forms = _WENT_ROUND if 3 <= players == len(chase.stops) else _WENT
    return voice.of_two(forms, first, last, card=card, count=chase.swaps)


def at_stake(voice: Voice, score: Score, seat: Seat) -> str:
    return voice.of_one(_GRACE_AT_STAKE if score.on_grace(seat) else _LIFE_AT_STAKE, seat)


def announcements(voice: Voice, events: Sequence[e.Event]) -> list[Announcement]:
    """What a round has come to, in the order of telling; none until it is settled, and none if it ends the game."""
    match [event for event in events if isinstance(event, e.Dealt | e.Showdown | e.Settled)]:
        case [e.Dealt(before), e.Showdown() as showdown, e.Settled(after, None) as settled] if not after.winners:
            return list(_announcements(voice, before, showdown, settled))
    return []


def _announcements(voice: Voice, before: Score, showdown: e.Showdown, settled: e.Settled) -> Iterator[Announcement]:
    t, after = voice.t, settled.score

    def about(seats: Sequence[Seat], kind: Kind, title: str, detail: str) -> Announcement:
        return Announcement(kind, title, detail, tuple(voice.players[seat] for seat in seats))

    if doubled := [seat for seat in showdown.doubled if before.chances(seat) > 1]:
        card = showdown.hands[doubled[0]][showdown.counts[doubled[0]]]
        yield about(doubled, Kind.DOUBLE, t(_DOUBLE), voice.says(_COSTS_TWO, card=cards.the_rank(t, Card(card.rank))))
    if out := settled.out:
        yield about(out, Kind.OUT, _place(t, after, out), voice.of_some(_LASTED, out, count=before.round))
    if graced := settled.graced:
        yield about(graced, Kind.GRACE, t(_GRACE), voice.of_some(_PLAY_ON, graced))
    if last := [seat for seat in showdown.losers if after.lives[seat] == 1]:
        yield about(last, Kind.LAST_LIFE, t(_LAST_LIFE), voice.of_some(_ONE_LEFT, last))
    if out and len(after.order) == 2:
        one, other = sorted(after.order, key=lambda seat: seat != voice.you)
        yield about((one, other), Kind.LAST_TWO, t(_LAST_TWO), voice.of_one(_AGAINST, one, other=voice.name(other)))


def _place(t: Translator, score: Score, out: Sequence[Seat]) -> str:
    return t(_OUT_TOGETHER if out[1:] else _OUT, place=ordinal(t, score.place(out[0])), seats=len(score.lives))


def ordinal(t: Translator, place: int) -> str:
    """As in "6th"; past the largest table, the bare number."""
    return t(_ORDINALS[place - 1]) if place <= len(_ORDINALS) else t.number(place)


def reminder(t: Translator, rules: Rules) -> Announcement | None:
    """For a game's first deal: the rules that nothing on the table would show in time."""
    detail = paragraph(
        t(_HIGHEST_LOSES) if rules.loser == "highest" else "",
        t(_AS_KINGS, cards=cards.several(t, rules.king)) if rules.king != KING else "",
        t(_TO_THE_RIGHT) if rules.direction == "anticlockwise" else "",
    )
    return Announcement(Kind.RULES, rules_name(t, rules.name), detail) if detail else None


def drag_tip(t: Translator, to_deck: bool, shared: bool) -> str:
    return t(_DRAG[to_deck, shared])


def joining(t: Translator, players: Sequence[Player]) -> str:
    return of_players(t, _JOIN, players)


def leaving(t: Translator, players: Sequence[Player]) -> str:
    return of_players(t, _LEAVE, players)


def change_of_player(t: Translator, old: Player, new: Player) -> str:
    """Nothing, if the same player has only been renamed."""
    if new.id != old.id:
        return naming(t, _TAKES_OVER, name=new.name, old=old.name)
    if new.is_person != old.is_person:
        return of_player(t, _IS_BACK if new.is_person else _TO_COMPUTER, new)
    return ""
