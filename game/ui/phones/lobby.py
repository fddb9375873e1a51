"""The screen with the code to scan: before a game, and from the menu during one."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.phones.addresses import Listen
from game.rules.options import Rules
from game.rules.players import FEWEST_SEATS, Player
from game.ui import routes
from game.ui.context import Chore, Context
from game.ui.frame import Frame
from game.ui.paint import palette
from game.ui.paint.art import art
from game.ui.paint.canvas import CENTRE
from game.ui.paint.room import Oval, side_room, veil
from game.ui.paint.shapes import glow
from game.ui.paint.stage import stage
from game.ui.paint.text import Style, line
from game.ui.phones import chairs, dialogs, invitation
from game.ui.phones.chairs import Sitter
from game.ui.phones.companion import turned_on
from game.ui.phones.qr import qr_code
from game.ui.screen import Screen
from game.ui.widgets.blocks import Flow, Words
from game.ui.widgets.buttons import Button, button, icon_button
from game.ui.widgets.page import popup
from game.ui.widgets.panels import around
from game.ui.widgets.scroller import Scroller
from game.words import phone as phone_words
from game.words import phone_lobby as words
from game.words.names import rules_name
from game.words.screens import common

_TABLE = Oval(960, 532, 780, 440)
_HELP, _GO = around((960, 808), 400, 62), Rect(1536, 978, 360, 80)
_LOWER_LEFT, _ABOVE_IT = Rect(24, 996, 390, 62), Rect(24, 922, 270, 62)
_WATCHERS = Rect(1696, 100, 200, 52)
_NAME, _QUIET = Style("serif", 42, grows=False), Style("sans", 26, palette.QUIET, False)


class Lobby(Screen):
    """Shows who has sat down, and lets the table deal, remove a phone or lock the room."""

    def __init__(
        self,
        context: Context,
        rules: Rules | None,
        players: Sequence[Player],
        seed: int | None,
        listen: Listen | None,
        announce: Callable[[str], object] | None,
    ) -> None:
        super().__init__(context)
        self.phones = phones = turned_on(context)
        self.room = phones.room
        phones.announce = announce or phones.announce
        if rules:
            context.host.leave_table()
            self.room.gather(rules, players, seed)
        if listen:
            phones.named = True
            phones.listen(listen)
        elif not (self.room.service or phones.failure):
            phones.listen_at_next()
        self.in_game, self.helping, self._list = context.host.table is not None, False, Scroller()
        self._ages = {player.name: chairs.GLOW for player in self._players()}
        self._patient = True

    def preload_key(self) -> object:
        return self.room.seating.rules, self.room.seating.players

    def preload(self) -> Chore:
        seating = self.room.seating
        if not self.in_game and len(seating.players) >= FEWEST_SEATS:
            yield from self.context.nav.preload_table(seating.rules, seating.players)

    def close(self) -> None:
        """Its sprites would hold 3 MB all through the game."""
        for maker in (qr_code, glow, line):
            stage.forget(maker)

    def tick(self, seconds: float) -> bool:
        self.phones.lobby_is_open()
        before, was_patient = self._ages, self._patient
        self._ages = {it.name: min(chairs.GLOW, before.get(it.name, -seconds) + seconds) for it in self._players()}
        self._patient = self.phones.unreached_for < invitation.PATIENCE
        if self._ages.keys() - before.keys():
            self.context.sounds.play("coin")
        moving = any(age < chairs.ARRIVAL for age in (*before.values(), *self._ages.values()))
        glowing = [[age < chairs.GLOW for age in ages.values()] for ages in (before, self._ages)]
        return moving or glowing[0] != glowing[1] or was_patient != self._patient

    def draw(self, frame: Frame) -> None:
        t, rules = frame.t, self.room.seating.rules
        frame.cover(side_room(_TABLE))
        frame.put(art("icon", 76), (68, 64))
        frame.text(t(common.GAME), (120, 48), _NAME, width=420)
        summary = t(phone_words.RULES_AND_LIVES, rules=rules_name(t, rules.name), count=rules.lives)
        frame.paragraph(summary, (120, 86), _QUIET, 290)
        invitation.draw(frame, self.phones)
        self._draw_chairs(frame)
        self._draw_tools(frame)
        self._draw_ways_on(frame)
        if self.helping:
            self._draw_help(frame)

    def _players(self) -> tuple[Player, ...]:
        return self.room.seating.players + self.room.seating.coming

    def _draw_chairs(self, frame: Frame) -> None:
        players, most = self._players(), self.room.seating.rules.most_seats
        count = max(len(players), min(most, chairs.FEW if len(players) < chairs.FEW else most))
        small, places = count > chairs.FEW, chairs.places(max(count, chairs.FEW))
        for at in places[len(players) : count]:
            chairs.draw_free(frame, at, frame.t(words.FREE), small)
        for at, player in zip(places, players, strict=False):
            chairs.draw_sitter(frame, at, self._sitter(player), small)

    def _sitter(self, player: Player) -> Sitter:
        t, room = self.context.t, self.room
        here, age = room.marks().get(player.id), self._ages.get(player.name, 0.0)
        if player in room.seating.coming:
            note = t(words.NEXT_ROUND)
        elif here and age < chairs.GLOW:
            note = t(words.JUST_JOINED)
        else:
            note = t(phone_words.whereabouts(player.is_person, here, player == room.starter()))
        ask = partial(self._ask_about, player)
        return Sitter(player, note, here, age, ask)

    def _draw_tools(self, frame: Frame) -> None:
        t, room, nav = frame.t, self.room, self.context.nav
        if room.service:
            button(frame, "not connecting", _HELP, t(words.NOT_CONNECTING), partial(self._help, True), "n")
        else:
            button(frame, "again", _HELP, t(words.TRY_AGAIN), self.phones.try_again, "n")
        lock, rules = t(words.UNLOCK if room.locked else words.LOCK), routes.RulesPage(room.seating.rules)
        icon_button(frame, (1728, 56), "lock", lock, partial(room.lock, not room.locked), "l", room.locked)
        icon_button(frame, (1796, 56), "help", t(common.RULES), partial(nav.open, rules), "r")
        icon_button(frame, (1864, 56), "close", t(common.BACK), nav.back if self.in_game else self._turn_off, "escape")
        if watching := room.watchers():
            label = t(words.WATCHING_COUNT, count=watching)
            button(frame, "watchers", _WATCHERS, label, partial(nav.open, dialogs.watchers(t, room)))

    def _draw_ways_on(self, frame: Frame) -> None:
        t, seating = frame.t, self.room.seating
        counts = [t(phone_words.AT_THE_TABLE, count=len(self._players()))]
        if away := sum(not here for here in self.room.marks().values()):
            counts.append(t(words.AWAY_COUNT, count=away))
        frame.text(t.series(counts), (_GO.centerx, _GO.top - 28), _QUIET, CENTRE, _GO.width)
        if self.in_game:
            button(frame, "turn off", _LOWER_LEFT, t(words.TURN_OFF), self._turn_off)
            button(frame, "resume", _GO, t(words.RESUME), self._resume, "enter", primary=True)
            return
        add = seating.seats.add_computer if seating.seats.can_add else None
        deal = None if seating.seats.problem() else seating.deal
        button(frame, "set up", _ABOVE_IT, t(words.SET_UP), self._set_up, "s")
        button(frame, "computer", _LOWER_LEFT, t(words.ADD_COMPUTER), add, "a")
        button(frame, "deal", _GO, t(phone_words.DEAL), deal, "enter", primary=True)

    def _draw_help(self, frame: Frame) -> None:
        t, phones = frame.t, self.phones
        frame.controls.clear()
        frame.cover(veil())
        buttons = [Button("close help", t(common.CLOSE), partial(self._help, False), "escape", least=240)]
        if len(phones.adapters) > 1:
            buttons.append(Button("another", t(words.ANOTHER_ADDRESS), self._try_another))
        checks = [Words(each) for each in invitation.checks(t, phones)]
        popup(frame, self._list, t(words.NOT_CONNECTING), checks, Flow(buttons, 20, 0.5))

    def _ask_about(self, player: Player) -> None:
        self.context.nav.open(dialogs.seat(self.context.t, self.room, player, self.in_game))

    def _help(self, helping: bool) -> None:
        self.helping = helping

    def _try_another(self) -> None:
        self.helping = False
        self.phones.listen_at_next()

    def _resume(self) -> None:
        """Past the menu that led here."""
        self.context.nav.back()
        self.context.nav.back()

    def _set_up(self) -> None:
        self.context.nav.go(routes.Setup(self.room.seating.players))

    def _turn_off(self) -> None:
        def turn_off() -> None:
            self.phones.turn_off()
            self.context.nav.back()

        self.context.nav.open(dialogs.turn_off(self.context.t, turn_off)) if self.room.marks() else turn_off()
