"""Asks for a name: a new one, or that of someone we know."""

from functools import partial

from game.storage.errors import BadInput
from game.storage.people import Person
from game.ui import routes
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.paint import palette
from game.ui.paint.text import BODY
from game.ui.screen import Screen
from game.ui.widgets.blocks import Block, Drawn, Flow, Row, Stack, Words
from game.ui.widgets.buttons import Button, list_row
from game.ui.widgets.faces import named
from game.ui.widgets.field import Field
from game.ui.widgets.page import caption, popup
from game.ui.widgets.scroller import Scroller
from game.words import errors
from game.words.screens import common, people
from game.words.translator import capital

COLUMNS = 3


class AskName(Screen):
    """People to choose in one click, a line to type in, or both."""

    overlay = is_question = True

    def __init__(self, context: Context, route: routes.AskName) -> None:
        super().__init__(context)
        self.route, self.list = route, Scroller()
        text, self.trouble = route.refused or (route.typed or "", "")
        self.field = Field(text, route.longest, lambda _: setattr(self, "trouble", ""))
        self.first_focus = "name"

    def draw(self, frame: Frame) -> None:
        t, route = frame.t, self.route
        cells = [*map(self._person, route.known), *[Drawn()] * COLUMNS]
        body: list[Block] = [Row(cells[at : at + COLUMNS], 14) for at in range(0, len(route.known), COLUMNS)]
        buttons = [Button("cancel", t(common.CANCEL), self.context.nav.back, "escape", least=240)]
        foot: list[Block] = []
        if route.typed is not None:
            submit = partial(self._give, self.field.text) if self.field.text.strip() else None
            label = t(common.RENAME if route.typed else people.ADD)
            buttons.append(Button("done", label, submit, "enter", primary=True, least=240))
            foot += [caption(t(people.SOMEONE_NEW if route.known else people.TYPE_A_NAME))]
            foot += [self.field.block("name", self.context.spell, bool(self.trouble), submit)]
        foot += [Words(self.trouble, BODY.inked(palette.LOSS)), Flow(buttons, 20, 0.5)]
        popup(frame, self.list, route.title, body, Stack(foot, 10), 1100 if route.known else 860)

    def _person(self, person: Person) -> Block:
        return list_row(
            ("person", person.name), named(person.face, person.name), partial(self._give, person.name), edged=True
        )

    def _give(self, name: str) -> None:
        """The answer may lead to another question, so this closes first, and opens again if it is refused."""
        self.context.nav.back()
        try:
            self.route.given(name.strip())
        except BadInput as error:
            self.context.nav.open(self.route._replace(refused=(name, capital(errors.cause(self.context.t, error)))))
