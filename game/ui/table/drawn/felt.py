"""Draws a scene."""

from collections.abc import Iterator, Sequence

import pygame
from pygame import Surface, Vector2, transform

from game.card_layout import SHAPE, is_picture
from game.rules.cards import Card
from game.rules.options import Rules
from game.rules.players import Player
from game.ui.frame import Frame
from game.ui.paint import cards, palette, portraits, tokens
from game.ui.paint.art import art
from game.ui.paint.canvas import LEFT, RIGHT
from game.ui.paint.pose import Pose, draw_card, draw_mark
from game.ui.paint.room import room
from game.ui.paint.shapes import box, clear, drawing, glow
from game.ui.paint.stage import px, stage
from game.ui.paint.text import TAG, Style
from game.ui.table.drawn import seats
from game.ui.table.layout import BANNER, BUTTON, DECK, DECK_HEIGHT, POOL, PORTRAIT, Layout
from game.ui.table.moving.motions import DECK_TILT, ease_out, overshoot, part
from game.ui.table.moving.scene import Scene, Trail
from game.ui.table.moving.timeline import SPEECH_FADES, SPEECH_GROWS, Timeline
from game.ui.widgets.panels import pill
from game.words.table import window as words
from game.words.table.tags import Tag

_ALARM, _DENIAL = ("#ffffff", "#b3222c", palette.LOSS), (palette.CREAM, palette.CLARET, "#f2c879")
_TAG_COLOURS = {  # ink, fill, edge
    **dict.fromkeys((Tag.LOWEST, Tag.HIGHEST, Tag.LOSES, Tag.DOUBLE), _ALARM),
    **dict.fromkeys((Tag.BLOCKS, Tag.REFUSES, Tag.PASSES, Tag.STOP), _DENIAL),
    Tag.WINS: (palette.ON_BRASS, palette.BRASS, palette.BRASS_LIGHT),
    Tag.SPARED: (palette.GOOD, palette.PANEL, palette.GOOD),
}


def draw_scene(frame: Frame, scene: Scene, pulse: float = 1.0) -> None:
    layout, rules = scene.layout, scene.view.rules
    kind = tokens.token_kind(rules.stake)
    frame.cover(room(layout.table, layout.ring))
    for at, angle in layout.arrows:
        frame.put(_arrow(angle), at)
    _deck(frame, scene.split)
    _pool(frame, scene, kind)
    for seat, chair in layout.chairs.items():
        if scene.lives[seat]:
            frame.put(tokens.pile(kind, scene.lives[seat], scene.view.score.full[seat]), chair.pile)
    for trail in scene.trails:
        _trail(frame, trail)
    if scene.shock:
        at, spread = scene.shock
        frame.put(_shock(round(ease_out(spread) * 6)), at, alpha=1 - spread)
    poses = [*scene.cards.values(), *scene.loose]
    for pose in poses:
        if not pose.lift and pose.alpha:
            draw_card(frame, pose, pulse)
    for (_, place), pose in scene.cards.items():
        if not pose.lift:  # over all of the hand, and each lower than the last, so that a fan hides none
            draw_mark(frame, pose, place * pose.fanned)
    frame.put(glow(BUTTON - 4, BUTTON - 4, BUTTON / 2, 9), scene.button + Vector2(1, 4))
    frame.put(art("dealer", BUTTON), scene.button)
    for seat in layout.chairs:
        seats.draw_seat(frame, scene, seat, scene.view.players[seat], pulse)
    for seat, tag in scene.tags.items():
        if not any(pose.lift for pose in scene.hand(seat)):
            ink, fill, edge = _TAG_COLOURS.get(tag, (palette.CREAM, palette.PANEL, palette.EDGE))
            frame.put(
                pill(frame.t(tag.value), TAG.inked(ink), fill, edge), layout.hand_rect(seat).move(0, -4).midbottom
            )
    for pose in sorted((pose for pose in poses if pose.lift), key=lambda pose: pose.lift):
        draw_card(frame, pose)
        draw_mark(frame, pose)
    _owner(frame, scene)
    if scene.banner:
        edge = palette.BRASS if scene.view.score.winners or not scene.view.showdown else palette.LOSS
        frame.put(pill(scene.banner, Style("serif", 31), palette.PANEL_FILL, edge), BANNER.center)
    for at, size in scene.flying:
        frame.put(glow(40, 30, 15, 16), at + Vector2(6, 6 + (size - tokens.TOKEN + 4) * 2))
        frame.put(art(kind, round(size / 4) * 4), at)


