"""What the table can do about a seat, the watchers, or all the phones."""

from collections.abc import Iterator
from functools import partial

from game.phones.room import Room
from game.rules.players import Player
from game.ui.input.control import Action
from game.ui.routes import Choice, Dialog
from game.words import phone_lobby as words
from game.words.names import naming, player_name
from game.words.table.voice import paragraph
from game.words.translator import Translator


def seat(t: Translator, room: Room, player: Player, in_game: bool) -> Dialog:
    here = room.marks().get(player.id)
    state = words.AT_TABLE if here is None else words.ON_PHONE if here else words.ON_PHONE_AWAY
    text = naming(t, state if player.is_person else words.BY_COMPUTER, name=player.name)
    if len(sharing := room.sharing(player.id)) > 1:
        text = paragraph(text, t(words.SHARE_A_PHONE, names=t.listed(each.name for each in sharing)))
    return Dialog(player_name(t, player.name), text, list(_choices(t, room, player, in_game)))


def watchers(t: Translator, room: Room) -> Dialog:
    return Dialog(
        t(words.WATCHERS), t(words.WATCHERS_SEE), [Choice("remove", t(words.REMOVE_WATCHERS), room.remove_watchers)]
    )


def turn_off(t: Translator, yes: Action) -> Dialog:
    return Dialog(t(words.TURN_OFF_QUESTION), t(words.ALL_MUST_SCAN), [Choice("turn off", t(words.TURN_OFF), yes)])


def _choices(t: Translator, room: Room, player: Player, in_game: bool) -> Iterator[Choice]:
    person = player.id
    if in_game and room.has_phone(person):
        on_phone = person in room.marks()
        label = words.PLAY_AT_TABLE if on_phone else words.PLAY_ON_PHONE
        yield Choice("place", t(label), partial(room.use_phone, person, not on_phone))
    if in_game and player.is_person:
        yield Choice("computer", t(words.TO_COMPUTER), partial(room.seating.hand_to_computer, person))
    if len(room.sharing(person)) > 1:
        yield Choice("take off", t(words.OFF_THE_PHONE, name=player.name), partial(room.remove_from_phone, person))
    if room.has_phone(person):
        yield Choice("remove", t(words.REMOVE_PHONE), partial(room.remove_phone, person))
    elif not in_game:
        yield Choice("free", t(words.FREE_SEAT), partial(room.seating.free_seat, player))
