"""Tells whoever is playing what has just happened and what to do now."""

from typing import NamedTuple

from game.host.clients import TableClient
from game.host.places import Place
from game.host.prompts import Ask
from game.host.told import ToldView
from game.opponents.advice import Advice
from game.rules.cards import Card
from game.rules.players import Seat
from game.ui.frame import Frame
from game.ui.input.state import MOUSE
from game.words import hints
from game.words.names import player_name
from game.words.table import log, questions, showdown
from game.words.table import window as words
from game.words.table.voice import Voice, paragraph

KEY = "\ufffc"  # stands in a heading where a key cap is to be drawn


class Guidance(NamedTuple):
    """A heading, what follows it, and whom it is for."""

    head: str
    detail: str = ""
    seat: Seat | None = None
    key: str = ""  # for the heading's KEY
    icon: str | None = None
    exchange: tuple[Card, Card] | None = None  # the card that the detail says went, and the one that came


class Moment(NamedTuple):
    """What the guide needs to know that only the window does."""

    view: ToldView  # what may be put into words
    voice: Voice  # for the whole room
    actor: Seat | None
    pointing: bool
    advice: Advice | None
    awaits_advice: bool
    press_to_look: bool


def guidance(frame: Frame, table: TableClient, moment: Moment) -> Guidance:
    t, view, prompt, named = frame.t, moment.view, table.prompt, table.named
    own = moment.voice if view.seat is None else Voice(t, view.players, view.seat)
    if view.showdown and named is None:
        heading = showdown.standing(moment.voice, view, moment.voice.you if len(view.people) == 1 else None)
        return Guidance(log.stop(moment.voice, view) or heading, log.outcome(moment.voice, table.public))
    news, exchange = log.news(own, view) if view.seat is not None and view.told else log.Line("")
    if prompt and prompt.ask is Ask.TURN_OVER:
        return Guidance(t(words.ALL_LOOK), paragraph(log.throw(moment.voice, view), t(words.ALL_HAVE_PLAYED)))
    if prompt and prompt.ask is Ask.HAND_OVER and named is not None:
        again = t(words.PRESS_AGAIN if moment.press_to_look else words.HOLD_AGAIN, key=frame.key_label("space") or "")
        head = t(words.HAND_OVER, name=player_name(t, view.players[named].name), key=KEY)
        return Guidance(head, news or paragraph(again, t(words.LOOK_AWAY)), named, "enter", exchange=exchange)
    if not (prompt and prompt.is_decision and prompt.seat is not None):
        actor = moment.actor if named is None else named
        status = questions.status(moment.voice, view, actor)
        if table.waiting and actor is not None and table.place(actor) is Place.PHONE:
            return Guidance(status, t(words.ON_PHONE, name=player_name(t, view.players[actor].name)), actor)
        return Guidance(status, news, named, exchange=exchange)
    if advice := moment.advice:
        why = hints.why(t, advice, [player.name for player in view.players])
        return Guidance(questions.advised(own, view, prompt, advice.best), why, prompt.seat, icon="hint")
    if moment.awaits_advice:
        return Guidance(t(words.HINT), t(words.COACH_THINKS), prompt.seat, icon="hint")
    if moment.pointing and prompt.neighbour is not None:
        return Guidance(questions.which_card(own, prompt.neighbour), t(words.PICK_THEIRS), prompt.seat)
    head, choices = questions.question(own if named is None else moment.voice, view, prompt)
    if named is None or view.seat is not None or table.seat is not None:
        if prompt.ask is Ask.ANSWER:
            return Guidance(head, choices, prompt.seat)
        return Guidance(head, paragraph(news, choices), prompt.seat, exchange=exchange)
    invitation = t(
        words.PRESS_TO_LOOK if moment.press_to_look else words.HOLD_TO_LOOK,
        name=player_name(t, view.players[named].name),
        key=KEY,
    )
    why = t(words.AS_SENTENCE, headline=head) if prompt.ask is Ask.ANSWER else ""
    by_mouse = t(words.OR_BY_MOUSE) if frame.input.source[1] == MOUSE else ""
    detail = paragraph(why, choices) if table.may_move else paragraph(by_mouse, why, t(words.LOOK_AWAY))
    return Guidance(invitation, detail, named, "space")
