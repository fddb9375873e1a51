"""The opponents' and the coach's slow thinking, in slices short enough to fit between frames."""

from collections.abc import Iterator
from itertools import chain, islice

from game.host.game import Game
from game.host.prompts import Prompt
from game.opponents.advice import Advice

SLICES_A_STEP = 2


class Thinking:
    """What is being worked out for one game: a hint first, then the next decision, then the rest of the game."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._hint: Iterator[None] = iter(())
        self._next_move = game.get_ready()
        self._later = game.prepare()
        self._advice: dict[int, Advice | None] = {}  # by the prompt's id; None while it is being worked out

    def start_again(self) -> None:
        """The game has moved on."""
        self._next_move = self._game.get_ready()

    def is_ready(self) -> bool:
        """Think a little, and say whether a computer could now move at once."""
        return sum(1 for _ in islice(self._next_move, SLICES_A_STEP)) < SLICES_A_STEP

    def work(self) -> bool:
        """Do one slice; False if there was none to do."""
        for _ in chain(self._hint, self._next_move, self._later):
            return True
        return False

    def ask_coach(self, prompt: Prompt) -> None:
        self._advice, self._hint = {prompt.id: None}, self._advising(prompt)

    def forget_hint(self) -> None:
        self._advice, self._hint = {}, iter(())

    def was_asked(self, prompt: Prompt) -> bool:
        return prompt.id in self._advice

    def advice(self, prompt: Prompt) -> Advice | None:
        return self._advice.get(prompt.id)

    def _advising(self, prompt: Prompt) -> Iterator[None]:
        assert prompt.seat is not None
        self._advice[prompt.id] = yield from self._game.advising(prompt.seat)
        yield
