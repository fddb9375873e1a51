"""Draws a scene, from the room up."""

from collections.abc import Iterator, Sequence

from pygame import Rect, Vector2, transform

from game.card_layout import SHAPE, is_picture
from game.rules.cards import Card
from game.rules.options import Rules
from game.rules.players import Player, Seat
from game.ui.frame import Frame
from game.ui.paint import cards, palette, portraits, tokens
from game.ui.paint.art import art
from game.ui.paint.canvas import LEFT, RIGHT
from game.ui.paint.pose import Pose, draw_card, draw_mark
from game.ui.paint.room import room
from game.ui.paint.shapes import box, drawing, glow
from game.ui.paint.stage import stage
from game.ui.paint.text import TAG
from game.ui.table.drawn import chase, guide, middle, moments, seats
from game.ui.table.drawn.speech import bubble
from game.ui.table.layout import Layout
from game.ui.table.moving.easing import overshoot, part
from game.ui.table.moving.scene import THROWN_HEIGHT, Scene
from game.ui.table.moving.timeline import SPEECH_FADES, SPEECH_GROWS, Timeline
from game.ui.widgets.panels import around, pill
from game.words.table import window as words
from game.words.table.tags import Tag
from game.words.table.voice import of_player

_ALARM, _DENIAL = ("#ffffff", "#b3222c", palette.LOSS), (palette.CREAM, palette.CLARET, "#f2c879")
_TAG_COLOURS = {  # ink, fill, edge
    **dict.fromkeys((Tag.LOWEST, Tag.HIGHEST, Tag.LOSES, Tag.DOUBLE), _ALARM),
    **dict.fromkeys((Tag.BLOCKS, Tag.REFUSES, Tag.PASSES, Tag.STOP), _DENIAL),
    Tag.WINS: (palette.ON_BRASS, palette.BRASS, palette.BRASS_LIGHT),
    Tag.SPARED: (palette.GOOD, palette.PANEL, palette.GOOD),
}


def draw_scene(frame: Frame, scene: Scene, pulse: float = 1.0, pub: str = "") -> None:
    layout = scene.layout
    frame.cover(room(layout.table, layout.ring, pub))
    seats.draw_mats(frame, scene)
    for trace in scene.traces:
        chase.draw_trace(frame, layout, trace)
    middle.draw_middle(frame, scene)
    seats.draw_piles(frame, scene)
    frame.put(glow(layout.button - 4, layout.button - 4, layout.button / 2, 9), scene.button + Vector2(1, 4))
    frame.put(art("dealer", layout.button), scene.button)
    for trail in scene.trails:
        chase.draw_trail(frame, trail)
    if scene.shock:
        moments.draw_shock(frame, scene.shock)
    lit = (scene.lamp.seat, *scene.lamp.rivals) if scene.lamp else ()
    _places(frame, scene, [seat for seat in layout.chairs if seat not in lit], pulse)
    if scene.lamp:
        moments.draw_lamp(frame, layout, scene.lamp)
        _places(frame, scene, lit, pulse)
    _in_the_air(frame, scene)
    for rect, chosen in scene.targets:
        _target(frame, rect, chosen)
    middle.draw_headline(frame, scene)
    _owner(frame, scene)


def draw_speech(frame: Frame, layout: Layout, timeline: Timeline, reduced: bool) -> None:
    """What is being announced or said, which goes over everything else."""
    if timeline.announcements:
        moments.draw_announcement(frame, layout, timeline.announcements[0], timeline.announced_for, reduced)
    if (speech := timeline.speech) and speech.seat in layout.chairs:
        sprite, tip, side = bubble(layout, speech.seat, speech.words)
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
        for mood in ("calm", "pleased", "worried"):
            yield portraits.face(player.portrait, mood, layout.portrait)
        if player.is_person and layout.together:
            yield portraits.face(player.portrait, "calm", guide.FACE)
    if rules.king_stop:
        yield cards.back(THROWN_HEIGHT)
        yield from (cards.face(card, THROWN_HEIGHT, False) for card in rules.deck if card.rank == rules.king)
    yield from middle.middle_sprites(layout, rules)
    yield from moments.moment_sprites(layout, rules.king_stop)
    for size in range(44, 68, 4):
        yield art(tokens.token_kind(rules.stake), size)


