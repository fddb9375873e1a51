"""How things move. Each takes a scene at rest and how far the motion has got, from 0 to 1."""

import math
from collections.abc import Sequence
from dataclasses import replace

from pygame import Vector2

from game.rules import events as e
from game.rules.cards import Card
from game.rules.players import Seat
from game.rules.score import Score
from game.ui.paint import palette
from game.ui.paint.pose import Pose
from game.ui.paint.tokens import TOKEN, heap_spot
from game.ui.table.layout import DECK, DECK_HEIGHT, MIDDLE, POOL
from game.ui.table.moving.scene import Arc, Scene, Trail

DECK_TOP, DECK_TILT = DECK + Vector2(-2, -9), 7
DEAL, DEAL_GAP = 0.32, 0.07
FLIP, FLIP_GAP = 0.26, 0.09
TOSS, TOSS_GAP, BOUNCE = 0.6, 0.12, 0.12


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_both(t: float) -> float:
    return 4 * t**3 if t < 0.5 else 1 - 4 * (1 - t) ** 3


def ease_sine(t: float) -> float:
    return (1 - math.cos(math.pi * t)) / 2


def overshoot(t: float) -> float:
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def hump(t: float) -> float:
    return 4 * t * (1 - t)


def part(t: float, start: float, end: float) -> float:
    return max(0.0, min(1.0, (t - start) / (end - start)))


def staggered_seconds(count: int, each: float, gap: float) -> float:
    return each + gap * max(0, count - 1)


def _staggered(t: float, index: int, count: int, each: float, gap: float) -> float:
    return 1.0 if t >= 1 else part(t * staggered_seconds(count, each, gap), index * gap, index * gap + each)


def _from_deck(pose: Pose, reached: float) -> None:
    """Put a card part of the way from the deck to its place."""
    pose.at = DECK_TOP.lerp(pose.at, reached)
    pose.scale = (DECK_HEIGHT + (pose.height - DECK_HEIGHT) * reached) / pose.height
    pose.angle += (DECK_TILT - pose.angle) * (1 - reached)
    pose.lift, pose.alpha = hump(reached) * 0.5, float(reached > 0)
    pose.scale = 1 if reached == 1 else pose.scale


def _sweep(pose: Pose, t: float) -> None:
    """A card turns down and slides to the deck."""
    pose.up, pose.ring, pose.dim, pose.mark, pose.angle = 1 - part(t, 0, 0.3), None, False, None, 0
    _from_deck(pose, 1 - ease_both(part(t, 0.3, 0.9)))
    pose.angle = pose.lift = 0  # thirty cards turning at once would make the frame late


def gather(scene: Scene, t: float) -> None:
    """The cards go back to the deck, and the button moves on."""
    scene.tags, scene.banner, scene.losers, scene.moods = {}, "", (), {}
    for pose in scene.cards.values():
        _sweep(pose, t)
    scene.named = None
    start, end = (
        scene.button,
        scene.layout.chairs.get(scene.view.score.dealer, scene.layout.chairs[scene.view.dealt.dealer]).button,
    )
    scene.button = Arc(start, (start + end) / 2 + Vector2(0, -70), end).at(ease_both(t))


def shuffle(scene: Scene, t: float) -> None:
    """The deck parts into two halves, which riffle back together."""
    apart = ease_out(part(t, 0, 0.25))
    for index in range(8):
        side = 1 if index % 2 else -1
        out = apart * (1 - ease_both(part(t, 0.3 + index * 0.06, 0.56 + index * 0.06)))
        at = DECK_TOP + Vector2(side * 56 * out - 14 * out, -index * 1.5 * out)
        scene.loose.append(Pose(at, DECK_HEIGHT, angle=DECK_TILT + round(side * 6 * out) * 3, alpha=float(t < 1)))


def deal_gap(cards: int) -> float:
    """Thirty cards must not take three times as long as ten."""
    return min(DEAL_GAP, 1.2 / cards)


def deal(scene: Scene, t: float) -> None:
    order = [(seat, place) for place in range(scene.layout.cards) for seat in scene.view.dealt.order]
    for index, key in enumerate(order):
        scene.cards[key].up = 0
        _from_deck(scene.cards[key], ease_out(_staggered(t, index, len(order), DEAL, deal_gap(len(order)))))


def look(cards: Sequence[tuple[Seat, int]] | None, scene: Scene, t: float) -> None:
    """New cards, or all of them, turn up for whoever may see them."""
    for key in scene.cards if cards is None else cards:
        scene.cards[key].up *= ease_sine(t)


def ponder(seat: Seat, seconds: float, scene: Scene, t: float) -> None:
    scene.pondering = (seat, t * seconds)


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
    reached, rise = ease_both(t), hump(t)
    for pose, other, high in ((mine, replace(theirs), 1.0), (theirs, replace(mine), 0.0)):
        arc = _crossing(pose.at, other.at)
        scene.trails.append(Trail(arc, reached, palette.CREAM, 70 * (1 - part(t, 0.7, 1))))
        pose.at, pose.lift = arc.at(reached), rise * (0.55 + 0.45 * high)
        pose.up *= 1 - part(t, 0, 0.3)
        pose.angle += (other.angle - pose.angle) * reached + (14 - 28 * high) * rise
        pose.scale = (1 + (other.height / pose.height - 1) * reached) * (1 + 0.1 * high * rise)


def rebuff(denied: e.Denied, scene: Scene, t: float) -> None:
    """The asker's card goes a third of the way, and recoils."""
    pose = scene.cards[denied.asker, denied.mine]
    reach = 1 - (1 - t / 0.45) ** 2 if t < 0.45 else 1 - overshoot(part(t, 0.45, 1))
    pose.at += (scene.layout.place(denied.seat, denied.place) - pose.at) * reach / 3
    pose.lift = hump(t) * 0.5


