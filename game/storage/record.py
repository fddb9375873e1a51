"""A game record as a file."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from game.rules.options import CLASSIC, OPTIONS, Rules
from game.rules.players import FEWEST_SEATS, MOST_SEATS, Player, Seat
from game.rules.record import Record, opening
from game.rules.state import State
from game.rules.words import counted
from game.storage.disk import MB
from game.storage.document import inline, read_document
from game.storage.errors import BadInput, blaming, quoted
from game.storage.node import Node, read_fields
from game.storage.option_values import check_contradictions, in_full, with_fields
from game.storage.player_fields import read_players, traits
from game.storage.rounds import RoundWriter, read_rounds
from game.storage.rule_file import PRESETS, find_preset
from game.storage.spelling import advice, caseless, parse_whole

FORMAT = 1
LARGEST_RECORD = 4 * MB
_KEYS = ("format", "rules", "players", "opponents", "dealer", "seed", "started", "balance", "rounds")


def read_record(path: Path) -> Record:
    """Read a record and referee it."""
    return read_game(path)[0]


def read_game(path: Path) -> tuple[Record, State]:
    """The record, and the state in which it ends."""
    with blaming(path):
        return parse_record(read_document(path, LARGEST_RECORD))


def parse_record(document: Node) -> tuple[Record, State]:
    if document.is_nothing:
        raise BadInput("the file is empty; a record needs format, players, dealer and rounds")
    # Before the keys, since a later format may well have others.
    read_fields({caseless(key.text()): value for key, value in document.pairs()}, {"format": _check_format})
    fields = document.fields(_KEYS, required=("format", "players", "dealer"))
    table: dict[str, Any] = read_fields(fields, {"rules": _rules, "players": _players})
    players = table["players"]
    details: dict[str, Any] = read_fields(
        fields,
        {
            "opponents": lambda node: _with_opponents(node, players),
            "dealer": lambda node: node.read(_seat_of, players),
            "seed": lambda node: None if node.is_nothing else node.read(parse_whole),
            "started": lambda node: node.read(_started),
            "balance": lambda node: _balance(node, players),
        },
    )
    record = Record(table.get("rules", CLASSIC), details.pop("opponents", players), **details)
    inputs, state = read_rounds(fields.get("rounds", Node("", 1)), opening(record))
    return replace(record, inputs=inputs), state


def _check_format(node: Node) -> None:
    if (number := node.read(parse_whole, 1)) > FORMAT:
        raise node.error(f"{number} is from a later version; this one reads format {FORMAT}, so update the game")


def _rules(node: Node) -> Rules:
    if node.is_nothing or isinstance(node.value, str):
        return CLASSIC if node.is_nothing else node.read(_preset)
    fields = node.fields(("name", "extends", *OPTIONS))
    base = fields["extends"].read(_preset) if "extends" in fields else CLASSIC
    rules = with_fields(base, fields)
    check_contradictions(rules, fields)
    return rules if "name" in fields or rules == base else replace(rules, name="House rules")


def _preset(name: str) -> Rules:
    if (found := find_preset(name)) and found.rules:
        return found.rules
    raise BadInput(f"{quoted(name)} is not a preset; {advice(name, PRESETS)}")


def _players(node: Node) -> tuple[Player, ...]:
    if not FEWEST_SEATS <= len(node.items()) <= MOST_SEATS:
        raise node.error(f"found {len(node.items())}; list {FEWEST_SEATS} to {MOST_SEATS} names, like [Ann, Ben]")
    return read_players(node)


def _with_opponents(node: Node, players: tuple[Player, ...]) -> tuple[Player, ...]:
    seated = list(players)
    for item, opponent in zip(node.items(), read_players(node), strict=True):
        with blaming(line=item.line):
            if opponent.is_person:
                raise BadInput(f"{quoted(opponent.name)} has no skill; write {{name: ..., skill: regular}}")
            seat = _seat_of(opponent.name, players)
        seated[seat] = opponent._replace(name=players[seat].name)
    return tuple(seated)


def _seat_of(name: str, players: tuple[Player, ...]) -> Seat:
    for seat, player in enumerate(players):
        if caseless(player.name) == caseless(name):
            return seat
    raise BadInput(f"{quoted(name)} is not one of the players; {advice(name, [player.name for player in players])}")


def _started(text: str) -> str:
    from datetime import datetime

    try:
        datetime.fromisoformat(text)
    except ValueError:
        raise BadInput(f"found {quoted(text)}; write a time like 2026-01-31T20:15:00") from None
    return text


def _balance(node: Node, players: tuple[Player, ...]) -> tuple[int, ...]:
    balance = tuple(item.read(parse_whole) for item in node.items())
    if len(balance) not in (0, len(players)):
        raise node.error(f"found {counted(len(balance), 'number')}; give one for each of the {len(players)} players")
    return balance


def heading(record: Record) -> str:
    """All of the file before its rounds."""
    opponents = [f"  - {inline(traits(player))}" for player in record.players if not player.is_person]
    extras = {"seed": record.seed, "started": record.started or None, "balance": list(record.balance) or None}
    names = [traits(each) if each.is_person and each.portrait else each.name for each in record.players]
    lines = [
        f"format: {FORMAT}",
        f"rules: {inline(in_full(record.rules))}",
        f"players: {inline(names)}",
        *(["opponents:", *opponents] if opponents else []),
        f"dealer: {inline(record.players[record.dealer].name)}",
        *(f"{key}: {inline(value)}" for key, value in extras.items() if value is not None),
    ]
    return "\n".join(lines) + "\n"


class RecordWriter:
    """Writes out one game again and again as it grows, at the cost of its new moves alone."""

    def __init__(self, record: Record) -> None:
        self._record = replace(record, inputs=())
        self._heading = heading(record).encode()
        self.rounds = RoundWriter(opening(record))

    def follows(self, record: Record) -> bool:
        """Whether the record goes on from the last one written."""
        return replace(record, inputs=record.inputs[: len(self._record.inputs)]) == self._record

    def write(self, record: Record) -> bytes:
        for input in record.inputs[len(self._record.inputs) :]:
            self.rounds.add(input)
        self._record = record
        return self._heading + self.rounds.text().encode()
