"""The part of setting up that fills the seats."""

from collections.abc import Sequence
from functools import partial
from itertools import count
from typing import Any

from pygame import Rect, Vector2

from game.host.seating import guests
from game.rules.players import FEWEST_SEATS, LONGEST_NAME, MOST_SEATS, SKILLS, Player
from game.rules.words import capital, counted
from game.storage.cast import Character, cast, find_character
from game.storage.errors import BadInput
from game.storage.player_fields import check_names
from game.ui import routes
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.input.control import Control
from game.ui.paint import palette
from game.ui.paint.art import art
from game.ui.paint.canvas import CENTRE
from game.ui.paint.portraits import draw_portrait
from game.ui.paint.room import Oval
from game.ui.paint.shapes import disc
from game.ui.paint.text import BODY, HEADING, SMALL
from game.ui.table.layout import along
from game.ui.widgets.buttons import button
from game.ui.widgets.choosers import segments
from game.ui.widgets.field import Field
from game.ui.widgets.panels import around, caption, focus_ring, panel
from game.ui.widgets.plate import draw_plate, draw_role
from game.words import errors

TABLE = Oval(1266, 336, 480, 232)
_SEATED, _CHOICE = 88, 76  # portraits' widths
_CHAIRS = Oval(1266, 336, 494, 244)


