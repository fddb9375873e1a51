"""The dock while the table is not waiting for my move: what has happened, and what I can do meanwhile."""

from game.phones.actions import Action, Do
from game.phones.page import seats, turn
from game.phones.page.parts import Json, button, face, given, refusal
from game.phones.page.reader import Reader
from game.rules import events as e
from game.words import phone as words
from game.words.phone_lobby import ON_PHONE_AWAY
from game.words.table import log, moments, questions, showdown


def dock(reader: Reader) -> Json:
    if reader.play.paused:
        message = {"heading": reader.t(words.PAUSED), "text": reader.t(words.WAITS)}
    else:
        message = _showdown(reader) if reader.view.showdown else _news(reader)
    buttons = vote(reader) or _buttons(reader)
    why = refusal(reader.t, reader.snapshot.refusal)
    return {"message": message | given(text=why)} | ({"buttons": buttons} if buttons else {"well": well(reader)})


def vote(reader: Reader) -> list[Json]:
    prompt = reader.snapshot.vote
    if not prompt or reader.snapshot.has_voted or reader.play.paused:
        return []
    label = questions.label(reader.t, reader.public, prompt.moves[0])
    return [button(label, Action(Do.ANSWER, prompt=prompt.id), _ready(reader) if reader.play.ready else "", "go")]


def sit_in(reader: Reader) -> list[Json]:
    """For whoever could be playing on this phone, and is not."""
    t, snapshot, me = reader.t, reader.snapshot, reader.snapshot.me
    if reader.is_coming:
        return []
    if me and reader.seat is not None:
        leaving = reader.seat in reader.play.leaving
        if me.is_person and reader.hand and not leaving:
            return []
        label = words.TAKE_BACK if leaving or not me.is_person else words.PLAY_ON_PHONE
        return [button(t(label), Action(Do.PLAY, me.id), tone="go")]
    if not snapshot.table.has_room or (snapshot.people and not me):
        return []
    return [button(t(words.SIT_IN), Action(Do.PLAY, me.id) if me else Action(Do.CHOOSE), t(words.NEXT_ROUND), "go")]


def well(reader: Reader) -> Json:
    t, view, seat, actor = reader.t, reader.public, reader.seat, reader.play.actor
    order = view.dealt.order
    if reader.play.paused:
        return {"text": t(words.WAITS) if reader.play.over else ""}
    if reader.snapshot.has_voted:
        return {"text": _ready(reader)}
    if reader.is_coming or (seat is not None and view.score.is_in(seat) and seat not in order):
        return {"text": t(words.FROM_NEXT_ROUND)}
    if seat is None or not view.score.is_in(seat):
        return {"text": t(words.YOU_WATCH if seat is None else words.SEAT_KEPT)}
    if actor is None or actor not in order or view.showdown:
        return {"text": t(words.TURN_IS_OVER) if view.told > 1 and not view.showdown else ""}
    turns_to_go = order.index(seat) - order.index(actor) if view.face_down(seat) else 0
    if turns_to_go == 1:
        return {"text": t(words.NEXT), "faces": [face(view.players[actor]), face(view.players[seat])]}
    return {"text": t(words.TURN_TO_COME if turns_to_go > 0 else words.TURN_IS_OVER) if seat != actor else ""}


def _ready(reader: Reader) -> str:
    return reader.t(words.READY, count=reader.play.ready, all=reader.play.voters)


def _buttons(reader: Reader) -> list[Json]:
    t, snapshot = reader.t, reader.snapshot
    if wanted := snapshot.wanted:
        return [button(t(words.PASS_TO, name=wanted.name), Action(Do.PASS, wanted.id), tone="go", face=face(wanted))]
    sharing = [
        it for it in snapshot.people if (seat := reader.seat_of(it.id)) is not None and reader.public.hands[seat]
    ]
    if len(sharing) < 2 or reader.view.showdown:
        return sit_in(reader) or turn.throw(reader, "go")
    if snapshot.me:
        return sit_in(reader) or [*turn.throw(reader, "go"), button(t(words.HIDE), Action(Do.HIDE))]
    return [button(it.name, Action(Do.PASS, it.id), t(words.LOOK), face=face(it)) for it in sharing[:3]]


def _news(reader: Reader) -> Json:
    view, voice, actor = reader.view, reader.voice, reader.play.actor
    last = next(log.backwards(voice, view), log.Line(""))
    heading = questions.status(voice, view, actor)
    message = given(heading=heading, text=last.text, spoken=view.told == 1 and turn.spoken_hand(reader))
    if view.told == view.dealt.round == 1 and (reminder := moments.reminder(reader.t, view.rules)):
        return message | {"text": reminder.detail}
    if (
        actor is not None
        and reader.snapshot.table.here.get((mover := view.players[actor]).id) is False
        and mover.is_person
    ):
        return message | {"text": reader.t(ON_PHONE_AWAY, name=mover.name)}
    if last.exchange:
        return message | turn.exchange(reader, last)
    if view.events and isinstance(event := view.events[-1], e.Exposed):
        return message | {"cards": [str(event.card)]}
    return message | given(face=actor is not None and face(view.players[actor]))


def _showdown(reader: Reader) -> Json:
    view, voice, seat = reader.public, reader.voice, reader.seat
    playing = seat is not None and view.settled and seat in view.dealt.order
    heading = showdown.standing(voice, view, seat) if playing else voice.says(showdown.SHOWDOWN)
    lost = seat is not None and seat in view.losers
    chase = moments.chase(voice, view)
    lives = seat is not None and lost and view.settled and not chase and seats.lives(reader.t, view, seat)
    return given(heading=heading, text=log.outcome(voice, view), more=chase, tone=lost and "loss", lives=lives)
