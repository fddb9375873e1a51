"""How the deck moves. Each motion takes a scene at rest and how far it has got, from 0 to 1."""

from pygame import Vector2

from game.rules import events as e
from game.ui.paint.pose import Pose
from game.ui.table.moving.easing import ease_both, ease_out, hump, part, staggered
from game.ui.table.moving.paths import Arc
from game.ui.table.moving.scene import Scene

TOP = Vector2(-2, -9)  # of a full pile of cards
DECK_TILT = 7
DEAL, DEAL_GAP = 0.32, 0.07


def deal_gap(cards: int) -> float:
    """Thirty cards must not take three times as long as ten."""
    return min(DEAL_GAP, 1.1 / cards)


def _from_pile(scene: Scene, pile: Vector2, pose: Pose, reached: float) -> None:
    """Put a card part of the way from a pile to its place."""
    small = scene.layout.deck_height
    pose.at = (pile + TOP).lerp(pose.at, reached)
    pose.scale = 1 if reached == 1 else (small + (pose.height - small) * reached) / pose.height
    pose.angle += (DECK_TILT - pose.angle) * (1 - reached)
    pose.lift, pose.alpha = hump(reached) * 0.5, float(reached > 0)


def _used_pile(scene: Scene) -> Vector2:
    return scene.layout.discards if scene.through_pack else scene.layout.deck


def gather(scene: Scene, t: float) -> None:
    """The cards turn down and go back to the deck, or to those that stay out. The button moves on."""
    scene.tags, scene.banner, scene.losers, scene.moods, scene.traces, scene.named = {}, "", (), {}, [], None
    for pose in scene.cards.values():
        pose.up, pose.ring, pose.dim, pose.mark = 1 - part(t, 0, 0.3), None, False, None
        _from_pile(scene, _used_pile(scene), pose, 1 - ease_both(part(t, 0.3, 0.9)))
        pose.angle = pose.lift = 0  # thirty cards turning at once would make the frame late
    scene.discards += len(scene.cards) * (scene.through_pack and t >= 0.9)
    if chair := scene.layout.chairs.get(scene.view.score.dealer):
        start, end = scene.button, chair.button
        scene.button = Arc(start, (start + end) / 2 + Vector2(0, -70), end).at(ease_both(t))


def gathered(scene: Scene, t: float) -> None:
    scene.cards, scene.tags, scene.traces, scene.losers = {}, {}, [], ()


def run_down(left: int, scene: Scene, t: float) -> None:
    """The deck is still as the last round left it."""
    if scene.through_pack:
        scene.deck, scene.discards = left, len(scene.view.rules.deck) - left


def restock(left: int, scene: Scene, t: float) -> None:
    """The cards that stayed out stream back onto the few that are `left`."""
    layout, pack = scene.layout, len(scene.view.rules.deck)
    scene.deck = round(left + (pack - left) * part(t, 0.4, 1))
    scene.discards = round((pack - left) * (1 - part(t, 0.1, 0.7)))
    start, end = layout.discards + TOP, layout.deck + TOP
    arc = Arc(start, (start + end) / 2 + Vector2(0, -50), end)
    for index in range(9):
        if 0 < (flown := part(t, 0.1 + index * 0.07, 0.4 + index * 0.07)) < 1:
            scene.loose.append(Pose(arc.at(flown), layout.deck_height, angle=DECK_TILT))


def shuffle(scene: Scene, t: float) -> None:
    """The deck parts into two halves, which riffle back together."""
    apart, layout = ease_out(part(t, 0, 0.25)), scene.layout
    for index in range(8):
        side = 1 if index % 2 else -1
        out = apart * (1 - ease_both(part(t, 0.3 + index * 0.06, 0.56 + index * 0.06)))
        at = layout.deck + TOP + Vector2(side * 56 * out - 14 * out, -index * 1.5 * out)
        angle = DECK_TILT + round(side * 6 * out) * 3
        scene.loose.append(Pose(at, layout.deck_height, angle=angle, alpha=float(t < 1)))


def light_arrows(scene: Scene, t: float) -> None:
    """A light runs twice round the table."""
    scene.arrows_lit = 2 * t % 2


def deal(scene: Scene, t: float) -> None:
    order = [(seat, place) for place in range(scene.layout.cards) for seat in scene.view.dealt.order]
    for index, key in enumerate(order):
        pose = scene.cards[key] = scene.face_down(*key)
        flown = staggered(t, index, len(order), DEAL, deal_gap(len(order)))
        _from_pile(scene, scene.layout.deck, pose, ease_out(flown))
        scene.deck -= pose.alpha > 0


def split_deck(start: float, end: float, scene: Scene, t: float) -> None:
    scene.split = start + (end - start) * ease_both(t) if scene.view.rules.dealer_takes == "cut" else 0


def _drawn(cut: e.Cut, scene: Scene, reached: float) -> Pose:
    """The card from the deck, on its way to the taker; it stops just short until its fate is known."""
    split_deck(1, 1, scene, 1)
    pose = scene.face_down(cut.seat, cut.place)
    _from_pile(scene, scene.layout.deck, pose, reached)
    scene.loose.append(pose)
    scene.deck -= reached > 0
    return pose


def draw(cut: e.Cut, scene: Scene, t: float) -> None:
    _drawn(cut, scene, 0.7 * ease_both(t))


def take(cut: e.Cut, scene: Scene, t: float) -> None:
    """The drawn card takes its place, and the old one is discarded unseen."""
    _drawn(cut, scene, 0.7 + 0.3 * ease_both(t))
    old = scene.cards[cut.seat, cut.place]
    old.up, old.mark = old.up * (1 - part(t, 0, 0.3)), None
    _from_pile(scene, _used_pile(scene), old, 1 - ease_both(part(t, 0.2, 1)))


def put_back(cut: e.Cut, scene: Scene, t: float) -> None:
    pose = _drawn(cut, scene, 0.7 * (1 - ease_both(part(t, 0.7, 1))))
    glimpsed = scene.view.last(e.Glimpsed)
    if glimpsed and scene.cards[cut.seat, cut.place].up == 1:  # only where the taker's own card may be seen
        pose.card, pose.up = glimpsed.card, part(t, 0, 0.2) - part(t, 0.6, 0.8)
