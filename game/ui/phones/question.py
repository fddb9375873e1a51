"""What the table is asked about a phone. It is a bar, not a dialog, so that no phone can pause the game."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.phones.room import Claim, Room
from game.rules.players import Player
from game.ui.frame import Frame
from game.ui.input.control import Control
from game.ui.paint import palette
from game.ui.paint.portraits import draw_portrait
from game.ui.paint.stage import WIDTH, grown
from game.ui.paint.text import SUBHEAD
from game.ui.widgets.blocks import Drawn, Flow, Row, Stack, Words, place
from game.ui.widgets.buttons import Button
from game.ui.widgets.panels import panel
from game.words import phone_lobby as words
from game.words.translator import Translator

MOST_AT_ONCE = 6  # claims in one question
_FACE = 76
_TOP, _LOWEST = 84, 240  # under any notice if it can be, and above the code to scan


class Question(NamedTuple):
    """Whom it is about, what is asked, and the answers."""

    player: Player
    text: str
    answers: Sequence[Button]


def pending(t: Translator, room: Room) -> Question | None:
    """Claims or, failing those, a turn that waits for a phone which is away."""
    if claims := room.claims():
        return _about(t, room, [each for each in claims if not each.contested][:MOST_AT_ONCE] or claims[:1])
    if away := room.awaited_away():
        table = Button(("to table", away.id), t(words.PLAY_AT_TABLE), partial(room.use_phone, away.id, False), "j")
        computer = Button(
            ("to computer", away.id), t(words.TO_COMPUTER), partial(room.seating.hand_to_computer, away.id), "c"
        )
        return Question(away, t(words.ON_PHONE_AWAY, name=away.name), [table, computer])
    return None


def _about(t: Translator, room: Room, claims: Sequence[Claim]) -> Question:
    """One yes serves all who come from Set up, or from the shared screen, with a phone each."""

    def decide(yes: bool) -> None:
        for claim in claims:
            claim.decide(yes)

    player, key = claims[0].player, tuple(claim.key for claim in claims)
    text, label = (
        t(words.CLAIM_FROM_PHONE if room.marks().get(player.id) else words.CLAIM, name=player.name),
        words.LET_IN,
    )
    if len(claims) > 1:
        text, label = t(words.CLAIMS, names=t.listed(claim.player.name for claim in claims)), words.LET_ALL_IN
    yes = Button((key, True), t(label), partial(decide, True), "y")
    return Question(player, text, [yes, Button((key, False), t(words.REFUSE), partial(decide, False), "x")])


def draw(frame: Frame, question: Question) -> None:
    face = Drawn(_FACE, _FACE, lambda frame, rect: draw_portrait(frame, question.player.portrait, rect.center, _FACE))
    inside = Row([face, Stack([Words(question.text, SUBHEAD), Flow(question.answers)], 10)], 24)
    width = min(WIDTH - 48, grown(1000))
    rect = Rect(0, 0, width, inside.height(frame, width - 56) + 32)
    rect.midtop = WIDTH // 2, max(8, min(_TOP, _LOWEST - rect.height))
    frame.control(Control("phone question", rect, focusable=False))  # a click must not reach what lies under it
    panel(frame, rect, palette.BRASS)
    place(frame, inside, rect.inflate(-56, -32))
