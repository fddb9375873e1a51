"""The round buttons in the table's corner."""

from functools import partial

from game.host.clients import TableClient
from game.ui import routes
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.input.control import Action
from game.ui.table.drawn import hud
from game.ui.widgets.buttons import icon_button
from game.words.table import window as words


def draw_switches(frame: Frame, context: Context, table: TableClient, hint: Action, hinted: bool, show: Action) -> None:
    t, nav, hints = frame.t, context.nav, context.settings.hints
    if table.shared_seats:
        who_looks = partial(nav.open, routes.WhoLooks())
        icon_button(frame, hud.switch_place(4 + hints), "person", t(words.LOOK_OUT_OF_TURN), who_looks, "l")
    if hints:
        icon_button(frame, hud.switch_place(4), "hint", t(words.HINT), hint, "h", hinted)
    icon_button(frame, hud.switch_place(3), "eye", t(words.SHOW_TO_ALL), show, "v")
    hud.draw_speed_and_sound(frame, context)
    rules = partial(nav.open, routes.RulesPage(table.public.rules))
    icon_button(frame, hud.switch_place(0), "help", t(words.RULES), rules, "r")
