"""The people we know: their names, faces and extra lives, and tidying them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.storage.cast import all_faces
from game.storage.people import Person
from game.ui import routes
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.paint.text import HEADING, TITLE
from game.ui.screen import Screen
from game.ui.widgets.blocks import Block, Flow, Row, Words, place
from game.ui.widgets.buttons import Button, list_row
from game.ui.widgets.choosers import extra_lives_chooser
from game.ui.widgets.faces import PlayerName, face_chooser, named, portrait
from game.ui.widgets.page import BODY_AREA, RULE, caption, page, sheet, split
from game.ui.widgets.scroller import Scroller
from game.ui.widgets.undo import UndoBar
from game.words.names import naming
from game.words.screens import common
from game.words.screens import people as words


class PeoplePage(Screen):
    """A list of people, and all that can be done to the chosen one."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.people, self.chosen = context.host.people, ""
        self.list, self.details = Scroller("people"), Scroller("details")
        self.undo = UndoBar(self.refresh, context.refuse)
        self.refresh()

    def refresh(self) -> None:
        self.known = sorted(self.people.known(), key=lambda person: person.name.casefold())

    def draw(self, frame: Frame) -> None:
        page(frame, frame.t(words.TITLE), self.context.nav.back)
        area = self.undo.draw(frame, BODY_AREA)
        if not self.known:
            place(frame, Words(frame.t(words.NOBODY), HEADING, 0.5), sheet(frame, area))
            return
        chosen = next((person for person in self.known if person.id == self.chosen), self.known[0])
        rows = [
            list_row(("person", it.id), named(it.face, it.name), partial(setattr, self, "chosen", it.id), it is chosen)
            for it in self.known
        ]
        left, right = split(560, area)
        self.list.draw(frame, sheet(frame, left, 16), rows, 2)
        self.details.draw(frame, sheet(frame, right, 40), self._details(chosen), 22)

    def _details(self, person: Person) -> list[Block]:
        t, people, self.chosen = self.context.t, self.people, person.id
        buttons = (
            Button("rename", t(common.RENAME), partial(self._ask_name, person)),
            Button("merge", t(words.MERGE), partial(self._ask_who, person) if len(self.known) > 1 else None),
            Button("remove", t(common.REMOVE), partial(self._ask_to_remove, person)),
        )
        return [
            Row([portrait(person.face, 132), PlayerName(person.name, TITLE)], 28),
            Flow(buttons, 16),
            RULE,
            extra_lives_chooser(t, person.extra_lives, partial(self._set, people.set_extra_lives, person)),
            RULE,
            caption(t(common.FACE)),
            face_chooser(person.face, all_faces(), partial(self._set, people.set_face, person)),
        ]

    def _set(self, change: Callable[[Person, Any], object], person: Person, value: object) -> None:
        with self.context.refusals():
            change(person, value)
        self.refresh()

    def _ask_name(self, person: Person) -> None:
        t = self.context.t

        def rename(name: str) -> None:
            if name != person.name:
                self.undo.add(naming(t, words.RENAMED, old=person.name, name=name), self.people.rename(person, name))

        self.context.nav.open(routes.AskName(naming(t, words.RENAME, name=person.name), rename, person.name))

    def _ask_who(self, person: Person) -> None:
        others = {each.name: each for each in self.known if each.id != person.id}
        t = self.context.t
        title = naming(t, words.MERGE_WHO, name=person.name)
        ask = routes.AskName(title, lambda name: self._ask_to_merge(person, others[name]), None, [*others.values()])
        self.context.nav.open(ask)

    def _ask_to_merge(self, person: Person, into: Person) -> None:
        t, about_both = self.context.t, partial(naming, self.context.t, name=person.name, other=into.name)

        def merge() -> None:
            self.chosen = into.id
            self.undo.do(about_both(words.MERGED), partial(self.people.merge, person, into))

        choice = routes.Choice("merge", t(words.MERGE_YES), merge)
        self.context.nav.open(routes.Dialog(about_both(words.MERGE_ASK), about_both(words.MERGE_MEANS), [choice]))

    def _ask_to_remove(self, person: Person) -> None:
        t = self.context.t
        remove = partial(self.undo.do, naming(t, words.REMOVED, name=person.name), partial(self.people.remove, person))
        choice = routes.Choice("remove", t(common.REMOVE), remove)
        self.context.nav.open(
            routes.Dialog(naming(t, words.REMOVE_ASK, name=person.name), t(words.REMOVE_MEANS), [choice])
        )
