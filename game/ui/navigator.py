"""Opens screens. Each is imported only when it is wanted, which gets the first frame out sooner."""

from collections.abc import Callable, Sequence

from game.rules.options import Rules
from game.rules.players import Player
from game.storage.disk import exists
from game.storage.folders import phones_file
from game.ui import routes
from game.ui.context import Chore, Context, Navigation
from game.ui.input.doubles import DOUBLE
from game.ui.routes import Route
from game.ui.screen import Screen
from game.words.screens import common


class Navigator:
    """The stack of open screens."""

    def __init__(self, make_context: Callable[[Navigation], Context]) -> None:
        self.context = make_context(self)
        self.screens: list[Screen] = []
        self.running = True
        self._table: object = None  # the host's, when the screens were last all changed
        self._quit_question: Screen | None = None
        self._asked_at = 0.0

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def paused(self) -> bool:
        """A game that is over may give way to its rematch, unless a question or an edit would be lost."""
        if (table := self.context.host.table) and table.is_over:
            return any(each.is_question or each.unsaved for each in self.screens)
        return not self.screen.runs_match

    def go(self, route: Route) -> None:
        self._close(self.screens)
        self._turn_to([self._build(route)])
        self._table = self.context.host.table

    def open(self, route: Route) -> None:
        self._turn_to([*self.screens, self._build(route)])

    def replace(self, route: Route) -> None:
        self._close(self.screens[-1:])
        self._turn_to([*self.screens[:-1], self._build(route)])

    def back(self) -> None:
        if len(self.screens) == 1:
            return self.go(routes.Title())
        self._close(self.screens[-1:])
        self._turn_to(self.screens[:-1])
        return self.screen.refresh()

    def follow_host(self) -> None:
        """Go to the table if a game has been started from elsewhere, as from a phone, once no edit would be lost."""
        if self.context.host.table not in (None, self._table) and not any(each.unsaved for each in self.screens):
            self.go(routes.Play())

    def quit(self) -> None:
        """Edits that would be lost are asked about first. Asking to quit again while the question is open is a yes."""
        t, now = self.context.t, self.context.input.now
        if not any(screen.unsaved for screen in self.screens):
            self._stop()
        elif self.screen is not self._quit_question:
            choice = routes.Choice("quit", t(common.QUIT), self._stop)
            self.open(routes.Dialog(t(common.QUIT_UNSAVED), t(common.NOT_SAVED), [choice], t(common.STAY)))
            self._quit_question, self._asked_at = self.screen, now
        elif now - self._asked_at > DOUBLE:
            self._stop()

    def crash(self, error: Exception) -> None:
        """Drop every screen without asking anything of it, since one of them has failed, and apologise."""
        from game.ui.screens.crash import CrashScreen

        if self.screens and isinstance(self.screen, CrashScreen):
            self.screen.give_up()
        self.screens = []
        self.context.input.forget()
        self.go(routes.Crash(error))

    def preload(self, route: Route) -> Chore:
        yield from self._build(route).preload()

    def preload_table(self, rules: Rules, players: Sequence[Player]) -> Chore:
        yield None
        from game.ui.screens.play import preload_table

        yield from preload_table(rules, players)
        yield self.context.solo.chatter()  # the first one reads the remarks, which takes 9 ms

    def _stop(self) -> None:
        self._close(self.screens)
        self.running = False

    def _close(self, screens: list[Screen]) -> None:
        for screen in screens:
            screen.close()

    def _turn_to(self, screens: list[Screen]) -> None:
        self.context.input.change_screen()
        if self.screens:
            self.screen.conceal()
        self.screens = screens
        self.context.input.focus = self.screen.first_focus

    def _build(self, route: Route) -> Screen:
        context, host = self.context, self.context.host
        match route:
            case routes.Title():
                from game.ui.screens.title import Title

                return Title(context)
            case routes.Setup():
                from game.ui.screens.setup.screen import Setup

                return Setup(context, *route)
            case routes.SeatEditor():
                from game.ui.screens.seat import SeatEditor

                return SeatEditor(context, *route)
            case routes.Editor():
                from game.ui.screens.editor import Editor

                return Editor(context, *route)
            case routes.RulesPage():
                from game.ui.screens.rules_page import RulesPage

                return RulesPage(context, *route)
            case routes.Settings():
                from game.ui.screens.settings import SettingsPage

                return SettingsPage(context)
            case routes.History():
                from game.ui.screens.history import History

                return History(context)
            case routes.Statistics():
                from game.ui.screens.statistics import StatisticsPage

                return StatisticsPage(context)
            case routes.People():
                from game.ui.screens.people import PeoplePage

                return PeoplePage(context)
            case routes.Play():
                from game.ui.screens.play import Play

                if host.path and exists(phones_file()):
                    from game.ui.phones.resume import bring_back

                    bring_back(context, host.path)
                return Play(context)
            case routes.Phones():
                from game.ui.phones.lobby import Lobby

                return Lobby(context, *route)
            case routes.Log():
                from game.ui.screens.log import LogPage

                return LogPage(context, *route)
            case routes.WhoLooks():
                from game.ui.screens.who_looks import WhoLooks

                return WhoLooks(context)
            case routes.Lesson():
                from game.ui.screens.lesson import Lesson

                return Lesson(context)
            case routes.Watch():
                from game.ui.screens.watch import Watch

                return Watch(context, *route)
            case routes.Menu():
                from game.ui.screens.menu import Menu

                return Menu(context)
            case routes.Players():
                from game.ui.screens.players import PlayersPage

                assert host.roster
                return PlayersPage(context, host.roster)
            case routes.Tonight():
                from game.ui.screens.tonight import Tonight

                return Tonight(context)
            case routes.Gamepads():
                from game.ui.screens.gamepads import Gamepads

                return Gamepads(context, *route)
            case routes.Result():
                from game.ui.screens.result.screen import Result

                assert host.finished
                return Result(context, host.finished)
            case routes.Review():
                from game.ui.screens.result.screen import Result

                return Result(context, route.game, past=True)
            case routes.Dialog():
                from game.ui.screens.dialog import Dialog

                return Dialog(context, route)
            case routes.AskName():
                from game.ui.screens.ask_name import AskName

                return AskName(context, route)
            case routes.Letters():
                from game.ui.screens.letters import Letters

                return Letters(context, *route)
            case routes.Crash():
                from game.ui.screens.crash import CrashScreen

                return CrashScreen(context, *route)
            case routes.Tour():
                from game.ui.solo.map import TourMap

                return TourMap(context, *route)
            case routes.Welcome():
                from game.ui.solo.welcome import Welcome

                return Welcome(context)
            case routes.PubResult():
                from game.ui.solo.pub_result import PubResult

                assert host.finished
                return PubResult(context, host.finished)
            case routes.Ending():
                from game.ui.solo.ending import Ending

                return Ending(context)
            case routes.Regulars():
                from game.ui.solo.regulars import Regulars

                return Regulars(context, *route)
            case routes.Trophies():
                from game.ui.solo.trophies import Trophies

                return Trophies(context)
            case routes.Daily():
                from game.ui.solo.daily import Daily

                return Daily(context)
            case routes.Puzzle():
                from game.ui.solo.attempt import PuzzleScreen

                return PuzzleScreen(context, *route)
            case routes.Retry():
                from game.ui.solo.attempt import RetryScreen

                return RetryScreen(context, *route)
