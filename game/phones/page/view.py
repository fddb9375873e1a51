"""Which screen a phone shows, and the whole of it."""

from collections.abc import Sequence

from game.host.told import ToldView
from game.phones.actions import Action, Do
from game.phones.page import cards, joining, motions, seats, turn, waiting
from game.phones.page.parts import Json, button, face, given, refusal
from game.phones.page.reader import Reader
from game.phones.page.result import result
from game.phones.snapshot import Snapshot
from game.rules.moves import Move
from game.rules.options import CLASSIC, OPTIONS
from game.rules.players import FEWEST_SEATS, Player
from game.words import options
from game.words import phone as words
from game.words.names import rules_name
from game.words.table import log, moments, questions, window
from game.words.translator import Translator


def phrases(t: Translator) -> Json:
    """What the page needs once for each language."""
    return {"words": {key: t(message) for key, message in words.PAGE.items()}, "cards": cards.faces(t)}


def view(t: Translator, snapshot: Snapshot) -> Json:
    play = snapshot.table.play
    if snapshot.claim:
        return {"key": "claim", "join": joining.claim(t, snapshot.claim)}
    if snapshot.choosing:
        problem = given(problem=refusal(t, snapshot.refusal) or joining.awaited(t, snapshot))
        return {"key": "join", "join": joining.who(t, snapshot, snapshot.choosing)} | problem
    if not play:
        key = f"lobby {joining.starts(snapshot)} {len(snapshot.people)} {len(snapshot.table.players) < FEWEST_SEATS}"
        return {"key": key, "table": joining.lobby(t, snapshot), "menu": _lobby_menu(t, snapshot)}
    if snapshot.passing:
        return {"key": f"pass {snapshot.passing.id}", "pass": _pass(t, snapshot, snapshot.passing)}
    reader = Reader(t, snapshot, play)
    if play.over:
        return {"key": _key(reader), "result": result(reader)}
    return {"key": _key(reader), "table": _table(reader), "menu": _menu(reader)}


def lists(t: Translator, snapshot: Snapshot) -> Json:
    """The menu's long parts, which are sent only when it is opened. The rules that differ from classic come first."""
    rules, play = snapshot.table.rules, snapshot.table.play
    keys = sorted(OPTIONS, key=lambda key: getattr(rules, key) == getattr(CLASSIC, key))
    told = [key for key in keys if getattr(rules, key) != getattr(CLASSIC, key) or key in ("lives", "block_with")]
    readers = [Reader(t, snapshot, play, covered) for covered in (False, True)] if play else []
    logs = [[line.text for line in log.lines(reader.voice, reader.view)] for reader in readers] or [[], []]
    meanings = [options.meaning(t, rules, key) for key in told]
    return {"open": logs[0], "covered": logs[1], "rules": [*meanings, *options.basics(t, rules)]}


def _key(reader: Reader) -> str:
    """It changes whenever a button could take another's place, and depends on no card."""
    snapshot, hand = reader.snapshot, reader.hand
    prompt = (hand and hand.prompt) or snapshot.vote
    pointing = bool(hand and hand.pick and hand.pick.pointing)
    playing = bool(hand and snapshot.me and snapshot.me.is_person and reader.seat not in reader.play.leaving)
    parts = (prompt and prompt.id, pointing, reader.seat, playing, bool(snapshot.wanted), reader.holds_cards)
    return " ".join(
        str(part or 0) for part in (*parts, snapshot.has_voted, reader.public.dealt.round, reader.play.paused)
    )


def _table(reader: Reader) -> Json:
    t, view, seat = reader.t, reader.public, reader.seat
    chairs = seats.seats(reader)
    me = chairs.pop(seat) if seat is not None else None
    counting = view.rules.shuffle == "when_empty"
    covered = reader.holds_cards and _side(Reader(t, reader.snapshot, reader.play, covered=True))
    return {
        "corners": [
            t(words.ROUND, round=view.dealt.round),
            t(words.DECK, count=view.deck) if counting else rules_name(t, view.rules.name),
        ],
        "label": t(words.THE_TABLE),
        "seats": list(chairs.values()),
        "open": _side(reader),
        "motions": motions.motions(reader.voice, view),
        **given(
            me=me and (me if len(reader.snapshot.people) > 1 else me | {"name": t(words.YOU)}),
            covered=covered,
            mirrored=view.rules.direction == "anticlockwise",
            mine=bool(reader.hand and reader.hand.prompt),
            showdown=bool(view.showdown),
            trails=view.showdown and motions.trails(view),
            deck=counting and _deck(view),
            paused=reader.play.paused,
            middle=not (view.showdown or reader.holds_cards) and _middle(reader),
        ),
    }


