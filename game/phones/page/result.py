"""The end of a game."""

from game.phones.actions import Action, Do
from game.phones.page import waiting
from game.phones.page.parts import Json, button, face, given
from game.phones.page.reader import Reader
from game.rules.players import Seat
from game.words import phone as words
from game.words.names import player_name
from game.words.screens import common
from game.words.table import showdown

_LEADERS = 4  # the score shows these, and the reader


def result(reader: Reader) -> Json:
    t, view, seat, me = reader.t, reader.public, reader.seat, reader.snapshot.me
    score = view.score
    ranked = sorted(score.circle, key=score.place)
    own = [reader.seat_of(person.id) for person in reader.snapshot.people]
    shown = [it for at, it in enumerate(ranked) if at < _LEADERS or it in own or len(ranked) == _LEADERS + 1]
    rounds = view.dealt.round
    if seat is None or seat in score.winners:
        aside = showdown.win(reader.voice, score) if score.pot else t(words.ROUNDS, count=rounds)
    else:
        aside = t(words.PLACE_AND_ROUNDS, place=score.place(seat), seats=len(score.lives), count=rounds)
    heading, sit_in = showdown.headline(reader.voice, view), waiting.sit_in(reader)
    leave = [button(t(words.LEAVE), Action(Do.LEAVE, me.id), tone="less")] if me and seat is not None else []
    buttons = sit_in or [*leave, *waiting.vote(reader)]
    well = not (sit_in or waiting.vote(reader)) and waiting.well(reader)
    return {
        "faces": [face(view.players[winner], "pleased") for winner in score.winners[:_LEADERS]],
        "heading": heading,
        "aside": aside,
        "columns": [t(words.THIS_GAME), t(words.WINS_TONIGHT)],
        "rows": [_row(reader, each) for each in shown],
        "dock": {"message": {"heading": heading, "text": aside}, "buttons": buttons} | given(well=well),
    }


def _row(reader: Reader, seat: Seat) -> Json:
    t, score, player = reader.t, reader.public.score, reader.public.players[seat]
    wins = reader.play.wins.get(player.id or player.name, 0)
    return {
        "place": t.number(score.place(seat)),
        "name": t(words.YOU) if seat == reader.seat else player_name(t, player.name),
        "face": face(player, "pleased" if seat in score.winners else "calm"),
        "wins": int(wins),
        "score": common.wins(t, wins),
        "you": seat == reader.seat,
    }
