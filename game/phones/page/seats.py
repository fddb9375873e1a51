"""The seats, and the motions between them. All of it is public."""

from game.host.told import ToldView, public_events
from game.phones.page.parts import Json, face, given
from game.phones.page.reader import Reader
from game.rules import events as e
from game.rules.players import Seat
from game.words import cards
from game.words import phone as words
from game.words.names import player_name
from game.words.table import window
from game.words.table.tags import Tag, tags
from game.words.translator import Translator

_LATEST = 4  # events have motions; a phone that is further behind has no use for them
_LOOKS = {  # a tag's tone, and its mark at a crowded table
    Tag.KEPT: ("", "kept"),
    Tag.SWAPPED: ("", "swapped"),
    Tag.PASSES: ("", "passed"),
    Tag.BLOCKED: ("", "stopped"),
    **dict.fromkeys((Tag.BLOCKS, Tag.REFUSES, Tag.STOP), ("stop", "")),
    **dict.fromkeys((Tag.LOWEST, Tag.HIGHEST, Tag.LOSES, Tag.DOUBLE), ("low", "")),
    Tag.WINS: ("now", ""),
}


def seats(reader: Reader) -> dict[Seat, Json]:
    """In the order of play, from the reader's own."""
    circle, tagged = reader.public.score.circle, tags(reader.public)
    first = circle.index(reader.seat) if reader.seat is not None else 0
    return {seat: _seat(reader, seat, tagged.get(seat)) for seat in (*circle[first:], *circle[:first])}


def lives(t: Translator, view: ToldView, seat: Seat) -> Json:
    left, paid = view.score.lives[seat], view.settled.lost if view.settled else ()
    lost, places = sum(paid[seat : seat + 1]), max(view.score.full[seat], left)
    return {"left": left, "lost": lost, "places": places, "label": t(words.LIVES, count=left)}


def motions(view: ToldView) -> list[Json]:
    """Each has an id made of public counts, by which the page knows the ones that it has not acted out."""
    latest = list(enumerate(public_events(view.events)))[-_LATEST:]
    each = ((at, number, it) for at, event in latest for number, it in enumerate(_motions(view, event)))
    return [{"id": f"{view.dealt.round}.{at}.{number}", **motion} for at, number, motion in each]


def _seat(reader: Reader, seat: Seat, tag: Tag | None) -> Json:
    t, view, player = reader.t, reader.public, reader.public.players[seat]
    score, loser, moving = view.score, seat in view.losers, seat == reader.play.actor and not view.showdown
    out = not (score.is_in(seat) or view.hands[seat])
    note = window.OUT if out else window.ON_GRACE if score.on_grace(seat) and not loser else None
    mood = "worried" if loser or score.chances(seat) == 1 else "pleased" if view.showdown else "calm"
    return {"id": seat, "name": player_name(t, player.name), "face": face(player, "calm" if out else mood)} | given(
        lives=not note and lives(t, view, seat),
        note=note and {"text": t(note)},
        tag=_tag(reader, seat, tag, moving),
        dealer=seat == view.dealt.dealer and t(words.DEALER),
        away=reader.snapshot.table.here.get(player.id) is False and t(words.AWAY),
        turn=moving,
        grey=out,
        loser=loser,
        cards=_shown(t, view, seat),
    )


def _tag(reader: Reader, seat: Seat, tag: Tag | None, moving: bool) -> Json:
    prompt, asked = reader.hand and reader.hand.prompt, reader.public.last(e.Asked)
    if prompt and asked and asked.seat == seat and asked.holder == reader.seat and not tag:
        return {"text": reader.t(words.ASKS_YOU), "tone": "now"}
    if moving:
        return {"text": reader.t(words.DECIDING), "tone": "now"}
    tone, mark = _LOOKS.get(tag, ("", "")) if tag else ("", "")
    return given(text=tag and reader.t(tag.value), tone=tone, mark=mark)


def _shown(t: Translator, view: ToldView, seat: Seat) -> list[Json]:
    hand = [known.public for known in view.hands[seat]]
    if view.showdown and hand:
        hand.insert(0, hand.pop(view.showdown.counts[seat]))
    return [{"card": str(card), "label": cards.name(t, card)} for card in hand if card]


def _motions(view: ToldView, event: e.Event) -> list[Json]:
    match event:
        case e.Dealt(shuffled=shuffled):
            return [{"kind": "shuffle"}] * (shuffled and view.rules.shuffle == "when_empty") + [{"kind": "deal"}]
        case e.Kept(seat):
            return [{"kind": "keep", "seat": seat}]
        case e.Asked(seat, holder) | e.Halted(seat, holder):
            return [{"kind": "ask", "seat": seat, "to": holder}]
        case e.ReachedDeck(seat):
            return [{"kind": "ask", "seat": seat}]
        case e.Swapped(seat, holder, mine, theirs):
            return [{"kind": "swap", "seat": seat, "to": holder, "places": [mine, theirs]}]
        case e.Cut(seat, place, returned):
            return [{"kind": "return" if returned else "cut", "seat": seat, "places": [place]}]
        case e.Exposed(seat):
            return [{"kind": "show", "seat": seat}]
        case e.Showdown():
            return [{"kind": "showdown"}]
        case e.Settled(lost=lost):
            return [{"kind": "lose", "seat": seat, "count": count} for seat, count in enumerate(lost) if count]
    return []
