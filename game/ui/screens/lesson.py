"""The guided game: four stacked rounds on the real table."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from game.host.game import Game
from game.rules.cards import Card
from game.rules.moves import Move
from game.rules.options import CLASSIC
from game.rules.players import Player
from game.rules.record import Record
from game.storage.games import SavedGame
from game.storage.notation import parse_card
from game.ui import routes
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.paint import palette
from game.ui.paint.canvas import CENTRE
from game.ui.paint.text import BODY, HEADING
from game.ui.screens.play import Play
from game.ui.table.turn import Turn
from game.ui.widgets.panels import around, panel


class Step(NamedTuple):
    deck: str  # in turn order, then the cut
    move: str
    title: str
    advice: str
    moral: str


STEPS = (
    Step(
        "8C QH 4D 3S",
        "keep",
        "Keep a high card",
        "Whoever is left with the lowest card loses a life. Aces are low and Kings high, so keep that Queen.",
        "That is the showdown: every card turns up, and the lowest pays a token to the pool.",
    ),
    Step(
        "AS JD 8C 2H",
        "swap",
        "Swap a low card",
        "An Ace is the lowest card of all. Swap it with the player on your left, who may well pass it on.",
        "Arthur passed your Ace on, and Mabel cut the deck to be rid of it. That is the chase.",
    ),
    Step(
        "9S 10H 2D 5C",
        "cut",
        "The dealer cuts",
        "As dealer you go last, with nobody to swap with. Cut the deck: any card but a King is yours.",
        "A better card is not always good enough. Lose your last life, and you are out.",
    ),
    Step(
        "3C KH 4D 3D",
        "block",
        "A King blocks",
        "Nobody may refuse a swap, except with a King. Turn yours face-up, and Mabel is stuck with her card.",
        "A tie costs both a life, and the last player in wins. That is the whole game.",
    ),
)
_PLAYERS = (
    Player("You", portrait="sam"),
    Player("Arthur", "book", portrait="arthur"),
    Player("Mabel", "book", portrait="mabel"),
)


class Lesson(Play):
    def __init__(self, context: Context) -> None:
        super().__init__(context, Record(replace(CLASSIC, name="Learning", lives=2), _PLAYERS, dealer=1, seed=0))
        self.director.always_asks = True
        context.change(taught=True)

    @property
    def number(self) -> int:
        return self.director.picture(None).dealt.round

    def new_game(self, record: Record) -> Game:
        decks: dict[int, list[Card]] = {
            number: list(map(parse_card, step.deck.split())) for number, step in enumerate(STEPS, 1)
        }
        return Game(record, decks)

    def saver(self, file: SavedGame | None) -> Callable[[Record], bool]:
        return lambda record: True  # a lesson is no game to continue, or to count in the statistics

    def allows(self, move: Move) -> bool:
        return move.kind == STEPS[self.number - 1].move

    def advised(self, turn: Turn) -> Move | None:
        return next(filter(self.allows, turn.moves), None)

    def prepare_ending(self) -> None:
        """A lesson ends at the main menu, with no result."""

    def finish(self, by_itself: bool) -> None:
        if not by_itself:
            self.context.nav.go(routes.Title())

    def draw(self, frame: Frame) -> None:
        super().draw(frame)
        step, rect = STEPS[self.number - 1], around((960, 106), 820, 164)
        if self.director.phase != "busy":
            words = step.advice if self.director.phase == "move" else step.moral
            panel(frame, rect, palette.BRASS)
            title = f"{self.number} of {len(STEPS)}: {step.title}"
            frame.text(title, (960, rect.top + 40), HEADING.inked(palette.BRASS_LIGHT), CENTRE)
            frame.paragraph(words, (960, rect.top + 92), BODY._replace(size=27), 770, 2, CENTRE)