class Seating:
    def __init__(self, context: Context, players: Sequence[Player]) -> None:
        self.context, self.players = context, list(players)
        self._select(0)

    @property
    def player(self) -> Player:
        return self.players[self.chosen]

    def seated(self) -> tuple[Player, ...]:
        return tuple(player._replace(name=player.name.strip()) for player in self.players)

    def trouble(self) -> str:
        try:
            check_names([player.name for player in self.seated()])
        except BadInput as error:
            return capital(errors.cause(self.context.t, error))
        return "" if any(player.is_person for player in self.players) else "At least one seat must be a person’s."

    def invite(self, opponents: Sequence[Player]) -> None:
        """A rule file's opponents take the computers' places."""
        people = [player for player in self.players if player.is_person] or [Player("You", portrait="sam")]
        table = [*people, *guests([person.name for person in people], opponents)]
        if len(table) >= FEWEST_SEATS:
            self.players = table
            self._select(0)

    def draw(self, frame: Frame) -> None:
        people = sum(player.is_person for player in self.players)
        frame.text(f"{len(self.players)} at the table", (TABLE.x, 318), HEADING._replace(size=44), CENTRE)
        mix = f"{counted(people, 'person', 'people')}, {counted(len(self.players) - people, 'computer player')}"
        frame.text(mix, (TABLE.x, 366), BODY, CENTRE)
        for seat in range(MOST_SEATS):
            at = along(_CHAIRS, seat / MOST_SEATS)
            self._draw_seat(frame, seat, at) if seat < len(self.players) else self._draw_empty(frame, seat, at)
        self._draw_details(frame)

    def _draw_seat(self, frame: Frame, seat: int, at: Vector2) -> None:
        player, rect = self.players[seat], around(at + Vector2(0, 4), 156, 150)
        touch = frame.control(Control(("seat", seat), rect, partial(self._select, seat)))
        ring = palette.BRASS if seat == self.chosen else palette.CREAM if touch.hover else None
        draw_portrait(frame, player.portrait, at + Vector2(0, 2 * touch.pressed - 26), _SEATED, ring=ring)
        draw_plate(frame, at + Vector2(0, 44), player.name, ring)
        draw_role(frame, at + Vector2(0, 44), player)
        if touch.focus:
            focus_ring(frame, rect, 14)

    def _draw_empty(self, frame: Frame, seat: int, at: Vector2) -> None:
        rect = around(at, 84, 84)
        touch = frame.control(Control(("seat", seat), rect, self._add))
        fill = palette.WELL if touch.pressed else palette.RAISED if touch.hover else palette.PANEL_FILL
        frame.put(disc(84, fill, palette.BRASS if touch.hover else "#8a6844"), at)
        frame.put(art("icons/plus", 32, palette.QUIET), at + Vector2(0, -12))
        frame.text("Add", at + Vector2(0, 17), SMALL, CENTRE)
        if touch.focus:
            focus_ring(frame, rect, 42)

    def _draw_details(self, frame: Frame) -> None:
        player = self.player
        panel(frame, Rect(660, 676, 1212, 274))
        self.name.draw(
            frame, "name", Rect(692, 696, 330, 56), lambda field: self.context.nav.open(routes.Letters(field))
        )
        character = None if player.is_person else find_character(player.name)
        about = character.bio if character else "Type a name, and choose a face."
        frame.paragraph(about, (1044, 711 if len(about) > 34 else 724), SMALL, 330, 2)
        button(frame, "earlier", Rect(1384, 698, 140, 52), "Earlier", partial(self._shift, -1))
        button(frame, "later", Rect(1536, 698, 140, 52), "Later", partial(self._shift, 1))
        button(
            frame,
            "remove",
            Rect(1688, 698, 152, 52),
            "Remove",
            self._remove if len(self.players) > FEWEST_SEATS else None,
        )
        others = {each.portrait for each in self.players if each is not player}
        for slot, each in enumerate(cast()):
            self._draw_face(frame, each, Vector2(734 + 97 * slot, 812), each.player.portrait in others)
        kinds = {True: "Person", False: "Computer"}
        segments(frame, "kind", Rect(692, 872, 330, 56), kinds, player.is_person, self._set_person)
        if player.skill:
            caption(frame, "Skill", (1100, 900))
            skills = {skill: skill.title() for skill in SKILLS}
            segments(
                frame, "skill", Rect(1176, 872, 664, 56), skills, player.skill, lambda skill: self._set(skill=skill)
            )

    def _draw_face(self, frame: Frame, character: Character, at: Vector2, taken: bool) -> None:
        rect, who = around(at, 84, 84), character.player.portrait
        touch = (
            frame.touch(()) if taken else frame.control(Control(("face", who), rect, partial(self._cast, character)))
        )
        ring = palette.BRASS if who == self.player.portrait else palette.CREAM if touch.hover else None
        draw_portrait(frame, who, at + Vector2(0, 2 * touch.pressed), _CHOICE, ring=ring, grey=taken)
        if touch.focus:
            focus_ring(frame, rect, 42)
        if (touch.hover or touch.focus) and not self.player.is_person:
            frame.tip = (f"{character.player.name}: {character.bio}", at + Vector2(0, -66))

    def _select(self, seat: int) -> None:
        self.chosen = seat
        self.name = Field(self.player.name, LONGEST_NAME, lambda name: self._set(name=name))

    def _set(self, **changes: Any) -> None:
        self.players[self.chosen] = self.player._replace(**changes)

    def _put(self, player: Player) -> None:
        self.players[self.chosen] = player
        self._select(self.chosen)

    def _cast(self, character: Character) -> None:
        self._put(
            self.player._replace(portrait=character.player.portrait) if self.player.is_person else character.player
        )

    def _free(self, others: Sequence[Player]) -> list[Player]:
        used = {word.casefold() for other in others for word in (other.name, other.portrait)}
        everyone = [each.player for each in cast()]
        return [each for each in everyone if not {each.name.casefold(), each.portrait} & used] or everyone

    def _set_person(self, person: bool) -> None:
        if person == self.player.is_person:
            return
        others = [each for each in self.players if each is not self.player]
        if person:
            names = (f"Player {number}" for number in count(1 + sum(each.is_person for each in others)))
            name = next(name for name in names if all(name != each.name for each in others))
            self._put(Player(name, portrait=self.player.portrait))
        else:
            free = self._free(others)
            self._put(next((each for each in free if each.portrait == self.player.portrait), free[0]))

    def _add(self) -> None:
        self.players.append(self._free(self.players)[0])
        self._select(len(self.players) - 1)

    def _remove(self) -> None:
        del self.players[self.chosen]
        self._select(min(self.chosen, len(self.players) - 1))

    def _shift(self, by: int) -> None:
        here, there = self.chosen, (self.chosen + by) % len(self.players)
        self.players[here], self.players[there] = self.players[there], self.players[here]
        self._select(there)
