"""The guided game: four stacked rounds on the real table."""

from functools import partial

from pygame import Rect

from game.host.lesson import start_lesson
from game.rules.moves import Move
from game.rules.players import Player
from game.ui import routes
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.paint import palette
from game.ui.paint.stage import WIDTH
from game.ui.paint.text import BODY, HEADING
from game.ui.table.controls.turn import Turn
from game.ui.table.screen import TableScreen
from game.ui.widgets.blocks import Box, Stack, Words, place
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import panel
from game.words.names import UNNAMED
from game.words.table import lesson, window
from game.words.table.voice import Voice


class Lesson(TableScreen):
    """The table, with a panel that teaches each round's move."""

    def __init__(self, context: Context) -> None:
        face = next(player.portrait for player in context.last_table() if player.is_person)
        start_lesson(context.host, context.t(lesson.RULES_NAME), Player(UNNAMED.english, portrait=face))
        super().__init__(context)
        context.change(taught=True)

    def advised(self, turn: Turn) -> Move | None:
        return turn.moves[0]

    def heading(self, voice: Voice) -> tuple[str, str]:
        return voice.t(lesson.RULES_NAME), super().heading(voice)[1]

    def draw_game_over(self, frame: Frame) -> None:
        leave = partial(self.context.nav.go, routes.Title())
        button(frame, "leave", self.layout.buttons[1], frame.t(window.GO_ON), leave, "enter", primary=True)

    def draw(self, frame: Frame) -> None:
        super().draw(frame)
        if not (prompt := self.table.prompt):
            return
        t, number, layout = frame.t, self.table.public.dealt.round, self.layout
        teaching = lesson.ROUNDS[number - 1]
        title = t(lesson.TITLE, number=number, count=len(lesson.ROUNDS), title=t(teaching.title))
        words = t(teaching.advice if prompt.is_decision else teaching.moral)
        text = Stack(
            [Words(title, HEADING.inked(palette.BRASS_LIGHT), 0.5), Words(words, BODY._replace(size=27), 0.5)], 6
        )
        # Nobody sits at the far side of a table of three.
        width, top = (1560, layout.heading.bottom + 12) if layout.is_long else (820, 24)
        area = Rect((WIDTH - width) / 2, top, width, 0)
        place(frame, Box(text, 26, 16, partial(panel, edge=palette.BRASS)), area, 0)
