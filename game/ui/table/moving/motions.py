"""How cards move in a turn. Each motion takes a scene at rest and how far it has got, from 0 to 1."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import Vector2

from game.rules import events as e
from game.rules.players import Seat
from game.ui.paint import palette
from game.ui.table.moving.easing import ease_both, ease_out, ease_sine, hump, overshoot, part
from game.ui.table.moving.paths import Arc, Trace, Trail
from game.ui.table.moving.scene import THROWN_HEIGHT, Scene, Shock

SLAMMED = 0.62  # the moment of a throw at which the King lands


def headline(words: str, scene: Scene, t: float) -> None:
    scene.banner = words


def look(cards: Sequence[tuple[Seat, int]] | None, scene: Scene, t: float) -> None:
    """New cards, or all of them, turn up for whoever may see them."""
    for key in scene.cards if cards is None else cards:
        scene.cards[key].up *= ease_sine(t)


def ponder(seat: Seat, since: float, seconds: float, scene: Scene, t: float) -> None:
    scene.pondering = (seat, since + t * seconds)


def tap(seat: Seat, scene: Scene, t: float) -> None:
    for pose in scene.hand(seat):
        pose.scale = 1 - 0.04 * hump(1 - (1 - t) ** 2)


def point(asked: e.Exchange, scene: Scene, t: float) -> None:
    """Both cards are picked out, so that with several in a hand it is clear which."""
    for key in ((asked.seat, asked.mine), (asked.holder, asked.theirs)):
        scene.cards[key].ring = palette.BRASS


def _crossing(start: Vector2, end: Vector2) -> Arc:
    way = end - start
    return Arc(start, (start + end) / 2 + way.rotate(-90).normalize() * min(240, 60 + way.length() * 0.4), end)


def swap(swapped: e.Exchange, scene: Scene, t: float) -> None:
    mine, theirs = scene.cards[swapped.seat, swapped.mine], scene.cards[swapped.holder, swapped.theirs]
    reached, rise, scene.traces = ease_both(t), hump(t), []
    for pose, other, high in ((mine, replace(theirs), 1.0), (theirs, replace(mine), 0.0)):
        arc = _crossing(pose.at, other.at)
        scene.trails.append(Trail(arc, reached, palette.CREAM, 70 * (1 - part(t, 0.7, 1))))
        pose.at, pose.lift = arc.at(reached), rise * (0.55 + 0.45 * high)
        pose.up *= 1 - part(t, 0, 0.3)
        pose.angle += (other.angle - pose.angle) * reached + (14 - 28 * high) * rise
        pose.scale = (1 + (other.height / pose.height - 1) * reached) * (1 + 0.1 * high * rise)


def rebuff(asker: tuple[Seat, int], holder: tuple[Seat, int], scene: Scene, t: float) -> None:
    """The asker's card goes a third of the way, and recoils."""
    pose = scene.cards[asker]
    reach = 1 - (1 - t / 0.45) ** 2 if t < 0.45 else 1 - overshoot(part(t, 0.45, 1))
    pose.at += (scene.layout.place(*holder) - pose.at) * reach / 3
    pose.lift = hump(t) * 0.5


def leap(swap: e.Asked | e.ReachedDeck | e.Halted, done: int, scene: Scene, t: float) -> None:
    """A swap hops on over the face-up cards, and each bobs as it passes. It has made `done` hops already."""
    stops = scene.leap(swap)
    hopped = done + (len(stops) - 1 - done) * ease_sine(part(t, 0, 0.8))
    scene.traces = [Trace(tuple((at.x, at.y) for at in stops), palette.BRASS_LIGHT, None, hopped / (len(stops) - 1))]
    order = scene.view.dealt.order
    for hop, seat in enumerate(order[order.index(swap.seat) + 1 :][: len(stops) - 2], 1):
        for pose in scene.hand(seat):
            pose.at += (0, -16 * hump(part(hopped, hop - 0.4, hop + 0.4)) * (hop > done))


def slap(exposed: e.Exposed, scene: Scene, t: float) -> None:
    """A card rises, turns and is slapped down face-up. The scene is the one before it was."""
    pose = scene.cards[exposed.seat, exposed.place]
    pose.card, pose.up, pose.mark = exposed.card, max(pose.up, ease_sine(part(t, 0, 0.4))), None
    height = ease_out(part(t, 0, 0.3)) * (1 - part(t, 0.45, 0.6) ** 2)
    pose.scale, pose.lift, pose.angle = 1 + 0.25 * height, height, 0
    if 0.6 < t < 1:
        scene.shock = Shock(pose.at, pose.height, part(t, 0.6, 1))


def hold_up(exposed: e.Exposed, start: float, end: float, scene: Scene, t: float) -> None:
    """A card is held up for the table to see, between two heights from 0 to 1."""
    pose, height = scene.cards[exposed.seat, exposed.place], start + (end - start) * ease_sine(t)
    pose.card, pose.up = exposed.card, max(pose.up, height)
    pose.scale, pose.lift, pose.angle = 1 + 0.15 * height, height, pose.angle * (1 - height)


def throw(thrown: e.Thrown, scene: Scene, t: float) -> None:
    """A King is raised high and slammed into the middle, and the other cards jump. The scene is the one before."""
    key = thrown.seat, thrown.place
    held, pose = scene.cards[key], scene.thrown(thrown.card)
    raised, fallen = ease_out(part(t, 0, 0.42)), part(t, 0.5, SLAMMED) ** 2
    middle, small = pose.at, held.height / THROWN_HEIGHT
    pose.at = held.at.lerp(middle + Vector2(0, -70), 0.8 * raised).lerp(middle, fallen)
    height = raised * (1 - fallen)
    pose.up, pose.lift, pose.angle = max(held.up, part(t, 0, 0.25)), max(pose.lift, height), 12 * height
    pose.scale = 1 if fallen == 1 else (small + (1.4 - small) * raised) * (1 - fallen) + fallen
    if 0 < (since := part(t, SLAMMED, 1)) < 1:
        scene.shock = Shock(middle, THROWN_HEIGHT, since)
        for other in scene.cards.values():
            delay = min(0.5, middle.distance_to(other.at) / 1600)
            other.at += (0, -14 * hump(part(since, delay, delay + 0.5)))
    scene.cards[key] = pose
