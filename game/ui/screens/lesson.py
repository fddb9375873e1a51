"""The guided game: four stacked rounds on the real table."""

from functools import partial

from game.host.lesson import start_lesson
from game.rules.moves import Move
from game.ui import routes
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.paint import palette
from game.ui.paint.canvas import CENTRE
from game.ui.paint.text import BODY, HEADING
from game.ui.table.controls.turn import Turn
from game.ui.table.screen import TableScreen
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import around, panel
from game.words.table import lesson, window
from game.words.table.voice import UNNAMED


class Lesson(TableScreen):
    """The table, with a panel that teaches each round's move."""

    def __init__(self, context: Context) -> None:
        start_lesson(context.host, context.t(lesson.RULES_NAME), context.t(UNNAMED))
        super().__init__(context)
        context.change(taught=True)

    def advised(self, turn: Turn) -> Move | None:
        return turn.moves[0]

    def draw_game_over(self, frame: Frame) -> None:
        leave = partial(self.context.nav.go, routes.Title())
        button(frame, "leave", self.layout.buttons[1], frame.t(window.GO_ON), leave, "enter", primary=True)

    def draw(self, frame: Frame) -> None:
        super().draw(frame)
        if not (prompt := self.table.prompt):
            return
        t, number, rect = frame.t, self.table.public.dealt.round, around((960, 106), 820, 164)
        teaching = lesson.ROUNDS[number - 1]
        title = t(lesson.TITLE, number=number, count=len(lesson.ROUNDS), title=t(teaching.title))
        panel(frame, rect, palette.BRASS)
        frame.text(title, (960, rect.top + 40), HEADING.inked(palette.BRASS_LIGHT), CENTRE)
        words = t(teaching.advice if prompt.is_decision else teaching.moral)
        frame.paragraph(words, (960, rect.top + 92), BODY._replace(size=27), 770, 2, CENTRE)
