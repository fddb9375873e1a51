"""Joining, leaving and changing seats, as a record holds them."""

from game.rules.facts import Fact
from game.rules.moves import Change, Join, Leave, Sit
from game.rules.players import Seat
from game.storage.document import inline
from game.storage.node import Node, read_fields
from game.storage.player_fields import read_named_player, written
from game.storage.record_faults import Fault
from game.storage.spelling import parse_whole, squeezed

_KEYS = {"join": ("join", "after"), "leave": ("leave",), "sit": ("sit", "seat")}


def _keys(node: Node) -> tuple[str, ...] | None:
    typed = [squeezed(key.text()) for key, _ in node.pairs()]
    return next((keys for kind, keys in _KEYS.items() if kind in typed), None)


def is_change(node: Node) -> bool:
    return _keys(node) is not None


def read_change(node: Node) -> Change:
    if not (keys := _keys(node)):
        raise node.error(Fact(Fault.NOT_A_CHANGE))
    fields = node.fields(keys, required=keys)
    seats = read_fields(fields, dict.fromkeys(("after", "leave", "seat"), _seat))
    players = read_fields(fields, dict.fromkeys(("join", "sit"), read_named_player))
    if "join" in players:
        return Join(players["join"], seats["after"])
    return Sit(seats["seat"], players["sit"]) if players else Leave(seats["leave"])


def _seat(node: Node) -> Seat:
    return node.read(parse_whole, 1) - 1


def change_text(change: Change) -> str:
    match change:
        case Join(player, after):
            return inline({"join": written(player), "after": after + 1})
        case Leave(seat):
            return inline({"leave": seat + 1})
        case Sit(seat, player):
            return inline({"sit": written(player), "seat": seat + 1})
