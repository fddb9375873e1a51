"""A picture of an exchange: the card that went, an arrow, and the card that came."""

from pygame import Rect, Surface

from game.card_layout import SHAPE
from game.rules.cards import Card
from game.ui.frame import Frame
from game.ui.paint import cards, palette
from game.ui.paint.canvas import LEFT, RIGHT
from game.ui.paint.shapes import drawing, tinted
from game.ui.paint.stage import grown, stage

_ARROW = 30


def exchange_size() -> tuple[int, int]:
    height = 42 + grown(36)
    return round(2 * height * SHAPE) + _ARROW, height


def draw_exchange(exchange: tuple[Card, Card], frame: Frame, rect: Rect) -> None:
    went, came = (cards.face(card, exchange_size()[1]) for card in exchange)
    frame.put(_faded(went), rect.midleft, LEFT)
    frame.put(_arrow(), rect.center)
    frame.put(came, rect.midright, RIGHT)


@stage.cached(8)
def _faded(card: Surface) -> Surface:
    return tinted(card, (190, 182, 170))


@stage.cached(1)
def _arrow() -> Surface:
    return drawing(
        22, 22, f'<path d="M2 11H19M12 4L19 11L12 18" fill="none" stroke="{palette.BRASS}" stroke-width="3"/>'
    )
