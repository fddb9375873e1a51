"""How people come and go. Each motion takes a scene at rest and how far it has got, from 0 to 1."""

from collections.abc import Collection

from pygame import Vector2

from game.host.told import ToldView
from game.rules.players import Seat
from game.ui.table.layout import Chair, Layout, layout_for
from game.ui.table.moving import paying
from game.ui.table.moving.easing import ease_both, ease_out, part
from game.ui.table.moving.scene import Scene

OFF_STAGE = 560  # far enough from any seat to be out of sight


def _layout(view: ToldView) -> Layout:
    return layout_for(view.rules, view.players, view.dealt.circle)


def _away(layout: Layout, chair: Chair, share: float) -> Chair:
    return chair.moved((chair.seat - layout.middle).normalize() * OFF_STAGE * share)


def _round(layout: Layout, start: Vector2, end: Vector2, share: float) -> Vector2:
    """Part of the way from one place to another, round the table and not across it."""
    axes = Vector2(layout.table.across, layout.table.down)
    (near, first), (far, last) = (((at - layout.middle).elementwise() / axes).as_polar() for at in (start, end))
    turned = first + ((last - first + 180) % 360 - 180) * share
    return layout.middle + Vector2(near + (far - near) * share, 0).rotate(turned).elementwise() * axes


def leave(before: ToldView, leavers: Collection[Seat], scene: Scene, t: float) -> None:
    """At the table as it was, those who are going get up and walk away. A leaver's tokens are lost."""
    was = _layout(before)
    chairs = {seat: _away(was, chair, t**2 * (seat in leavers)) for seat, chair in was.chairs.items()}
    scene.layout, scene.button = was._replace(chairs=chairs), was.chairs[before.score.dealer].button
    for seat in chairs:
        scene.players[seat], scene.lives[seat] = before.players[seat], before.score.lives[seat]
        scene.grey[seat] = float(not before.score.is_in(seat))
    scene.pool = before.score.pool
    gone = [seat for seat in leavers if scene.view.score.has_left(seat)]
    chairs |= {seat: chairs[seat]._replace(pile=was.chairs[seat].pile) for seat in gone}
    paying.pay([seat for seat in gone for _ in range(before.score.lives[seat])], 0.05, scene, t)


def make_room(before: ToldView, newcomers: Collection[Seat], scene: Scene, t: float) -> None:
    """The others shift to their new places, and then the newcomers walk in."""
    was, now, chairs = _layout(before), scene.layout, {}
    shifting = 1 - ease_both(part(t, 0, 0.6))
    for seat, chair in now.chairs.items():
        if seat in newcomers:
            chairs[seat] = _away(now, chair, 1 - ease_out(part(t, 0.35, 1)))
        else:
            old = was.chairs[seat]
            by = _round(now, chair.face, old.face, shifting) - chair.face
            pile = _round(now, chair.pile, old.pile, shifting)
            chairs[seat] = chair.moved(by)._replace(pile=pile, mat=chair.mat and chair.mat.move(by))
    scene.layout = now._replace(chairs=chairs)
    scene.button = scene.button.lerp(was.chairs[before.score.dealer].button, shifting)
