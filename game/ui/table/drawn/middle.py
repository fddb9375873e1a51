"""The middle of the table: the deck, the cards that stay out, the pool and the headline."""

import math
from collections.abc import Iterator

from pygame import Surface, Vector2, transform

from game.card_layout import CORNER, SHAPE
from game.rules.options import Rules
from game.ui.frame import Frame
from game.ui.paint import cards, palette, tokens
from game.ui.paint.pose import Pose, draw_card
from game.ui.paint.shapes import box, clear, drawing, glow, tinted
from game.ui.paint.stage import stage
from game.ui.paint.text import SMALLEST, TAG, Style, measure
from game.ui.table.layout import Layout
from game.ui.table.moving.dealing import DECK_TILT
from game.ui.table.moving.easing import hump, part
from game.ui.table.moving.scene import Scene
from game.ui.widgets.panels import pill
from game.words.table import moments
from game.words.table import window as words

HEADLINE = Style("serif", 31)
LABEL_BELOW = Vector2(0, 68)
_HEAP = (-9, 6, -16, 13, -4, 19, -11)  # the angles of the cards that stay out
_ON_TOP, _UNDER, _IN_THE_HEAP = (255, 255, 255), (232, 230, 220), (150, 156, 146)  # tints


def draw_middle(frame: Frame, scene: Scene) -> None:
    layout, rules, score = scene.layout, scene.view.rules, scene.view.score
    if not scene.traces:  # which have arrows of their own
        frame.part(_arrows, layout, rules.direction == "clockwise", scene.arrows_lit)
    if scene.through_pack:
        _discards(frame, scene)
    frame.part(_deck, layout, math.ceil(9 * scene.deck / len(rules.deck)) if scene.through_pack else 5, scene.split)
    if rules.lost_tokens == "pool":
        frame.put(tokens.pool(tokens.token_kind(rules.stake), scene.pool), layout.pool)
        label = frame.t(words.POT, pot=score.pot) if score.pot else frame.t(words.POOL, count=scene.pool)
        frame.put(pill(label, TAG._replace(grows=not score.pot), edge=palette.BRASS_DARK), layout.pool + LABEL_BELOW)
    if scene.through_pack:
        # It turns coral when the next deal will need a shuffle.
        short = scene.view.told and scene.deck <= len(score.order) * rules.cards
        count = pill(frame.t(moments.CARDS_LEFT, count=scene.deck), edge=palette.LOSS if short else palette.BRASS_DARK)
        frame.put(count, Vector2(layout.deck.x, layout.pool.y) + LABEL_BELOW)


def draw_headline(frame: Frame, scene: Scene) -> None:
    if scene.banner:
        view, room = scene.view, scene.layout.banner
        edge = palette.LOSS if view.showdown and not view.score.winners else palette.BRASS
        fits = int(HEADLINE.drawn_size * (room.width - 50) / measure(scene.banner, HEADLINE))
        style = HEADLINE if fits >= HEADLINE.drawn_size else HEADLINE._replace(size=max(SMALLEST, fits), grows=False)
        frame.put(pill(scene.banner, style, palette.PANEL_FILL, edge), room.center)


def middle_sprites(layout: Layout, rules: Rules) -> Iterator[object]:
    yield measure("", HEADLINE)
    yield cards.back(layout.deck_height)
    yield from (_pile_card(layout.deck_height, DECK_TILT, tint) for tint in (_UNDER, _ON_TOP))
    for angle in _HEAP if rules.shuffle == "when_empty" else ():
        yield _pile_card(layout.deck_height, angle, _IN_THE_HEAP)


def _arrows(frame: Frame, layout: Layout, clockwise: bool, lit_to: float) -> None:
    for at, angle in layout.arrows:
        frame.put(_arrow(angle, palette.FELT_PRINT, 0.6), at)
        if lit_to:
            share = (1 if clockwise else -1) * ((at - layout.middle).as_polar()[1] - 90) / 360 % 1
            lit = hump(part((lit_to - share) % 1, 0, 0.45)) * (share < lit_to)
            frame.put(glow(24, 24, 12, 30, palette.BRASS, 255), at, alpha=lit)
            frame.put(_arrow(angle, "#fff6d6", 1), at, alpha=lit)


def _discards(frame: Frame, scene: Scene) -> None:
    """An untidy heap, on the place that is printed for it."""
    at, height = scene.layout.discards, scene.layout.deck_height
    frame.put(box(height * SHAPE, height, height * CORNER, None, palette.FELT_PRINT, 2), at, alpha=0.3)
    for level in range(math.ceil(len(_HEAP) * scene.discards / len(scene.view.rules.deck))):
        frame.put(_pile_card(height, _HEAP[level], _IN_THE_HEAP), at + Vector2(_HEAP[level] / 3, -1.5 * level))


def _deck(frame: Frame, layout: Layout, levels: int, split: float) -> None:
    """So many cards thick, with the upper half set aside by `split`."""
    at, height, upper = layout.deck, layout.deck_height, (levels + 1) // 2
    for level in range(levels):
        place = at + Vector2(-0.5, -2.25) * level + Vector2(-86, 6) * split * (level >= upper)
        if level == 0 or (level == upper and split):
            draw_card(frame, Pose(place, height, angle=DECK_TILT, dim=True))
        else:
            frame.put(_pile_card(height, DECK_TILT, _UNDER if level < levels - 1 else _ON_TOP), place)


@stage.cached(len(_HEAP) + 2)
def _pile_card(height: int, angle: int, tint: tuple[int, int, int]) -> Surface:
    big = cards.back(height * 2)
    padded = clear(big.width + 8, big.height + 8)
    padded.fill((120, 105, 85, 0))
    padded.blit(tinted(big, tint), (4, 4))
    return transform.smoothscale_by(transform.rotozoom(padded, angle, 1), 0.5)


@stage.cached(48)
def _arrow(angle: int, colour: str, opacity: float) -> Surface:
    shape = f'<path transform="translate(20 20) rotate({angle})" d="M-12 -12L14 0L-12 12L-5 0Z"'
    return drawing(40, 40, f'{shape} fill="{colour}" opacity="{opacity}"/>')
