"""A game record as a file."""

from dataclasses import replace
from itertools import combinations
from pathlib import Path
from typing import Any

from game.rules.facts import Fact
from game.rules.options import CLASSIC, OPTIONS, Rules
from game.rules.players import FEWEST_SEATS, MOST_SEATS, Player, Seat
from game.rules.record import Record, opening
from game.rules.state import State
from game.storage.disk import MB
from game.storage.document import inline, read_document
from game.storage.errors import BadInput, LaterVersion, blaming, quote
from game.storage.node import Node, read_fields
from game.storage.option_values import check_contradictions, in_full, with_fields
from game.storage.player_fields import read_id, read_players, traits, written
from game.storage.record_changes import change_text, read_change
from game.storage.record_faults import Fault
from game.storage.rounds import RoundWriter, read_rounds
from game.storage.rule_file import PRESETS, find_preset
from game.storage.spelling import caseless, parse_switch, parse_whole, what_fits

FORMAT = 2
LARGEST_RECORD = 4 * MB
_DETAILS = ("seed", "started", "balance", "evening", "pub", "practice", "given_up")
_KEYS = ("format", "rules", "players", "opponents", "dealer", *_DETAILS, "waiting", "rounds")


def read_record(path: Path) -> Record:
    """Read a record and referee it."""
    return read_game(path)[0]


def read_game(path: Path) -> tuple[Record, State]:
    """The record, and the state in which it ends."""
    with blaming(path):
        return parse_record(read_document(path, LARGEST_RECORD))


def parse_record(document: Node) -> tuple[Record, State]:
    if document.is_nothing:
        raise BadInput(Fact(Fault.EMPTY))
    # Before the keys, since a later format may well have others.
    read_fields({caseless(key.text()): value for key, value in document.pairs()}, {"format": _check_format})
    fields = document.fields(_KEYS, required=("format", "players", "dealer"))
    fields = {key: node for key, node in fields.items() if not (node.is_null and key in _DETAILS)}
    rules = read_fields(fields, {"rules": _rules}).get("rules", CLASSIC)
    players = read_fields(fields, {"players": lambda node: _players(node, rules)})["players"]
    details: dict[str, Any] = read_fields(
        fields,
        {
            "opponents": lambda node: _with_opponents(node, players),
            "dealer": lambda node: node.read(_seat_of, players),
            "seed": lambda node: None if node.is_nothing else node.read(parse_whole),
            "started": lambda node: node.read(_started),
            "balance": lambda node: _balance(node, players),
            "evening": read_id,
            "pub": read_id,
            "practice": lambda node: node.read(parse_switch),
            "given_up": lambda node: node.read(parse_switch),
            "waiting": lambda node: tuple(map(read_change, node.items())),
        },
    )
    record = Record(rules, details.pop("opponents", players), **details)
    inputs, state = read_rounds(fields.get("rounds", Node("", 1)), opening(record))
    return replace(record, inputs=inputs), state


def _check_format(node: Node) -> None:
    if (number := node.read(parse_whole, 1)) > FORMAT:
        raise LaterVersion(Fact(Fault.LATER_FORMAT, number=number, most=FORMAT), line=node.line)


def _rules(node: Node) -> Rules:
    if node.is_nothing or isinstance(node.value, str):
        return CLASSIC if node.is_nothing else node.read(_preset)
    fields = node.fields(("name", "extends", *OPTIONS))
    base = fields["extends"].read(_preset) if _is_set(fields, "extends") else CLASSIC
    rules = with_fields(base, fields)
    check_contradictions(rules, fields)
    return rules if _is_set(fields, "name") or rules == base else replace(rules, name="House rules")


def _is_set(fields: dict[str, Node], key: str) -> bool:
    return key in fields and not fields[key].is_null


def _preset(name: str) -> Rules:
    if (found := find_preset(name)) and found.rules:
        return found.rules
    raise BadInput(Fact(Fault.NOT_A_PRESET, found=quote(name), advice=what_fits(name, PRESETS)))


def _players(node: Node, rules: Rules) -> tuple[Player, ...]:
    if not FEWEST_SEATS <= (number := len(node.items())) <= MOST_SEATS:
        raise node.error(Fact(Fault.PLAYER_COUNT, number=number, least=FEWEST_SEATS, most=MOST_SEATS))
    if number > rules.most_seats:
        raise node.error(Fact(Fault.PACK_TOO_SMALL, number=number, most=rules.most_seats))
    return _each_once(read_players(node))


def _each_once(players: tuple[Player, ...]) -> tuple[Player, ...]:
    for first, second in combinations(players, 2):
        if first.is_same(second):
            raise BadInput(Fact(Fault.SAME_PERSON, found=quote(first.id)))
    return players


def _with_opponents(node: Node, players: tuple[Player, ...]) -> tuple[Player, ...]:
    seated = list(players)
    for item, opponent in zip(node.items(), read_players(node), strict=True):
        with blaming(line=item.line):
            if opponent.is_person:
                raise BadInput(Fact(Fault.NO_SKILL, found=quote(opponent.name)))
            seat = _seat_of(opponent.name, players)
        seated[seat] = players[seat]._replace(**traits(opponent._replace(name="")))
    return _each_once(tuple(seated))


def _seat_of(name: str, players: tuple[Player, ...]) -> Seat:
    for seat, player in enumerate(players):
        if caseless(player.name) == caseless(name):
            return seat
    advice = what_fits(name, [player.name for player in players])
    raise BadInput(Fact(Fault.NOT_A_PLAYER, found=quote(name), advice=advice))


def _started(text: str) -> str:
    from datetime import datetime

    try:
        datetime.fromisoformat(text)
    except ValueError:
        raise BadInput(Fact(Fault.NOT_A_TIME, found=quote(text))) from None
    return text


def _balance(node: Node, players: tuple[Player, ...]) -> tuple[int, ...]:
    balance = tuple(item.read(parse_whole) for item in node.items())
    if len(balance) not in (0, len(players)):
        raise node.error(Fact(Fault.BALANCE_COUNT, count=len(balance), players=len(players)))
    return balance


def heading(record: Record) -> str:
    """All of the file before its rounds."""
    opponents = [f"  - {inline(traits(player))}" for player in record.players if not player.is_person]
    extras = {key: getattr(record, key) or None for key in _DETAILS}
    extras |= {"seed": record.seed, "balance": list(record.balance) or None}
    names = [written(each) if each.is_person else each.name for each in record.players]
    lines = [
        f"format: {FORMAT}",
        f"rules: {inline(in_full(record.rules))}",
        f"players: {inline(names)}",
        *(["opponents:", *opponents] if opponents else []),
        f"dealer: {inline(record.players[record.dealer].name)}",
        *(f"{key}: {inline(value)}" for key, value in extras.items() if value is not None),
        *(["waiting:"] if record.waiting else []),
        *(f"  - {change_text(change)}" for change in record.waiting),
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
