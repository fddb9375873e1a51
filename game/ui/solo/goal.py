"""The title's one next goal."""

from functools import partial

from pygame import Rect

from game.solo.tour import Pub, Star
from game.ui import routes
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.input.control import Control
from game.ui.paint import palette
from game.ui.paint.text import NAME, SMALL
from game.ui.solo import parts
from game.ui.widgets.blocks import Block, Box, Row, Stack, Words
from game.ui.widgets.page import caption
from game.ui.widgets.panels import focus_ring, panel
from game.words.solo import tour as words
from game.words.translator import Text


def next_goal(context: Context) -> Block | None:
    """A card that leads to it; None once everything is won."""
    t, progress = context.t, context.solo.progress(parts.current_player(context).player)
    route: routes.Route
    match goal := progress.goal:
        case None:
            return None
        case Pub():
            star = next(star for star in Star if star not in progress.stars(goal))
            picture, route, title, detail = f"tour/signs/{goal.id}", routes.Tour(), words.STAR_NAMES[star], goal.name
        case _:
            picture, route, title, detail = f"trophies/{goal.id}", routes.Trophies(), Text(goal.name), goal.story

    def background(frame: Frame, rect: Rect) -> None:
        touch = frame.control(Control("goal", rect, partial(context.nav.open, route)))
        panel(frame, rect, palette.BRASS if touch.hover else palette.EDGE)
        if touch.focus:
            focus_ring(frame, rect, 20)

    lines = Stack([caption(t(words.GOAL)), Words(t(title), NAME), Words(t(Text(detail)), SMALL)])
    return Box(Row([parts.picture(picture, 84), lines], 12), 14, 10, background)
