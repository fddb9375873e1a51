"""People come and go in the middle of a game."""

from collections.abc import Callable, Hashable
from functools import partial

from game.host.roster import Roster
from game.host.seating import beside, next_opponent
from game.rules.moves import Change, Join, Leave, Sit
from game.rules.players import Player, Seat
from game.storage.player_fields import check_names
from game.ui import routes
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.paint.stage import grown
from game.ui.paint.text import SMALL
from game.ui.screen import Screen
from game.ui.widgets.blocks import Block, Box, Flow, Row, Stack, Words, take
from game.ui.widgets.buttons import Button
from game.ui.widgets.faces import named
from game.ui.widgets.page import RULE, page, sheet
from game.ui.widgets.scroller import Scroller
from game.words.names import naming
from game.words.screens import common, people, setup
from game.words.screens import players as words
from game.words.translator import Message


class PlayersPage(Screen):
    """Each seat with what can be done to it, and those who are waiting for the next deal."""

    def __init__(self, context: Context, roster: Roster) -> None:
        super().__init__(context)
        self.roster, self.list = roster, Scroller()

    def draw(self, frame: Frame) -> None:
        t, roster = frame.t, self.roster
        page(frame, t(words.TITLE), self.context.nav.back)
        add = (
            Button("add person", t(setup.ADD_PERSON), self._ask_who_joins if roster.has_room else None, "p"),
            Button("add computer", t(setup.ADD_COMPUTER), self._add_computer if roster.has_room else None, "a"),
        )
        room = take(frame, Row([Words(t(words.NEXT_ROUND), SMALL), *add]), sheet(frame, margin=36))
        rows = []
        for seat in roster.score.circle:
            rows.append(self._seat(seat))
            for join in (each for each in roster.waiting if isinstance(each, Join) and each.after == seat):
                rows.append(self._row(join.player, t(words.JOINS), [self._cancel(join)]))
        self.list.draw(frame, room, rows, 12)

    def _seat(self, seat: Seat) -> Block:
        t, roster, player = self.context.t, self.roster, self.roster.players[seat]
        match next((each for each in roster.waiting if not isinstance(each, Join) and each.seat == seat), None):
            case Leave() as change:
                return self._row(player, t(words.LEAVES), [self._cancel(change)])
            case Sit() as change:
                return self._row(player, naming(t, words.TAKEN_OVER, name=change.player.name), [self._cancel(change)])
        is_in, buttons = roster.score.is_in(seat), []
        if is_in and player.is_person:
            buttons.append(
                self._button(("to computer", seat), words.TO_COMPUTER, partial(roster.hand_to_computer, seat))
            )
        elif not player.is_person and player.id:
            buttons.append(self._button(("take back", seat), words.TAKE_BACK, partial(roster.take_back, seat)))
        if is_in:
            buttons.append(Button(("take over", seat), t(words.TAKE_OVER), partial(self._ask_who_takes, seat)))
        if player.belongs_to_person:
            buttons.append(Button(("rename", seat), t(common.RENAME), partial(self._ask_name, seat)))
        buttons.append(self._button(("leave", seat), words.LEAVE, partial(roster.leave, seat)))
        role = t(common.PERSON if not player.skill else words.STAND_IN if player.id else common.SKILLS[player.skill])
        status = t(words.LIVES, role=role, count=roster.score.lives[seat]) if is_in else t(words.OUT, role=role)
        return self._row(player, status, buttons)

    def _row(self, player: Player, status: str, buttons: list[Button]) -> Block:
        who = Box(named(player.portrait, player.name, status), across=grown(410))
        return Stack([RULE, Row([who, Flow(buttons, align=1)])], 12)

    def _cancel(self, change: Change) -> Button:
        return self._button(("cancel", change), common.CANCEL, partial(self.roster.cancel, change))

    def _button(self, id: Hashable, label: Message, request: Callable[[], bool]) -> Button:
        return Button(id, self.context.t(label), lambda: self._check(request()))

    def _check(self, granted: bool, refusal: Message = words.REFUSED, name: str = "") -> None:
        if not granted:
            self.context.notices.tell(naming(self.context.t, refusal, name=name))

    def _name(self, seat: Seat) -> str:
        return self.roster.players[seat].name

    def _everyone(self) -> list[Player]:
        """Those who have a seat, have had one, or are waiting for one."""
        return [*self.roster.players, *(each.player for each in self.roster.waiting if not isinstance(each, Leave))]

    def _ask_who(self, title: str, chosen: Callable[[Player], object]) -> None:
        known, table = self.context.host.people, self._everyone()
        absent = [person for person in known.known() if not any(map(person.player.is_same, table))]
        self.context.nav.open(
            routes.AskName(title, lambda name: chosen(beside(known.add(name).player, table)), "", absent)
        )

    def _ask_who_joins(self) -> None:
        self._ask_who(self.context.t(setup.ADD_PERSON), self._ask_where)

    def _ask_where(self, player: Player) -> None:
        t, roster = self.context.t, self.roster
        choices = [
            routes.Choice(
                ("after", seat), naming(t, words.AFTER, name=self._name(seat)), partial(self._join, player, seat)
            )
            for seat in roster.score.circle
        ]
        self.context.nav.open(routes.Dialog(naming(t, words.WHERE, name=player.name), t(words.WHERE_MEANS), choices))

    def _add_computer(self) -> None:
        with self.context.refusals():
            self._join(next_opponent(self._everyone()))

    def _join(self, player: Player, after: Seat | None = None) -> None:
        self._check(self.roster.join(player, after), words.CANNOT_JOIN, player.name)

    def _ask_who_takes(self, seat: Seat) -> None:
        title = naming(self.context.t, words.WHO_TAKES, name=self._name(seat))
        self._ask_who(title, lambda it: self._check(self.roster.take_over(seat, it), words.CANNOT_JOIN, it.name))

    def _ask_name(self, seat: Seat) -> None:
        player, known = self.roster.players[seat], self.context.host.people

        def rename(name: str) -> None:
            check_names(
                [name, *(each.name for each in self._everyone() if each != player and each.is_same(Player(name)))]
            )
            if player.id:
                known.rename(known.register().person(player), name)
            self._check(self.roster.rename(seat, name))

        self.context.nav.open(
            routes.AskName(naming(self.context.t, people.RENAME, name=self._name(seat)), rename, player.name)
        )
