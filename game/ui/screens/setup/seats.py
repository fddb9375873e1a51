"""The table that is being set up, with a chair for each player."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import accumulate, pairwise

from pygame import Rect, Vector2

from game.rules.players import Player, Seat
from game.ui.frame import Frame
from game.ui.input.control import Control
from game.ui.paint import palette
from game.ui.paint.canvas import CENTRE
from game.ui.paint.portraits import draw_portrait
from game.ui.paint.room import Oval
from game.ui.paint.text import NAME, SMALL, Style
from game.ui.widgets.panels import around, focus_ring, pill
from game.ui.widgets.plate import draw_blank_plate
from game.words.names import player_name
from game.words.screens import common

TABLE = Oval(1284, 506, 520, 346)
MIDDLE = around((TABLE.x, TABLE.y + 20), 700, 390)
_REACH = Vector2(600, 424)  # from the middle to the outer edges of the chairs
_ROOMY = 10  # with more seats than this, chairs are smaller and have no word under the name
_STEPS = 720


def draw_chairs(frame: Frame, players: Sequence[Player], clockwise: bool, choose: Callable[[Seat], None]) -> None:
    roomy = len(players) <= _ROOMY
    size = (196, 176) if roomy else (144, 116)
    for seat, (player, (x, y)) in enumerate(zip(players, _places(len(players), size), strict=True)):
        rect = around((TABLE.x + (x if clockwise else -x), TABLE.y + y), *size)
        touch = frame.control(Control(("seat", seat), rect, partial(choose, seat)))
        ring, face = palette.CREAM if touch.hover else None, face_width(len(players))
        draw_portrait(
            frame, player.portrait, (rect.centerx, rect.top + face / 2 + 4 + 2 * touch.pressed), face, ring=ring
        )
        _draw_plate(
            frame, player, Rect(rect.left, rect.top + face + 2, rect.width, rect.height - face - 2), ring, roomy
        )
        if touch.focus:
            focus_ring(frame, rect, 14)
        if not roomy and (touch.hover or touch.focus):
            frame.tip = (_role(frame, player), (rect.centerx, rect.top - 22))


def face_width(seats: int) -> int:
    return 96 if seats <= _ROOMY else 70


def _draw_plate(frame: Frame, player: Player, rect: Rect, ring: str | None, with_role: bool) -> None:
    draw_blank_plate(frame, rect, ring, palette.GOOD if player.is_person else None)
    frame.text(
        player_name(frame.t, player.name), (rect.centerx, rect.top + 21), _capped(NAME, 32), CENTRE, rect.width - 16
    )
    if with_role:
        style = _capped(SMALL.inked(palette.GOOD) if player.is_person else SMALL, 26)
        frame.text(_role(frame, player), (rect.centerx, rect.bottom - 21), style, CENTRE, rect.width - 16)
    if player.extra_lives:
        lives = pill(
            frame.t.number(player.extra_lives, signed=True), Style("bold", 22, palette.ON_BRASS), palette.BRASS
        )
        frame.put(lives, (rect.right - 22, rect.top - 28))


def _capped(style: Style, largest: int) -> Style:
    """Chairs cannot grow, so their letters grow only so far."""
    return style._replace(size=min(largest, style.drawn_size), grows=False)


def _role(frame: Frame, player: Player) -> str:
    return frame.t(common.SKILLS[player.skill] if player.skill else common.PERSON)


@cache
def _places(seats: int, size: tuple[int, int]) -> list[Vector2]:
    """From the foot of the table, clockwise, with equal room between chairs. A crowd spreads into the corners."""
    reach, power = _REACH - Vector2(size) / 2, 2 if seats <= 8 else 2.5 if seats <= 16 else 3.2
    turns = [Vector2(0, 1).rotate(360 * step / _STEPS) for step in range(_STEPS + 1)]
    path = [turn.elementwise() * reach / (abs(turn.x) ** power + abs(turn.y) ** power) ** (1 / power) for turn in turns]
    gone = [0, *accumulate(max(abs(a.x - b.x) / size[0], abs(a.y - b.y) / size[1]) for a, b in pairwise(path))]
    return [path[bisect_left(gone, gone[-1] * seat / seats)] for seat in range(seats)]