def _places(frame: Frame, scene: Scene, at: Sequence[Seat], pulse: float) -> None:
    """These seats, with their tags and the cards that lie before them."""
    lying = {key: pose for key, pose in scene.cards.items() if key[0] in at and pose.alpha and not pose.lift}
    for pose in lying.values():
        draw_card(frame, pose, pulse)
    for (_, place), pose in lying.items():
        draw_mark(frame, pose, place * pose.fanned)  # over all of the hand, and each lower, so that a fan hides none
    busy = {seat for (seat, _), pose in scene.cards.items() if pose.lift}
    for seat in at:
        seats.draw_seat(frame, scene, seat, pulse)
        if (tag := scene.tags.get(seat)) and seat not in busy:
            colours = _TAG_COLOURS.get(tag, (palette.CREAM, palette.PANEL, palette.EDGE))
            seats.draw_tag(frame, scene.layout, seat, frame.t(tag.value), colours)


def _target(frame: Frame, rect: Rect, chosen: bool) -> None:
    """It goes over the dragged card, which would hide which of a hand is chosen."""
    if chosen:
        frame.put(glow(*rect.size, 16, 30, palette.BRASS, 80), rect.center)
    edge = box(rect.width + 14, rect.height + 14, 18, None, palette.BRASS_LIGHT, 5 if chosen else 3)
    frame.put(edge, rect.center, alpha=1 if chosen else 0.5)


def _in_the_air(frame: Frame, scene: Scene) -> None:
    poses = [*(pose for pose in scene.cards.values() if pose.lift), *(pose for pose in scene.loose if pose.alpha)]
    for pose in sorted(poses, key=lambda pose: pose.lift):
        draw_card(frame, pose)
        draw_mark(frame, pose)
    for trace in scene.traces:
        chase.draw_runner(frame, scene.layout, trace)
    for at, size in scene.flying:
        frame.put(glow(40, 30, 15, 16), at + Vector2(6, 6 + (size - tokens.TOKEN + 4) * 2))
        frame.put(art(tokens.token_kind(scene.view.rules.stake), round(size / 4) * 4), at)


def _owner(frame: Frame, scene: Scene) -> None:
    """Among several people, a hand that is being looked at has its owner's name on it."""
    view, seat = scene.view, scene.named
    if seat is None or not view.face_down(seat):
        return
    hand = scene.hand(seat)
    text = of_player(frame.t, words.WHOSE_CARDS if view.rules.cards > 1 else words.WHOSE, view.players[seat])
    label = pill(text, TAG.inked(palette.ON_BRASS), palette.BRASS_FILL, palette.BRASS_LIGHT)
    centre, size = sum((pose.at for pose in hand), Vector2()) / len(hand), Vector2(label.size) / stage.scale
    above = Vector2(0, -hand[0].height / 2 - size.y / 2 + 3)
    covers_plate = around(centre + above, *size).colliderect(scene.layout.chairs[seat].plate)
    frame.put(label, centre - above if covers_plate else centre + above)
    if scene.gone:
        _gone(frame, hand, scene.gone[1])


def _gone(frame: Frame, hand: list[Pose], card: Card) -> None:
    """The index of the card that was given up, struck through, just under that of the hand."""
    index, pose = cards.index(card), hand[0]
    width, row = index.width / stage.scale, len(hand) if pose.fanned else 1
    at = pose.at + Vector2(width / 2 - pose.height * SHAPE / 2 - 6, 24 + 40 * row - pose.height / 2)
    frame.put(cards.dimmed(index), at)
    frame.put(drawing(width, 38, f'<path d="M5 31L{width - 5} 7" stroke="{palette.LOSS}" stroke-width="3"/>'), at)