def _deck(view: ToldView) -> Json:
    """It is short when the next deal will need a shuffle."""
    short = view.told > 0 and view.deck <= len(view.score.order) * view.rules.cards
    return {"share": round(view.deck / len(view.rules.deck), 1), "short": short}


def _side(reader: Reader) -> Json:
    if reader.hand and reader.hand.prompt:
        return turn.Turn(reader, reader.hand, reader.hand.prompt).side()
    return {"dock": waiting.dock(reader), "hand": turn.held(reader)}


def _middle(reader: Reader) -> Json:
    t, view, seat, snapshot = reader.t, reader.public, reader.seat, reader.snapshot
    score = view.score
    if seat is not None and not score.is_in(seat):
        place = [moments.ordinal(t, score.place(seat)), t(words.OUT_OF, count=len(score.lives))]
        return {"big": t(words.YOU_ARE_OUT), "aside": t(words.LASTED, count=score.out_in[seat]), "place": place}
    aside = ""
    if snapshot.me and seat is not None and view.hands[seat]:
        aside = t(words.AT_BIG_SCREEN if snapshot.me.is_person else words.COMPUTER_PLAYS)
    elif snapshot.people and not snapshot.me:
        aside = t(words.SHARED_BY, names=t.listed(person.name for person in snapshot.people))
    return {"big": t(words.ROUND, round=view.dealt.round), "aside": aside}


def _pass(t: Translator, snapshot: Snapshot, to: Player) -> Json:
    others = [person for person in snapshot.people if person.id != to.id]
    take = button(t(words.I_AM_NAMED, name=to.name), Action(Do.SHOW, to.id), t(words.SHOW_IT), "go", face=face(to))
    return {
        "from": t(words.HIDDEN),
        "face": face(to, "pleased"),
        "heading": t(words.PASS_TO, name=to.name),
        "button": take,
        **given(
            fromFace=others and face(others[0]),
            aside=others and t(words.NO_PEEKING, names=t.listed(person.name for person in others)),
        ),
    }


def _lobby_menu(t: Translator, snapshot: Snapshot) -> list[Json]:
    computer = [joining.add_computer(t)] if joining.starts(snapshot) else []
    return [*computer, *([joining.add_player(t)] if snapshot.people else []), *_leaving(t, snapshot.people, "")]


def _menu(reader: Reader) -> list[Json]:
    t, snapshot, me, aside = reader.t, reader.snapshot, reader.snapshot.me, reader.hand and reader.hand.aside
    seats = {person: reader.seat_of(person.id) for person in snapshot.people}
    dealt = [person for person, seat in seats.items() if seat is not None and reader.public.face_down(seat)]
    buttons = [
        button(t(words.PASS_TO, name=it.name), Action(Do.PASS, it.id), face=face(it)) for it in dealt if it != me
    ]
    for move in aside.moves if aside and reader.holds_cards else ():
        if aside and isinstance(move, Move) and move.kind == "show":
            label, question = questions.label(t, reader.public, move), t(window.SHOW_YOURS)
            buttons.append(button(label, turn.answer(aside, move), t(words.SHOW_ALL), question=question))
    if me and me.is_person and reader.seat is not None and reader.public.score.is_in(reader.seat):
        buttons.append(button(t(words.TO_COMPUTER), Action(Do.TO_COMPUTER, me.id), t(words.UNTIL_BACK)))
    for other, seat in seats.items():
        if other != me and seat is not None and reader.public.score.is_in(seat) and other.id not in snapshot.table.here:
            buttons.append(button(t(words.PLAYS_HERE, name=other.name), Action(Do.PLAY, other.id), face=face(other)))
    staying = [person for person, seat in seats.items() if seat is not None and seat not in reader.play.leaving]
    leaving = _leaving(t, staying, t(words.LEAVE_QUESTION), named=len(seats) > 1)
    return [*buttons, *([joining.add_player(t)] if snapshot.people else []), *leaving]


def _leaving(t: Translator, people: Sequence[Player], question: str, named: bool = False) -> list[Json]:
    label = words.LEAVE_NAMED if named or len(people) > 1 else words.LEAVE
    return [button(t(label, name=each.name), Action(Do.LEAVE, each.id), question=question) for each in people]
