"""One seat of a table that is being set up."""

from functools import partial
from itertools import count

from game.host.seats import Seats
from game.rules.players import LONGEST_NAME, SKILLS, Player, Seat
from game.storage.cast import find_character
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.paint import palette
from game.ui.paint.text import SMALL
from game.ui.screen import Screen
from game.ui.widgets.blocks import Block, Flow, Row, Words
from game.ui.widgets.buttons import Button
from game.ui.widgets.choosers import Labelled, Segments, extra_lives_chooser
from game.ui.widgets.faces import face_chooser
from game.ui.widgets.field import Field
from game.ui.widgets.page import popup
from game.ui.widgets.scroller import Scroller
from game.words import errors
from game.words.names import is_unnamed, player_name
from game.words.screens import common, setup
from game.words.translator import Text, capital


class SeatEditor(Screen):
    """A seat's name, face, kind and place. Each change is made at once."""

    overlay = is_question = True

    def __init__(self, context: Context, seats: Seats, seat: Seat) -> None:
        super().__init__(context)
        self.seats, self.seat, self.list = seats, seat, Scroller()
        self._was: dict[bool, Player] = {}  # the seat as a person and as a computer, to change back with nothing lost
        self.name = self._name_field()
        self.first_focus = "name" if is_unnamed(context.t, self.player.name) else None

    @property
    def player(self) -> Player:
        return self.seats.players[self.seat]

    def draw(self, frame: Frame) -> None:
        t, seats, player, problem = frame.t, self.seats, self.player, self.seats.problem()
        kinds = Segments("kind", {True: t(common.PERSON), False: t(common.COMPUTER)}, player.is_person, self._set_kind)
        character = None if player.is_person else find_character(player.name)
        about = Words(t(Text(character.bio)) if character else "", SMALL)
        body = [
            Row([self.name.block("name", self.context.spell), kinds], 20),
            Words(capital(errors.cause(t, problem)), SMALL.inked(palette.LOSS)) if problem else about,
            face_chooser(player.portrait, seats.free_faces(self.seat), self._set_face),
            self._skill(player.skill)
            if player.skill
            else extra_lives_chooser(t, player.extra_lives, partial(seats.set_extra_lives, self.seat)),
        ]
        buttons = (
            Button("earlier", t(setup.EARLIER), partial(self._move, -1), rapid=True),
            Button("later", t(setup.LATER), partial(self._move, 1), rapid=True),
            Button("remove", t(common.REMOVE), self._remove if seats.can_remove else None),
            Button("done", t(common.DONE), self.context.nav.back, "enter", primary=True),
        )
        frame.shortcut("escape", self.context.nav.back)
        popup(frame, self.list, t(setup.SEAT, number=self.seat + 1), body, Flow(buttons, 16, None), 1160)

    def _skill(self, skill: str) -> Block:
        t = self.context.t
        labels = {each: t(common.SKILLS[each]) for each in SKILLS}
        chooser = Segments("skill", labels, skill, partial(self.seats.set_skill, self.seat))
        return Labelled(t(setup.SKILL), t(common.SKILL_MEANINGS[skill]), chooser)

    def _name_field(self) -> Field:
        return Field(
            player_name(self.context.t, self.player.name),
            LONGEST_NAME,
            lambda name: self.seats.set_name(self.seat, name),
        )

    def _set_face(self, face: str) -> None:
        self.seats.set_face(self.seat, face)
        self.name = self._name_field()

    def _set_kind(self, person: bool) -> None:
        seats, seat = self.seats, self.seat
        self._was[self.player.is_person] = self.player
        if before := self._was.get(person):
            seats.players = (*seats.players[:seat], before, *seats.players[seat + 1 :])
        elif person:
            first = 1 + sum(each.is_person for each in seats.players)
            names = (self.context.t(setup.NEW_NAME, number=number) for number in count(first))
            seats.make_person(seat, next(name for name in names if all(name != each.name for each in seats.players)))
        else:
            seats.make_computer(seat)
        self.name = self._name_field()

    def _move(self, by: int) -> None:
        self.seat = self.seats.move(self.seat, by)

    def _remove(self) -> None:
        self.seats.remove(self.seat)
        self.context.nav.back()
