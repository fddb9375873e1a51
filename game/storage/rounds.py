"""The rounds of a record. A file leaves out the forced "give", which the rules need."""

from game.rules.moves import Deal, IllegalMove, Input, Move
from game.rules.play import apply
from game.rules.state import State
from game.storage.errors import BadInput, blaming, quoted
from game.storage.node import Node
from game.storage.notation import hand_text, move_text, parse_hand, parse_move


def forced_give(state: State) -> Move | None:
    """The answer that is awaited, if the card asked for leaves no choice."""
    asked = state.asked
    if asked and state.hands[asked.holder][asked.theirs] not in state.rules.deniers:
        return Move("give", asked.holder)
    return None


def read_rounds(node: Node, state: State) -> tuple[tuple[Input, ...], State]:
    """Referee the rounds from `state`; give every input, and the state at the end."""
    inputs: list[Input] = []
    with blaming(about="rounds"):
        rounds = node.items()
    for number, each in enumerate(rounds, 1):
        where, line = "", each.line
        try:
            fields = each.fields(("deal", "moves", "asked"), required=["deal"])
            where, line = ", deal", fields["deal"].line
            inputs.append(_deal(fields["deal"], state))
            state, _ = apply(state, inputs[-1])
            where = ", moves"
            moves = fields["moves"].items() if "moves" in fields else []
            for count, move in enumerate([*moves, fields["asked"]] if "asked" in fields else moves, 1):
                where, line = f", move {count}", move.line
                where += f" ({quoted(move.text())})"
                inputs.append(parse_move(move.text(), state.mover or 0, state.rules.cards))
                state, _ = apply(state, inputs[-1])
                if count > len(moves):
                    _check_asked(state)
                elif give := forced_give(state):
                    inputs.append(give)
                    state, _ = apply(state, give)
        except IllegalMove as error:
            raise BadInput(f"round {number}{where}: {error}", line=line) from None
        except BadInput as error:
            error.about, error.line = (f"round {number}{where}", *error.about), error.line or line
            raise
    return tuple(inputs), state


def _deal(node: Node, state: State) -> Deal:
    hands = [
        parse_hand(" ".join(map(Node.text, entry.value)) if isinstance(entry.value, list) else entry.text())
        for entry in node.items()
    ]
    if len(hands) == 1 and state.rules.cards == 1:  # one-card hands need no commas between them
        hands = [(card,) for card in hands[0]]
    return Deal(tuple(hands))


def _check_asked(state: State) -> None:
    if not state.asked:
        raise BadInput('"asked" is only for a swap that waits for its answer; put this among the moves')


class RoundWriter:
    """Takes inputs one by one, and has the text of the rounds ready at any time."""

    def __init__(self, state: State) -> None:
        self.state = state
        self._earlier = ""
        self._deal = ""
        self._moves: list[str] = []
        self._asked = ""  # a swap that is not written among the moves until its "give" comes

    def add(self, input: Input) -> None:
        self.state, _ = apply(self.state, input)
        if isinstance(input, Deal):
            self._earlier += self._round()
            self._deal, self._moves = ", ".join(map(hand_text, input.hands)), []
        elif input.kind == "swap" and forced_give(self.state):
            self._asked = move_text(input, self.state.rules.cards)
        else:
            self._moves.append(self._asked if input.kind == "give" else move_text(input, self.state.rules.cards))
            self._asked = self._asked if self.state.asked else ""

    def _round(self) -> str:
        return f"  - deal: [{self._deal}]\n    moves: [{', '.join(self._moves)}]\n" if self._deal else ""

    def text(self) -> str:
        asked = f"    asked: {self._asked}\n" if self._asked else ""
        return f"rounds:\n{self._earlier}{self._round()}{asked}" if self._deal else "rounds: []\n"
