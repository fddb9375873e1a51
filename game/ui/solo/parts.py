"""The pieces that the solo screens share."""

from collections.abc import Collection
from functools import partial

from pygame import Rect, Surface, transform

from game.rules.players import Player
from game.solo.progress import Scorecard
from game.solo.tour import Pub, Star
from game.storage.people import Person
from game.ui import routes
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.paint import palette
from game.ui.paint.art import art
from game.ui.paint.shapes import disc, drawing, glow, tinted
from game.ui.paint.stage import Point, grown, stage
from game.ui.paint.text import BODY, SUBHEAD, Style
from game.ui.widgets.blocks import Block, Box, Drawn, Line, Row, Stack, Words
from game.ui.widgets.buttons import Button
from game.ui.widgets.faces import portrait
from game.ui.widgets.page import RULE
from game.ui.widgets.panels import meter, slab
from game.words.names import UNNAMED, player_name
from game.words.solo import tour as words

QUIET = BODY.inked(palette.QUIET)
UNEARNED = "#4a372b"  # the colour of a silhouette
BESIDE_TITLE = Rect(900, 16, 912, 112)


def large_text() -> bool:
    return grown(100) > 110


def current_player(context: Context) -> Person:
    return context.solo.player(UNNAMED.english)


def player_switch(context: Context, person: Person) -> list[Block]:
    """Whose progress this is, where that is in doubt."""
    known = context.host.people.known()
    if len(known) < 2:
        return []

    def chosen(name: str) -> None:
        context.solo.switch_to(context.host.people.add(name))

    ask = partial(context.nav.open, routes.AskName(context.t(words.WHO_PLAYS), chosen, known=known))
    return [Row([portrait(person.face, 52), Button("who plays", player_name(context.t, person.name), ask)], 8)]


def picture(name: str, size: int, earned: bool = True) -> Block:
    """A square piece of art or, until it is earned, its silhouette."""
    return Drawn(size, size, lambda frame, rect: frame.put(art(name, size, None if earned else UNEARNED), rect.center))


@stage.cached(32)
def faded(name: str, size: int, brightness: int) -> Surface:
    sprite = art(name, size).copy()
    grey = transform.grayscale(sprite)
    grey.set_alpha(150)
    sprite.blit(grey)
    return tinted(sprite, (brightness,) * 3)


def sign(pub: Pub, size: int) -> Block:
    def draw(frame: Frame, rect: Rect) -> None:
        frame.put(glow(size * 0.6, size * 0.6, size * 0.3, size * 0.24, palette.BRASS, 60), rect.center)
        frame.put(art(f"tour/signs/{pub.id}", size), rect.center)

    return Drawn(0, size, draw)


def star_art(earned: bool) -> str:
    return "tour/star" if earned else "tour/star-empty"


def draw_stars(frame: Frame, at: Point, stars: Collection[Star], size: int) -> None:
    for slot, star in enumerate(Star, -1):
        frame.put(art(star_art(star in stars), size), (at[0] + slot * size * 1.06, at[1]))


def bar(share: float, colour: str = palette.BRASS, height: int = 10) -> Block:
    return Drawn(0, height, lambda frame, rect: meter(frame, rect, 0, share, colour))


def par_meter(pub: Pub, card: Scorecard) -> Block:
    """It fills with choices, and is green while they are within par."""
    return bar(card.choices / pub.choices, palette.GOOD if card.points <= pub.par else palette.LOSS)


def card(inside: Block, lit: bool = False, x: int = 14, y: int = 8) -> Block:
    """A block on a slab of its own."""
    fill, edge = (palette.CHOSEN_FILL, palette.BRASS_DARK) if lit else (None, palette.RULE)
    return Box(inside, x, y, lambda frame, rect: slab(frame, rect, 14, fill, edge))


def heading(title: str) -> Block:
    return Row([Words(title, SUBHEAD.inked(palette.BRASS_LIGHT), tight=True), RULE])


def speech(player: Player, said: str, face: int, size: int = 25, mood: str = "calm") -> Block:
    """A portrait and a speech bubble."""

    def bubble(frame: Frame, rect: Rect) -> None:
        frame.put(_tail(), (rect.left - 5, rect.centery))
        slab(frame, rect, 18, palette.PAPER)

    words = Words(said, Style("italic", size, palette.INK), 0.5)
    return Row([portrait(player.portrait, face, mood), Box(words, 16, 12, bubble)], 18)


@stage.cached(1)
def _tail() -> Surface:
    return drawing(20, 28, f'<path d="M20 0L1 14L20 28Z" fill="{palette.PAPER}"/>')


@stage.cached(8)
def mark(right: bool, size: int) -> Surface:
    """A tick or a cross on a disc."""
    sprite = disc(size, ("#3fa56a", "#237546") if right else ("#d9483e", "#a32820"), palette.CREAM, size / 22).copy()
    path = "M28 52L44 68L73 34" if right else "M33 33L67 67M67 33L33 67"
    shape = f'<path transform="scale({size / 100})" d="{path}" fill="none" stroke="#ffffff" stroke-width="11"/>'
    sprite.blit(drawing(size, size, shape))
    return sprite


def figure(number: str, label: str, ink: str = palette.CREAM) -> Block:
    return Stack([Line(number, Style("serif", 60, ink), 0.5), Words(label, QUIET, 0.5)])
