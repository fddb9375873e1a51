"""The hint: the advised move, why, and the chance of losing after each."""

from game.host.clients import TableClient
from game.opponents.advice import Advice
from game.ui.context import Context
from game.ui.table.controls.looking import Looking
from game.words.table import window as words


class Coach:
    """Asks the match for a hint, and gives it only while its seat's secrets may be read."""

    def __init__(self, context: Context, table: TableClient, looking: Looking) -> None:
        self._context, self._table, self._looking = context, table, looking
        self._shown_for: int | None = None  # a prompt's id

    @property
    def asked(self) -> bool:
        prompt = self._table.prompt
        return prompt is not None and prompt.id == self._shown_for

    @property
    def speaks(self) -> bool:
        return self.asked and self._looking.readable.seat is not None

    @property
    def advice(self) -> Advice | None:
        return self._table.hint if self.speaks else None

    def toggle(self) -> None:
        context, table, prompt = self._context, self._table, self._table.prompt
        if not prompt or not prompt.is_decision:
            context.notices.tell(context.t(words.NO_HINT_NOW))
        elif table.shared_seats and context.settings.peek_corner:
            context.notices.tell(context.t(words.NO_HINT_IN_CORNER))
        elif self._looking.may_act(prompt.seat):
            self._shown_for = None if self.asked else prompt.id
            table.ask_for_hint(prompt.id)
