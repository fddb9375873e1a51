"""The middle of the lobby: how to join, and what to check when nobody can."""

import sys
from ipaddress import IPv4Address

from pygame import Rect

from game.storage.errors import reason
from game.ui.frame import Frame
from game.ui.paint import palette
from game.ui.paint.canvas import CENTRE
from game.ui.paint.shapes import box
from game.ui.paint.text import Style, measure
from game.ui.phones.companion import Phones
from game.ui.phones.qr import qr_code
from game.ui.widgets.blocks import Block, Box, Drawn, Line, Stack, Words, place
from game.ui.widgets.panels import around, panel, slab
from game.words import phone_lobby as words
from game.words.translator import Translator

PATIENCE = 30.0  # seconds with no phone before the lobby says what to check
CODE = around((960, 498), 526, 526)
_LEFT, _RIGHT = Rect(286, 290, 384, 440), Rect(1246, 290, 412, 440)
# The felt has no room for these to grow, and they are large already.
_BIG, _ADDRESS = Style("serif", 58, grows=False), Style("bold", 58, grows=False)
_ASIDE, _PLAIN = Style("italic", 32, palette.BRASS_LIGHT, False), Style("sans", 29, grows=False)
_LETTER = Style("serif", 74, palette.INK, False)


def draw(frame: Frame, phones: Phones) -> None:
    t, room = frame.t, phones.room
    if not (room.service and room.url):
        return _draw_instead(frame, *_trouble(t, phones))
    if room.locked:
        return _draw_instead(frame, t(words.IS_LOCKED), t(words.WHILE_LOCKED))
    slab(frame, CODE, 22, "#ffffff", palette.BRASS, 4)
    frame.put(qr_code(room.url, CODE.width - 8), CODE.center)
    if phones.unreached_for < PATIENCE:
        left: list[Block] = [
            _in_two_lines(t(words.SCAN)),
            Words(t(words.YOUR_HAND), _ASIDE, 0.5),
            Words(t(words.SAME_WIFI), _PLAIN, 0.5),
        ]
    else:
        advice = t(words.CHECK_WIFI), _firewall(t, room.service.port)
        left = [Words(t(words.NO_PHONE_YET), _BIG._replace(size=46), 0.5)]
        left += [Words(each, _PLAIN._replace(size=26), 0.5) for each in advice]
    place(frame, Stack(left, 12), _LEFT)
    typed: list[Block] = [Words(t(words.OR_TYPE), _ASIDE, 0.5), Line(room.service.host, _ADDRESS, 0.5), Drawn(0, 12)]
    letters = Drawn(0, 126, lambda frame, rect: _draw_letters(frame, rect, room.code))
    place(frame, Stack([*typed, Words(t(words.AND_CODE), _ASIDE, 0.5), letters]), _RIGHT)
    return None


def checks(t: Translator, phones: Phones) -> list[str]:
    """The likeliest first."""
    if not (service := phones.room.service):
        return [_trouble(t, phones)[1]]
    adapter = next((each.name for each in phones.adapters if each.address == service.address), "")
    where = [t(words.THIS_ADDRESS, address=service.address, adapter=adapter)] if adapter else []
    if IPv4Address(service.address).is_loopback:
        where.append(t(words.ONLY_HERE))
    first, *rest = map(t, words.CHECKS)
    return [*where, first, _firewall(t, service.port), *rest]


def _in_two_lines(heading: str) -> Block:
    """Of about the same length, where the words allow."""
    width = max(0.65 * measure(heading, _BIG), *(measure(word, _BIG) + 2 for word in heading.split(" ")))
    return Box(Words(heading, _BIG, 0.5), max(0, int(_LEFT.width - width) // 2))


def _firewall(t: Translator, port: int) -> str:
    return t(words.FIREWALL.get(sys.platform, words.FIREWALL["linux"]), port=str(port))


def _trouble(t: Translator, phones: Phones) -> tuple[str, str]:
    if not phones.failure:
        return t(words.NO_NETWORK), t(words.JOIN_NETWORK)
    listen, error = phones.failure
    return t(words.NO_PORT), t(words.PORT_REFUSED, address=listen.address, reason=reason(error))


def _draw_instead(frame: Frame, heading: str, text: str) -> None:
    panel(frame, CODE, palette.BRASS_DARK)
    place(frame, Stack([Words(heading, _BIG, 0.5), Words(text, _PLAIN, 0.5)], 16), CODE.inflate(-70, -40))


def _draw_letters(frame: Frame, rect: Rect, code: str) -> None:
    for number, letter in enumerate(code):
        at = rect.centerx + (number - (len(code) - 1) / 2) * 96, rect.centery + 4
        frame.put(box(84, 118, 8, palette.CARD_FILL, "#cdbf9f", 1), at)
        frame.text(letter, (at[0], at[1] - 2), _LETTER, CENTRE, 78)
