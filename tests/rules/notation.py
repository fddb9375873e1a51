"""Scenarios in record notation. Ann, Ben, Cy and Di sit in that order, and the last of them deals first."""

import re
from contextlib import contextmanager

import pytest

from game.rules.events import Showdown
from game.rules.moves import IllegalMove
from game.rules.record import Record
from game.rules.state import State, legal_moves
from game.storage.disk import MB, write_whole
from game.storage.document import parse_document
from game.storage.notation import hand_text, move_text, parse_card
from game.storage.record import RecordWriter, parse_record
from game.words.facts import tell
from game.words.record_errors import SENTENCES
from game.words.translator import ENGLISH

ANN, BEN, CY, DI = range(4)
card = parse_card


def record_text(*rounds: str, rules: str = "classic") -> str:
    """Each round is "deal: moves", like "4H, KS, 2C: swap, block, keep"."""
    parts = [each.partition(":") for each in rounds]
    names = ["Ann", "Ben", "Cy", "Di", *"EFGHIJKLMNOPQRSTU"][: parts[0][0].count(",") + 1]
    heading = f"format: 1\nrules: {rules}\nplayers: [{', '.join(names)}]\ndealer: {names[-1]}\nrounds:\n"
    return heading + "".join(f"- deal: [{deal}]\n  moves: [{moves}]\n" for deal, _, moves in parts)


def parsed(text: str) -> tuple[Record, State]:
    return parse_record(parse_document(text, 4 * MB))


def play(*rounds: str, rules: str = "classic") -> State:
    return parsed(record_text(*rounds, rules=rules))[1]


def hands(state: State) -> str:
    """In seat order."""
    return ", ".join(map(hand_text, state.hands))


def losers(state: State) -> tuple[int, ...]:
    return next(event.losers for event in state.events if isinstance(event, Showdown))


def choices(state: State, seat: int) -> list[str]:
    """The seat's moves, but for showing a card."""
    moves = [move for move in legal_moves(state, seat) if move.kind != "show"]
    return [move_text(move, state.rules.cards).replace(" None", "") for move in moves]


@contextmanager
def illegal(pattern):
    """Expects the rules to refuse an input, in certain words."""
    with pytest.raises(IllegalMove) as caught:
        yield
    assert re.search(pattern, tell(ENGLISH, caught.value.fact, SENTENCES))


def write_record(record, path):
    write_whole(path, RecordWriter(record).write(record))
