"""The players round a table at which nothing has been dealt."""

from collections.abc import Sequence

from game.rules.players import Player
from game.ui.frame import Frame
from game.ui.paint import palette
from game.ui.table.drawn.seats import draw_face, is_stand_in
from game.ui.table.layout import Layout
from game.ui.widgets.plate import draw_note, draw_plate
from game.words.names import player_name
from game.words.screens import common


def draw_seated(frame: Frame, layout: Layout, players: Sequence[Player]) -> None:
    for seat, chair in layout.chairs.items():
        player = players[seat]
        draw_face(frame, player, chair, layout.portrait)
        role = common.COMPUTER if is_stand_in(player) else common.SKILLS.get(player.skill or "", common.PERSON)
        under = draw_plate(
            frame,
            chair.plate,
            player_name(frame.t, player.name),
            layout.letters,
            least=chair.plate.width * layout.is_long,
        )
        draw_note(frame, under, frame.t(role), palette.GOOD if player.is_person else palette.QUIET, "sans")
