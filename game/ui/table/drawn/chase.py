"""Lines across the felt: the streak behind something in flight, and the dotted way that a card or a swap went."""

from bisect import bisect_right
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2, transform

from game.card_layout import SHAPE
from game.ui.frame import Frame
from game.ui.paint import cards, palette
from game.ui.paint.shapes import clear, disc, drawing, glow
from game.ui.paint.stage import px, stage
from game.ui.table.layout import Layout
from game.ui.table.moving.paths import Arc, Trace, Trail, hop
from game.ui.widgets.panels import around

DOT, APART = 12, 19
RUNNER = 96  # the height of a losing card on its way


class _Way(NamedTuple):
    arcs: list[Arc]
    shares: list[float]  # how far along the whole way each mark is
    marks: list[tuple[Vector2, int | None]]  # a dot, or an arrowhead with its angle
    label: Vector2 | None = None


def draw_trace(frame: Frame, layout: Layout, trace: Trace) -> None:
    """The line, which goes under the cards. Where there is room, a losing card leaves its index as it sets out."""
    if not trace.reached:
        return
    way = _way(layout, trace.stops)
    for at, angle in way.marks[: bisect_right(way.shares, trace.reached)]:
        frame.put(disc(DOT, trace.colour, "#2a0d08", 1.5) if angle is None else _arrowhead(angle, trace.colour), at)
    if trace.card and way.label:
        frame.put(cards.index(trace.card), way.label)


def draw_runner(frame: Frame, layout: Layout, trace: Trace) -> None:
    """What runs at the head of the line, over the cards."""
    if 0 < trace.reached < 1:
        arcs, height = _way(layout, trace.stops).arcs, min(chair.height for chair in layout.chairs.values())
        done, share = divmod(trace.reached * len(arcs), 1)
        at = arcs[int(done)].at(share)
        if trace.card:
            frame.put(glow(RUNNER * SHAPE, RUNNER, 10, 30, trace.colour, 255), at)
            frame.put(_small(cards.face(trace.card, height, layout.cards > 1)), at)
        else:
            frame.put(glow(30, 30, 15, 26, trace.colour, 255), at)
            frame.put(disc(26, "#fff6d6", palette.BRASS_DARK), at)


@stage.cached(4)
def _small(face: Surface) -> Surface:
    return transform.smoothscale(face, (px(RUNNER * SHAPE), px(RUNNER)))


@lru_cache(8)
def _way(layout: Layout, stops: tuple[tuple[float, float], ...]) -> _Way:
    rects = [layout.banner, around(layout.deck, 100, layout.deck_height), around(layout.pool, 228, 136)]
    rects += [*map(layout.hand_rect, layout.chairs), *(chair.plate for chair in layout.chairs.values())]
    way = _Way([hop(Vector2(start), Vector2(end), layout.middle, rects) for start, end in pairwise(stops)], [], [])
    for done, arc in enumerate(way.arcs):
        steps = round(arc.start.distance_to(arc.bend) / 3)
        fine = [(step / steps / 2, arc.at(step / steps / 2)) for step in range(2 * steps + 1)]
        apex, heading = arc.at(0.5), round((arc.end - arc.start).as_polar()[1] / 5) * 5
        marks: list[tuple[float, Vector2, int | None]] = [(0.5, apex, heading)]
        for half in (fine[steps:], fine[steps::-1]):
            last, gap = apex, APART + 6
            for share, at in half:
                if at.distance_to(last) >= gap:
                    marks.append((share, at, None))
                    last, gap = at, APART
        for share, at, angle in sorted(marks, key=lambda mark: mark[0]):
            way.shares.append((done + share) / len(way.arcs))
            way.marks.append((at, angle))
    setting_out = (at for share, (at, _) in zip(way.shares, way.marks, strict=True) if share < 0.42 / len(way.arcs))
    return way._replace(label=next((at for at in setting_out if around(at, 70, 44).collidelist(rects) < 0), None))


@stage.cached(72)
def _arrowhead(angle: int, colour: str) -> Surface:
    shape = f'<path transform="translate(22 22) rotate({angle})" d="M-12 -14L16 0L-12 14L-6 0Z"'
    return drawing(44, 44, f'{shape} fill="{colour}" stroke="#2a0d08" stroke-width="1.8"/>')


def draw_trail(frame: Frame, trail: Trail) -> None:
    """A streak that tapers and fades behind something in flight."""
    if trail.width < 2 or trail.reached < 0.05:
        return
    steps = 12
    spine = [trail.arc.at(trail.reached * (0.15 + 0.85 * step / steps)) * stage.scale for step in range(steps + 2)]
    corner = Vector2(min(at.x for at in spine), min(at.y for at in spine)) - Vector2(px(trail.width))
    extent = Vector2(max(at.x for at in spine), max(at.y for at in spine)) + Vector2(px(trail.width)) - corner
    sprite, edges = clear(round(extent.x), round(extent.y)), []
    for step in range(steps + 1):
        across = (
            (spine[step + 1] - spine[step] + Vector2(0.001)).normalize().rotate(90) * px(trail.width) * step / steps / 2
        )
        edges.append((spine[step] - corner + across, spine[step] - corner - across))
    for step in range(steps):
        colour = (*pygame.Color(trail.colour)[:3], 10 + 8 * step)
        pygame.draw.polygon(sprite, colour, (*edges[step], *reversed(edges[step + 1])))
    frame.put(sprite, corner / stage.scale, (0, 0))