def draw_speech(frame: Frame, layout: Layout, timeline: Timeline, reduced: bool) -> None:
    if speech := timeline.speech:
        x, y = layout.chairs[speech.seat].seat
        sprite, tip, side = seats.bubble((x, y), speech.words, seats.obstacles(layout, speech.seat))
        age, fading = timeline.spoken_for, SPEECH_GROWS + speech.holds
        if age < SPEECH_GROWS and not reduced:
            sprite = transform.smoothscale_by(sprite, max(0.1, overshoot(age / SPEECH_GROWS)))
        frame.put(sprite, tip, LEFT if side > 0 else RIGHT, 1 - part(age, fading, fading + SPEECH_FADES))


def table_sprites(layout: Layout, rules: Rules, players: Sequence[Player]) -> Iterator[object]:
    """The slow sprites that a game may need, so that no frame has to wait for one."""
    for chair in {chair.height: chair for chair in layout.chairs.values()}.values():
        yield cards.back(chair.height)
        fanned, alone = (
            layout.is_fanned(chair),
            sum(other.height == chair.height for other in layout.chairs.values()) == 1,
        )
        # One hand's pips can be drawn as they come; a whole table's, at a skipped showdown, cannot.
        for card in filter(is_picture if alone else None, reversed(rules.deck)):
            yield cards.face(card, chair.height, fanned)
    for player in players:
        for mood in ("pleased", "worried"):
            yield portraits.face(player.portrait, mood, PORTRAIT)
    yield from map(_shock, range(7))
    for size in range(44, 68, 4):
        yield art(tokens.token_kind(rules.stake), size)


def _owner(frame: Frame, scene: Scene) -> None:
    """Among several people, a hand that is being looked at has its owner's name on it."""
    view, seat = scene.view, scene.named
    if seat is None or not view.face_down(seat):
        return
    hand, label = scene.hand(seat), words.WHOSE_CARDS if view.rules.cards > 1 else words.WHOSE
    at = sum((pose.at for pose in hand), Vector2()) / len(hand) + Vector2(0, -hand[0].height / 2 - 14)
    style = TAG.inked(palette.ON_BRASS)
    frame.put(pill(frame.t(label, name=view.players[seat].name), style, palette.BRASS_FILL, palette.BRASS_LIGHT), at)
    if scene.gone:
        _gone(frame, hand, scene.gone[1])


def _gone(frame: Frame, hand: list[Pose], card: Card) -> None:
    """The index of the card that was given up, struck through, just under that of the hand."""
    index, pose = cards.index(card), hand[0]
    width, row = index.width / stage.scale, len(hand) if pose.fanned else 1
    at = pose.at + Vector2(width / 2 - pose.height * SHAPE / 2 - 6, 24 + 40 * row - pose.height / 2)
    frame.put(cards.dimmed(index), at)
    frame.put(drawing(width, 38, f'<path d="M5 31L{width - 5} 7" stroke="{palette.LOSS}" stroke-width="3"/>'), at)


def _pool(frame: Frame, scene: Scene, kind: str) -> None:
    rules, score = scene.view.rules, scene.view.score
    if rules.lost_tokens == "pool":
        frame.put(tokens.pool(kind, scene.pool), POOL)
        label = frame.t(words.POT, pot=score.pot) if score.pot else frame.t(words.POOL, count=scene.pool)
        frame.put(pill(label, edge=palette.BRASS_DARK), POOL + Vector2(0, 68))


def _deck(frame: Frame, split: float) -> None:
    for level in range(5):
        aside = Vector2(-86, 6) * split if level > 2 else Vector2()
        at = DECK + Vector2(-0.5, -2.25) * level + aside
        if level in (0, 3) and (split or not level):
            draw_card(frame, Pose(at, DECK_HEIGHT, angle=DECK_TILT, dim=True))
        else:
            frame.put(_deck_card(level < 4), at)


@stage.cached(2)
def _deck_card(under: bool) -> Surface:
    big = cards.back(DECK_HEIGHT * 2)
    padded = clear(big.width + 8, big.height + 8)
    padded.fill((120, 105, 85, 0))
    padded.blit(cards.dimmed(big) if under else big, (4, 4))
    return transform.smoothscale_by(transform.rotozoom(padded, DECK_TILT, 1), 0.5)


@stage.cached(16)
def _arrow(angle: int) -> Surface:
    shape = f'<path transform="translate(20 20) rotate({angle})" d="M-12 -12L14 0L-12 12L-5 0Z"'
    return drawing(40, 40, f'{shape} fill="{palette.FELT_PRINT}" opacity="0.6"/>')


@stage.cached(8)
def _shock(step: int) -> Surface:
    return box(150 + 18 * step, 200 + 18 * step, 20 + 8 * step, None, palette.BRASS_LIGHT, 8 - step)


def _trail(frame: Frame, trail: Trail) -> None:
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
