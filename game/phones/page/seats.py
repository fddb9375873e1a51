"""The seats. All of it is public."""

from functools import lru_cache

from game.host.told import ToldView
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
    view, here = reader.public, reader.snapshot.table.here
    chairs = _seats(reader.t, view, reader.play.actor, frozenset(person for person in here if not here[person]))
    circle = view.score.circle
    first = circle.index(reader.seat) if reader.seat is not None else 0
    chairs = {seat: chairs[seat] for seat in (*circle[first:], *circle[:first])}
    asked = reader.hand and reader.hand.prompt and view.last(e.Asked)
    if asked and asked.holder == reader.seat and asked.seat not in tags(view):
        chairs[asked.seat] = chairs[asked.seat] | {"tag": {"text": reader.t(words.ASKS_YOU), "tone": "now"}}
    return chairs


def lives(t: Translator, view: ToldView, seat: Seat) -> Json:
    left, paid = view.score.lives[seat], view.settled.lost if view.settled else ()
    lost, places = sum(paid[seat : seat + 1]), max(view.score.full[seat], left)
    return {"left": left, "lost": lost, "places": places, "label": t(words.LIVES, count=left)}


@lru_cache(8)  # every phone of one language has the same, and they are half the work of a view
def _seats(t: Translator, view: ToldView, actor: Seat | None, away: frozenset[str]) -> dict[Seat, Json]:
    tagged, mover = tags(view), None if view.showdown else actor
    return {seat: _seat(t, view, seat, tagged.get(seat), seat == mover, away) for seat in view.score.circle}


def _seat(t: Translator, view: ToldView, seat: Seat, tag: Tag | None, moving: bool, away: frozenset[str]) -> Json:
    player, score, loser = view.players[seat], view.score, seat in view.losers
    out = not (score.is_in(seat) or view.hands[seat])
    note = window.OUT if out else window.ON_GRACE if score.on_grace(seat) and not loser else None
    mood = "worried" if loser or score.chances(seat) == 1 else "pleased" if view.showdown else "calm"
    return {"id": seat, "name": player_name(t, player.name), "face": face(player, "calm" if out else mood)} | given(
        lives=not note and lives(t, view, seat),
        note=note and {"text": t(note)},
        tag=_tag(t, tag, moving),
        dealer=seat == view.dealt.dealer and t(words.DEALER),
        away=player.id in away and t(words.AWAY),
        turn=moving,
        grey=out,
        loser=loser,
        cards=_shown(t, view, seat),
    )


def _tag(t: Translator, tag: Tag | None, moving: bool) -> Json:
    if moving:
        return {"text": t(words.DECIDING), "tone": "now"}
    tone, mark = _LOOKS.get(tag, ("", "")) if tag else ("", "")
    return given(text=tag and t(tag.value), tone=tone, mark=mark)


def _shown(t: Translator, view: ToldView, seat: Seat) -> list[Json]:
    hand = [known.public for known in view.hands[seat]]
    if view.showdown and hand:
        hand.insert(0, hand.pop(view.showdown.counts[seat]))
    return [{"card": str(card), "label": cards.name(t, card)} for card in hand if card]
