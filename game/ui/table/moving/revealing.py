"""How the showdown moves. Each motion takes a scene at rest and how far it has got, from 0 to 1."""

import math

from game.host.chase import Decider
from game.rules import events as e
from game.ui.table.moving.easing import ease_both, ease_out, ease_sine, hump, part, staggered
from game.ui.table.moving.scene import THROWN_HEIGHT, Lamp, Scene

FLIP, FLIP_GAP = 0.26, 0.09


def flip_gap(hands: int) -> float:
    return min(FLIP_GAP, 1.0 / hands)


def reveal(showdown: e.Showdown, last: Decider | None, scene: Scene, t: float) -> None:
    """The hands turn up one after another, all but the card that is to be last. A thrown King goes home."""
    scene.tags, order = {}, scene.view.dealt.order
    for index, seat in enumerate(order):
        turned = ease_sine(staggered(t, index, len(order), FLIP, flip_gap(len(order))))
        for place, card in enumerate(showdown.hands[seat]):
            if not last or (seat, place) != (last.seat, last.place):
                pose = scene.cards[seat, place]
                pose.card, pose.up = card, max(pose.up, turned)
    if thrown := scene.view.last(e.Thrown):
        key, back = (thrown.seat, thrown.place), ease_both(t)
        pose, home = scene.cards[key], scene.face_down(*key)
        pose.at, pose.lift = pose.at.lerp(home.at, back), 0.01 + hump(t) * 0.4
        pose.scale = 1 + (home.height / THROWN_HEIGHT - 1) * back
        if t == 1:
            scene.cards[key], home.card, home.up = home, thrown.card, 1


def narrow_lamp(showdown: e.Showdown, last: Decider, stake: str, scene: Scene, t: float) -> None:
    """All is turned up but the deciding card, and the lamp narrows to it."""
    reveal(showdown, last, scene, 1)
    scene.lamp = Lamp(last.seat, last.rivals, t)
    scene.banner, scene.moods = stake, {last.at_stake: "worried"}


def turn_slowly(showdown: e.Showdown, last: Decider, stake: str, scene: Scene, t: float) -> None:
    """The deciding card rises, trembles on its edge, and falls face-up."""
    narrow_lamp(showdown, last, stake, scene, 1)
    pose = scene.cards[last.seat, last.place]
    pose.up = 0.4 * ease_sine(part(t, 0.1, 0.75)) + 0.6 * ease_both(part(t, 0.72, 0.95))
    pose.card = showdown.hands[last.seat][last.place] if pose.up > 0.5 else None
    pose.lift = ease_out(part(t, 0, 0.4)) * (1 - part(t, 0.9, 1) ** 2)
    pose.scale = 1 + 0.3 * pose.lift
    pose.angle = pose.angle * (1 - t) + 1.6 * math.sin(46 * t) * hump(part(t, 0.2, 0.8))


def widen_lamp(last: Decider, scene: Scene, t: float) -> None:
    scene.lamp = Lamp(last.seat, last.rivals, 1 - t)
    chase(scene, 0)


def chase(scene: Scene, t: float) -> None:
    """Each losing card runs the way that it came."""
    scene.traces = [trace._replace(reached=part(t, 0.08, 0.95)) for trace in scene.traces]


def single_out(showdown: e.Showdown, scene: Scene, t: float) -> None:
    """The losing cards sink or, where the highest loses, rise."""
    way = -1 if scene.view.rules.loser == "highest" else 0.5
    for seat in showdown.losers:
        scene.cards[seat, showdown.counts[seat]].at += (0, way * 24 * hump(part(t, 0, 0.6)))