def slap(exposed: e.Exposed, scene: Scene, t: float) -> None:
    """A card rises, turns and is slapped down face-up. The scene is the one before it was."""
    pose = scene.cards[exposed.seat, exposed.place]
    pose.card, pose.up, pose.mark = exposed.card, max(pose.up, ease_sine(part(t, 0, 0.4))), None
    height = ease_out(part(t, 0, 0.3)) * (1 - part(t, 0.45, 0.6) ** 2)
    pose.scale, pose.lift, pose.angle = 1 + 0.25 * height, height, 0
    if 0.6 < t < 1:
        scene.shock = (pose.at, part(t, 0.6, 1))


def hold_up(exposed: e.Exposed, start: float, end: float, scene: Scene, t: float) -> None:
    """A card is held up for the table to see, between two heights from 0 to 1."""
    pose, height = scene.cards[exposed.seat, exposed.place], start + (end - start) * ease_sine(t)
    pose.card, pose.up = exposed.card, max(pose.up, height)
    pose.scale, pose.lift, pose.angle = 1 + 0.15 * height, height, pose.angle * (1 - height)


def split_deck(start: float, end: float, scene: Scene, t: float) -> None:
    scene.split = start + (end - start) * ease_both(t) if scene.view.rules.dealer_takes == "cut" else 0


def _drawn(cut: e.Cut, scene: Scene, reached: float) -> Pose:
    """The card from the deck, on its way to the dealer; it stops just short until its fate is known."""
    split_deck(1, 1, scene, 1)
    held = scene.cards[cut.seat, cut.place]
    pose = Pose(Vector2(held.at), held.height, angle=held.angle, fanned=held.fanned)
    _from_deck(pose, reached)
    scene.loose.append(pose)
    return pose


def draw(cut: e.Cut, scene: Scene, t: float) -> None:
    _drawn(cut, scene, 0.7 * ease_both(t))


def take(cut: e.Cut, scene: Scene, t: float) -> None:
    """The drawn card takes its place, and the old one is discarded unseen."""
    _drawn(cut, scene, 0.7 + 0.3 * ease_both(t))
    old = scene.cards[cut.seat, cut.place]
    old.up, old.mark = old.up * (1 - part(t, 0, 0.3)), None
    _from_deck(old, 1 - ease_both(part(t, 0.2, 1)))


def put_back(cut: e.Cut, banner: str, scene: Scene, t: float) -> None:
    pose = _drawn(cut, scene, 0.7 * (1 - ease_both(part(t, 0.7, 1))))
    glimpsed = scene.view.last(e.Glimpsed)
    if glimpsed and scene.cards[cut.seat, cut.place].up == 1:  # only where the dealer's own card may be seen
        pose.card, pose.up = glimpsed.card, part(t, 0, 0.2) - part(t, 0.6, 0.8)
    scene.banner = banner


def reveal(hands: Sequence[Sequence[Card]], scene: Scene, t: float) -> None:
    scene.tags, order = {}, scene.view.dealt.order
    for index, seat in enumerate(order):
        for pose, card in zip(scene.hand(seat), hands[seat], strict=True):
            pose.card, pose.up = card, max(pose.up, ease_sine(_staggered(t, index, len(order), FLIP, FLIP_GAP)))


def _toss(scene: Scene, start: Vector2, end: Vector2, t: float) -> None:
    """A token in the air; its last moments are one bounce."""
    landing = TOSS / (TOSS + BOUNCE)
    arc, reached = Arc(start, (start + end) / 2 + Vector2(0, -170), end), ease_sine(part(t, 0, landing))
    if 0 < t < 1:
        scene.trails.append(Trail(arc, reached, "#ffd766", 40 * (1 - part(t, landing * 0.8, 1))))
        bounce = Vector2(0, -12 * hump(part(t, landing, 1)))
        scene.flying.append((arc.at(reached) + bounce, TOKEN - 4 + 16 * hump(reached)))


def pay(payers: Sequence[Seat], scene: Scene, t: float) -> None:
    """Each loser's token flies to the pool, or off the table."""
    pool, kept = scene.pool, scene.view.rules.lost_tokens == "pool"
    for index, seat in enumerate(payers):
        chair, flown = scene.layout.chairs[seat], _staggered(t, index, len(payers), TOSS + BOUNCE, TOSS_GAP)
        away = chair.seat + (chair.seat - MIDDLE).normalize() * 360
        _toss(scene, chair.pile, POOL + heap_spot(pool + index) if kept else away, flown)
        scene.lives[seat] -= flown > 0
        scene.pool += kept and flown == 1


def knock_out(seats: Sequence[Seat], scene: Scene, t: float) -> None:
    """Their card goes back with the rest, so that it can still be seen after a skip."""
    for seat in seats:
        scene.grey[seat] = ease_out(t)


POURED = 12


def pour(seats: Sequence[Seat], before: Score, scene: Scene, t: float) -> None:
    """The pool streams out: to the winners, or back to everyone."""
    for index in range(POURED):
        pile = scene.layout.chairs[seats[index % len(seats)]].pile
        _toss(scene, POOL + heap_spot(index), pile, _staggered(t, index, POURED, TOSS + BOUNCE, TOSS_GAP / 2))
    scene.pool = round(before.pool * (1 - part(t, 0, 0.5)))
    for seat in seats:
        scene.lives[seat] = round(before.lives[seat] + (scene.lives[seat] - before.lives[seat]) * part(t, 0.5, 1))
        scene.grey[seat] = 0 if before.is_in(seat) else 1 - t
