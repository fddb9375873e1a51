"""Before a phone has cards: who you are, and the lobby."""

from game.phones.actions import Action, Do
from game.phones.page.parts import Json, button, face, given, refusal
from game.phones.snapshot import Choosing, Snapshot, Table
from game.rules.players import FEWEST_SEATS, Player
from game.words import phone as words
from game.words.names import player_name, rules_name
from game.words.table.voice import Voice
from game.words.translator import Translator

_CHAIRS = 6  # are drawn round a table that has fewer people


def who(t: Translator, snapshot: Snapshot, choosing: Choosing) -> Json:
    table = snapshot.table
    worn = {player.portrait for player in table.players}

    def known(player: Player) -> Json:
        taken = player.id in table.here or (table.play and any(player.id == each.id for each in table.players))
        above = t(words.SEATED if taken else words.I_AM)
        return button(player.name, Action(Do.SIT, player.id), above, face=face(player))

    way_out = (words.BACK, Do.BACK) if choosing.may_go_back else (words.WATCH, Do.WATCH)
    return {
        "heading": t(words.WHO_ELSE if snapshot.people else words.WHO_ARE_YOU),
        "aside": t(words.ROOM_LINE, code=table.code),
        "known": list(map(known, choosing.known)),
        "faces": [
            {"id": each, "face": f"{each}/calm", "label": t(words.FACES[each]), "taken": each in worn}
            for each in choosing.faces
            if each in words.FACES
        ],
        "buttons": [button(t(way_out[0]), Action(way_out[1]), tone="less")],
    }


def awaited(t: Translator, snapshot: Snapshot) -> str:
    """For a phone that is being asked who else plays on it, when one of its people has the turn."""
    play = snapshot.table.play
    mover = play.view.players[play.actor] if play and play.actor is not None else None
    return t(words.WAITS_FOR, name=mover.name) if mover and mover.is_person and mover in snapshot.people else ""


def claim(t: Translator, player: Player) -> Json:
    back = button(t(words.BACK), Action(Do.BACK))
    return {"heading": t(words.ASK_AT_TABLE), "aside": "", "text": t(words.CLAIM, name=player.name), "buttons": [back]}


def lobby(t: Translator, snapshot: Snapshot) -> Json:
    table = snapshot.table
    players = table.players
    mine = next((at for at, player in enumerate(players) if snapshot.me and player.id == snapshot.me.id), None)
    seats = [_seat(t, table, at) for at in range(len(players))]
    others: list[Json | None] = [*seats] if mine is None else [*seats[mine + 1 :], *seats[:mine]]
    summary = t(words.RULES_AND_LIVES, rules=rules_name(t, table.rules.name), count=table.rules.lives)
    return {
        "corners": [t(words.ROOM_CORNER, code=table.code)],
        "label": t(words.THE_TABLE),
        "seats": others + [None] * (min(_CHAIRS, table.rules.most_seats - 1) - len(others)),
        "middle": {"big": t(words.AT_THE_TABLE, count=len(players)), "aside": summary},
        "open": {"dock": _dock(t, snapshot, mine), "hand": []},
        **given(
            me=mine is not None and seats[mine] | {"name": t(words.YOU)},
            mirrored=table.rules.direction == "anticlockwise",
        ),
    }


def starts(snapshot: Snapshot) -> bool:
    """Whether this is the phone that has Deal."""
    return snapshot.table.starter is not None and snapshot.table.starter in snapshot.people


def add_player(t: Translator, tone: str = "") -> Json:
    return button(t(words.ADD_PLAYER), Action(Do.CHOOSE), t(words.ON_THIS_PHONE), tone)


def add_computer(t: Translator, tone: str = "") -> Json:
    return button(t(words.ADD_COMPUTER), Action(Do.ADD_COMPUTER), t(words.COMPUTER_PLAYER), tone)


def _seat(t: Translator, table: Table, at: int) -> Json:
    player = table.players[at]
    here = table.here.get(player.id)
    note = words.whereabouts(player.is_person, here, player == table.starter)
    seat = {"id": at, "name": player_name(t, player.name), "face": face(player), "note": given(text=t(note), here=here)}
    return seat | given(grey=here is False)


def _dock(t: Translator, snapshot: Snapshot, mine: int | None) -> Json:
    table = snapshot.table
    enough = len(table.players) >= FEWEST_SEATS
    if starts(snapshot):
        text = t(words.PRESS_DEAL if enough else words.NEED_TWO)
        deal = button(t(words.DEAL), Action(Do.DEAL) if enough else None, tone="go")
        buttons = [add_player(t, "less") if enough else add_computer(t, "less"), deal]
    else:
        text = t(words.STARTS, name=table.starter.name) if table.starter else t(words.GETTING_READY)
        sit = Action(Do.PLAY, snapshot.me.id) if snapshot.me else Action(Do.CHOOSE)
        sit_down = button(t(words.PAGE["sitDown"]), sit if table.has_room else None, tone="go")
        buttons = [sit_down if mine is None else add_player(t)]
    message = {"heading": t(words.YOU_WATCH), "text": refusal(t, snapshot.refusal) or text}
    if mine is not None:
        seat_of = {player.id: seat for seat, player in enumerate(table.players)}
        last = next((seat_of[person] for person in reversed(list(table.here)) if person in seat_of), mine)
        heading = Voice(t, table.players, mine).of_one(words.SAT_DOWN, last)
        message |= {"heading": heading, "face": face(table.players[last], "pleased")}
    return {"message": message, "buttons": buttons}
