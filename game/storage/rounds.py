"""The rounds of a record. A file leaves out a forced "give" that comes at once, and says "wait" where it does not."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.rules.facts import Fact
from game.rules.moves import Deal, Hinted, IllegalMove, Input, Move
from game.rules.play import apply
from game.rules.state import State, forced_give
from game.storage.errors import BadInput, blaming, quote
from game.storage.node import Node
from game.storage.notation import WAIT, hand_text, move_text, parse_hand, parse_move
from game.storage.record_changes import change_text, is_change, read_change
from game.storage.record_faults import Fault
from game.storage.spelling import caseless


def read_rounds(node: Node, state: State) -> tuple[tuple[Input, ...], State]:
    """Referee the rounds from `state`; give every input, and the state at the end."""
    reader, number = _RoundReader(state), 1
    with blaming(about="rounds"):
        entries = node.items()
    for entry in entries:
        with _refereed(entry, Fact(Fault.IN_ROUND, round=number)):
            fields = None if is_change(entry) else entry.fields(("deal", "moves", "asked"), required=["deal"])
        if fields is None:
            with _refereed(entry, Fact(Fault.BEFORE_ROUND, round=number)):
                reader.apply(read_change(entry))
        else:
            reader.read_round(fields, number)
            number += 1
    return tuple(reader.inputs), reader.state


@contextmanager
def _refereed(node: Node, about: Fact) -> Iterator[None]:
    with blaming(line=node.line, about=about):
        try:
            yield
        except IllegalMove as error:
            raise BadInput(error.fact) from None


class _RoundReader:
    """Applies what it reads, and supplies each "give" that the file leaves out."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.inputs: list[Input] = []
        self._waits = False  # the swap that was last called or passed is followed by "wait"

    def apply(self, input: Input) -> None:
        self.state, _ = apply(self.state, input)
        self.inputs.append(input)

    def read_round(self, fields: dict[str, Node], number: int) -> None:
        with _refereed(fields["deal"], Fact(Fault.IN_DEAL, round=number)):
            self.apply(self._deal(fields["deal"]))
        with blaming(about=Fact(Fault.IN_MOVES, round=number)):
            moves = fields["moves"].items() if "moves" in fields else []
        if asked := fields.get("asked"):
            moves = [*moves, asked, Node(WAIT, asked.line)]
        for count, move in enumerate(moves, 1):
            typed = quote(move.value if isinstance(move.value, str) else "...")
            with _refereed(move, Fact(Fault.IN_MOVE, round=number, move=count, found=typed)):
                self._read_move(move)
        self._give()

    def _deal(self, node: Node) -> Deal:
        hands = [
            parse_hand(" ".join(map(Node.text, entry.value)) if isinstance(entry.value, list) else entry.text())
            for entry in node.items()
        ]
        if len(hands) == 1 and self.state.rules.cards == 1:  # one-card hands need no commas between them
            hands = [(card,) for card in hands[0]]
        return Deal(tuple(hands))

    def _read_move(self, node: Node) -> None:
        if isinstance(node.value, str) and caseless(node.value) == WAIT:
            if not self.state.asked:
                raise BadInput(Fact(Fault.NOTHING_WAITS))
            self._waits = True
            return
        self._give()
        if isinstance(node.value, tuple):
            self.apply(read_change(node))
            return
        move = parse_move(node.text(), self.state.mover or 0, self.state.rules.cards)
        self.apply(move)
        self._waits &= not _calls(move)

    def _give(self) -> None:
        if not self._waits and (give := forced_give(self.state)):
            self.apply(give)


def _calls(input: Input) -> bool:
    """Whether it may put a swap to another player."""
    return isinstance(input, Move) and input.kind in ("swap", "pass")


class RoundWriter:
    """Takes inputs one by one, and has the text of the rounds ready at any time."""

    def __init__(self, state: State) -> None:
        self.state = state
        self._earlier = ""
        self._deal = ""
        self._moves: list[str] = []
        self._due: Move | None = None  # the "give" that a reader would supply next

    def add(self, input: Input) -> None:
        between_rounds, due = self.state.turn is None, self._due
        self.state, _ = apply(self.state, input)
        self._due = forced_give(self.state) if _calls(input) else None
        if isinstance(input, Deal):
            self._begin(", ".join(map(hand_text, input.hands)))
        elif input != due:
            text = move_text(input, self.state.rules.cards) if isinstance(input, Move | Hinted) else change_text(input)
            if between_rounds:
                self._begin("")
                self._earlier += f"  - {text}\n"
            else:
                self._moves += [WAIT, text] if due else [text]

    def _begin(self, deal: str) -> None:
        self._earlier += self._round(self._moves)
        self._deal, self._moves = deal, []

    def _round(self, moves: list[str]) -> str:
        return f"  - deal: [{self._deal}]\n    moves: [{', '.join(moves)}]\n" if self._deal else ""

    def text(self) -> str:
        rounds = self._earlier + self._round([*self._moves, WAIT] if self._due else self._moves)
        return f"rounds:\n{rounds}" if rounds else "rounds: []\n"
