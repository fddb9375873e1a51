"""How tokens move. Each motion takes a scene at rest and how far it has got, from 0 to 1."""

from collections.abc import Sequence

from pygame import Vector2

from game.rules.players import Seat
from game.rules.score import Score
from game.ui.paint.tokens import TOKEN, heap_spot
from game.ui.table.moving.easing import ease_out, ease_sine, hump, part, staggered
from game.ui.table.moving.paths import Arc, Trail
from game.ui.table.moving.scene import Scene

TOSS, TOSS_GAP, BOUNCE = 0.6, 0.12, 0.12
POURED = 12


def _toss(scene: Scene, start: Vector2, end: Vector2, t: float) -> None:
    """A token in the air; its last moments are one bounce."""
    landing = TOSS / (TOSS + BOUNCE)
    arc, reached = Arc(start, (start + end) / 2 + Vector2(0, -170), end), ease_sine(part(t, 0, landing))
    if 0 < t < 1:
        scene.trails.append(Trail(arc, reached, "#ffd766", 40 * (1 - part(t, landing * 0.8, 1))))
        bounce = Vector2(0, -12 * hump(part(t, landing, 1)))
        scene.flying.append((arc.at(reached) + bounce, TOKEN - 4 + 16 * hump(reached)))


def pay(payers: Sequence[Seat], gap: float, scene: Scene, t: float) -> None:
    """Each loser's token flies to the pool, or off the table."""
    pool, kept = scene.pool, scene.view.rules.lost_tokens == "pool"
    for index, seat in enumerate(payers):
        chair, flown = scene.layout.chairs[seat], staggered(t, index, len(payers), TOSS + BOUNCE, gap)
        away = chair.seat + (chair.seat - scene.layout.middle).normalize() * 360
        _toss(scene, chair.pile, scene.layout.pool + heap_spot(pool + index) if kept else away, flown)
        scene.lives[seat] -= flown > 0
        scene.pool += kept and flown == 1


def knock_out(seats: Sequence[Seat], scene: Scene, t: float) -> None:
    """The seats turn grey. Their cards stay until all are gathered, so that they can be seen after a skip."""
    for seat in seats:
        scene.grey[seat] = ease_out(t)


def pour(seats: Sequence[Seat], before: Score, scene: Scene, t: float) -> None:
    """The pool streams out: to the winners, or back to everyone."""
    for index in range(POURED):
        pile = scene.layout.chairs[seats[index % len(seats)]].pile
        flown = staggered(t, index, POURED, TOSS + BOUNCE, TOSS_GAP / 2)
        _toss(scene, scene.layout.pool + heap_spot(index), pile, flown)
    scene.pool = round(before.pool * (1 - part(t, 0, 0.5)))
    for seat in seats:
        scene.lives[seat] = round(before.lives[seat] + (scene.lives[seat] - before.lives[seat]) * part(t, 0.5, 1))
        scene.grey[seat] = 0 if before.is_in(seat) else 1 - t
