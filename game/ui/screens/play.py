"""A game in play."""

from collections.abc import Sequence

from game.rules.options import Rules
from game.rules.players import Player
from game.ui import routes
from game.ui.context import Chore, Context
from game.ui.frame import Frame
from game.ui.table.drawn.felt import table_sprites
from game.ui.table.layout import layout_for
from game.ui.table.screen import TableScreen
from game.ui.widgets.buttons import button
from game.words.table import window as words


def preload_table(rules: Rules, players: Sequence[Player]) -> Chore:
    return table_sprites(layout_for(rules, players), rules, players)


class Play(TableScreen):
    """The table, leading to the result."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._ending = False

    def tick(self, seconds: float) -> bool:
        table, was_over = self.table, self.table.is_over
        moved = super().tick(seconds)
        if not self._ending and table.public.score.winners:
            self._ending = True
            self.chores.append(self.context.nav.preload(routes.Result()))
        # At full speed a skipped showdown would never be seen, so then the result waits for a key.
        if table.is_over and not was_over and not self.director.hurried and self.context.speed != "instant":
            self._show_result()
        return moved

    def draw_game_over(self, frame: Frame) -> None:
        button(frame, "result", self.layout.buttons[1], frame.t(words.GO_ON), self._show_result, "enter", primary=True)

    def draw_all_out(self, frame: Frame) -> None:
        upper, _, lower, _ = self.layout.foot.grid
        if not self.pub:  # a rematch there would skip the screen with the stars
            button(frame, "rematch", upper, frame.t(words.REMATCH), lambda: self._skip(True), "d")
        if not self.table.is_over:
            button(frame, "skip to result", lower, frame.t(words.SKIP_TO_RESULT), lambda: self._skip(False), "s")

    def _skip(self, rematch: bool) -> None:
        def play_out() -> Chore:
            # The game is played out first, so that it counts as lost and is not offered as unfinished.
            yield from self.director.play_to_end()
            if self.table.is_over:
                self._rematch() if rematch else self._show_result()

        self.chores.appendleft(play_out())

    def _rematch(self) -> None:
        """It leaves at once, since this screen's other chores are about the game that has gone."""
        with self.context.refusals():
            self.context.host.rematch()
            self.context.nav.go(routes.Play())

    def _show_result(self) -> None:
        self.context.sounds.play("win")
        self.context.nav.go(routes.Result())
        if self.pub:
            self.context.nav.open(routes.PubResult())
