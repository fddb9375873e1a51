"""Opens screens. Each is imported only when it is wanted, which gets the first frame out sooner."""

from collections.abc import Callable, Sequence

from game.rules.options import Rules
from game.rules.players import Player
from game.ui import routes
from game.ui.context import Chore, Context, Navigation
from game.ui.routes import Route
from game.ui.screen import Screen


class Navigator:
    """The stack of open screens."""

    def __init__(self, make_context: Callable[[Navigation], Context]) -> None:
        self.context = make_context(self)
        self.screens: list[Screen] = []
        self.running = True

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    def go(self, route: Route) -> None:
        self._turn_to([self._build(route)])

    def open(self, route: Route) -> None:
        self._turn_to([*self.screens, self._build(route)])

    def back(self) -> None:
        self._turn_to(self.screens[:-1] or [self._build(routes.Title())])

    def quit(self) -> None:
        self.running = False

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

    def _turn_to(self, screens: list[Screen]) -> None:
        self.context.input.let_all_go()
        self.context.input.focus = None
        if self.screens:
            self.screen.conceal()
        self.screens = screens

    def _build(self, route: Route) -> Screen:
        context = self.context
        match route:
            case routes.Title():
                from game.ui.screens.title import Title

                return Title(context)
            case routes.Setup():
                from game.ui.screens.setup.screen import Setup

                return Setup(context)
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
                from game.ui.screens.statistics import Statistics

                return Statistics(context)
            case routes.Play():
                from game.ui.screens.play import Play

                return Play(context, *route)
            case routes.Lesson():
                from game.ui.screens.lesson import Lesson

                return Lesson(context)
            case routes.Watch():
                from game.ui.screens.watch import Watch

                return Watch(context, *route)
            case routes.Menu():
                from game.ui.screens.menu import Menu

                return Menu(context, *route)
            case routes.Gamepads():
                from game.ui.screens.gamepads import Gamepads

                return Gamepads(context, *route)
            case routes.Result():
                from game.ui.screens.result.screen import Result

                return Result(context, *route)
            case routes.Dialog():
                from game.ui.screens.dialog import Dialog

                return Dialog(context, route)
            case routes.Letters():
                from game.ui.screens.letters import Letters

                return Letters(context, *route)
            case routes.Crash():
                from game.ui.screens.crash import CrashScreen

                return CrashScreen(context, *route)
